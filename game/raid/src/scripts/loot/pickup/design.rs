//! A pickup's properties in the editor.

use crate::model::{Figure, Guide};
use crate::world::{MapDraft, NodeContext, SceneError};
use assets::{PickupKind, RoomItem};
use base::grid::Vec2;
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};
use warren::PlacedPickup;

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct PickupDesign {
    /// What it is.
    pub kind: InheritableVariable<PickupKind>,
    /// How many planks, coins or blueprints. A salve is always one.
    #[reflect(min_value = 1.0, max_value = 1000000.0)]
    pub amount: InheritableVariable<u32>,
}

impl Default for PickupDesign {
    fn default() -> Self {
        Self {
            kind: Default::default(),
            amount: 1.into(),
        }
    }
}

impl PickupDesign {
    pub(super) fn at(&self, at: Vec2) -> PlacedPickup {
        PlacedPickup {
            kind: *self.kind,
            at,
            amount: *self.amount,
        }
    }

    pub(super) fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        SceneError::check_range("Amount", *self.amount, 1..=1_000_000)?;
        map.check_floor(site.at)?;
        map.warren.pickups.push(self.at(site.at));
        Ok(())
    }

    pub(super) fn to_room_item(&self) -> Result<RoomItem, SceneError> {
        SceneError::check_range("Amount", *self.amount, 1..=1_000_000)
            .map(|()| RoomItem::Pickup(*self.kind, *self.amount))
    }

    pub(super) fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let sheet = match *self.kind {
            PickupKind::Timber => site.biome()?.art.timber.to_string(),
            kind => kind.to_string(),
        };
        Some(Figure::new(&sheet, site.at).with(Guide::Reach(site.assets.config.loot.magnet_radius)))
    }
}
