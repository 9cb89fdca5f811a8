//! A snapshot of the moving things that the bot can see.

use super::watcher::{Scouted, Watcher};
use assets::EnemyDef;
use base::grid::{heading, Vec2};
use shadow_raiders::{Body, Enemy, GroundEffectKind, MarkShape, Phase, Presence, Shooter};
use shadow_raiders::{Viewpoint, WaveMob};
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

/// A creature or a wave mob.
#[derive(Clone)]
pub(super) struct Foe {
    pub body: Body,
    pub def: Arc<EnemyDef>,
    /// It has recently seen one of the raiders.
    pub has_eyes: bool,
    /// It is attacking this bot's raider.
    pub is_attacker: bool,
    /// Seconds until its next melee attack is ready.
    pub swat_in: f32,
}

/// A shot in flight or being charged.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub at: Vec2,
    pub direction: Vec2,
    pub radius: f32,
    pub speed: f32,
    pub state: ShotState,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ShotState {
    /// The aim still follows the target. Holds the seconds until the shot is fired.
    Tracking(f32),
    Frozen(f32),
    InFlight,
}

/// A fire, a bomb, or a hazard that is about to go off.
#[derive(Clone, Copy)]
pub(super) struct DangerArea {
    pub at: Vec2,
    pub radius: f32,
    pub bursts_in: Option<f32>,
}

#[derive(Clone, Default)]
pub(super) struct Sighting {
    pub is_hunted: bool,
    pub is_time_up: bool,
    /// Living creatures in sight.
    pub creatures: Vec<Foe>,
    pub mobs: Vec<Foe>,
    /// The creatures in sight that have not seen the raider.
    pub watchers: Vec<Watcher>,
    /// The creatures that are only sensed.
    pub sensed: Vec<Watcher>,
    /// Lurking would show the round of a creature in sight.
    pub has_unscouted: bool,
    pub shots: Vec<Shot>,
    pub patches: Vec<DangerArea>,
}

impl Sighting {
    pub fn creature_by_id(&self, id: shadow_raiders::ActorId) -> Option<&Foe> {
        self.creatures.iter().find(|it| it.body.id == id)
    }

    /// Takes what the raider can sense, limited to the positions for which `is_shown` is true.
    pub fn take(raid: &Viewpoint, is_shown: impl Fn(Vec2) -> bool, scouted: &mut Scouted) -> Self {
        let (me, is_in_sight) = (raid.viewer().body.id, |at: Vec2| {
            is_shown(at) && raid.sees(at)
        });
        let mut seen = Self {
            is_hunted: raid.viewer().is_hunted,
            is_time_up: raid.phase() == Phase::Finale,
            ..Default::default()
        };
        let flying = raid
            .projectiles()
            .filter(|it| it.is_hostile() && is_in_sight(it.at));
        seen.shots.extend(flying.map(|it| Shot {
            at: it.at,
            direction: it.direction,
            radius: it.radius,
            speed: it.speed,
            state: ShotState::InFlight,
        }));
        for it in raid
            .enemies()
            .filter(|it| it.body.is_alive() && is_shown(it.body.at))
        {
            let presence = raid.presence(it);
            match presence {
                Presence::Echo => seen.sensed.push(Watcher::sensed(it, raid, scouted)),
                Presence::Seen | Presence::Concealed
                    if !it.has_eyes_on(me) && !raid.is_distracted(it) =>
                {
                    seen.watchers.push(Watcher::seen(it, raid, scouted));
                    seen.has_unscouted |=
                        presence == Presence::Seen && !scouted.rounds.contains(&it.body.id);
                }
                _ => {}
            }
            // A fighting boss counts as seen even when it is only sensed.
            if presence == Presence::Seen
                || it.is_in_a_boss_fight() && presence != Presence::Unknown
            {
                seen.shots
                    .extend(it.shooter().into_iter().flat_map(charging_shots));
                seen.creatures.push(Foe::creature(it, it.has_eyes_on(me)));
            }
        }
        for it in raid
            .wave_mobs()
            .filter(|it| it.body.is_alive() && is_in_sight(it.body.at))
        {
            seen.shots
                .extend(it.shooter().into_iter().flat_map(charging_shots));
            seen.mobs.push(Foe::mob(it));
        }
        seen.patches.extend(
            raid.ground_effects()
                .filter(|it| {
                    it.is_hostile()
                        && (is_in_sight(it.at) || raid.boss().is_some() && is_shown(it.at))
                })
                .map(|it| DangerArea {
                    at: it.at,
                    radius: it.radius,
                    bursts_in: matches!(it.kind, GroundEffectKind::Bomb { .. })
                        .then_some(it.lifetime - it.age),
                }),
        );
        let primed = raid
            .hazards()
            .filter(|it| it.goes_off_in().is_some() && is_in_sight(it.body.at));
        seen.patches.extend(primed.map(|it| DangerArea {
            at: it.body.at,
            radius: it.def.reach(),
            bursts_in: it.goes_off_in(),
        }));
        seen.add_marks(raid, is_shown);
        seen
    }

    /// Adds a boss's attack marks, which show even in the dark. Marks that still follow the raider are skipped.
    fn add_marks(&mut self, raid: &Viewpoint, is_shown: impl Fn(Vec2) -> bool) {
        for mark in raid.marks().filter(|it| !it.is_tracking) {
            match mark.shape {
                MarkShape::Area(cone) if is_shown(cone.at) => {
                    // A narrow cone is approximated by a circle around it.
                    let offset = if cone.half_angle < FRAC_PI_2 {
                        cone.range / 2.0
                    } else {
                        0.0
                    };
                    self.patches.push(DangerArea {
                        at: cone.at + heading(cone.facing) * offset,
                        radius: cone.range - 0.6 * offset,
                        bursts_in: Some(mark.lands_in),
                    });
                }
                MarkShape::Lane {
                    from,
                    to,
                    radius,
                    speed,
                } => {
                    let state = if mark.lands_in > 0.0 {
                        ShotState::Frozen(mark.lands_in)
                    } else {
                        ShotState::InFlight
                    };
                    self.shots.push(Shot {
                        at: from,
                        direction: (to - from).normalize_or_zero(),
                        radius,
                        speed,
                        state,
                    });
                }
                MarkShape::Area(_) | MarkShape::Arrival(_) => {}
            }
        }
    }

    /// Extrapolates all positions and timers by `seconds`.
    /// A tracking shot aims at `target`, and its aim freezes `lock_lead` seconds before it is fired.
    pub fn extrapolate(&mut self, seconds: f32, target: Vec2, lock_lead: f32) {
        for foe in self.creatures.iter_mut().chain(&mut self.mobs) {
            let gap = (foe.body.at.distance(target) - 2.0 * foe.body.radius).max(0.0);
            let most = if foe.is_attacker { gap } else { f32::INFINITY };
            foe.body.at += (foe.body.velocity * seconds).clamp_length_max(most);
        }
        self.watchers
            .iter_mut()
            .chain(&mut self.sensed)
            .for_each(|it| it.advance(seconds));
        for left in self
            .patches
            .iter_mut()
            .filter_map(|it| it.bursts_in.as_mut())
        {
            *left -= seconds;
        }
        for shot in &mut self.shots {
            let due_in = match shot.state {
                ShotState::Tracking(left) => {
                    shot.direction = (target - shot.at).normalize_or(shot.direction);
                    left - seconds
                }
                ShotState::Frozen(left) => left - seconds,
                ShotState::InFlight => -seconds,
            };
            shot.at += shot.direction * shot.speed * (-due_in).max(0.0);
            shot.state = match due_in {
                ..=0.0 => ShotState::InFlight,
                _ if due_in <= lock_lead || matches!(shot.state, ShotState::Frozen(_)) => {
                    ShotState::Frozen(due_in)
                }
                _ => ShotState::Tracking(due_in),
            };
        }
    }
}

impl Foe {
    fn creature(it: &Enemy, is_attacker: bool) -> Self {
        Self {
            body: it.body,
            def: it.def.clone(),
            has_eyes: it.has_eyes(),
            is_attacker,
            swat_in: it.next_swat(),
        }
    }

    fn mob(it: &WaveMob) -> Self {
        Self {
            body: it.body,
            def: it.def.clone(),
            has_eyes: true,
            is_attacker: true,
            swat_in: it.next_swat(),
        }
    }
}

/// The shots that a shooter is charging. A player can read the time left from the glow at its muzzle.
fn charging_shots(it: Shooter<'_>) -> impl Iterator<Item = Shot> + '_ {
    let left = it.ranged.charge_dur * (1.0 - it.charge.progress);
    it.lines().map(move |angle| Shot {
        at: it.body.at,
        direction: heading(angle),
        radius: it.ranged.shot_radius,
        speed: it.ranged.shot_speed,
        state: if it.charge.is_frozen {
            ShotState::Frozen(left)
        } else {
            ShotState::Tracking(left)
        },
    })
}
