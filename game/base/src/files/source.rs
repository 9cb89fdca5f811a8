//! Reads and writes text files with any line endings, with or without a byte-order mark.

use super::{list::has_extension, problem::Problem, read::FileKind};
use crate::{files, name::normalize_name};
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};

/// The text of one file, with `\n` line ends and no byte-order mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self {
            path: path.into(),
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
        }
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::read_as(path, FileKind::Text)
    }

    /// Like `read`, with the size limit of `kind`.
    pub fn read_as(path: &Path, kind: FileKind) -> Result<Self, Problem> {
        let bytes = files::read(path, kind);
        Self::decode(path, &bytes.map_err(|it| Problem::unreadable(path, it))?)
    }

    /// Takes UTF-8, or the encoding that a byte-order mark names.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self::new(path, &text);
        let is_not_text = |it| it == '\0' || is_malformed && it == char::REPLACEMENT_CHARACTER;
        match source.text.find(is_not_text) {
            None => Ok(source),
            Some(offset) => Err(Problem {
                line: Some(source.line_at(offset)),
                ..Problem::in_file(path, "is not UTF-8 text; save it as UTF-8")
            }),
        }
    }

    /// Parses a TOML file that is not an asset. Only the first error is reported.
    pub fn parse_toml<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        toml::from_str(&self.text).map_err(|error| Problem {
            line: error.span().map(|span| self.line_at(span.start)),
            ..Problem::in_file(&self.path, error.message())
        })
    }

    /// The line, from 1, that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> usize {
        let before = &self.text.as_bytes()[..offset.min(self.text.len())];
        1 + before.iter().filter(|&&byte| byte == b'\n').count()
    }
}

/// An asset's name: its file's stem, in lower case.
pub fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    normalize_name(&stem.to_string_lossy())
}

pub fn is_sound(path: &Path) -> bool {
    has_extension(path, &["wav", "ogg"])
}

const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Source {
    /// Replaces the file in one step, as UTF-8, with the line ends and permissions that it had.
    pub fn save(&self) -> Result<(), Problem> {
        replace_file(&self.path, &self.text)
            .map_err(|error| Problem::in_file(&self.path, format!("was not saved: {error}")))
    }
}

fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    if files::disk::info(path).is_ok_and(|it| it.is_read_only) {
        return Err(io::Error::other("the file is read-only"));
    }
    let before = match files::read(path, FileKind::Text) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read?,
    };
    let mut text = text.to_owned();
    if before.windows(2).any(|pair| pair == b"\r\n") {
        text = text.replace('\n', "\r\n");
    }
    if before.starts_with(BYTE_ORDER_MARK.as_bytes()) {
        text.insert_str(0, BYTE_ORDER_MARK);
    }
    // A larger file could not be read back.
    FileKind::Text.check_length(text.len() as u64)?;
    files::replace(path, text.as_bytes())
}
