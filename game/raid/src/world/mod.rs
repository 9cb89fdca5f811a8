//! All that a script may read during a tick.

mod board;
mod catalog;
mod draft;
mod foes;
mod light;
mod mistake;
mod site;
mod tile_map;

pub(crate) use board::{
    nearest, Board, BossInfo, ByStream, ContainerInfo, CreatureInfo, DoorInfo, KegInfo, KeyInfo,
    NestInfo, RaiderInfo, SlotInfo,
};
pub(crate) use board::{AlarmInfo, ClueInfo, LampInfo};
pub use catalog::Catalog;
pub(crate) use catalog::{is_scene, Entry};
pub(crate) use draft::MapDraft;
pub(crate) use foes::{foes_in, friends_in};
pub use light::{Eyes, Light, Peek};
pub(crate) use mistake::SceneError;
pub(crate) use site::{radians, NodeContext, RoomContext};
pub(crate) use tile_map::{read_tile_map, tile_maps};

use crate::model::{Blow, Intent, Phase, MAX_HEALTH};
use crate::setup::{RaidMode, RaidSetup, Seat};
use crate::DT;
use assets::{Assets, DefenseWaveSet, DifficultyDef, EnemyDef, EnemyId, GameConfig, HazardDef};
use assets::{Origin, PatchKind, Rule};
use base::chance::{Dice, Stream};
use base::grid::{FlowField, Footprint, Grid, Thickets, Tile, TileRect, Vec2};
use std::collections::BTreeMap;
use std::sync::Arc;
use warren::Chamber;

#[derive(Clone, Debug)]
pub struct World {
    pub assets: Arc<Assets>,
    pub setup: RaidSetup,
    /// The floor's tiles, with standing cover, shut doors and the fences of standing gates.
    pub grid: Grid,
    /// `grid` with a fence on every hazard. `None` if the floor has no hazards.
    hazard_grid: Option<Grid>,
    /// Leads every wave mob to the pad.
    pub flow: FlowField,
    pub board: Board,
    pub intents: [Intent; Seat::ALL.len()],
    /// Resolves the defs that prefabs refer to.
    pub catalog: Arc<Catalog>,
    pub rung: RungRules,
    thickets: Thickets,
    shot_rules: BTreeMap<EnemyId, Vec<Rule>>,
}

/// The rule values that depend on the floor's position on the ladder.
#[derive(Clone, Debug)]
pub struct RungRules {
    pub step: u32,
    pub danger: f32,
    pub loot_mul: f32,
    pub corruption_waits: bool,
    pub waves: DefenseWaveSet,
    /// The difficulty with the oaths applied.
    pub difficulty: DifficultyDef,
}

impl RungRules {
    fn of(assets: &Assets, setup: &RaidSetup) -> Self {
        // If a suspended raid's floor has been removed, the raid uses the rules of the ladder's last floor.
        let rung = setup.rung(assets).or_else(|| assets.ladder().last());
        let waves = rung
            .as_ref()
            .map(|rung| rung.waves.clone())
            .unwrap_or_default();
        let difficulty = assets.difficulty_with_oaths(&setup.difficulty, &setup.oaths);
        match rung.filter(|_| setup.mode != RaidMode::Scenario) {
            Some(rung) => Self {
                step: rung.step,
                danger: rung.danger,
                loot_mul: rung.biome.loot_mul * difficulty.loot_mul,
                corruption_waits: rung.floor.corruption_waits,
                waves,
                difficulty,
            },
            None => Self {
                step: 0,
                danger: 1.0,
                loot_mul: 1.0,
                corruption_waits: false,
                waves,
                difficulty,
            },
        }
    }
}

fn shot_rules(assets: &Assets) -> BTreeMap<EnemyId, Vec<Rule>> {
    assets
        .enemies
        .iter()
        .map(|(id, def)| (id.clone(), def.shot_rules(&assets.config.combat)))
        .collect()
}

impl World {
    pub fn new(assets: Arc<Assets>, setup: RaidSetup, catalog: Arc<Catalog>) -> Self {
        let grid = setup.warren.grid_at_start();
        let flow = setup
            .warren
            .chamber
            .map(|chamber| FlowField::toward(&grid, chamber.pad, chamber.arena()));
        let mut world = Self {
            hazard_grid: None,
            rung: RungRules::of(&assets, &setup),
            thickets: Thickets::of(&setup.warren.grid),
            shot_rules: shot_rules(&assets),
            flow: flow.unwrap_or_default(),
            board: Board::default(),
            intents: Default::default(),
            catalog,
            grid,
            assets,
            setup,
        };
        world.mark_hazards();
        world
    }

    pub fn mark_hazards(&mut self) {
        self.hazard_grid = None;
        for zone in self
            .setup
            .warren
            .hazards
            .iter()
            .filter_map(|it| it.zone(&self.assets))
        {
            let wary = self.hazard_grid.get_or_insert_with(|| self.grid.clone());
            zone.cells()
                .filter(|&it| !self.grid.is_wall(it))
                .for_each(|it| wary.set(it, Tile::Fence));
        }
    }

    pub fn set_tiles(&mut self, tiles: TileRect, tile: Tile) {
        self.grid.fill(tiles, tile);
        self.mark_hazards();
    }

    /// The grid that calm creatures walk on, in which hazards are blocked.
    pub fn calm_grid(&self) -> &Grid {
        self.hazard_grid.as_ref().unwrap_or(&self.grid)
    }

    pub fn retune(&mut self, assets: Arc<Assets>) {
        self.rung = RungRules::of(&assets, &self.setup);
        self.shot_rules = shot_rules(&assets);
        self.assets = assets;
        self.mark_hazards();
    }

    pub fn config(&self) -> &GameConfig {
        &self.assets.config
    }

    pub fn chamber(&self) -> Option<&Chamber> {
        self.setup.warren.chamber.as_ref()
    }

    pub fn dice(&self, stream: Stream) -> Dice {
        Dice::new(self.setup.warren.seed, self.setup.warren.floor, stream)
    }

    pub fn intent_of(&self, seat: Seat) -> Intent {
        self.intents[seat as usize]
    }

    pub fn thicket_at(&self, at: Vec2) -> Option<u16> {
        self.thickets.at(&self.grid, at)
    }

    /// Counts both the floor's bushes and those that rules have created.
    pub fn is_in_a_bush(&self, at: Vec2) -> bool {
        self.thicket_at(at).is_some()
            || self
                .board
                .patches_over(at, PatchKind::Bush)
                .next()
                .is_some()
    }

    /// The gold and the blueprints that `pay` comes to on this floor.
    pub fn pay(&self, pay: &assets::RoomPay) -> [u32; 2] {
        let scale = self.setup.warren.counted_rooms() as f32 * self.rung.loot_mul;
        [pay.gold, pay.blueprints].map(|it| (it * scale).round() as u32)
    }

    /// Empty if the asset has been removed.
    pub fn rules_of(&self, origin: &Origin) -> &[Rule] {
        let rules = match origin {
            Origin::Boon(id) => self.assets.boons.get(id).map(|it| &it.rule[..]),
            Origin::Ability(id) => self.assets.abilities.get(id).map(|it| &it.rule[..]),
            Origin::Hazard(id) => self.assets.hazards.get(id).map(|it| &it.rule[..]),
            Origin::Affix(id) => self.assets.affixes.get(id).map(|it| &it.rule[..]),
            Origin::Curse(id) => self.assets.curses.get(id).map(|it| &it.rule[..]),
            Origin::Attack(id) => self.assets.attacks.get(id).map(|it| &it.rule[..]),
            Origin::Mind(id) => self.assets.enemies.get(id).map(|it| &it.rule[..]),
            Origin::Zone(id) => self.assets.zones.get(id).map(|it| &it.rule[..]),
            Origin::Alarm(id) => self.assets.alarms.get(id).map(|it| &it.rule[..]),
            Origin::Fitting(id) => self.assets.fittings.get(id).map(|it| &it.rule[..]),
            Origin::Gear(id) => self.assets.gear.get(id).map(|it| &it.rule[..]),
            Origin::Creature(id) => self.shot_rules.get(id).map(Vec::as_slice),
        };
        rules.unwrap_or_default()
    }

    /// The end of a ray. It stops a pixel before a wall, so that sight checks from that point are not blocked.
    pub fn short_of_walls(&self, from: Vec2, direction: Vec2, reach: f32) -> Vec2 {
        let clear = self.grid.cast(from, direction, reach);
        from + direction
            * if clear < reach {
                (clear - 1.0).max(0.0)
            } else {
                reach
            }
    }

    pub fn foe_footprint(&self, radius: f32) -> Footprint {
        Footprint::foe(radius * self.config().movement.wall_clearance)
    }

    pub fn friend_footprint(&self, radius: f32) -> Footprint {
        Footprint::friend(radius * self.config().movement.wall_clearance)
    }

    pub fn creature_hp(&self, def: &EnemyDef) -> f32 {
        let health = def.health_at(self.rung.danger)
            * self.config().enemy_scale.mob_hp_mult
            * self.rung.difficulty.creature_health;
        health.min(MAX_HEALTH)
    }

    pub fn creature_atk(&self, def: &EnemyDef) -> f32 {
        self.config().enemy_scale.attack(def, self.rung.danger)
    }

    pub fn hazard_atk(&self, def: &HazardDef) -> f32 {
        self.config()
            .enemy_scale
            .scaled_attack(def.atk, self.rung.danger)
    }

    /// The damage multiplier against creatures and props. Hazard damage is tuned for raiders, whose health grows less.
    pub fn creature_damage_mult(&self, blow: &Blow) -> f32 {
        let hazard = match blow.lineage.origin() {
            Some(Origin::Hazard(id)) => self.assets.hazards.get(id),
            _ => None,
        };
        hazard.map_or(1.0, |it| {
            it.atk_on_creatures * self.rung.danger / self.hazard_atk(it).max(f32::EPSILON)
        })
    }

    /// Seconds of invulnerability that a raider has left after this tick. It reads the intent,
    /// so that a dash counts from the tick on which it is pressed.
    pub fn invulnerability(&self, raider: &RaiderInfo) -> f32 {
        let dashes = raider.can_dash && self.intent_of(raider.seat).dash;
        (if dashes {
            self.config().movement.dodge_invuln
        } else {
            raider.invulnerable_for
        }) - DT
    }

    /// Reads the intents, so that the spikes count from the tick on which they are pressed.
    pub fn spikes_have_started(&self) -> bool {
        let is_pressing = |raider: &RaiderInfo| self.intent_of(raider.seat).spikes;
        match self.board.phase {
            Phase::Finale => self.board.raiders.iter().any(is_pressing),
            phase => matches!(phase, Phase::Spikes { .. }),
        }
    }

    /// Whether `point` lies within `sight` of `eye`, with no wall between.
    pub fn is_in_view(&self, eye: Vec2, sight: f32, point: Vec2) -> bool {
        eye.distance_squared(point) <= sight * sight && self.grid.clear_line(eye, point)
    }

    /// Bushes hide a calm creature from a raider just as they hide the raider from it.
    pub fn conceals(&self, creature: &CreatureInfo, eye: Vec2) -> bool {
        let config = self.config();
        creature.alert == 0.0
            && creature.thicket.is_some()
            && creature.thicket != self.thicket_at(eye)
            && creature.body.at.distance(eye) > config.fog.radius * config.stealth.bush_detect_mult
    }
}
