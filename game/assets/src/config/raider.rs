//! The config groups for the raider's body, controls, camera and HUD.

use crate::table;
use fyrox::core::reflect::prelude::*;

table! {
    /// The raider's body and salves.
    pub struct PlayerRules {
        "At once." => {
            /// Health before gear.
            base_hp: f32 [1.0, 100000.0],
            /// Melee damage before gear, in health.
            melee_atk: f32 [0.0, 10000.0],
            /// Salves that the raider can carry.
            potions_max: u32 [1.0, 20.0],
            /// Seconds to drink a salve; a hit interrupts and keeps it.
            potion_swig: f32 [0.0, 10.0],
            /// Share of full health that a salve gives back.
            potion_heal: f32 [0.01, 1.0],
            /// Seconds from death to the result card.
            death_delay: f32 [0.0, 10.0],
        }
        "Next floor." => {
            /// Radius of the raider's body, in pixels.
            radius: f32 [4.0, 19.0],
        }
    }
}

table! {
    /// Walking and the dash.
    pub struct Movement {
        "At once." => {
            /// Walking speed, in pixels a second.
            base_move: f32 [10.0, 1000.0],
            /// Share of walking speed that each point of the speed stat adds.
            speed_gain: f32 [0.0, 1.0],
            /// Multiplier on speed in a bush.
            bush_speed: f32 [0.05, 2.0],
            /// Multiplier on speed while webbed.
            web_speed: f32 [0.05, 1.0],
            /// Share of its radius that a body keeps from walls.
            wall_clearance: f32 [0.1, 1.0],
            /// Seconds that a dash lasts.
            dodge_time: f32 [0.02, 5.0],
            /// A dash's first speed, in pixels a second.
            dodge_speed: f32 [0.0, 3000.0],
            /// Share of that speed lost by the dash's end.
            dodge_ease: f32 [0.0, 1.0],
            /// Seconds from the press in which nothing can hurt the raider.
            dodge_invuln: f32 [0.0, 5.0],
            /// The dash hides the raider while at least this many of those seconds are left.
            invuln_window: f32 [0.001, 5.0],
        }
    }
}

table! {
    /// The stick and the dash button.
    pub struct ActionInput {
        "At once." => {
            /// Drag that gives full speed, in interface pixels.
            stick_radius: f32 [10.0, 400.0],
            /// Share of the stick's travel that does not steer.
            stick_dead: f32 [0.0, 0.9],
            /// A press shorter than this many seconds is a tap.
            tap_time: f32 [0.01, 2.0],
            /// A press that moves less than this is a tap, in interface pixels.
            tap_travel: f32 [1.0, 200.0],
            /// Seconds from one dash's press to the next.
            dash_cd: f32 [0.0, 60.0],
            /// The dash button pulses at a wind-up within this many pixels.
            dash_cue_range: f32 [0.0, 2000.0],
        }
    }
}

table! {
    /// Where the camera looks.
    pub struct Camera {
        "At once." => {
            /// How far it looks ahead of steering, in pixels.
            lead_steer: f32 [0.0, 600.0],
            /// How far it leans toward a target, in pixels.
            lead_fight: f32 [0.0, 600.0],
            /// Share of the way that the lead closes each tick.
            lead_smooth: f32 [0.001, 1.0],
            /// Pixels of the world across the window's shorter side.
            view_size: f32 [300.0, 2000.0],
            /// The same in the chamber, where the camera draws back.
            chamber_view_size: f32 [300.0, 2000.0],
        }
    }
}

table! {
    /// What the HUD shows.
    pub struct Hud {
        "At once." => {
            /// Multiplier on the size of the vitals at the character.
            vitals_scale: f32 [0.5, 3.0],
            /// Whether the engage ring is drawn.
            engage_ring: bool,
            /// Whether the tactical map names places.
            poi_labels_map: bool,
            /// The first ladder step, from 0, with threat arrows.
            arrows_from_step: u32 [0.0, 1000.0],
        }
    }
}
