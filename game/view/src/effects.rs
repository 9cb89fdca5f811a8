//! Visual effects for raid events: bursts, debris, rustling bushes, camera shakes and flashes.

use crate::palette::{
    of_rarity, BROOD, CALM, CORRUPTION, DANGER, DUST, FIRE, GOLD, HEALTH, PORTAL, WARY, WHITE,
};
use crate::particles::{Particle, Particles, Shape};
use crate::{atlas::Stock, canvas::Ink, critters::Critters, flourish::Flourishes};
use assets::{ContainerKind, Origin};
use base::grid::{bearing, Cell, Tile, Vec2};
use glam::Vec3;
use shadow_raiders::{ActorId, Body, Building, Camera, Cause, Happening, Item, Phase, RaidEvent};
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
        self.critters.follow(raid);
        let creatures = raid.enemies().map(|enemy| &enemy.body);
        for body in creatures.chain(raid.raiders().map(|raider| &raider.body)) {
            self.brush_past(raid, body);
        }
        for raider in raid
            .raiders()
            .filter(|it| it.is_dashing() && raid.ticks().is_multiple_of(3))
        {
            self.dust(raider.body.at, 0.55);
        }
        for event in events {
            let is_about_raider = event.who == raid.viewer().body.id;
            if let Some((strength, flash)) = jolt(&event.what, is_about_raider) {
                camera.knock(strength);
                self.flash = flash.unwrap_or(self.flash);
            }
            // Events in the dark are not shown, except explosions, boss attacks and events in the chamber.
            let chamber = raid.warren().chamber;
            let in_arena = chamber.is_some_and(|it| it.arena().contains(event.at));
            if in_arena
                || raid.is_lit(event.at)
                || (matches!(event.what, Happening::Exploded { .. })
                    || matches!(event.source, Some(Origin::Attack(_))))
            {
                self.show(raid, event);
                self.flourishes.observe(event, raid.assets());
            }
        }
    }

    fn brush_past(&mut self, raid: &Viewpoint, body: &Body) {
        let is_pushing = body.velocity != Vec2::ZERO && raid.grid().tile_at(body.at) == Tile::Bush;
        if is_pushing
            && raid.is_lit(body.at)
            && self.rustles.insert(Cell::at(body.at), 1.0).is_none()
        {
            let leaf = Particle::new(Shape::Debris(Stock::Leaf, 0), body.at, 0.8);
            (self.particles).spray(leaf.raised(CHEST_HEIGHT).inked(Ink::LIT), 4, 110.0);
        }
    }

    fn show(&mut self, raid: &Viewpoint, event: &RaidEvent) {
        let at = event.at;
        match &event.what {
            Happening::Swung { toward } => self.slash(at, *toward, WHITE, 0.75),
            Happening::Backstab { .. } => {
                if let Some(stabber) = raid.actor::<Raider>(event.who) {
                    self.slash(stabber.body.at, at, GOLD, 1.25);
                }
                self.flare(at, GOLD, 110.0);
            }
            Happening::Hit { .. } if raid.actor::<Building>(event.who).is_some() => {
                self.shards(at, 1, 120.0)
            }
            Happening::Hit { .. } if event.cause == Some(Cause::Corruption) => {
                self.embers(at, CORRUPTION, 8)
            }
            Happening::Hit { crit, .. } => {
                let (colour, size, count) = if *crit {
                    (GOLD, 1.5, 10)
                } else {
                    (CALM, 0.9, 3)
                };
                let spark = Particle::new(Shape::Burst(Stock::HitSpark), at, 0.18).sized(size);
                let angle = self.particles.dice.angle();
                self.particles.add(spark.raised(CHEST_HEIGHT).turned(angle));
                self.sparks(at, colour, count, 170.0);
            }
            Happening::Died if raid.actor::<WaveMob>(event.who).is_some() => self.dust(at, 0.7),
            Happening::Died | Happening::Mustered => self.dust(at, 1.1),
            Happening::Chipped => self.shards(at, 2, 120.0),
            Happening::Broke => {
                self.shards(at, 12, 200.0);
                self.dust(at, 2.0);
            }
            Happening::Rung | Happening::Outlasted => self.fanfare(at, GOLD, 220.0),
            Happening::Staggered => self.dust(at, 1.3),
            Happening::Swallowed => self.embers(at, CORRUPTION, 12),
            Happening::Healed { .. } => {
                self.embers(at, HEALTH, 14);
                self.flare(at, HEALTH, 90.0);
            }
            Happening::Webbed => {
                let splat = Particle::new(Shape::Stain(Stock::WebSplat), at, 2.0);
                self.particles.add(splat.inked(Ink::LIT.faded(0.7)));
            }
            Happening::ShotEnded { .. } => self.sparks(at, DUST, 2, 90.0),
            Happening::Exploded { radius } => self.explosion(at, *radius),
            Happening::Opened { kind } => match kind {
                ContainerKind::Chest => {
                    self.embers(at, GOLD, 16);
                    self.flare(at, GOLD, 130.0);
                }
                ContainerKind::Crate | ContainerKind::Keg => {
                    self.shards(at, 10, 190.0);
                    self.dust(at, 1.2);
                }
            },
            Happening::Took { item } => match item {
                Item::Gear(gear) => self.fanfare(at, of_rarity(gear.rarity), 50.0),
                _ => self.embers(at, GOLD, 3),
            },
            Happening::Alarmed => self.fanfare(at, WARY, 260.0),
            Happening::BossWoke | Happening::BossPhase { .. } => self.fanfare(at, DANGER, 240.0),
            Happening::BossFell => {
                self.explosion(at, 80.0);
                self.fanfare(at, GOLD, 360.0);
            }
            Happening::NestWoke => self.fanfare(at, BROOD, 90.0),
            Happening::Born => {
                self.sparks(at, BROOD, 10, 140.0);
                self.dust(at, 1.0);
            }
            Happening::NestDestroyed => {
                self.explosion(at, 50.0);
                self.sparks(at, BROOD, 26, 260.0);
            }
            Happening::Phase { phase } => match phase {
                Phase::Spikes { .. } => self.fanfare(at, WHITE, 620.0),
                Phase::Finale => self.fanfare(at, GOLD, 300.0),
                _ => self.fanfare(at, PORTAL, 300.0),
            },
            Happening::SpikeFired if raid.grid().tile_at(at) != Tile::Wall => {
                self.sparks(at, PORTAL, 5, 260.0);
            }
            Happening::Built { .. } | Happening::Restored { .. } => {
                self.fanfare(at, GOLD, 70.0);
                self.shards(at, 6, 150.0);
                self.dust(at, 1.8);
            }
            Happening::PartPaid { .. } => self.shards(at, 4, 120.0),
            Happening::Unlocked { slots } => {
                for building in raid.buildings().filter(|it| slots.contains(&it.slot)) {
                    self.fanfare(building.body.at, GOLD, 60.0);
                }
            }
            Happening::BuildingFell { .. } => {
                self.shards(at, 18, 240.0);
                self.dust(at, 2.4);
            }
            _ => {}
        }
    }

    fn slash(&mut self, from: Vec2, toward: Vec2, colour: Vec3, size: f32) {
        let at = from + (toward - from).clamp_length_max(12.0);
        let slash = Particle::new(Shape::Burst(Stock::Slash), at, 0.2).inked(Ink::of(colour));
        let angle = bearing(toward - from);
        (self.particles).add(slash.raised(CHEST_HEIGHT).sized(size).turned(angle));
    }

    fn explosion(&mut self, at: Vec2, radius: f32) {
        let blast = Particle::new(Shape::Burst(Stock::Explosion), at, 0.45);
        self.particles.add(blast.sized(radius / EXPLOSION_RADIUS));
        self.sparks(at, FIRE, 16, 4.5 * radius);
        self.flare(at, FIRE * 1.5, 3.0 * radius);
    }

    fn fanfare(&mut self, at: Vec2, colour: Vec3, radius: f32) {
        let wave = Particle::new(Shape::Shockwave, at, 0.7).inked(Ink::glow(colour));
        self.particles.add(wave.sized(radius));
        self.embers(at, colour, 14);
        self.flare(at, colour, radius.min(200.0) + 50.0);
    }

    fn dust(&mut self, at: Vec2, size: f32) {
        let puff = Particle::new(Shape::Burst(Stock::Puff), at, 0.36).raised(6.0);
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
        let shard = Particle::new(Shape::Debris(Stock::Shard, 0), at, 1.1).inked(Ink::LIT);
        self.particles
            .spray(shard.raised(CHEST_HEIGHT), count, speed);
    }

    fn flare(&mut self, at: Vec2, colour: Vec3, reach: f32) {
        let flare = Particle::new(Shape::Flare(colour), at, 0.45);
        self.particles.add(flare.sized(reach));
    }
}

/// How hard an event shakes the camera, and the flash that goes with it.
fn jolt(what: &Happening, is_about_raider: bool) -> Option<(f32, Option<(Vec3, f32)>)> {
    Some(match what {
        Happening::Hit { by, .. } if *by == ActorId::CORRUPTION => (0.0, Some((CORRUPTION, 0.3))),
        Happening::Hit { .. } if is_about_raider => (0.55, Some((DANGER, 0.3))),
        Happening::Died if is_about_raider => (0.9, Some((DANGER, 0.7))),
        Happening::Backstab { .. } => (0.55, Some((WHITE, 0.25))),
        Happening::Exploded { .. } | Happening::BuildingFell { .. } => (0.7, None),
        Happening::NestDestroyed => (0.85, Some((WHITE, 0.35))),
        Happening::NestWoke | Happening::Rung | Happening::Built { .. } => (0.4, None),
        Happening::BossWoke | Happening::BossPhase { .. } => (0.8, None),
        Happening::BossFell => (1.0, Some((WHITE, 0.5))),
        Happening::SpikeFired => (0.8, None),
        Happening::Phase {
            phase: Phase::Spikes { .. },
        } => (1.0, Some((PORTAL, 0.9))),
        Happening::Phase { .. } => (0.6, Some((PORTAL, 0.3))),
        _ => return None,
    })
}
