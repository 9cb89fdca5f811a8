//! `export-mod`: checks a mod, and writes it as a zip.

use super::check;
use crate::{files::Files, output::print_note, CommandStatus, Failure};
use assets::mods::Mod;
use base::files::{self, Problem, Problems};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct ExportMod {
    /// The mod's folder. Name the mods that it needs with --mod
    folder: PathBuf,
    /// The folder to write NAME-VERSION.zip into
    #[arg(long, value_name = "DIR", default_value = ".")]
    to: PathBuf,
}

impl ExportMod {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let exported = Mod::open(&self.folder)?;
        let path = self.to.join(format!(
            "{}-{}.zip",
            exported.id(),
            exported.manifest.version
        ));
        if path.exists() && !Mod::open(&path).is_ok_and(|it| it.id() == exported.id()) {
            return Err(
                Problem::in_file(&path, "is not an earlier zip of this mod; move it away").into(),
            );
        }
        let check_with = |last: Mod| {
            let mut project = files.project.clone();
            project.mods.retain(|it| it.id() != last.id());
            project.mods.push(last);
            Problems::check_empty(check::find_problems(&project).0)
        };
        check_with(exported.clone())?;
        let zip = exported.to_zip()?;
        // The zip has only the files that a mod can hold, so the folder may pass where the zip does not.
        let draft = tempfile::tempdir()?;
        let draft = draft.path().join(path.file_name().unwrap_or_default());
        write(&draft, &zip)?;
        check_with(Mod::open(&draft)?)?;
        write(&path, &zip)?;
        print_note(format!(
            "Exported {} to {}",
            exported.manifest.label(),
            path.display()
        ));
        Ok(CommandStatus::Passed)
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let folder = std::fs::create_dir_all(path.parent().unwrap_or(path));
    folder
        .and_then(|()| files::replace(path, bytes))
        .map_err(|it| Problem::unwritable(path, it))
}
