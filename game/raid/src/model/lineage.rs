//! What caused an effect, back to the first rule.

use assets::Origin;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Shared, since one blast hands it to a whole crowd.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lineage(Option<Arc<[Link]>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Link {
    origin: Origin,
    /// `None` for a standing change.
    rule: Option<usize>,
}

impl Lineage {
    fn links(&self) -> &[Link] {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn then(&self, origin: &Origin, rule: Option<usize>) -> Self {
        let link = Link {
            origin: origin.clone(),
            rule,
        };
        Self(Some(self.links().iter().cloned().chain([link]).collect()))
    }

    /// The asset that acted last.
    pub fn origin(&self) -> Option<&Origin> {
        self.links().last().map(|it| &it.origin)
    }

    /// The asset to credit. A creature's plain shot has none.
    pub fn credit(&self) -> Option<&Origin> {
        self.origin()
            .filter(|it| !matches!(it, Origin::Creature(_)))
    }

    /// How many rules have set each other off.
    pub fn depth(&self) -> usize {
        self.links().iter().filter(|it| it.rule.is_some()).count()
    }

    pub fn has(&self, origin: &Origin, rule: usize) -> bool {
        self.links()
            .iter()
            .any(|it| it.rule == Some(rule) && it.origin == *origin)
    }
}
