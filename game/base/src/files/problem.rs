//! Errors in files. Each says where the error is and what to write instead.

use serde::Serialize;
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// One error in one file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Problem {
    pub file: PathBuf,
    /// Counted from 1. `None` if the error concerns the whole file.
    pub line: Option<usize>,
    /// Dotted path, such as `rooms.total` or `entries[2].enemy`. Empty where no key is at fault.
    pub key: String,
    pub message: String,
}

impl Problem {
    /// An error that concerns the whole file.
    pub fn in_file(file: &Path, message: impl fmt::Display) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            key: String::new(),
            message: message.to_string(),
        }
    }

    pub fn unreadable(file: &Path, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::in_file(file, error),
            _ => Self::in_file(file, format!("cannot be read: {error}")),
        }
    }

    pub fn unwritable(file: &Path, error: io::Error) -> Self {
        Self::in_file(file, format!("cannot be written: {error}"))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        if !self.key.is_empty() {
            write!(f, ": {}", self.key)?;
        }
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for Problem {}

/// All errors that were found. Displayed one per line.
#[derive(Clone, Debug, PartialEq)]
pub struct Problems(pub Vec<Problem>);

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Problem::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl Problems {
    pub fn check_empty(problems: Vec<Problem>) -> Result<(), Self> {
        problems.is_empty().then_some(()).ok_or(Self(problems))
    }
}
