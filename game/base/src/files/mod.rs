//! Shared helpers to list, read and replace files.

pub mod disk;
mod layers;
mod ledger;
mod list;
mod media_stamp;
mod problem;
mod read;
mod rename;
mod source;
#[cfg(test)]
mod tests;

pub use disk::{replace, resolve_links, sync_folder};
pub use layers::{find_inside, safe_parts, Layers, MOD_FILE};
pub use ledger::Ledger;
pub use list::{files_under, has_extension, is_hidden, MAX_FOLDER_DEPTH};
pub use media_stamp::MediaStamp;
pub use problem::{Problem, Problems};
pub use read::{check_size, has_contents, read, FileKind};
pub use rename::{is_in_use, rename_with_retry};
pub use source::{is_sound, name_of, Source};
