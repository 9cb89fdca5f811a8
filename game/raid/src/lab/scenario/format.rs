//! The keys of a scenario file.

use assets::{table, AbilityId, AffixId, AttackId, BoonId, ContainerKind, CurseId, EnemyId};
use assets::{GearId, GoalId, HazardId, LampId, PickupKind, PropId, Rarity, WireName, ZoneId};
use base::NumberRange;
use fyrox::core::reflect::prelude::*;

table! {
    pub(super) struct File {
        "" => {
            /// A number, a seed code or any text; 0 if absent.
            seed: Option<String>,
            /// How long it runs.
            seconds: f32 [0.0, 600.0],
            /// Rows of `.` floor, `#` wall, `b` bush, `:` crawlway and `~` loud ground.
            map: Option<String>,
            /// Instead of `map`: a hand-made scene, beside this file or under the assets folder.
            scene: Option<String>,
            /// Instead of `map`: a moment of a recorded raid, in a file beside this one. Nothing else can then be placed.
            moment: Option<String>,
            /// Whether there is shadow wherever no light reaches. Without it all is lit, unless a `scene` has lamps.
            dark: bool = false,
            /// The corruption stands still at this `y`, in pixels, and covers all below.
            corruption: Option<f32> [0.0, 4800.0],
            /// Values that hold for this scenario, whatever the assets say: `"[file:] key = value"`.
            pin: Option<Vec<String>>,
            /// The raider, which a scene has already.
            player: Option<Player>,
            /// Up to three more raiders, named `ally0`, `ally1` and `ally2`.
            ally: Vec<Player> = Vec::new(),
            /// Named `enemy0`, `enemy1` and so on.
            enemy: Vec<Enemy> = Vec::new(),
            /// Named `container0`, `container1` and so on.
            container: Vec<Container> = Vec::new(),
            /// Items on the ground.
            pickup: Vec<Pickup> = Vec::new(),
            /// Cover, named `prop0`, `prop1` and so on.
            prop: Vec<Prop> = Vec::new(),
            /// Named `hazard0`, `hazard1` and so on.
            hazard: Vec<Hazard> = Vec::new(),
            /// Named `lamp0`, `lamp1` and so on.
            lamp: Vec<Lamp> = Vec::new(),
            /// Named `door0`, `door1` and so on.
            door: Vec<Door> = Vec::new(),
            /// Named `lever0`, `lever1` and so on.
            lever: Vec<Wired> = Vec::new(),
            /// Keys on the ground.
            key: Vec<Wired> = Vec::new(),
            /// Named `zone0`, `zone1` and so on.
            zone: Vec<Zone> = Vec::new(),
            /// The goals that are dealt.
            goals: Vec<GoalId> = Vec::new(),
            /// What the raiders do.
            input: Vec<Input> = Vec::new(),
            /// What must, or must not, happen.
            expect: Vec<Expect> = Vec::new(),
        }
    }
}

table! {
    pub(super) struct Player {
        "" => {
            /// In pixels; where the scene has it if absent.
            at: Option<[f32; 2]>,
            /// In degrees; up if absent.
            facing: Option<f32>,
            /// Full if absent.
            hp: Option<f32> [1.0, 1000000.0],
            /// As a new raid's if absent.
            salves: Option<u32> [0.0, 20.0],
            /// Common pieces, worn in place of the starter gear of their slots.
            gear: Vec<GearId> = Vec::new(),
            /// Held from the start.
            boons: Vec<BoonId> = Vec::new(),
            /// In place of the weapon's.
            ability: Option<AbilityId>,
        }
    }
}

table! {
    pub(super) struct Enemy {
        "" => {
            /// A creature or a nest.
            def: EnemyId,
            /// In pixels.
            at: [f32; 2],
            /// In degrees: 0 is +x, 90 is +y.
            facing: Option<f32>,
            /// Keeps its place and facing until something disturbs it.
            posted: bool = false,
            /// Full if absent.
            hp: Option<f32> [1.0, 1000000.0],
            /// Enemies with the same number answer each other's calls.
            pack: Option<u32>,
            /// The room that it keeps to: x, y, width and height, in tiles.
            leash: Option<Vec<u32>> [0.0, 120.0],
            /// What a nest gives birth to; its first theme if absent.
            brood: Option<EnemyId>,
            /// How good a nest's payout is.
            rarity: Option<Rarity>,
            /// With any, it is an elite.
            affixes: Vec<AffixId> = Vec::new(),
            /// A boss begins roused, and opens with this.
            attack: Option<AttackId>,
            /// The wire of a key that hangs on it.
            key: Option<WireName>,
            /// The stops that it patrols in a loop, in pixels.
            route: Vec<[f32; 2]> = Vec::new(),
        }
    }
}

table! {
    pub(super) struct Container {
        "" => {
            /// Chest, crate or keg.
            kind: ContainerKind,
            /// In pixels.
            at: [f32; 2],
            /// Common if absent.
            rarity: Option<Rarity>,
            /// Planks inside.
            timber: u32 [0.0, 1000.0] = 0,
            /// The curse that the raider gets by opening it.
            curse: Option<CurseId>,
        }
    }
}

table! {
    pub(super) struct Pickup {
        "" => {
            /// Timber, coin, blueprint or salve.
            kind: PickupKind,
            /// In pixels.
            at: [f32; 2],
            /// How many.
            amount: u32 [1.0, 1000000.0] = 1,
        }
    }
}

table! {
    pub(super) struct Prop {
        "" => {
            /// What it is.
            def: PropId,
            /// In pixels. It fills the tile that holds this point.
            at: [f32; 2],
        }
    }
}

table! {
    pub(super) struct Hazard {
        "" => {
            /// What it is.
            def: HazardId,
            /// In pixels.
            at: [f32; 2],
        }
    }
}

table! {
    pub(super) struct Lamp {
        "" => {
            /// What it is.
            def: LampId,
            /// In pixels.
            at: [f32; 2],
        }
    }
}

table! {
    pub(super) struct Door {
        "" => {
            /// In pixels. It fills the tile that holds this point.
            at: [f32; 2],
            /// The name that it shares with its keys, levers and zones.
            wire: WireName = WireName::default(),
            /// Whether it is open at the start.
            starts_open: bool = false,
            /// Whether it opens for any creature that comes to it.
            opens_for_guards: bool = false,
        }
    }
}

table! {
    pub(super) struct Wired {
        "" => {
            /// In pixels. It lies in the middle of the tile that holds this point.
            at: [f32; 2],
            /// The wire of its doors.
            wire: WireName,
        }
    }
}

table! {
    pub(super) struct Zone {
        "" => {
            /// Its rules.
            def: ZoneId,
            /// Its top-left tile, as column and row.
            from: [f32; 2] [0.0, 120.0],
            /// Its width and height, in tiles.
            size: [f32; 2] [1.0, 120.0],
            /// The wire of its doors.
            wire: WireName = WireName::default(),
        }
    }
}

table! {
    pub(super) struct Input {
        "" => {
            /// Seconds from the start.
            t: f32 [0.0, 600.0],
            /// Whose it is; `player` if absent.
            who: Option<String>,
            /// The stick, held until the next input.
            steer: Option<[f32; 2]>,
            /// Held until the next input.
            lurk: bool = false,
            /// A press.
            dash: bool = false,
            /// A press.
            salve: bool = false,
            /// A press, which buys the nearest slot in reach, or asks for a shot at what the raider faces.
            build: bool = false,
            /// A press.
            spikes: bool = false,
            /// Picks this card of the open boon offer, from 0.
            pick: Option<u32> [0.0, 255.0],
            /// A tap on this point of the world.
            tap: Option<[f32; 2]>,
            /// Uses the ability toward this point of the world.
            ability: Option<[f32; 2]>,
        }
    }
}

table! {
    pub(super) struct Expect {
        "" => {
            /// The event's name.
            event: String,
            /// The actor that it is about.
            who: Option<String>,
            /// For a hit: who dealt it.
            by: Option<String>,
            /// For a hit: whether it was a crit.
            crit: Option<bool>,
            /// For a hit: the least and the most damage.
            damage: Option<NumberRange>,
            /// The boon, ability, hazard, affix, curse or attack behind it.
            source: Option<String>,
            /// For a noise or an opening: of what kind.
            kind: Option<String>,
            /// For a `found`, a `reported` or an `alarm`: what was noticed.
            what: Option<String>,
            /// For an `alarm`: the level reached.
            level: Option<u32> [1.0, 3.0],
            /// Only events between these times count.
            between: Option<NumberRange> [0.0, 600.0],
            /// There must be no such event.
            never: bool = false,
            /// There must be exactly this many; otherwise at least one.
            count: Option<u32>,
        }
    }
}
