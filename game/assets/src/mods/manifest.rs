//! `mod.toml`: a mod's name and version, and what it needs.

use crate::schema::{Kind, Schema};
use crate::{key_lines::KeyLines, read::read, table, text::Phrase};
use base::files::{Problem, Problems, Source};
use base::normalize_name;
use fyrox::core::reflect::prelude::*;
use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};
use std::fmt;

const RELEASE: &str = env!("CARGO_PKG_VERSION");
const MAX_NAME: usize = 40;
const MAX_DESCRIPTION: usize = 200;
const MAX_VERSION: usize = 40;

table! {
    struct ManifestFile {
        "When the mod is loaded." => {
            /// What players see. It also identifies the mod, so keep it from one version to the next.
            name: String,
            /// The mod's own version, such as "1.0.0".
            version: String,
            /// Who made it.
            author: Option<String>,
            /// One or two sentences for the Mods screen.
            description: Option<String>,
            /// The releases of the game that it works with, such as ">=0.4". Without this key, all do.
            game: Option<String>,
            /// The mods that must load before this one.
            needs: Vec<NeedEntry> = Vec::new(),
        }
    }
}

table! {
    struct NeedEntry {
        "When the mod is loaded." => {
            /// The other mod's name.
            name: String,
            /// Its versions that will do, such as ">=1.2". Without this key, all do.
            version: Option<String>,
        }
    }
}

pub(crate) fn schema() -> Kind {
    ManifestFile::kind()
}

/// A mod's name in lower case, with a hyphen between words. It is safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModId(String);

impl From<&str> for ModId {
    fn from(name: &str) -> Self {
        let name = normalize_name(name);
        let words = name
            .split(|it: char| !it.is_alphanumeric())
            .filter(|it| !it.is_empty());
        Self(Vec::from_iter(words).join("-"))
    }
}

impl fmt::Display for ModId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// How saves, recordings and hosts name a mod.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModLabel {
    pub name: String,
    pub version: String,
}

impl ModLabel {
    pub fn id(&self) -> ModId {
        self.name.as_str().into()
    }

    pub fn is_among(&self, mods: &[Self]) -> bool {
        mods.iter().any(|it| it.id() == self.id())
    }

    /// The mods in a sentence. Past a few, the rest are counted.
    pub fn list(mods: &[Self]) -> Phrase {
        const MOST_NAMED: usize = 8;
        Phrase::short_list(mods, MOST_NAMED)
    }
}

/// A label may come from a stranger's recording or host, so it is cut to one short line.
impl fmt::Display for ModLabel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cut = |text: &str, most| {
            String::from_iter(text.chars().filter(|it| !it.is_control()).take(most))
        };
        write!(
            f,
            "{} {}",
            cut(&self.name, MAX_NAME),
            cut(&self.version, MAX_VERSION)
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Manifest {
    pub id: ModId,
    pub name: String,
    pub version: Version,
    pub author: Option<String>,
    pub description: Option<String>,
    game: Option<VersionReq>,
    needs: Vec<Need>,
    lines: KeyLines,
}

#[derive(Clone, Debug, PartialEq)]
struct Need {
    name: String,
    versions: Option<VersionReq>,
}

impl Manifest {
    pub fn read(source: &Source) -> Result<Self, Problems> {
        let reading = read::<ManifestFile>(source);
        let file = reading.value.ok_or(Problems(reading.problems))?;
        let lines = reading.lines;
        let fault = |key: &str, message: String| lines.problem(key, message);
        let line = |key: &str, text: &str, most: usize| {
            let text = Vec::from_iter(text.split_whitespace()).join(" ");
            match text.chars().count() <= most && !text.contains(char::is_control) {
                true => Ok(text),
                false => Err(fault(
                    key,
                    format!("must be plain text of at most {most} characters"),
                )),
            }
        };
        let versions = |key: &str, text: &Option<String>| {
            let parsed = text.as_deref().map(VersionReq::parse).transpose();
            parsed.map_err(|it| {
                fault(
                    key,
                    format!("is not a range of versions, such as \">=1.2\": {it}"),
                )
            })
        };
        let need = |(index, it): (usize, &NeedEntry)| {
            Ok(Need {
                name: line(&format!("needs[{index}].name"), &it.name, MAX_NAME)?,
                versions: versions(&format!("needs[{index}].version"), &it.version)?,
            })
        };
        let name = line("name", &file.name, MAX_NAME)?;
        let id = ModId::from(name.as_str());
        if id.0.is_empty() {
            return Err(fault("name", "must have a letter or a digit".into()).into());
        }
        let version = parse_version(&line("version", &file.version, MAX_VERSION)?);
        Ok(Self {
            id,
            name,
            version: version.map_err(|it| {
                fault(
                    "version",
                    format!("is not a version, such as \"1.0.0\": {it}"),
                )
            })?,
            author: (file.author.map(|it| line("author", &it, MAX_NAME))).transpose()?,
            description: (file
                .description
                .map(|it| line("description", &it, MAX_DESCRIPTION)))
            .transpose()?,
            game: versions("game", &file.game)?,
            needs: (file.needs.iter().enumerate().map(need)).collect::<Result<_, Problem>>()?,
            lines,
        })
    }

    /// The text of a new mod's manifest.
    pub fn template(name: &str) -> String {
        let name = toml::Value::from(name);
        format!("name = {name}\nversion = \"1.0.0\"\ngame = \">={RELEASE}\"\n")
    }

    pub fn label(&self) -> ModLabel {
        ModLabel {
            name: self.name.clone(),
            version: self.version.to_string(),
        }
    }

    pub fn needs(&self) -> impl Iterator<Item = ModId> + '_ {
        self.needs.iter().map(|it| it.name.as_str().into())
    }

    /// Why the mod cannot be loaded between the mods `before` and `after`.
    pub(super) fn faults(&self, before: &[&Self], after: &[&Self]) -> Vec<Problem> {
        let mut faults = Vec::new();
        let mut fault = |key: &str, message: String| faults.push(self.lines.problem(key, message));
        let release = Version::parse(RELEASE).expect("cargo has checked it");
        if let Some(game) = self.game.as_ref().filter(|it| !it.matches(&release)) {
            fault(
                "game",
                format!("needs release {game} of the game, and this is {release}"),
            );
        }
        if before.iter().any(|it| it.id == self.id) {
            fault(
                "name",
                format!("another mod that is on has the name `{}`", self.name),
            );
        }
        for (index, Need { name, versions }) in self.needs.iter().enumerate() {
            let (id, key) = (ModId::from(name.as_str()), format!("needs[{index}]"));
            match (before.iter().find(|it| it.id == id), versions) {
                (Some(other), Some(wanted)) if !wanted.matches(&other.version) => fault(
                    &key,
                    format!(
                        "needs version {wanted} of `{name}`, and not {}",
                        other.version
                    ),
                ),
                (Some(_), _) => {}
                _ if after.iter().any(|it| it.id == id) => {
                    fault(&key, format!("needs `{name}` to come before it"))
                }
                _ => fault(
                    &key,
                    format!("needs the mod `{name}`, which is missing or off"),
                ),
            }
        }
        faults
    }
}

/// Also takes `1` and `1.2`, with or without a `v`.
fn parse_version(text: &str) -> Result<Version, semver::Error> {
    let text = text.trim_start_matches(['v', 'V']);
    let missing = 2usize.saturating_sub(text.matches('.').count());
    Version::parse(&format!("{text}{}", ".0".repeat(missing)))
}
