//! Which sound plays for each event, and at what volume and pan.

use super::{Cue, Mixer, Music};
use assets::{ContainerKind, Origin};
use base::grid::{Tile, Vec2};
use shadow_raiders::{Building, Cause, Enemy, EventKind, Hazard, Item, Nest, NoiseKind, DT};
use shadow_raiders::{Outcome, Phase, Prop, Raid, RaidEvent, Raider, Viewpoint};

/// A sound this many pixels to one side gets the widest pan.
const FULL_PAN_AT: f32 = 320.0;
const WIDEST_PAN: f32 = 0.75;
/// Sounds fade to nothing over this many pixels.
const EARSHOT: f32 = 900.0;
/// Pixels walked for each footstep.
const STRIDE: f32 = 34.0;
const TICKS_PER_KNOCK: u32 = 20;

impl Mixer {
    /// Like [`Self::observe`], from any raider's viewpoint.
    pub fn observe(&mut self, raid: &Viewpoint, events: &[RaidEvent]) {
        let raider = &raid.viewer().body;
        let theme = raid
            .boss()
            .and_then(|it| it.def.boss.as_ref())
            .map(|it| &it.music);
        if let Some(theme) = theme {
            self.theme.clone_from(theme);
        }
        self.music = match raid.phase() {
            _ if !raid.viewer().is_in_the_raid() || raid.report().is_some() => Music::Silence,
            _ if theme.is_some() => Music::Boss,
            Phase::Idle { .. } | Phase::Open { .. } => Music::Stealth,
            _ => Music::HoldOut,
        };
        // Hazards go off and creatures go about their business all over the floor, and only those nearby matter.
        let is_far_off = |it: &RaidEvent| {
            use EventKind::{Arrived, DoorOpened, DoorShut, Found, Relit};
            (matches!(it.source, Some(Origin::Hazard(_) | Origin::Mind(_)))
                || matches!(
                    it.what,
                    Arrived { .. }
                        | DoorOpened { for_a_guard: true }
                        | DoorShut
                        | Found { .. }
                        | Relit
                ))
                && it.at.distance(raider.at) > raid.assets().config.fog.sense_radius
        };
        for event in events.iter().filter(|it| !is_far_off(it)) {
            if let Some(name) = sound_of(raid, event) {
                // Phase changes, alarms, goals and the end of the raid play at full volume, wherever they happen.
                let is_signal = matches!(
                    event.what,
                    EventKind::Phase { .. }
                        | EventKind::Ended { .. }
                        | EventKind::GoalMet { .. }
                        | EventKind::GoalMissed { .. }
                        | EventKind::Alarm { .. }
                );
                self.play_at(
                    name,
                    if is_signal {
                        Vec2::ZERO
                    } else {
                        event.at - raider.at
                    },
                    !is_signal,
                );
            }
        }
        if raid.viewer().cracking.is_some() && raid.ticks().is_multiple_of(TICKS_PER_KNOCK) {
            self.play_at("crack", Vec2::ZERO, true);
        }
        let is_silent = raid.viewer().is_dashing() || raid.viewer().is_lurking;
        self.walked += raider.velocity.length() * DT * f32::from(!is_silent);
        if self.walked > STRIDE {
            self.walked = 0.0;
            let is_in_bush = raid.grid().tile_at(raider.at) == Tile::Bush;
            self.play_at(if is_in_bush { "rustle" } else { "step" }, Vec2::ZERO, true);
        }
    }

    /// Queues a sound at `offset` from the raider. A varied pitch keeps a repeated sound from being monotonous.
    fn play_at(&mut self, name: &str, offset: Vec2, is_varied: bool) {
        let nearness = 1.0 - offset.length() / EARSHOT;
        let pitch = if is_varied {
            self.dice.between(0.95, 1.05)
        } else {
            1.0
        };
        if nearness > 0.0 {
            self.cue(Cue {
                name: name.to_owned(),
                gain: nearness,
                pan: (offset.x / FULL_PAN_AT).clamp(-1.0, 1.0) * WIDEST_PAN,
                pitch,
            });
        }
    }
}

fn sound_of<'a>(raid: &Raid<'a>, event: &'a RaidEvent) -> Option<&'a str> {
    let is_raider = raid.actor::<Raider>(event.who).is_some();
    let def = || raid.actor::<Enemy>(event.who).map(|it| &it.def);
    let is_building = || raid.actor::<Building>(event.who).is_some();
    let config = &raid.assets().config;
    Some(match &event.what {
        EventKind::Dashed => "dash",
        EventKind::Drawing => "bow_draw",
        EventKind::Shot { sound: Some(own) } => own.as_str(),
        EventKind::Shot { .. } if is_raider => "bow_shot",
        EventKind::Shot { .. } => "tower_shot",
        EventKind::Reloading => "reload",
        EventKind::Swung { .. } if is_raider => "melee",
        EventKind::Swung { .. } => "swat",
        EventKind::Backstab { .. } => "backstab",
        EventKind::Hit { .. } if event.cause == Some(Cause::Corruption) => "corruption_bite",
        EventKind::Hit { .. } if is_raider => "hurt",
        EventKind::Hit { .. } if is_building() => "gate_hit",
        EventKind::Hit { crit: true, .. } => "crit",
        EventKind::Hit { .. } => "hit",
        EventKind::Died if is_raider => "player_die",
        EventKind::Downed | EventKind::BledOut => "player_die",
        EventKind::Revived { .. } | EventKind::Returned => "salve",
        EventKind::Died if is_building() || raid.actor::<Nest>(event.who).is_some() => return None,
        EventKind::Died => "enemy_die",
        EventKind::Swigging => "swig",
        EventKind::Healed { .. } => "salve",
        EventKind::Webbed => "web_shot",
        EventKind::Spotted => "spotted",
        EventKind::Searching | EventKind::Investigating => "search",
        EventKind::Charging => "windup",
        EventKind::Exploded { .. } => "explosion",
        EventKind::Noise {
            kind: NoiseKind::HunterStep,
            heard: true,
            ..
        } => "hunter_step",
        EventKind::Opened {
            kind: ContainerKind::Chest,
        } => "chest_open",
        EventKind::Opened { .. } => "crate_break",
        EventKind::Took { item } => match item {
            Item::Timber(_) => "timber",
            Item::Coins(_) => "coin",
            Item::Blueprints(_) => "blueprint",
            Item::Salve => "salve",
            Item::Gear(_) => "gear",
        },
        EventKind::SalvesFull | EventKind::Refused { .. } => "deny",
        EventKind::NestWoke => "nest_wake",
        EventKind::BirthTold | EventKind::Born => "nest_birth",
        EventKind::NestDestroyed => "nest_die",
        EventKind::CorruptionNear => "corruption_warn",
        EventKind::Phase { phase } => match phase {
            Phase::HoldOut { .. } => "extract_call",
            Phase::Finale => "times_up",
            Phase::Spikes { .. } => "spikes",
            Phase::Open { .. } => "portal_open",
            Phase::Idle { .. } => return None,
        },
        EventKind::Built { .. } | EventKind::Restored { .. } | EventKind::PartPaid { .. } => {
            "build"
        }
        EventKind::Unlocked { .. } | EventKind::Fitted { .. } => "gear",
        EventKind::BuildingFell { .. } => "building_fall",
        EventKind::Mustered => "reload",
        EventKind::Chipped => "gate_hit",
        EventKind::Broke => {
            let prop = raid
                .assets()
                .props
                .get(&raid.actor::<Prop>(event.who)?.kind)?;
            prop.breaks.as_ref()?.sound.as_str()
        }
        EventKind::Primed => raid.actor::<Hazard>(event.who)?.def.warning.as_str(),
        EventKind::Rung | EventKind::Outlasted => config.features.bell_sound.as_str(),
        EventKind::Alarmed => def()?.alarm.as_ref()?.sound.as_str(),
        EventKind::BossWoke | EventKind::BossPhase { .. } => def()?.boss.as_ref()?.roar.as_str(),
        EventKind::BossFell => def()?.boss.as_ref()?.fall.as_str(),
        EventKind::Telling => match event.source.as_ref()? {
            Origin::Attack(id) => raid.assets().attacks.get(id)?.warning.as_str(),
            _ => return None,
        },
        EventKind::Forfeited | EventKind::BossCalmed => "deny",
        EventKind::Invoked { .. } | EventKind::Chose { .. } | EventKind::Cursed { .. } => {
            raid.assets().style(event.source.as_ref()?)?.sound.as_str()
        }
        EventKind::Staggered => config.poise.sound.as_str(),
        EventKind::Offered { .. } => config.boons.sound.as_str(),
        EventKind::Ended {
            outcome: Outcome::Extracted(_),
        } => "win",
        EventKind::Ended { .. } => "lose",
        EventKind::Arrived { sound } => sound.as_ref()?.as_str(),
        EventKind::DoorOpened { .. } => config.doors.open_sound.as_str(),
        EventKind::DoorShut => config.doors.shut_sound.as_str(),
        EventKind::DoorLocked { .. } => "deny",
        EventKind::LeverPulled => config.doors.lever_sound.as_str(),
        EventKind::KeyTaken { .. } => config.doors.key_sound.as_str(),
        EventKind::GoalMet { .. } => config.goals.met_sound.as_str(),
        EventKind::GoalMissed { .. } => config.goals.missed_sound.as_str(),
        EventKind::Dropped => "coin",
        EventKind::Snuffed { shot: true } => config.light.break_sound.as_str(),
        EventKind::Snuffed { .. } => config.light.snuff_sound.as_str(),
        EventKind::Relit => config.light.relight_sound.as_str(),
        EventKind::Noise {
            kind: NoiseKind::LoudStep,
            ..
        } => config.noise.loud_step_sound.as_str(),
        EventKind::Found { what }
            if config.evidence.clues.iter().any(|it| it.notice() == *what) =>
        {
            config.evidence.sound.as_str()
        }
        EventKind::Alarm { level, .. } if *level as usize == config.alarm.levels.len() => {
            config.alarm.last_sound.as_str()
        }
        EventKind::Alarm { .. } => config.alarm.sound.as_str(),
        EventKind::Used { .. }
        | EventKind::Found { .. }
        | EventKind::Reported { .. }
        | EventKind::Acted { .. }
        | EventKind::Stole { .. }
        | EventKind::Said { .. }
        | EventKind::ZoneEntered
        | EventKind::ZoneLeft
        | EventKind::ZoneCleared
        | EventKind::Afflicted { .. }
        | EventKind::Swallowed
        | EventKind::GaveUp
        | EventKind::ShotEnded { .. }
        | EventKind::Noise { .. }
        | EventKind::SpikeFired => return None,
    })
}
