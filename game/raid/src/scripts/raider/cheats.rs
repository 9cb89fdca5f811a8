//! Cheats for designers, which work in every mode but the campaign.

use super::Raider;
use crate::model::{Blow, Cause, Cheat, EventKind};
use crate::world::World;
use crate::{actor::Tick, scripts::defense::WaveMob, scripts::enemy::Enemy, scripts::nest::Nest};
use assets::WaveStream;
use base::chance::Stream;
use base::grid::{bearing, heading, Vec2, TILE};
use warren::{roll_affixes, PlacedEnemy, Side};

/// How far from the raider a creature spawns, if no wall is nearer.
const SPAWN_DISTANCE: f32 = 4.5 * TILE;

impl Raider {
    pub(super) fn cheat(&mut self, cheat: Cheat, tick: &mut Tick) {
        let world = tick.world;
        match cheat {
            Cheat::RevealMap => world
                .grid
                .bounds()
                .cells()
                .for_each(|cell| self.explored.insert(cell)),
            Cheat::GrantTimber => {
                self.timber = self
                    .timber
                    .saturating_add(world.config().defense.timber_budget)
            }
            Cheat::GrantBoon(index) => {
                if let Some(boon) = world.assets.boons.keys().nth(index as usize) {
                    self.take_boon(boon.clone(), tick);
                }
            }
            Cheat::JumpToChamber => self.jump_to_chamber(world),
            Cheat::SkipToRoom(index) => {
                self.body.at = world
                    .setup
                    .warren
                    .doors
                    .get(index as usize)
                    .map_or(self.body.at, |it| it.centre());
            }
            Cheat::Spawn(index) => drop(self.spawn_creature(index, false, tick)),
            Cheat::SpawnElite(index) => drop(self.spawn_creature(index, true, tick)),
            Cheat::KillRoom => {
                let warren = &world.setup.warren;
                let rooms = warren
                    .rooms
                    .iter()
                    .map(|room| room.rect)
                    .chain([warren.spawn_room]);
                let mut rooms = rooms.chain(warren.chamber.map(|chamber| chamber.arena()));
                let Some(room) = rooms.find(|room| room.grown(1).contains(self.body.at)) else {
                    return;
                };
                let foes = world
                    .board
                    .creature_crowd
                    .all
                    .iter()
                    .chain(&world.board.wave_mobs.all);
                foes.filter(|foe| room.grown(1).contains(foe.at))
                    .for_each(|foe| {
                        tick.hurt(
                            foe.id,
                            Blow::fatal(self.body.id, self.body.at, Cause::Cheat),
                        )
                    });
            }
        }
    }

    /// Spawns a creature that faces away from the raider, straight ahead if there is room.
    fn spawn_creature(&self, index: u32, is_elite: bool, tick: &mut Tick) -> Option<()> {
        let (world, from) = (tick.world, self.body.at);
        let (id, def) = world.assets.enemies.iter().nth(index as usize)?;
        let ways = (0..4u8).rev().map(|quarter| {
            heading(self.body.facing + f32::from(quarter) * std::f32::consts::FRAC_PI_2)
        });
        let room = |way: &Vec2| world.grid.cast(from, *way, SPAWN_DISTANCE);
        let way = ways.max_by(|a, b| room(a).total_cmp(&room(b)))?;
        let at = world.grid.nearest_floor(
            from + way * room(&way),
            from,
            world.foe_footprint(def.radius),
        );
        let mut dice = world.dice(Stream::Affixes(
            self.tally.kills + world.board.creatures.len() as u32,
        ));
        let affixes = if is_elite && def.can_be_an_elite() {
            roll_affixes(&world.assets, &mut dice)
        } else {
            Vec::new()
        };
        let brood = def.nest.as_ref().and_then(|it| it.themes.first().cloned());
        let placed = PlacedEnemy {
            def: id.clone(),
            at,
            facing: bearing(way),
            posted: true,
            brood,
            affixes,
            ..Default::default()
        };
        match () {
            _ if placed.brood.is_some() => tick.spawn(Nest::new(&placed, world)?),
            _ if def.has_no_senses() && world.chamber().is_some_and(|it| it.rect.contains(at)) => {
                tick.spawn(WaveMob::new(id, at, Side::Top, WaveStream::Mid, world)?)
            }
            _ => tick.spawn(Enemy::new(&placed, world)?),
        }
        tick.report(at, EventKind::Born);
        Some(())
    }

    /// Moves the raider to just below the pad.
    pub(super) fn jump_to_chamber(&mut self, world: &World) {
        if let Some(chamber) = world.chamber() {
            let below = chamber.pad + Vec2::Y * (world.config().defense.pad_radius + TILE);
            self.body.at = chamber.rect.clamp(below, TILE / 2.0);
        }
    }
}
