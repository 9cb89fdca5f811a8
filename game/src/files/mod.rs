//! The one way to list, read and replace files.

mod ledger;
mod list;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use ledger::Ledger;
pub use list::{files_under, has_extension};
pub use read::{check_size, has_contents, read, FileKind};
pub use write::{behind_links, is_held, rename_patiently, replace, sync_folder};
