//! What the asset form remembers from one frame to the next.

use assets::Kind;
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Form {
    /// Narrows the config to the keys whose name or description holds this.
    pub search: String,
    /// Groups that are open where they start shut, or shut where they start open.
    pub flipped: BTreeSet<String>,
    /// What has been typed in answer to the open question.
    pub answer: String,
    /// Narrows the open pop-up list.
    pub filter: String,
    /// The files that name the selected asset.
    pub users: BTreeSet<std::path::PathBuf>,
    pub clipboard: Option<(Kind, Value)>,
}
