//! Decides which assets, scenes and profile a command works on.

use crate::game_name::{profile_folder, GameName, NAME_FILE};
use crate::{embedded::Unpacked, output::print_note, Failure};
use assets::mods::{name_own_files, Mod};
use assets::Assets;
use base::files::{files_under, Problem, Problems};
use session::mods::{check_floors, LeftOff, ModList};
use shadow_raiders::Project;
use std::path::{Path, PathBuf};

/// The folder of an exported game that holds its mods.
pub const PACKED_MODS: &str = "mods";

#[derive(clap::Args)]
#[command(next_help_heading = "Folders")]
pub struct Folders {
    /// Read assets from this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Lay this mod, a folder or a zip, over the assets; repeat it for more, and the later wins
    #[arg(long = "mod", global = true, value_name = "PATH")]
    pub mods: Vec<PathBuf>,
    /// Keep saves and settings in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub profile: Option<PathBuf>,
}

pub struct Files {
    pub project: Project,
    /// The name of an exported game. `None` for the stock game.
    pub name: Option<GameName>,
    /// The mods from the command line that could not be opened.
    pub unopened_mods: Vec<LeftOff>,
    profile: Option<PathBuf>,
    /// Held so that a temporary copy lasts as long as the command.
    _embedded: Option<Unpacked>,
}

impl Files {
    /// Assets come from `--data`, else from beside the program, else from the checkout around the
    /// working directory, else from the binary.
    /// Scenes come from beside `--data` if they are there, else in the same order.
    pub fn find(
        Folders {
            data,
            mods,
            profile,
        }: Folders,
    ) -> Result<Self, Failure> {
        if let Some(data) = data.as_ref().filter(|data| !data.is_dir()) {
            return Err(format!("{}: there is no such assets folder", data.display()).into());
        }
        let beside_data = data.as_ref().map(|data| data.join(".."));
        let mut embedded = None;
        let root = match beside_data
            .filter(|root| has_scenes(root))
            .or_else(beside_program)
            .or_else(checkout)
        {
            Some(root) => root,
            None => embedded.insert(Unpacked::new()?).root().to_owned(),
        };
        let mut names = [Some(root.clone()), beside_program()].into_iter().flatten();
        let name = names.find_map(|root| GameName::read(&root).transpose());
        let mut project = Project::at(&root);
        let packed_mods = if data.is_none() {
            packed_mods(&root)?
        } else {
            Vec::new()
        };
        let mut unopened_mods = Vec::new();
        for source in packed_mods.into_iter().chain(mods) {
            match Mod::open(&source) {
                Ok(it) => project.mods.push(it),
                Err(problems) => unopened_mods.push(LeftOff { source, problems }),
            }
        }
        project.data = data.unwrap_or(project.data);
        Ok(Self {
            project,
            name: name.transpose()?,
            unopened_mods,
            profile,
            _embedded: embedded,
        })
    }

    pub fn check_mods_opened(&self) -> Result<(), Problems> {
        Problems::check_empty(
            self.unopened_mods
                .iter()
                .flat_map(|it| it.problems.0.clone())
                .collect(),
        )
    }

    /// Adds the profile's mods that are on, as the game does. Without them its campaign would lack their content.
    pub fn add_installed_mods(&mut self) -> Result<(), Failure> {
        let mut installed = ModList::read(&self.profile()?);
        installed
            .damage
            .iter()
            .for_each(|it| print_note(format!("All installed mods are off: {it}")));
        if installed.mods.iter().any(|it| it.is_on) {
            let loaded =
                installed.load(&self.project, |it| check_floors(it, &it.load_assets()?))?;
            for it in loaded.left_off {
                if self.project.mods.iter().any(|own| own.source == it.source) {
                    return Err(it.problems.into());
                }
                print_note(format!(
                    "{} is left off:\n{}",
                    it.source.display(),
                    it.problems
                ));
            }
            self.project = loaded.project;
        }
        Ok(())
    }

    /// Loads the assets, and warns of rooms that are left out, since floors then differ from what a designer expects.
    pub fn assets(&self) -> Result<Assets, Problems> {
        let assets = self.project.load_assets()?;
        let left_out = name_own_files(
            &self.project.mods,
            Problems(assets.room_problems().collect()),
        );
        left_out
            .0
            .iter()
            .for_each(|it| print_note(format!("A room is left out: {it}")));
        Ok(assets)
    }

    pub fn profile(&self) -> Result<PathBuf, Failure> {
        let folder = self
            .profile
            .clone()
            .or_else(|| profile_folder(self.name.as_ref()));
        Ok(folder.ok_or("there is no home folder to keep saves in; name one with --profile")?)
    }
}

/// The mods that `pack` put into an exported game, in load order.
fn packed_mods(root: &Path) -> Result<Vec<PathBuf>, Problem> {
    let folder = root.join(PACKED_MODS);
    if !root.join(NAME_FILE).exists() || !folder.is_dir() {
        return Ok(Vec::new());
    }
    Ok(files_under(&folder)?
        .into_iter()
        .filter(|it| Mod::is_zip(it))
        .collect())
}

fn has_scenes(root: &Path) -> bool {
    Project::at(root).raid_scene().is_file()
}

fn beside_program() -> Option<PathBuf> {
    let folder = std::env::current_exe().ok()?.parent()?.to_owned();
    has_scenes(&folder).then_some(folder)
}

/// The checkout around the working directory. An empty path if the two are the same, to keep messages short.
fn checkout() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    let root = here.ancestors().find(|root| has_scenes(root))?;
    Some(root.strip_prefix(&here).unwrap_or(root).to_owned())
}

/// Reports a mistyped path before long work is done, not after.
pub fn check_writable(file: &Path) -> Result<(), String> {
    let folder = file
        .parent()
        .filter(|it| *it != Path::new(""))
        .unwrap_or(Path::new("."));
    let is_a_folder = file.is_dir() || file.to_string_lossy().ends_with(std::path::is_separator);
    let cause = match tempfile::tempfile_in(folder) {
        _ if is_a_folder => "it is a folder; name a file".to_owned(),
        _ if !folder.is_dir() => format!("there is no folder {}", folder.display()),
        // A pipe or a device is written in place, so its folder need not be writable.
        Err(error) if file.is_file() || !file.exists() => error.to_string(),
        _ => return Ok(()),
    };
    Err(format!("{}: cannot be written: {cause}", file.display()))
}
