//! Floors by number, and everything that a floor inherits from its biome and the config.

use crate::defs::{BiomeDef, DefenseWaveSet, FloorDef};
use crate::values::{BiomeId, FloorId, ShapeId};
use crate::{config::Rooms, Assets};
use base::FloorNumber;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("there is no floor {asked}; the floors run from 1-1 to {last}")]
pub struct NoSuchFloor {
    pub asked: FloorNumber,
    pub last: FloorNumber,
}

/// One floor of the ladder, with its overrides resolved: base, then biome, then floor.
#[derive(Clone, Debug)]
pub struct Rung<'a> {
    pub number: FloorNumber,
    /// The number of floors below this one on the ladder.
    pub step: u32,
    pub id: &'a FloorId,
    pub biome_id: &'a BiomeId,
    pub biome: &'a BiomeDef,
    pub floor: &'a FloorDef,
    pub shape: Rooms,
    pub waves: &'a DefenseWaveSet,
    /// Multiplier on its creatures' health and attack.
    pub danger: f32,
}

impl Assets {
    /// Every floor, in the order that they are climbed.
    pub fn ladder(&self) -> impl Iterator<Item = Rung<'_>> {
        let biomes = (1..).zip(&self.config.campaign.biomes);
        let floors = biomes
            .filter_map(|(number, id)| Some((number, id, self.biomes.get(id)?)))
            .flat_map(|(biome, biome_id, def)| {
                (1..)
                    .zip(&def.floors)
                    .map(move |(floor, id)| (FloorNumber { biome, floor }, biome_id, def, id))
            });
        (0..)
            .zip(floors)
            .filter_map(|(step, (number, biome_id, biome, id))| {
                let floor = self.floors.get(id)?;
                let waves = floor
                    .defense_waves
                    .as_ref()
                    .or(biome.defense_waves.as_ref());
                Some(Rung {
                    number,
                    step,
                    id,
                    biome_id,
                    biome,
                    floor,
                    shape: self.resolve_shape([&biome.shape, &floor.shape]),
                    waves: self
                        .waves
                        .get(waves.unwrap_or(&self.config.defense.waves))?,
                    danger: biome.danger_base + biome.danger_step * (number.floor - 1) as f32,
                })
            })
    }

    pub fn rung(&self, number: FloorNumber) -> Result<Rung<'_>, NoSuchFloor> {
        self.ladder()
            .find(|rung| rung.number == number)
            .ok_or_else(|| NoSuchFloor {
                asked: number,
                last: self
                    .ladder()
                    .last()
                    .map(|rung| rung.number)
                    .unwrap_or_default(),
            })
    }

    /// The floor that teaches the game. It is not on the ladder, and takes its number, its biome and its danger from the first floor that is.
    pub fn tutorial(&self) -> Option<Rung<'_>> {
        let (id, floor) = self
            .floors
            .get_key_value(self.config.campaign.tutorial.as_ref()?)?;
        let first = self.ladder().next()?;
        let waves = floor
            .defense_waves
            .as_ref()
            .and_then(|it| self.waves.get(it));
        Some(Rung {
            id,
            floor,
            shape: self.resolve_shape([&first.biome.shape, &floor.shape]),
            waves: waves.map_or(first.waves, |it| it),
            ..first
        })
    }

    /// The middle floor of the ladder, with the config's `[rooms]` settings and no shape overrides.
    pub fn base_rung(&self) -> Option<Rung<'_>> {
        let rung = self.ladder().nth(self.ladder().count() / 2)?;
        Some(Rung {
            shape: self.config.rooms.clone(),
            ..rung
        })
    }

    fn resolve_shape(&self, overrides: [&Option<ShapeId>; 2]) -> Rooms {
        let overrides = overrides
            .into_iter()
            .flatten()
            .filter_map(|id| self.shapes.get(id));
        overrides.fold(self.config.rooms.clone(), |shape, change| {
            change.apply_to(&shape)
        })
    }
}
