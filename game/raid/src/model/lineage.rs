//! What caused an effect, back to the first rule.

use assets::Origin;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The chain of rules behind an effect. It is in an `Arc`, because one blast copies it to every victim.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lineage(Option<Arc<[Link]>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Link {
    origin: Origin,
    /// The rule's index in its asset. `None` for a passive modifier.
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

    /// The number of rules in the chain.
    pub fn depth(&self) -> usize {
        self.links().iter().filter(|it| it.rule.is_some()).count()
    }

    pub fn has(&self, origin: &Origin, rule: usize) -> bool {
        self.links()
            .iter()
            .any(|it| it.rule == Some(rule) && it.origin == *origin)
    }
}
