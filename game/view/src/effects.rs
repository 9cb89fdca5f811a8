//! Visual effects for raid events: bursts, debris, rustling bushes, camera shakes and flashes.

use crate::palette::{of_rarity, BROOD, CALM, CORRUPTION, DANGER, DUST, FIRE, GOLD, HEALTH};
use crate::palette::{PORTAL, WARY, WHITE};
use crate::particles::{Particle, Particles, Shape};
use crate::{atlas::Builtin, canvas::Ink, critters::Critters, flourish::Flourishes};
use assets::{ContainerKind, Origin};
use base::grid::{bearing, Cell, Tile, Vec2};
use glam::Vec3;
use shadow_raiders::{ActorId, Body, Building, Camera, Cause, EventKind, Item, Phase, RaidEvent};
use shadow_raiders::{Raider, Viewpoint, WaveMob};
use std::collections::BTreeMap;

/// How high blows and shots are drawn above the ground.
pub(crate) const CHEST_HEIGHT: f32 = 14.0;
const RUSTLE_SECONDS: f32 = 0.5;
const FLASH_SECONDS: f32 = 0.3;
/// The radius of the explosion in its sprite sheet, at scale 1.
const EXPLOSION_RADIUS: f32 = 60.0;

#[derive(Default)]
pub(crate) struct Effects {
    pub particles: Particles,
    pub flourishes: Flourishes,
    pub critters: Critters,
    /// How hard each bush is rustling. It decays from 1 to 0.
    pub rustles: BTreeMap<Cell, f32>,
    /// A colour over the whole screen, and its strength.
    pub flash: (Vec3, f32),
}

impl Effects {
    pub fn advance(&mut self, seconds: f32) {
        self.particles.advance(seconds);
        self.flourishes.advance(seconds);
        self.flash.1 *= (-4.0 * seconds / FLASH_SECONDS).exp();
        self.rustles.retain(|_, strength| {
            *strength -= seconds / RUSTLE_SECONDS;
            *strength > 0.0
        });
    }

    pub fn observe(&mut self, raid: &Viewpoint, events: &[RaidEvent], camera: &mut Camera) {
        self.critters.update(raid);
        let creatures = raid.enemies().map(|enemy| &enemy.body);
        for body in creatures.chain(raid.raiders().map(|raider| &raider.body)) {
            self.rustle_bush(raid, body);
        }
        for raider in raid
            .raiders()
            .filter(|it| it.is_dashing() && raid.ticks().is_multiple_of(3))
        {
            self.dust(raider.body.at, 0.55);
        }
        for event in events {
            let is_about_raider = event.who == raid.viewer().body.id;
            if let Some((strength, flash)) = shake_and_flash(&event.what, is_about_raider) {
                camera.add_shake(strength);
                self.flash = flash.unwrap_or(self.flash);
            }
            // Events in the dark are not shown, except explosions, boss attacks and events in the chamber.
            let chamber = raid.warren().chamber;
            let in_arena = chamber.is_some_and(|it| it.arena().contains(event.at));
            if in_arena
                || raid.sees(event.at)
                || (matches!(event.what, EventKind::Exploded { .. })
                    || matches!(event.source, Some(Origin::Attack(_))))
            {
                self.show(raid, event);
                self.flourishes.observe(event, raid.assets());
            }
        }
    }

    fn rustle_bush(&mut self, raid: &Viewpoint, body: &Body) {
        let is_pushing = body.velocity != Vec2::ZERO && raid.grid().tile_at(body.at) == Tile::Bush;
        if is_pushing && raid.sees(body.at) && self.rustles.insert(Cell::at(body.at), 1.0).is_none()
        {
            let leaf = Particle::new(Shape::Debris(Builtin::Leaf, 0), body.at, 0.8);
            (self.particles).spray(leaf.raised(CHEST_HEIGHT).inked(Ink::LIT), 4, 110.0);
        }
    }

    fn show(&mut self, raid: &Viewpoint, event: &RaidEvent) {
        let at = event.at;
        match &event.what {
            EventKind::Swung { toward } => self.slash(at, *toward, WHITE, 0.75),
            EventKind::Snuffed { .. } => self.dust(at - Vec2::Y * 2.0 * CHEST_HEIGHT, 0.8),
            EventKind::Relit => self.flare(at, FIRE, 110.0),
            EventKind::Backstab { .. } => {
                if let Some(stabber) = raid.actor::<Raider>(event.who) {
                    self.slash(stabber.body.at, at, GOLD, 1.25);
                }
                self.flare(at, GOLD, 110.0);
            }
            EventKind::Hit { .. } if raid.actor::<Building>(event.who).is_some() => {
                self.shards(at, 1, 120.0)
            }
            EventKind::Hit { .. } if event.cause == Some(Cause::Corruption) => {
                self.embers(at, CORRUPTION, 8)
            }
            EventKind::Hit { crit, .. } => {
                let (colour, size, count) = if *crit {
                    (GOLD, 1.5, 10)
                } else {
                    (CALM, 0.9, 3)
                };
                let spark = Particle::new(Shape::Burst(Builtin::HitSpark), at, 0.18).sized(size);
                let angle = self.particles.dice.angle();
                self.particles.add(spark.raised(CHEST_HEIGHT).turned(angle));
                self.sparks(at, colour, count, 170.0);
            }
            EventKind::Died if raid.actor::<WaveMob>(event.who).is_some() => self.dust(at, 0.7),
            EventKind::Died | EventKind::Mustered => self.dust(at, 1.1),
            EventKind::Chipped => self.shards(at, 2, 120.0),
            EventKind::Broke => {
                self.shards(at, 12, 200.0);
                self.dust(at, 2.0);
            }
            EventKind::Rung | EventKind::Outlasted => self.shockwave(at, GOLD, 220.0),
            EventKind::DoorOpened { .. } | EventKind::DoorShut | EventKind::Dropped => {
                self.dust(at, 1.3)
            }
            EventKind::KeyTaken { .. } | EventKind::LeverPulled | EventKind::Stole { .. } => {
                self.sparks(at, GOLD, 6, 120.0)
            }
            EventKind::Staggered => self.dust(at, 1.3),
            EventKind::Swallowed => self.embers(at, CORRUPTION, 12),
            EventKind::Healed { .. } => {
                self.embers(at, HEALTH, 14);
                self.flare(at, HEALTH, 90.0);
            }
            EventKind::Webbed => {
                let splat = Particle::new(Shape::Stain(Builtin::WebSplat), at, 2.0);
                self.particles.add(splat.inked(Ink::LIT.faded(0.7)));
            }
            EventKind::ShotEnded { .. } => self.sparks(at, DUST, 2, 90.0),
            EventKind::Exploded { radius } => self.explosion(at, *radius),
            EventKind::Opened { kind } => match kind {
                ContainerKind::Chest => {
                    self.embers(at, GOLD, 16);
                    self.flare(at, GOLD, 130.0);
                }
                ContainerKind::Crate | ContainerKind::Keg => {
                    self.shards(at, 10, 190.0);
                    self.dust(at, 1.2);
                }
            },
            EventKind::Took { item } => match item {
                Item::Gear(gear) => self.shockwave(at, of_rarity(gear.rarity), 50.0),
                _ => self.embers(at, GOLD, 3),
            },
            EventKind::Alarmed => self.shockwave(at, WARY, 260.0),
            EventKind::BossWoke | EventKind::BossPhase { .. } => self.shockwave(at, DANGER, 240.0),
            EventKind::BossFell => {
                self.explosion(at, 80.0);
                self.shockwave(at, GOLD, 360.0);
            }
            EventKind::NestWoke => self.shockwave(at, BROOD, 90.0),
            EventKind::Born => {
                self.sparks(at, BROOD, 10, 140.0);
                self.dust(at, 1.0);
            }
            EventKind::NestDestroyed => {
                self.explosion(at, 50.0);
                self.sparks(at, BROOD, 26, 260.0);
            }
            EventKind::Phase { phase } => match phase {
                Phase::Spikes { .. } => self.shockwave(at, WHITE, 620.0),
                Phase::Finale => self.shockwave(at, GOLD, 300.0),
                _ => self.shockwave(at, PORTAL, 300.0),
            },
            EventKind::SpikeFired if raid.grid().tile_at(at) != Tile::Wall => {
                self.sparks(at, PORTAL, 5, 260.0);
            }
            EventKind::Built { .. } | EventKind::Restored { .. } | EventKind::Fitted { .. } => {
                self.shockwave(at, GOLD, 70.0);
                self.shards(at, 6, 150.0);
                self.dust(at, 1.8);
            }
            EventKind::PartPaid { .. } => self.shards(at, 4, 120.0),
            EventKind::Unlocked { slots } => {
                for building in raid.buildings().filter(|it| slots.contains(&it.slot)) {
                    self.shockwave(building.body.at, GOLD, 60.0);
                }
            }
            EventKind::BuildingFell { .. } => {
                self.shards(at, 18, 240.0);
                self.dust(at, 2.4);
            }
            _ => {}
        }
    }

    fn slash(&mut self, from: Vec2, toward: Vec2, colour: Vec3, size: f32) {
        let at = from + (toward - from).clamp_length_max(12.0);
        let slash = Particle::new(Shape::Burst(Builtin::Slash), at, 0.2).inked(Ink::of(colour));
        let angle = bearing(toward - from);
        (self.particles).add(slash.raised(CHEST_HEIGHT).sized(size).turned(angle));
    }

    fn explosion(&mut self, at: Vec2, radius: f32) {
        let blast = Particle::new(Shape::Burst(Builtin::Explosion), at, 0.45);
        self.particles.add(blast.sized(radius / EXPLOSION_RADIUS));
        self.sparks(at, FIRE, 16, 4.5 * radius);
        self.flare(at, FIRE * 1.5, 3.0 * radius);
    }

    fn shockwave(&mut self, at: Vec2, colour: Vec3, radius: f32) {
        let wave = Particle::new(Shape::Shockwave, at, 0.7).inked(Ink::glow(colour));
        self.particles.add(wave.sized(radius));
        self.embers(at, colour, 14);
        self.flare(at, colour, radius.min(200.0) + 50.0);
    }

    fn dust(&mut self, at: Vec2, size: f32) {
        let puff = Particle::new(Shape::Burst(Builtin::Puff), at, 0.36).raised(6.0);
        (self.particles).add(puff.sized(size).inked(Ink::LIT.faded(0.6)));
    }

    fn sparks(&mut self, at: Vec2, colour: Vec3, count: u32, speed: f32) {
        let spark = Particle::new(Shape::Spark, at, 0.35).inked(Ink::glow(colour));
        self.particles
            .spray(spark.raised(CHEST_HEIGHT), count, speed);
    }

    fn embers(&mut self, at: Vec2, colour: Vec3, count: u32) {
        let ember = Particle::new(Shape::Ember, at, 0.8).inked(Ink::glow(colour));
        self.particles.spray(ember.raised(8.0), count, 70.0);
    }

    fn shards(&mut self, at: Vec2, count: u32, speed: f32) {
        let shard = Particle::new(Shape::Debris(Builtin::Shard, 0), at, 1.1).inked(Ink::LIT);
        self.particles
            .spray(shard.raised(CHEST_HEIGHT), count, speed);
    }

    fn flare(&mut self, at: Vec2, colour: Vec3, reach: f32) {
        let flare = Particle::new(Shape::Flare(colour), at, 0.45);
        self.particles.add(flare.sized(reach));
    }
}

/// How hard an event shakes the camera, and the flash that goes with it.
fn shake_and_flash(what: &EventKind, is_about_raider: bool) -> Option<(f32, Option<(Vec3, f32)>)> {
    Some(match what {
        EventKind::Hit { by, .. } if *by == ActorId::CORRUPTION && is_about_raider => {
            (0.0, Some((CORRUPTION, 0.3)))
        }
        EventKind::Hit { .. } if is_about_raider => (0.55, Some((DANGER, 0.3))),
        EventKind::Died if is_about_raider => (0.9, Some((DANGER, 0.7))),
        EventKind::Backstab { .. } => (0.55, Some((WHITE, 0.25))),
        EventKind::Exploded { .. } | EventKind::BuildingFell { .. } => (0.7, None),
        EventKind::NestDestroyed => (0.85, Some((WHITE, 0.35))),
        EventKind::NestWoke | EventKind::Rung | EventKind::Built { .. } => (0.4, None),
        EventKind::BossWoke | EventKind::BossPhase { .. } => (0.8, None),
        EventKind::BossFell => (1.0, Some((WHITE, 0.5))),
        EventKind::SpikeFired => (0.8, None),
        EventKind::Phase {
            phase: Phase::Spikes { .. },
        } => (1.0, Some((PORTAL, 0.9))),
        EventKind::Phase { .. } => (0.6, Some((PORTAL, 0.3))),
        _ => return None,
    })
}
