//! Melee attackers, shots and hazards near the bot, and the risk of standing at a point among them.

use super::{observation::Observation, sighting::ShotState};
use base::grid::{first_contact, Vec2, TILE};
use shadow_raiders::Body;

// Penalty weights. A full step toward the goal scores 1.
pub(super) const MELEE: f32 = 3.0;
const SHOT: f32 = 3.0;
const HAZARD: f32 = 5.0;

/// A melee attacker.
struct MeleeThreat {
    at: Vec2,
    speed: f32,
    /// Measured from its centre to the raider's.
    reach: f32,
    ready_in: f32,
    /// Its damage divided by a tenth of the raider's health, clamped to 0.4..=1.
    weight: f32,
}

/// The path of a shot that is in flight or about to be fired.
struct ShotPath {
    from: Vec2,
    direction: Vec2,
    width: f32,
    speed: f32,
    is_in_flight: bool,
}

/// The dangers near enough to matter.
pub(super) struct Dangers {
    melee: Vec<MeleeThreat>,
    lines: Vec<ShotPath>,
    solids: Vec<(Vec2, f32)>,
    has_hazards: bool,
}

impl Dangers {
    pub fn around(known: &Observation) -> Self {
        const NEAR: f32 = 5.0 * TILE;
        let (at, me) = (known.at(), &known.raider.body);
        let blade = |body: &Body, speed: f32, atk: f32, ready_in: f32| MeleeThreat {
            at: body.at,
            speed,
            reach: body.radius + me.radius + known.config.combat.mob_melee_gap,
            ready_in,
            weight: (atk / (me.max_hp / 10.0)).clamp(0.4, 1.0),
        };
        let creatures = known
            .attackers()
            .filter(|it| it.def.melee)
            .map(|it| blade(&it.body, it.def.speed, me.max_hp, it.swat_in));
        let mobs = known
            .seen
            .mobs
            .iter()
            .filter(|it| it.def.melee)
            .map(|it| blade(&it.body, it.def.speed, it.def.atk, it.swat_in));

        let shots = known
            .seen
            .shots
            .iter()
            .filter(|it| !matches!(it.state, ShotState::Tracking(_)));
        let shots = shots.map(|it| ShotPath {
            from: it.at,
            direction: it.direction,
            width: it.radius + me.radius,
            speed: it.speed,
            is_in_flight: it.state == ShotState::InFlight,
        });
        let solids = known.bodies();
        Self {
            melee: creatures
                .chain(mobs)
                .filter(|blade| blade.at.distance(at) < NEAR)
                .collect(),
            lines: shots.collect(),
            solids: solids
                .filter(|(centre, _)| centre.distance(at) < NEAR)
                .collect(),
            has_hazards: !known.seen.patches.is_empty(),
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.is_any_urgent() && self.solids.is_empty()
    }

    /// Whether anything is attacking, or about to go off.
    fn is_any_urgent(&self) -> bool {
        !self.melee.is_empty() || !self.lines.is_empty() || self.has_hazards
    }

    pub fn is_blocked(&self, known: &Observation, direction: Vec2, distance: f32) -> bool {
        let (at, radius) = (known.at(), known.raider.body.radius);
        let ahead = self
            .solids
            .iter()
            .filter(|(centre, _)| (*centre - at).dot(direction) > 0.0);
        ahead.into_iter().any(|&(centre, size)| {
            first_contact(at, direction, distance, centre, size + radius).is_some()
        })
    }

    /// The penalty for being at `end` after `seconds`.
    pub fn risk(&self, known: &Observation, end: Vec2, seconds: f32) -> f32 {
        const WARY: f32 = 70.0;
        let closeness = |gap: f32, wary: f32| (1.0 - gap / wary).max(0.0);
        let melee = self.melee.iter().map(|it| {
            let near = closeness(it.at.distance(end) - it.reach - it.speed * seconds, WARY);
            MELEE * it.weight * near * near / 2.0
        });
        let lines = self.lines.iter().map(|it| {
            let (offset, margin) = (end - it.from, it.width + TILE / 4.0);
            let is_ahead = offset.dot(it.direction) > -it.width;
            if is_ahead && known.grid.clear_line(it.from, end) {
                SHOT * closeness(offset.perp_dot(it.direction).abs(), margin).sqrt()
            } else {
                0.0
            }
        });
        let hazards = known
            .seen
            .patches
            .iter()
            .map(|it| HAZARD * closeness(it.at.distance(end), it.radius + TILE / 4.0).sqrt());
        melee.chain(lines).chain(hazards).sum()
    }

    /// Whether an attack will hit before walking along `steer` can avoid it.
    pub fn is_about_to_hurt(&self, known: &Observation, steer: Vec2) -> bool {
        const SOON: f32 = 0.15;
        let at = known.at();
        let soon = known.grid.slide(
            at,
            steer * known.config.movement.base_move * SOON,
            known.footprint(),
        );
        let swats = |it: &MeleeThreat| {
            it.ready_in <= SOON && it.at.distance(soon) < it.reach + it.speed * SOON
        };
        let strikes = |it: &ShotPath| {
            it.is_in_flight
                && first_contact(
                    it.from,
                    it.direction,
                    it.speed * SOON,
                    at.midpoint(soon),
                    it.width,
                )
                .is_some()
        };
        let mut bombs = known
            .seen
            .patches
            .iter()
            .filter(|it| it.bursts_in.is_some_and(|left| left < 2.0 * SOON));
        self.melee.iter().any(swats)
            || self.lines.iter().any(strikes)
            || bombs.any(|it| it.at.distance(soon) < it.radius)
    }
}
