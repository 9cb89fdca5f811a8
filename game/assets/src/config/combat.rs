//! The config groups for fighting and creatures' behaviour.

use crate::table;
use base::NumberRange;
use fyrox::core::reflect::prelude::*;

table! {
    /// How the raider and the creatures fight.
    pub struct Combat {
        "At once." => {
            /// Seconds of standing still before the draw starts, at peace.
            plant_time: f32 [0.0, 10.0],
            /// Seconds that the draw takes.
            aim_time: f32 [0.0, 10.0],
            /// The raider opens fire on a blind creature within this many pixels.
            engage_range: f32 [0.0, 1000.0],
            /// The bow switches to a target of equal priority that is within this share of the current one's distance.
            switch_margin: f32 [0.0, 1.0],
            /// Whether a hunted raider shoots only at attackers.
            war_return_fire: bool,
            /// Whether creatures' bodies stop the raider.
            body_block: bool,
            /// Seconds after a hit in which the raider is still in a fight.
            fight_linger: f32 [0.0, 60.0],
            /// Radius of the raider's and the towers' arrows, in pixels.
            arrow_radius: f32 [0.0, 40.0],
            /// Damage multiplier of a crit; each point of the crit stat adds a hundredth.
            crit_base: f32 [1.0, 20.0],
            /// Whether a creature's blind spot is all that lies outside its cone.
            backstab_from_fov: bool,
            /// Otherwise the blind spot's half-angle from directly behind, in radians.
            backstab_arc: f32 [0.0, 3.15],
            /// Half-angle from directly behind in which the raider stabs, in radians.
            auto_backstab_arc: f32 [0.0, 3.15],
            /// Distance at which a possible backstab is marked, in pixels.
            backstab_tell: f32 [0.0, 500.0],
            /// Multiplier on a melee crit when it is a backstab.
            backstab_mult: f32 [1.0, 100.0],
            /// Seconds that the world freezes on a backstab.
            backstab_hitstop: f32 [0.0, 2.0],
            /// The raider's reach between bodies' edges, in pixels.
            melee_reach: f32 [1.0, 200.0],
            /// The melee stance starts this many pixels beyond reach.
            melee_band: f32 [0.0, 100.0],
            /// The melee stance ends this many pixels beyond the distance at which it starts.
            band_hysteresis: f32 [0.0, 100.0],
            /// Seconds that a stance is held at least.
            stance_commit: f32 [0.0, 5.0],
            /// Seconds between the raider's blows.
            melee_cd: f32 [0.05, 60.0],
            /// A creature's reach between bodies' edges, in pixels.
            mob_melee_gap: f32 [1.0, 200.0],
            /// Seconds between swats, for a creature whose own `melee_cd` is 0.
            mob_melee_cd: f32 [0.05, 60.0],
            /// Half-angle from its facing in which a creature can swat, in radians.
            mob_melee_arc: f32 [0.0, 3.15],
            /// The widest aiming error at which a charge starts, in radians.
            charge_arc: f32 [0.01, 3.15],
            /// Safety margin: a creature charges only if this share of its possible turn is enough to aim.
            charge_aim_margin: f32 [0.01, 1.0],
            /// How fast a charge's aim tracks, in radians a second.
            charge_turn: f32 [0.05, 20.0],
            /// Seconds before the shot at which the aim freezes.
            charge_lock_lead: f32 [0.0, 5.0],
            /// How far a charged shot flies, in pixels, unless its def's `ranged.range` is longer.
            charge_reach: f32 [40.0, 2000.0],
            /// Multiplier on a creature's speed while it charges.
            charge_speed: f32 [0.0, 1.0],
            /// Multiplier on its weave while it charges.
            charge_weave: f32 [0.0, 1.0],
            /// Seconds from being roused to a creature's first charge, so that packs do not fire as one.
            first_shot_delay: NumberRange [0.0, 60.0],
            /// The tier from which a creature is heavy.
            heavy_tier: u32 [1.0, 10.0],
            /// Share of its turn that a melee creature closes each second.
            turn_melee: f32 [0.1, 60.0],
            /// Share of its turn that a ranged creature closes each second.
            turn_ranged: f32 [0.1, 60.0],
            /// Share of its turn that a heavy creature closes each second.
            turn_heavy: f32 [0.1, 60.0],
            /// Share of its turn that any creature closes each second at least, up close.
            turn_close: f32 [0.1, 60.0],
            /// What counts as up close, in pixels.
            turn_close_range: f32 [0.0, 1000.0],
            /// Seconds that a patrol dwells at the end of a leg.
            patrol_hold: f32 [0.0, 60.0],
            /// A patrol drifts to chests within this many pixels.
            chest_drift_range: f32 [0.0, 2000.0],
            /// Seconds that a searcher scans before it gives up.
            mob_search_pause: f32 [0.0, 120.0],
        }
    }
}

table! {
    /// How creatures walk, search and call to each other.
    pub struct Mob {
        "At once." => {
            /// Multiplier on speed while patrolling.
            patrol_speed: f32 [0.01, 2.0],
            /// Share of its turn that a patrol closes each second.
            patrol_turn: f32 [0.1, 60.0],
            /// Multiplier on each dwell.
            dwell_jitter: NumberRange [0.0, 10.0],
            /// Chance that a leg leads to a chest.
            chest_drift_chance: f32 [0.0, 1.0],
            /// Length of an unleashed creature's leg, in pixels.
            free_leg: NumberRange [0.0, 2000.0],
            /// Multiplier on speed while walking to a sound.
            investigate_speed: f32 [0.01, 2.0],
            /// How near a sound counts as having looked, in pixels.
            investigate_reach: f32 [1.0, 500.0],
            /// Seconds before a creature gives up on a sound.
            investigate_time: f32 [0.1, 120.0],
            /// A searcher has arrived when its route is this short, in pixels.
            search_reach: f32 [0.0, 500.0],
            /// How fast a searcher scans, in radians a second.
            search_spin: f32 [0.0, 20.0],
            /// Seconds without progress after which a creature abandons a walk.
            stall_time: f32 [0.2, 60.0],
            /// A melee creature eases off within this many pixels of its striking distance.
            melee_hold_band: f32 [1.0, 200.0],
            /// Distance that a ranged creature keeps, as a share of its sight.
            standoff_share: f32 [0.0, 1.0],
            /// That distance at most, in pixels.
            standoff_max: f32 [0.0, 2000.0],
            /// It backs off this many pixels inside that distance.
            standoff_near: f32 [0.0, 500.0],
            /// It closes in this many pixels outside that distance.
            standoff_far: f32 [0.0, 500.0],
            /// Sideways speed in a fight, as a multiple of full speed.
            weave: f32 [0.0, 2.0],
            /// Seconds between changes of side.
            weave_flip: NumberRange [0.05, 60.0],
            /// Seconds that a chaser wedged on a wall follows a path instead.
            wedge_detour: f32 [0.05, 10.0],
            /// Seconds between one spotter's calls.
            pack_call_cd: f32 [0.0, 60.0],
            /// Reach of a call to a creature's own pack, in pixels.
            pack_radius: f32 [0.0, 5000.0],
            /// Reach of a packless creature's call when its def has `pack`, in pixels.
            wide_call_radius: f32 [0.0, 5000.0],
            /// Reach of any other packless creature's call, in pixels.
            call_radius: f32 [0.0, 5000.0],
            /// Seconds that a death takes to play out.
            corpse_time: f32 [0.0, 30.0],
            /// Seconds for which a guard's body lies where it fell, and can be noticed. It stays for `corpse_time` at least.
            body_time: f32 [0.0, 600.0] = 0.0,
            /// Seconds for which a creature overlooks a thing that it failed to reach.
            retry_time: f32 [0.1, 600.0] = 5.0,
        }
    }
}

table! {
    /// Multipliers on every creature of a floor. Wave mobs ignore them.
    pub struct EnemyScale {
        "At once." => {
            /// Multiplier on health.
            mob_hp_mult: f32 [0.01, 100.0],
            /// Multiplier on attack.
            mob_dmg_mult: f32 [0.0, 100.0],
            /// The share of a floor's danger, above 1, that multiplies attack.
            danger_attack_share: f32 [0.0, 1.0] = 1.0,
            /// Multiplier on speed.
            enemy_speed_mul: f32 [0.01, 10.0],
            /// Multiplier on the pause between swats and between charges.
            atk_cd_mul: f32 [0.05, 100.0],
        }
    }
}
