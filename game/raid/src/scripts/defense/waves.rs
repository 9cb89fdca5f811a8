//! The hold-out's schedule, as a plain function of the tuning, a line-up and the session.

#[cfg(test)]
mod tests;

use super::strength::Strength;
use crate::TICKS_PER_SECOND;
use assets::{Assets, Defense, DefenseWaveSet, EnemyId, WaveEntry, WaveStream};
use base::chance::{Dice, Seed, Stream};
use base::{FloorNumber, NumberRange};
use serde::{Deserialize, Serialize};
use warren::Side;

/// Caps a stream's mob count, since threat grows without bound. An `f64` holds every integer up to this.
const MAX_HEADS: f64 = 1e15;
/// Absorbs the floating-point error of shares that were written as decimals.
const ROUNDING: f64 = 1e-6;

/// Mobs that arrive together, by one door.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Packet {
    /// Its index in the schedule, which selects its random stream.
    pub number: u32,
    /// Ticks into the hold-out.
    pub due: u32,
    pub stream: WaveStream,
    pub door: Side,
    pub heads: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WavePlan {
    /// In multiples of the reference mob's threat.
    pub budget: f64,
    pub duration: f32,
    /// The line-up, with each entry's cost.
    pub costs: Vec<(WaveEntry, f64)>,
    /// In order of arrival. There are only about `pack_div` a second, however many mobs there are.
    pub packets: Vec<Packet>,
    #[serde(skip_serializing_if = "Strength::is_usual")]
    pub strength: Strength,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WaveSpawn {
    /// Seconds into the hold-out.
    pub t: f32,
    pub def: EnemyId,
    pub stream: WaveStream,
    pub door: Side,
}

/// A tuning value as it was written: 1.16, not the nearest `f32` to it.
fn exact(value: f32) -> f64 {
    value.to_string().parse().unwrap_or(f64::from(value))
}

/// A stream's share of the budget, and of `max_live`.
pub(crate) fn share_of(stream: WaveStream, rules: &Defense) -> f64 {
    let (trash, heavy) = (exact(rules.trash_share), exact(rules.heavy_share));
    match stream {
        WaveStream::Trash => trash,
        WaveStream::Mid => 1.0 - trash - heavy,
        WaveStream::Heavy => heavy,
    }
}

impl WavePlan {
    pub fn new(assets: &Assets, set: &DefenseWaveSet, session: u32) -> Self {
        Self::for_party(assets, set, session, 0, 1.0)
    }

    /// `alarm_mult` is the multiplier that the alarm's level puts on the budget.
    pub(crate) fn for_party(
        assets: &Assets,
        set: &DefenseWaveSet,
        session: u32,
        allies: usize,
        alarm_mult: f32,
    ) -> Self {
        let rules = &assets.config.defense;
        let party = 1.0 + exact(assets.config.party.waves_per_ally) * allies as f64;
        let growth = libm::pow(exact(rules.growth), f64::from(session.saturating_sub(1)));
        let budget = (exact(rules.start_threat) * party * exact(alarm_mult) * growth.min(f64::MAX))
            .min(f64::MAX);
        let mut plan = Self {
            budget,
            duration: rules.duration,
            costs: costs(assets, set),
            ..Default::default()
        };
        let affordable: f64 = WaveStream::ALL
            .iter()
            .map(|&it| plan.affordable(it, rules))
            .sum();
        let most_heads = rules.veterans.most_heads.map_or(f64::MAX, f64::from);
        let price = (affordable / most_heads).max(1.0);
        plan.strength = Strength::costing(price, &rules.veterans);

        let heads: Vec<_> = WaveStream::ALL
            .iter()
            .map(|&stream| {
                (
                    stream,
                    (plan.affordable(stream, rules) / price + ROUNDING).min(MAX_HEADS) as u64,
                )
            })
            .collect();
        let all_heads = heads.iter().map(|(_, heads)| heads).sum::<u64>() as f64;
        let size =
            ((all_heads / exact(rules.duration) / exact(rules.pack_div)).round() as u64).max(1);
        for (stream, heads) in heads {
            // A packet is due when its last mob is. The final packet holds the remainder.
            plan.packets.extend((0..heads.div_ceil(size)).map(|index| {
                let released = ((index + 1) * size).min(heads);
                let due = due_tick(stream, released as f64 / heads as f64, rules);
                Packet {
                    number: 0,
                    due,
                    stream,
                    door: Side::Left,
                    heads: released - index * size,
                }
            }));
        }
        plan.packets.sort_by_key(|packet| packet.due);
        rotate_doors(&mut plan.packets, rules);
        plan
    }

    /// How many mobs of the usual strength a stream's budget buys. Uses the mean cost, so that the count does not depend on the seed.
    fn affordable(&self, stream: WaveStream, rules: &Defense) -> f64 {
        let share = share_of(stream, rules);
        let entries = self
            .costs
            .iter()
            .filter(|(entry, _)| entry.stream == stream);
        let (weight, cost) = entries.fold((0.0, 0.0), |(weights, costs), (entry, cost)| {
            (
                weights + exact(entry.weight),
                costs + exact(entry.weight) * cost,
            )
        });
        if cost > 0.0 {
            (self.budget * share / (cost / weight)).min(f64::MAX / 4.0)
        } else {
            0.0
        }
    }

    pub fn heads(&self, stream: WaveStream) -> u64 {
        self.packets
            .iter()
            .filter(|packet| packet.stream == stream)
            .map(|packet| packet.heads)
            .sum()
    }

    /// Each kind of mob, with how many of it to expect and what they cost together.
    pub fn line_up(&self) -> Vec<(&EnemyId, f64, f64)> {
        let mut kinds = Vec::<(&EnemyId, f64, f64)>::new();
        for (entry, cost) in &self.costs {
            let rivals = self.costs.iter().filter(|it| it.0.stream == entry.stream);
            let heads = self.heads(entry.stream) as f64 * exact(entry.weight)
                / rivals.map(|it| exact(it.0.weight)).sum::<f64>();
            match kinds.iter_mut().find(|it| *it.0 == entry.enemy) {
                Some(kind) => (kind.1, kind.2) = (kind.1 + heads, kind.2 + heads * cost),
                None => kinds.push((&entry.enemy, heads, heads * cost)),
            }
        }
        kinds.retain(|it| it.1 > 0.0);
        kinds
    }

    /// Every mob, in order, as a raid with this seed rolls them. Late sessions have very many.
    pub fn spawns(&self, seed: Seed, floor: FloorNumber) -> impl Iterator<Item = WaveSpawn> + '_ {
        self.packets.iter().flat_map(
            move |&Packet {
                      number,
                      due,
                      stream,
                      door,
                      heads,
                  }| {
                let mut dice = Dice::new(seed, floor, Stream::Waves(number));
                let t = due as f32 / TICKS_PER_SECOND as f32;
                (0..heads).map_while(move |_| {
                    Some(WaveSpawn {
                        t,
                        def: self.roll(stream, &mut dice)?.clone(),
                        stream,
                        door,
                    })
                })
            },
        )
    }

    pub(crate) fn roll(&self, stream: WaveStream, dice: &mut Dice) -> Option<&EnemyId> {
        let weight = |(entry, _): &(WaveEntry, f64)| {
            if entry.stream == stream {
                entry.weight
            } else {
                0.0
            }
        };
        dice.pick_weighted(&self.costs, weight)
            .map(|(entry, _)| &entry.enemy)
    }
}

/// Each entry's cost: health times damage per second, relative to the first trash entry (or else the first entry).
fn costs(assets: &Assets, set: &DefenseWaveSet) -> Vec<(WaveEntry, f64)> {
    let threat = |entry: &WaveEntry| {
        let def = assets.enemies.get(&entry.enemy)?;
        Some(exact(def.hp) * exact(def.atk) / exact(def.attack_interval(&assets.config.combat)))
            .filter(|&threat| threat > 0.0)
    };
    let reference = set
        .entries
        .iter()
        .find(|entry| entry.stream == WaveStream::Trash)
        .or(set.entries.first());
    let unit = reference.and_then(threat);
    set.entries
        .iter()
        .filter_map(|entry| Some((entry.clone(), threat(entry)? / unit?)))
        .collect()
}

/// The tick by which a stream has released `share` of its mobs. It is always within the stream's window.
fn due_tick(stream: WaveStream, share: f64, rules: &Defense) -> u32 {
    let (NumberRange { min, max }, ramp) = match stream {
        WaveStream::Trash => (rules.trash_win, 1.0),
        WaveStream::Mid => (rules.mid_win, exact(rules.ramp)),
        WaveStream::Heavy => (rules.heavy_win, exact(rules.ramp)),
    };
    // By fraction `u` of its window a stream has released `(u + k u^2) / (1 + k)`; this solves for `u`.
    let k = (ramp - 1.0) / 2.0;
    let released = share * (1.0 + k);
    let u = 2.0 * released / (1.0 + (1.0 + 4.0 * k * released).sqrt());
    let ticks = exact(rules.duration) * f64::from(TICKS_PER_SECOND);
    let (opens, closes) = (exact(min) * ticks, exact(max) * ticks);
    (opens + u * (closes - opens) - ROUNDING)
        .ceil()
        .min((closes + ROUNDING).floor()) as u32
}

/// Packets take turns among the doors in use: one door at first, then two, then all three.
fn rotate_doors(packets: &mut [Packet], rules: &Defense) {
    for (number, packet) in (0..).zip(packets) {
        let elapsed = packet.due as f32 / TICKS_PER_SECOND as f32 / rules.duration;
        let doors = 1 + u32::from(elapsed >= rules.sides1) + u32::from(elapsed >= rules.sides2);
        (packet.number, packet.door) = (number, Side::ALL[(number % doors) as usize]);
    }
}
