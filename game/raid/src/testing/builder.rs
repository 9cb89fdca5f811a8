//! Sets up a small raid for a test.

use super::fixtures::{floor, project, Draft};
use super::{play::Play, rulebook::rulebook};
use crate::lab::Scenario;
use crate::model::{ActorId, Phase};
use crate::setup::{Fort, RaidSetup, SlotId};
use assets::{Assets, EnemyDef, GameConfig, GearDef, WeaponSettings};
use base::{chance::Seed, files::Source, grid::Vec2};
use std::ops::RangeInclusive;
use std::sync::Arc;

pub const RAIDER: ActorId = ActorId::HOST;
/// A guard's facing, in degrees, when it stands on the raider's right.
pub const TOWARD: f32 = 180.0;
pub const AWAY: f32 = 0.0;

/// Slots of the fort.
pub const BASE: u32 = 0;
pub const BARRACKS: u32 = 3;
pub const LEFT_GATE: u32 = 6;
/// Above the pad and to its left.
pub const TOWER: u32 = 13;

/// The tile that the raider starts in the middle of.
const START: [i32; 2] = [20, 15];
const ORIGIN: Vec2 = Vec2::new(820.0, 620.0);

/// A range of tiles, relative to the raider's tile. Tile `n` spans `40 n - 20` to `40 n + 20` pixels.
type Tiles = RangeInclusive<i32>;

/// The id of a builder's enemy, counted in the order that they were added.
pub fn foe(index: usize) -> ActorId {
    ActorId::of_floor(index)
}

/// An open field with the raider in its middle. Positions are pixels from the raider's start.
#[derive(Clone)]
pub struct RaidBuilder {
    pub assets: Assets,
    rows: Vec<Vec<char>>,
    /// The scenario's tables, from the player's on.
    tables: String,
    seed: u64,
    fort: Fort,
    session: u32,
}

impl Default for RaidBuilder {
    fn default() -> Self {
        Self::new()
    }
}

impl RaidBuilder {
    pub fn new() -> Self {
        Self::on(rulebook().assets.clone())
    }

    pub fn on(assets: Assets) -> Self {
        Self {
            assets,
            rows: vec![vec!['.'; 2 * START[0] as usize + 1]; 2 * START[1] as usize + 1],
            tables: format!("[player]\nat = {ORIGIN}\n"),
            seed: 1,
            fort: Fort::default(),
            session: 1,
        }
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    fn paint(mut self, tile: char, columns: Tiles, rows: Tiles) -> Self {
        for y in rows {
            for x in columns.clone() {
                self.rows[(START[1] + y) as usize][(START[0] + x) as usize] = tile;
            }
        }
        self
    }

    pub fn walls(self, columns: Tiles, rows: Tiles) -> Self {
        self.paint('#', columns, rows)
    }

    pub fn bushes(self, columns: Tiles, rows: Tiles) -> Self {
        self.paint('b', columns, rows)
    }

    /// Adds a scenario line to the table of the last thing placed. At first, that is the raider.
    pub fn with(mut self, line: &str) -> Self {
        self.tables += &format!("{line}\n");
        self
    }

    fn place(self, table: &str, key: &str, name: &str, at: impl Into<Vec2>) -> Self {
        self.with(&format!(
            "[[{table}]]\n{key} = \"{name}\"\nat = {}",
            ORIGIN + at.into()
        ))
    }

    /// Another raider, with starter gear.
    pub fn ally(self, at: impl Into<Vec2>) -> Self {
        self.with(&format!("[[ally]]\nat = {}", ORIGIN + at.into()))
    }

    /// A creature that patrols, or a nest.
    pub fn enemy(self, def: &str, at: impl Into<Vec2>) -> Self {
        self.place("enemy", "def", def, at)
    }

    /// A creature that keeps its place and facing until it is disturbed.
    pub fn guard(self, def: &str, at: impl Into<Vec2>, facing: f32) -> Self {
        self.enemy(def, at)
            .with(&format!("posted = true\nfacing = {facing}"))
    }

    /// Confines the last enemy to a room.
    pub fn leash(self, columns: Tiles, rows: Tiles) -> Self {
        let (x, y) = (START[0] + columns.start(), START[1] + rows.start());
        self.with(&format!(
            "leash = [{x}, {y}, {}, {}]",
            columns.count(),
            rows.count()
        ))
    }

    pub fn container(self, kind: &str, at: impl Into<Vec2>) -> Self {
        self.place("container", "kind", kind, at)
    }

    pub fn prop(self, def: &str, at: impl Into<Vec2>) -> Self {
        self.place("prop", "def", def, at)
    }

    pub fn hazard(self, def: &str, at: impl Into<Vec2>) -> Self {
        self.place("hazard", "def", def, at)
    }

    pub fn pickup(self, kind: &str, at: impl Into<Vec2>) -> Self {
        self.place("pickup", "kind", kind, at)
    }

    pub fn door(self, wire: &str, at: impl Into<Vec2>) -> Self {
        self.place("door", "wire", wire, at)
    }

    pub fn lever(self, wire: &str, at: impl Into<Vec2>) -> Self {
        self.place("lever", "wire", wire, at)
    }

    pub fn key(self, wire: &str, at: impl Into<Vec2>) -> Self {
        self.place("key", "wire", wire, at)
    }

    pub fn zone(self, def: &str, columns: Tiles, rows: Tiles) -> Self {
        let from = [START[0] + columns.start(), START[1] + rows.start()];
        let size = [columns.count(), rows.count()];
        self.with(&format!(
            "[[zone]]\ndef = \"{def}\"\nfrom = {from:?}\nsize = {size:?}"
        ))
    }

    /// Deals these goals.
    pub fn goals(mut self, ids: &[&str]) -> Self {
        self.tables.insert_str(0, &format!("goals = {ids:?}\n"));
        self
    }

    /// Adds a target: a nest on the left that spawns nothing. A raider who stands still shoots at it from 0.25 s on.
    pub fn target_nest(self) -> Self {
        self.enemy("nest", [-60.0, 0.0])
            .def("nest", |def| def.nest.as_mut().unwrap().live_cap = 0)
    }

    pub fn tune(mut self, change: impl FnOnce(&mut GameConfig)) -> Self {
        change(&mut self.assets.config);
        self
    }

    pub fn def(mut self, id: &str, change: impl FnOnce(&mut EnemyDef)) -> Self {
        change(Arc::make_mut(
            self.assets.enemies.get_mut(&id.into()).unwrap(),
        ));
        self
    }

    pub fn gear(mut self, id: &str, change: impl FnOnce(&mut GearDef)) -> Self {
        change(Arc::make_mut(self.assets.gear.get_mut(&id.into()).unwrap()));
        self
    }

    pub fn bow(self, change: impl FnOnce(&mut WeaponSettings)) -> Self {
        self.gear("short_bow", |gear| change(gear.weapon.as_mut().unwrap()))
    }

    pub fn without_bow(self) -> Self {
        self.bow(|bow| bow.range = 0.0)
    }

    /// The raider neither shoots nor strikes.
    pub fn unarmed(self) -> Self {
        self.without_bow()
            .tune(|config| config.combat.melee_reach = -100.0)
    }

    /// Gives the raider enough health to survive any test.
    pub fn hardy(self) -> Self {
        self.tune(|config| config.player.base_hp = 100_000.0)
    }

    /// Creatures of this def turn and fight, but cannot walk.
    pub fn rooted(self, id: &str) -> Self {
        self.def(id, |def| def.speed = 0.0)
    }

    pub fn built(mut self, slot: u32, level: u32) -> Self {
        self.fort.set(SlotId(slot), level, 0);
        self
    }

    pub fn session(self, session: u32) -> Self {
        Self { session, ..self }
    }

    /// Starts on the field.
    #[track_caller]
    pub fn play(self) -> Play {
        let rows: Vec<String> = self.rows.iter().map(String::from_iter).collect();
        let (seed, map, tables) = (self.seed, rows.join("\n"), self.tables);
        let text = format!("seed = {seed}\nseconds = 0\nmap = '''\n{map}'''\n{tables}");
        match Scenario::parse(&Source::new("builder", &text), Arc::new(self.assets)) {
            Ok(scenario) => Play::of(scenario.rig(&project()).unwrap(), ORIGIN),
            Err(problems) => panic!("{problems}"),
        }
    }

    /// Starts on the field, and lets some seconds pass.
    #[track_caller]
    pub fn after(self, seconds: f32) -> Play {
        let mut play = self.play();
        play.run(seconds);
        play
    }

    /// A practice raid on a generated floor.
    pub fn setup(&self, number: &str) -> RaidSetup {
        let seed = Some(Seed(self.seed));
        let mut setup = RaidSetup::practice(&self.assets, floor(number), seed).unwrap();
        (setup.fort, setup.session) = (self.fort.clone(), self.session);
        setup
    }

    /// Starts on a generated floor instead of the field. Positions are pixels from the pad.
    pub fn raid(self, number: &str, prepare: impl FnOnce(&mut RaidSetup)) -> Play {
        let mut setup = self.setup(number);
        prepare(&mut setup);
        Play::begin(Arc::new(self.assets), setup)
    }

    /// Starts in the sandbox. Positions are pixels from the pad.
    pub fn sandbox(self) -> Play {
        self.raid("1-1", |setup| *setup = setup.clone().into_sandbox())
    }

    /// Starts in the sandbox in `Phase::Finale`, with the raider on the pad and these mobs from the left door.
    pub fn battle(self, mobs: &[(&str, [f32; 2])]) -> Play {
        let play = self.sandbox();
        play.resumed_with(|raid| {
            raid.move_raider_to_pad();
            raid.set_phase(Phase::Finale);
            for &(def, at) in mobs {
                raid.add_wave_mob(def, play.origin + Vec2::from(at));
            }
        })
    }
}

impl Draft {
    /// Adds a creature like the goblin, but with an all-round sight of 150. `rest` is the TOML of its behaviours and rules.
    pub fn with_creature(self, id: &str, rest: &str) -> Self {
        let body = "sprite = 'goblin'\nhp = 100\natk = 10\nspeed = 100\nradius = 12\nmelee_cd = 0\nvis_r = 150\nvis_a = 360";
        let rank = "tier = 1\nmelee = true\nstationary = false\npack = false\nrank_and_file = false\nintro_step = 0";
        self.add(
            &format!("{id}.enemy"),
            &format!("name = '{id}'\n{body}\n{rank}\n{rest}"),
        )
    }

    /// Adds a boon with a placeholder appearance and weight. `rest` is the TOML of its rules and other keys.
    pub fn with_boon(self, id: &str, rest: &str) -> Self {
        let looks = "description = ''\nsprite = 'glow'\ncolour = '#ffffff'\nlook = 'ring'\nsound = 'hit'\nweight = 1";
        self.add(
            &format!("{id}.boon"),
            &format!("name = '{id}'\n{looks}\n{rest}"),
        )
    }
}
