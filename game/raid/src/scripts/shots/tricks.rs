//! Boon effects that apply when an arrow hits: pierce, fork and chain.

use crate::model::MAX_ARROW_CHANGES;
use assets::{Change, Origin};
use serde::{Deserialize, Serialize};

/// An arrow's unused effects, each with the boon that gave it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ArrowMods(pub(super) Vec<(Origin, Change)>);

impl ArrowMods {
    pub fn add(&mut self, origin: Origin, change: &Change) {
        let is_for_arrows = matches!(
            change,
            Change::Pierce { .. } | Change::Fork { .. } | Change::Chain { .. }
        );
        if is_for_arrows && self.0.len() < MAX_ARROW_CHANGES {
            self.0.push((origin, change.clone()));
        }
    }

    pub(super) fn first_origin(&self) -> Option<&Origin> {
        self.0.first().map(|it| &it.0)
    }

    pub(crate) fn take(&mut self, is_it: fn(&Change) -> bool) -> Option<(Origin, Change)> {
        Some(self.0.remove(self.0.iter().position(|it| is_it(&it.1))?))
    }
}
