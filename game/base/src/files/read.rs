//! Reads a file, unless it is larger than the limit of its kind.

use super::disk;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// Every kind of file that the game reads. `docs/files.md` states their limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An asset, a scenario, the settings, a Fluent file, a `.meta` file or another short text.
    Text,
    /// A scene, map, room, prefab or tile set.
    Scene,
    Picture,
    Sound,
    Font,
    Save,
    Recording,
    /// A tool's list of the files that it wrote.
    Ledger,
}

impl FileKind {
    pub const fn max_bytes(self) -> u64 {
        let mebibytes = match self {
            Self::Text => 1,
            Self::Scene | Self::Save | Self::Ledger => 16,
            Self::Picture | Self::Font => 32,
            Self::Recording => 64,
            Self::Sound => 256,
        };
        mebibytes << 20
    }

    /// Fails with [`ErrorKind::FileTooLarge`] if `bytes` is past the limit.
    pub fn check_length(self, bytes: u64) -> io::Result<()> {
        if bytes > self.max_bytes() {
            let message = format!("is larger than the limit of {} MiB", self.max_bytes() >> 20);
            return Err(io::Error::new(ErrorKind::FileTooLarge, message));
        }
        Ok(())
    }
}

/// Checks the size limit of a file that a library will open.
pub fn check_size(path: &Path, kind: FileKind) -> io::Result<()> {
    kind.check_length(disk::info(path)?.length)
}

/// Reads the whole file. A file over the limit is rejected before it is read.
pub fn read(path: &Path, kind: FileKind) -> io::Result<Vec<u8>> {
    check_size(path, kind)?;
    // The size is checked again, because a pipe reports none and a file may still be growing.
    let mut bytes = Vec::new();
    let mut file = disk::open(path)?.take(kind.max_bytes() + 1);
    file.read_to_end(&mut bytes)?;
    kind.check_length(bytes.len() as u64)?;
    Ok(bytes)
}

/// Whether the file exists and holds exactly these bytes.
pub fn has_contents(path: &Path, bytes: &[u8]) -> bool {
    let is_as_long = disk::info(path).is_ok_and(|it| it.length == bytes.len() as u64);
    let mut found = Vec::new();
    is_as_long
        && disk::open(path).is_ok_and(|mut it| it.read_to_end(&mut found).is_ok())
        && found == bytes
}
