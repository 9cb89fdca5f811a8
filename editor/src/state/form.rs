//! The asset form's UI state, which persists between frames.

use assets::Kind;
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Form {
    /// Filters the config's keys to those whose name or description contains this text.
    pub search: String,
    /// The groups that have been toggled from their initial expanded or collapsed state.
    pub flipped: BTreeSet<String>,
    /// The text typed into the open prompt.
    pub answer: String,
    /// The filter text of the open pop-up list.
    pub filter: String,
    /// The files that refer to the selected asset.
    pub users: BTreeSet<std::path::PathBuf>,
    pub clipboard: Option<(Kind, Value)>,
}
