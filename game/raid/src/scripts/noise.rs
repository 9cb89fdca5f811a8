//! Noise. Each sound is an expanding wave that attracts creatures, drawn as a ring if a raider hears it.

#[cfg(test)]
mod tests;

use crate::actor::{Actor, Located, Message, Tick};
use crate::model::{ActorId, EventKind, NoiseKind, Timer, MAX_NOISES};
use crate::{director::actor, world::CreatureInfo, DT};
use assets::Noise;
use base::grid::Vec2;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};

/// An expanding sound. The drawn ring is exactly the front that reaches creatures.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoiseRing {
    pub kind: NoiseKind,
    pub at: Vec2,
    /// The current radius.
    pub front: f32,
    /// The final radius.
    pub radius: f32,
}

impl NoiseRing {
    fn spread(&mut self, rules: &Noise) {
        self.front = (self.front + rules.wave_speed * DT).min(self.radius);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SoundWave {
    ring: NoiseRing,
    touched: Vec<ActorId>,
    recruits: u32,
}

actor! {
    /// Carries every noise to those who can hear it.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a04")]
    pub struct Soundscape {
        pub(crate) rings: Vec<NoiseRing>,
        waves: Vec<SoundWave>,
        /// The origin and the age in seconds of each recent ring.
        recent: Vec<(Vec2, f32)>,
        /// Circles in which no noise can start: centre, radius and time left.
        hushes: Vec<(Vec2, f32, Timer)>,
    }
}

/// Appends `item`, and drops the oldest entry if the list is full.
fn push_limited<T>(list: &mut Vec<T>, item: T) {
    if list.len() >= MAX_NOISES {
        list.remove(0);
    }
    list.push(item);
}

/// Whether a creature that hears a sound goes to investigate it.
fn is_drawn_to(creature: &CreatureInfo, sound: Vec2, rules: &Noise) -> bool {
    if creature.sees || creature.is_stationary {
        return false;
    }
    if creature.alert > rules.redirect_above {
        return true;
    }
    let at = creature.body.at;
    let keeps_its_post = creature.leash.is_some_and(|leash| !leash.contains(sound));
    let has_closer_errand = creature
        .investigating
        .is_some_and(|errand| errand.distance(at) <= sound.distance(at));
    !keeps_its_post && !has_closer_errand
}

impl SoundWave {
    fn spread(&mut self, tick: &mut Tick) {
        let (world, rules) = (tick.world, &tick.world.config().noise);
        self.ring.spread(rules);
        let distance = |creature: &CreatureInfo| creature.body.at.distance(self.ring.at);
        let is_reached = |creature: &&CreatureInfo| {
            distance(creature) <= self.ring.front && !self.touched.contains(&creature.body.id)
        };
        let mut reached: Vec<_> = world.board.creatures.iter().filter(is_reached).collect();
        reached.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        for creature in reached {
            self.touched.push(creature.body.id);
            let is_audible =
                !rules.walls_block || world.grid.clear_line(self.ring.at, creature.body.at);
            if self.recruits < rules.recruit_cap
                && is_audible
                && is_drawn_to(creature, self.ring.at, rules)
            {
                self.recruits += 1;
                tick.tell(creature.body.id, Message::Lure(self.ring.at));
            }
        }
    }
}

impl Located for Soundscape {
    fn id(&self) -> ActorId {
        ActorId::SOUNDSCAPE
    }
}

impl Actor for Soundscape {
    fn act(&mut self, tick: &mut Tick) {
        let rules = &tick.world.config().noise;
        self.rings.retain(|ring| ring.front < ring.radius);
        self.rings.iter_mut().for_each(|ring| ring.spread(rules));
        self.waves.retain(|wave| wave.ring.front < wave.ring.radius);
        self.waves.iter_mut().for_each(|wave| wave.spread(tick));
        self.hushes.retain_mut(|(.., left)| !left.tick());
        self.recent.retain_mut(|(_, age)| {
            *age += DT;
            *age < rules.stack_time
        });
    }

    fn is_in_every_raid(&self) -> bool {
        true
    }

    fn receive(&mut self, maker: ActorId, message: Message, tick: &mut Tick) {
        match message {
            Message::Noise(kind, at, radius)
                if !self.hushes.iter().any(|it| it.0.distance(at) <= it.1) =>
            {
                self.start_noise(
                    maker,
                    NoiseRing {
                        kind,
                        at,
                        front: 0.0,
                        radius,
                    },
                    tick,
                )
            }
            Message::Muffle {
                at,
                radius,
                seconds,
            } => {
                // The death that triggered this rule has already made its noise. Cancel it before it spreads.
                let is_heard = |ring: &NoiseRing| ring.front > 0.0 || ring.at.distance(at) > radius;
                self.rings.retain(is_heard);
                self.waves.retain(|wave| is_heard(&wave.ring));
                push_limited(&mut self.hushes, (at, radius, Timer(seconds)));
            }
            _ => {}
        }
    }
}

impl Soundscape {
    fn start_noise(&mut self, maker: ActorId, ring: NoiseRing, tick: &mut Tick) {
        let (board, rules) = (&tick.world.board, &tick.world.config().noise);
        let NoiseRing { kind, at, .. } = ring;
        let in_earshot = board
            .raiders
            .iter()
            .any(|raider| raider.body.at.distance(at) <= ring.radius * rules.hear_radius);
        let heard = in_earshot
            && !self
                .recent
                .iter()
                .any(|(earlier, _)| earlier.distance(at) < rules.stack_dist);
        if heard {
            push_limited(&mut self.rings, ring);
            push_limited(&mut self.recent, (at, 0.0));
        }
        if kind.attracts() {
            let wave = SoundWave {
                ring,
                touched: vec![maker],
                recruits: 0,
            };
            push_limited(&mut self.waves, wave);
        }
        tick.report_for(
            maker,
            at,
            EventKind::Noise {
                kind,
                radius: ring.radius,
                heard,
            },
        );
    }
}
