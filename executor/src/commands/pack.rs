//! `pack`: copies this program and the assets in use into a folder, ready to distribute.

use super::check;
use crate::files::{Files, PACKED_MODS};
use crate::game_name::{GameName, NAME_FILE};
use crate::{output::print_note, CommandStatus, Failure};
use assets::shipped_files;
use base::files::{self, Ledger, Problem, Problems};
use shadow_raiders::Project;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LICENCE: &str = include_str!("../../../LICENSE");
/// Lists the files that `pack` wrote, which are the only ones that it replaces.
const LEDGER: &str = "packed.txt";
const LEDGER_COMMENT: &str = "\
Run shadow-raiders to play. It uses the data and scenes folders beside it.
These are the files that were packed. Packing again replaces them, and no others.";

/// The files of a packed game, by their paths with `/`.
type Contents = BTreeMap<String, Vec<u8>>;

#[derive(clap::Args)]
pub struct Pack {
    /// The folder to make, or one that an earlier `pack` made
    folder: PathBuf,
    /// The game's name, which also names its profile folder [default: as before, else the folder's]
    #[arg(long)]
    name: Option<GameName>,
}

impl Pack {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let (problems, _) = check::find_problems(&files.project);
        if !problems.is_empty() {
            return Err(Problems(problems).into());
        }
        let folder = &self.folder;
        let earlier = earlier_ledger(folder)?;
        if overlaps(folder, &files.project.data)? {
            let message = "overlaps the assets that are being packed; name another folder";
            return Err(Problem::in_file(folder, message).into());
        }
        let mut contents = game_files(&files.project)?;
        let saved_name = GameName::read(folder)?;
        let name = match self.name.or(saved_name.clone()) {
            Some(name) => name,
            None => folder_name(folder)?,
        };
        // The user may have edited that file, so keep it byte for byte if the name is unchanged.
        let name_file = match saved_name.as_ref() == Some(&name) {
            true => read(&folder.join(NAME_FILE))?,
            false => name.to_toml().into_bytes(),
        };
        contents.insert(NAME_FILE.to_owned(), name_file);
        write(folder, &contents, &earlier)?;
        print_note(format!(
            "Packed {} into {}",
            name.as_str(),
            folder.display()
        ));
        Ok(CommandStatus::Passed)
    }
}

/// The list of files that an earlier `pack` wrote. Empty for a new or empty folder.
fn earlier_ledger(folder: &Path) -> Result<Ledger, Problem> {
    let is_taken = folder.is_file() || fs::read_dir(folder).is_ok_and(|mut it| it.next().is_some());
    match Ledger::read(&folder.join(LEDGER)) {
        Ok(ledger) if is_taken && ledger == Ledger::default() => Err(Problem::in_file(
            folder,
            "holds other files; name a new folder",
        )),
        Ok(ledger) => Ok(ledger),
        Err(mut problem) => {
            problem.message += ", so it does not say which files were packed; name a new folder";
            Err(problem)
        }
    }
}

/// Whether packing would write into the assets folder `data`.
fn overlaps(folder: &Path, data: &Path) -> io::Result<bool> {
    let packed_data = std::path::absolute(folder.join("data"))?;
    let existing = packed_data
        .ancestors()
        .find_map(|it| it.canonicalize().ok());
    let data = data.canonicalize()?;
    Ok(existing.is_some_and(|it| it.starts_with(data)))
}

fn folder_name(folder: &Path) -> Result<GameName, Problem> {
    let path = folder.canonicalize().unwrap_or(folder.to_owned());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    (name.parse()).map_err(|why| Problem::in_file(folder, format!("{why}; give one with --name")))
}

fn game_files(project: &Project) -> Result<Contents, Failure> {
    let mut contents = Contents::new();
    for file in shipped_files(&project.data)? {
        let source = project.data.join(&file);
        let parts: Option<Vec<_>> = file.iter().map(|it| it.to_str()).collect();
        let name = (parts.map(|it| it.join("/")))
            .filter(|it| !it.contains(char::is_control))
            .ok_or_else(|| Problem::in_file(&source, "has a name that is not plain text"))?;
        contents.insert(format!("data/{name}"), read(&source)?);
    }
    for (place, it) in (1..).zip(&project.mods) {
        contents.insert(
            format!("{PACKED_MODS}/{place:03}-{}.zip", it.id()),
            it.to_zip()?,
        );
    }
    let program = format!("shadow-raiders{}", env::consts::EXE_SUFFIX);
    contents.extend([
        ("scenes/raid.rgs".to_owned(), read(&project.raid_scene())?),
        (
            "scenes/sandbox.rgs".to_owned(),
            read(&project.sandbox_scene())?,
        ),
        ("LICENSE".to_owned(), LICENCE.into()),
        (program, read(&env::current_exe()?)?),
    ]);
    Ok(contents)
}

/// Needs no size limit, because `check` has already applied one to each asset.
fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    fs::read(path).map_err(|error| Problem::unreadable(path, error))
}

/// Changes nothing if it would overwrite a file that an earlier `pack` did not write.
fn write(folder: &Path, contents: &Contents, earlier: &Ledger) -> Result<(), Failure> {
    let mut ledger = Ledger::default();
    for (name, bytes) in contents {
        ledger.add(name, &bytes[..])?;
    }
    let changed = Vec::from_iter(
        (contents.iter()).filter(|(name, bytes)| !files::has_contents(&folder.join(name), bytes)),
    );
    let in_the_way = (changed.iter()).filter(|(name, _)| !earlier.may_replace(folder, name));
    let message = "is not as `pack` wrote it; move it away, or name a new folder";
    let problems =
        Vec::from_iter(in_the_way.map(|it| Problem::in_file(&folder.join(it.0), message)));
    if !problems.is_empty() {
        return Err(Problems(problems).into());
    }

    fs::create_dir_all(folder).map_err(|error| Problem::unwritable(folder, error))?;
    // List both the old and the new files first, so that an interrupted `pack` can be run again.
    (ledger.union(earlier)).save(&folder.join(LEDGER), LEDGER_COMMENT)?;
    for (name, bytes) in changed {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| files::replace(&path, bytes))
            .map_err(|error| Problem::unwritable(&path, error))?;
    }
    let program = folder.join(format!("shadow-raiders{}", env::consts::EXE_SUFFIX));
    let permissions = env::current_exe()?.metadata()?.permissions();
    fs::set_permissions(&program, permissions).map_err(|it| Problem::unwritable(&program, it))?;

    for name in earlier.names().difference(&ledger.names()) {
        let path = folder.join(name);
        if !earlier.may_replace(folder, name) {
            print_note(format!("{}: has been changed, so it stays", path.display()));
        } else if path.exists() {
            fs::remove_file(&path).map_err(|error| Problem::unwritable(&path, error))?;
        }
    }
    Ok(ledger.save(&folder.join(LEDGER), LEDGER_COMMENT)?)
}
