//! The name of an exported game, which titles its window and names its profile folder.

use base::files::{Problem, Source};
use base::normalize_name;
use directories::ProjectDirs;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::str::FromStr;

pub const STOCK_NAME: &str = "Shadow Raiders";
/// The file that holds the name. It lies beside the program of an exported game.
pub const NAME_FILE: &str = "game.toml";
const STOCK_FOLDER: &str = "shadow-raiders";
const MOST_LETTERS: usize = 50;
const NOT_IN_FILE_NAMES: &str = r#"<>:"/\|?*"#;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameName(String);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NameFile {
    name: GameName,
}

impl GameName {
    /// `None` where `folder` is not an exported game.
    pub fn read(folder: &Path) -> Result<Option<Self>, Problem> {
        let path = folder.join(NAME_FILE);
        if !path.exists() {
            return Ok(None);
        }
        let file: NameFile = Source::read(&path)?.parse_toml()?;
        Ok(Some(file.name))
    }

    pub fn to_toml(&self) -> String {
        let name = self.clone();
        toml::to_string(&NameFile { name }).expect("a name is a string")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for GameName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim();
        let is_allowed = |it: char| !it.is_control() && !NOT_IN_FILE_NAMES.contains(it);
        if !(1..=MOST_LETTERS).contains(&name.chars().count()) || !name.chars().all(is_allowed) {
            return Err(format!(
                "a game's name has 1 to {MOST_LETTERS} characters, and none of {NOT_IN_FILE_NAMES}"
            ));
        }
        Ok(Self(name.to_owned()))
    }
}

impl TryFrom<String> for GameName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// Where the stock game or an exported one keeps its saves. `None` if the user has no home folder.
pub fn profile_folder(name: Option<&GameName>) -> Option<PathBuf> {
    let name = name.map(|it| normalize_name(&it.0)).unwrap_or_default();
    let words = [STOCK_FOLDER].into_iter().chain(name.split_whitespace());
    let folders = ProjectDirs::from("", "", &Vec::from_iter(words).join("-"))?;
    Some(folders.data_dir().to_owned())
}
