//! A nest's properties in the editor.

use crate::model::{Figure, Guide};
use crate::world::{MapDraft, NodeContext, RoomContext, SceneError};
use assets::{EnemyDef, Rarity, RoomItem};
use fyrox::asset::Resource;
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};
use warren::{PackId, PlacedEnemy};

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct NestDesign {
    /// What kind of nest it is: a file from data/enemies with a [nest] table. If empty, the biome's.
    pub def: InheritableVariable<Option<Resource<EnemyDef>>>,
    /// The creature that it gives birth to. If empty, the first of its def's themes or, in a drawn room, one of the floor's brood.
    pub brood: InheritableVariable<Option<Resource<EnemyDef>>>,
    /// How good its payout is. In a drawn room, the climb decides that.
    pub rarity: InheritableVariable<Rarity>,
    /// A creature with the same number wakes it, and comes when it is hit.
    pub pack: InheritableVariable<Option<u32>>,
}

impl NestDesign {
    /// Returns `placed` with this design's non-default properties applied.
    pub(super) fn apply_to(
        &self,
        mut placed: PlacedEnemy,
        site: &NodeContext,
    ) -> Result<PlacedEnemy, SceneError> {
        placed.def = site.def(&self.def)?.unwrap_or(placed.def);
        let settings = site
            .assets
            .enemies
            .get(&placed.def)
            .and_then(|def| def.nest.as_ref());
        let settings = settings.ok_or_else(|| SceneError::NotANest(placed.def.clone()))?;
        let first_theme = || settings.themes.first().cloned();
        placed.brood = site
            .creature(&self.brood)?
            .or(placed.brood)
            .or_else(first_theme);
        if *self.rarity != Rarity::default() {
            placed.rarity = *self.rarity;
        }
        placed.pack = self.pack.map(PackId).or(placed.pack);
        Ok(placed)
    }

    fn placed(&self, site: &NodeContext) -> Result<PlacedEnemy, SceneError> {
        let def = site.biome().ok_or(SceneError::NoDef)?.nest.clone();
        self.apply_to(
            PlacedEnemy {
                def,
                at: site.at,
                ..Default::default()
            },
            site,
        )
    }

    pub(super) fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        let placed = self.placed(site)?;
        map.check_floor(site.at)?;
        map.warren.enemies.push(placed);
        Ok(())
    }

    pub(super) fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Nest {
            def: spot.catalog.name(&self.def)?,
            brood: spot.catalog.name(&self.brood)?,
        })
    }

    pub(super) fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let id = self
            .placed(site)
            .map_or(site.biome()?.nest.clone(), |placed| placed.def);
        let def = site.assets.enemies.get(&id)?;
        Some(Figure::new(def.sprite.as_str(), site.at).with(Guide::Reach(def.nest.as_ref()?.range)))
    }
}
