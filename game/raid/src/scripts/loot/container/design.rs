//! A container's properties in the editor.

use crate::model::{Figure, Guide};
use crate::world::{MapDraft, NodeContext, SceneError};
use assets::{ContainerKind, GameConfig, Rarity, RoomItem};
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};
use warren::PlacedContainer;

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct ContainerDesign {
    /// A chest holds gear and gold. A crate or a keg holds less, and is quicker to crack.
    pub kind: InheritableVariable<ContainerKind>,
    /// How good a chest's contents are.
    pub rarity: InheritableVariable<Rarity>,
    /// Planks inside, on top of its loot. In a drawn room, crates get theirs from the floor's budget instead.
    #[reflect(max_value = 1000.0)]
    pub timber: InheritableVariable<u32>,
}

impl ContainerDesign {
    /// Returns `placed` with this design's non-default properties applied.
    pub(super) fn apply_to(
        &self,
        mut placed: PlacedContainer,
        config: &GameConfig,
    ) -> PlacedContainer {
        if *self.kind != ContainerKind::default() {
            let PlacedContainer {
                kind, time_mult, ..
            } = PlacedContainer::by_hand(*self.kind, placed.at, config);
            (placed.kind, placed.time_mult) = (kind, time_mult);
        }
        if *self.rarity != Rarity::default() {
            placed.rarity = *self.rarity;
        }
        if *self.timber > 0 {
            placed.timber = *self.timber;
        }
        placed
    }

    pub(super) fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        SceneError::check_range("Timber", *self.timber, 0..=1000)?;
        map.check_floor(site.at)?;
        let config = &site.assets.config;
        let plain = PlacedContainer::by_hand(*self.kind, site.at, config);
        map.warren.containers.push(self.apply_to(plain, config));
        Ok(())
    }

    pub(super) fn to_room_item(&self) -> RoomItem {
        RoomItem::Container(*self.kind, *self.rarity)
    }

    pub(super) fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let art = &site.biome()?.art;
        let (sheet, variant) = match *self.kind {
            ContainerKind::Chest => (&art.chest, *self.rarity as u32),
            ContainerKind::Crate => (&art.timber_crate, 0),
            ContainerKind::Keg => (&art.keg, 0),
        };
        let figure = Figure {
            variant,
            ..Figure::new(sheet.as_str(), site.at)
        };
        Some(figure.with(Guide::Reach(site.assets.config.loot.crack_reach)))
    }
}
