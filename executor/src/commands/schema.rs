//! `schema`: writes a JSON Schema for each asset type, and one for a mod's manifest.

use crate::output::{count, print_note};
use crate::{CommandStatus, Failure};
use base::files::{self, Problem};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct WriteSchemas {
    /// The folder to write enemy.json and the others into
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl WriteSchemas {
    pub fn run(self) -> Result<CommandStatus, Failure> {
        let (folder, schemas) = (&self.folder, assets::json_schemas());
        let path_of = |name: &str| folder.join(format!("{name}.json"));
        for (name, schema) in &schemas {
            let path = path_of(name);
            let old = files::read(&path, files::FileKind::Scene).ok();
            let old = old.and_then(|it| serde_json::from_slice::<serde_json::Value>(&it).ok());
            if path.exists() && old.is_none_or(|it| it["title"] != schema["title"]) {
                return Err(Problem::in_file(
                    &path,
                    "is not a schema of this game; move it away, or name another folder",
                )
                .into());
            }
        }
        std::fs::create_dir_all(folder).map_err(|it| Problem::unwritable(folder, it))?;
        for (name, schema) in &schemas {
            let path = path_of(name);
            files::replace(&path, format!("{schema:#}\n").as_bytes())
                .map_err(|it| Problem::unwritable(&path, it))?;
        }
        print_note(format!(
            "Wrote {} into {}",
            count(schemas.len(), "schema"),
            folder.display()
        ));
        Ok(CommandStatus::Passed)
    }
}
