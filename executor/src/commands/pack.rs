//! `pack`: puts this program into a folder with the assets in use, ready to hand on.

use super::check;
use crate::files::Files;
use crate::output::note;
use crate::{Failure, Verdict};
use fyrox::walkdir::WalkDir;
use shadow_raiders::assets::Problems;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LICENCE: &str = include_str!("../../../LICENSE");
/// Marks a folder that `pack` made, and so may replace.
const MARK: &str = "packed.txt";

#[derive(clap::Args)]
pub struct Pack {
    /// The folder to make. One that an earlier `pack` made is replaced
    folder: PathBuf,
}

impl Pack {
    pub fn run(self, files: &Files) -> Result<Verdict, Failure> {
        let (problems, _) = check::examine(files);
        if !problems.is_empty() {
            return Err(Problems(problems).into());
        }
        let (folder, name) = (&self.folder, self.folder.display());
        let is_taken =
            folder.is_file() || fs::read_dir(folder).is_ok_and(|mut it| it.next().is_some());
        if is_taken && !folder.join(MARK).is_file() {
            return Err(format!("{name}: holds other files; name a new folder").into());
        }
        fill(folder, files).map_err(|error| format!("{name}: cannot be written: {error}"))?;
        note(format!("Packed the game into {name}"));
        Ok(Verdict::Passed)
    }
}

/// All is copied beside the folder first, so that a failure costs no earlier pack.
fn fill(folder: &Path, files: &Files) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let around = folder.parent().unwrap_or(&folder);
    fs::create_dir_all(around)?;
    if around
        .canonicalize()?
        .starts_with(files.project.data.canonicalize()?)
    {
        return Err(io::Error::other("it lies inside the assets"));
    }
    let draft = tempfile::tempdir_in(around)?;
    let new = draft.path().join("new");
    copy_folder(&files.project.data, &new.join("data"))?;
    copy_folder(&files.project.scenes, &new.join("scenes"))?;
    let program = format!("shadow-raiders{}", env::consts::EXE_SUFFIX);
    fs::copy(env::current_exe()?, new.join(&program))?;
    fs::write(new.join("LICENSE"), LICENCE)?;
    fs::write(
        new.join(MARK),
        format!("Run {program} to play. It uses the data and scenes folders beside it.\n"),
    )?;
    if folder.exists() {
        fs::rename(&folder, draft.path().join("old"))?;
    }
    fs::rename(new, folder)
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from).follow_links(true) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(copy)?,
            false => drop(fs::copy(entry.path(), copy)?),
        }
    }
    Ok(())
}
