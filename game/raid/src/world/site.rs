//! The context for reading a node's design: its position, its rotation and the assets.

use super::{catalog::Catalog, mistake::SceneError, World};
use assets::{Assets, BiomeDef, EnemyDef, EnemyId};
use base::{grid::Grid, grid::Vec2, FloorNumber};
use fyrox::asset::Resource;

type PickedDef = Option<Resource<EnemyDef>>;

pub(crate) struct NodeContext<'a> {
    pub at: Vec2,
    /// How far the node is rotated, clockwise on screen.
    pub turn: f32,
    pub floor: FloorNumber,
    /// The painted tiles, if there are any.
    pub walls: Option<&'a Grid>,
    pub assets: &'a Assets,
    pub catalog: &'a Catalog,
}

/// Like `NodeContext`, for a node of a drawn room. Rooms are read before the assets are loaded.
pub(crate) struct RoomContext<'a> {
    pub at: Vec2,
    pub turn: f32,
    pub catalog: &'a Catalog,
}

/// Converts any number of degrees to radians, within one turn.
pub(crate) fn radians(degrees: f32) -> f32 {
    (degrees % 360.0).to_radians()
}

impl<'a> NodeContext<'a> {
    pub fn in_raid(at: Vec2, world: &'a World) -> Self {
        Self {
            at,
            turn: 0.0,
            floor: world.setup.warren.floor,
            walls: Some(&world.setup.warren.grid),
            assets: &world.assets,
            catalog: &world.catalog,
        }
    }

    pub fn biome(&self) -> Option<&'a BiomeDef> {
        Some(self.assets.rung(self.floor).ok()?.biome)
    }

    pub fn facing(&self, degrees: f32) -> Result<f32, SceneError> {
        Some(radians(degrees) + self.turn)
            .filter(|angle| angle.is_finite())
            .ok_or(SceneError::FacingIsNoNumber)
    }

    /// The name of the def that was picked, if one was.
    pub fn def(&self, picked: &PickedDef) -> Result<Option<EnemyId>, SceneError> {
        match self.catalog.name(picked)? {
            Some(id) if !self.assets.enemies.contains_key(&id) => Err(SceneError::DefIsGone),
            id => Ok(id),
        }
    }

    /// Like `def`, but a nest is an error.
    pub fn creature(&self, picked: &PickedDef) -> Result<Option<EnemyId>, SceneError> {
        match self.def(picked)? {
            Some(id) if self.assets.enemies[&id].nest.is_some() => {
                Err(SceneError::NotACreature(id))
            }
            id => Ok(id),
        }
    }
}
