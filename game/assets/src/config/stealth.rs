//! The config groups for sight and sound.

use crate::{table, values::SoundId};
use fyrox::core::reflect::prelude::*;

table! {
    /// What the raider can see.
    pub struct Fog {
        "At once." => {
            /// The raider's sight, in pixels.
            radius: f32 [40.0, 1000.0],
            /// Unseen creatures within this many pixels show as echo blips.
            sense_radius: f32 [0.0, 2000.0],
            /// Whether nothing can spot the raider from beyond the raider's own sight.
            sight_fairness: bool,
        }
    }
}

table! {
    /// How creatures find and forget the raider. Alert runs from 0 (calm) to 1 (locked).
    pub struct Stealth {
        "At once." => {
            /// Multiplier on sight into a bush from outside it, while calm.
            bush_detect_mult: f32 [0.0, 1.0],
            /// Enemy sight is divided by 1 plus this share for each point of the stealth stat.
            stealth_gain: f32 [0.0, 1.0],
            /// Seconds that a creature tracks all round after losing sight.
            eyes_memory: f32 [0.02, 60.0],
            /// Whether a searcher without that memory sees only inside its cone.
            reacquire_cone: bool,
            /// Whether a cone is hidden while that memory lasts.
            hide_locked_cones: bool,
            /// Alert that a search holds when contact broke in the open.
            chase_floor: f32 [0.0, 0.99],
            /// Alert lost each second out of sight.
            mob_alert_decay: f32 [0.001, 10.0],
            /// Alert lost each second when contact broke in a bush.
            bush_break_decay: f32 [0.001, 10.0],
            /// Multiplier on a heavy creature's decay in the open.
            heavy_tenacity: f32 [0.01, 1.0],
            /// Alert from which a creature counts as roused and shows a question mark.
            searching_from: f32 [0.001, 1.0],
            /// Seconds after a backstab in which the victim dies quietly.
            silence_window: f32 [0.0, 60.0],
            /// Whether the bow waits to be asked while the raider is at peace in a bush or in shadow, and before a sleeping nest.
            bow_waits: bool = false,
        }
    }
}

table! {
    /// How sound travels, and how far each sound carries.
    pub struct Noise {
        "At once." => {
            /// Speed of a sound's front, in pixels a second.
            wave_speed: f32 [10.0, 10000.0],
            /// Whether walls keep a sound from creatures.
            walls_block: bool,
            /// Creatures that one sound can draw.
            recruit_cap: u32 [0.0, 100.0],
            /// The raider hears a sound within this multiple of its radius, through walls.
            hear_radius: f32 [0.0, 10.0],
            /// A ring is not drawn within this many seconds of a nearby one.
            stack_time: f32 [0.0, 5.0],
            /// What counts as nearby for that, in pixels.
            stack_dist: f32 [0.0, 1000.0],
            /// Alert, from 0 to 1, above which a searcher turns its hunt to a sound.
            redirect_above: f32 [0.0, 1.0],
            /// How far a creature misplaces a sound, in pixels each way.
            fuzz: f32 [0.0, 200.0],
            /// Seconds between one shooter's noises.
            gun_cd: f32 [0.0, 60.0],
            /// Seconds between an unseen hunter's audible steps.
            hunter_step_cd: f32 [0.05, 60.0],
            /// Radius of a shot, in pixels.
            gunshot: f32 [0.0, 5000.0],
            /// Radius of a melee blow that is not a crit, in pixels.
            melee_clash: f32 [0.0, 5000.0],
            /// Radius of a lobbed bomb, in pixels.
            bomb_lob: f32 [0.0, 5000.0],
            /// Radius of an explosion, in pixels.
            explosion: f32 [0.0, 5000.0],
            /// Radius of a creature's death, in pixels.
            death_mob: f32 [0.0, 5000.0],
            /// Radius of a raider's death, in pixels.
            death_raider: f32 [0.0, 5000.0],
            /// Radius of a quiet kill, in pixels.
            backstab: f32 [0.0, 5000.0],
            /// Radius of the call for extraction, in pixels.
            extract_call: f32 [0.0, 5000.0],
            /// Radius of the portal opening, in pixels.
            portal_open: f32 [0.0, 5000.0],
            /// Radius of a hunter's step, which draws nobody, in pixels.
            hunter_step: f32 [0.0, 5000.0],
            /// Radius of the bell at time's up, which draws nobody, in pixels.
            portal_incoming: f32 [0.0, 5000.0],
            /// Radius of a raider's step on loud ground, in pixels.
            loud_step: f32 [0.0, 5000.0] = 160.0,
            /// Seconds between such steps.
            loud_step_cd: f32 [0.05, 60.0] = 0.5,
            /// Their sound.
            loud_step_sound: SoundId = "loud_step".into(),
        }
    }
}
