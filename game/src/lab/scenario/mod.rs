//! Scenarios: a tester's test as a TOML file, run on the real scripts and assets.

mod check;
mod format;
mod pins;
mod transcript;

pub use transcript::Transcript;

use super::{Rig, RigError};
use crate::assets::{read, Assets, FloorNumber, KeyLines, Problems, Rarity, Source};
use crate::chance::Seed;
use crate::grid::{Grid, TileRect, Vec2};
use crate::input::Intent;
use crate::profile::{GearItem, RaidMode, RaidSetup};
use crate::project::Project;
use crate::raid::{ActorId, Enemy, Nest, Raider, DT};
use crate::warren::{ContainerKind, PackId, PlacedContainer, PlacedEnemy, PlacedPickup, Warren};
use std::path::Path;
use std::sync::Arc;

pub struct Scenario {
    file: format::File,
    lines: KeyLines,
    grid: Grid,
    assets: Arc<Assets>,
}

impl Scenario {
    pub fn load(path: &Path, assets: Arc<Assets>) -> Result<Self, Problems> {
        Self::parse(&Source::read(path)?, assets)
    }

    pub fn parse(source: &Source, assets: Arc<Assets>) -> Result<Self, Problems> {
        let reading = read::<format::File>(source);
        let Some(file) = reading.value.filter(|_| reading.problems.is_empty()) else {
            return Err(Problems(reading.problems));
        };
        let grid = check::map(&file.map, &reading.lines)?;
        let assets = match &file.pin {
            Some(pins) => Arc::new(pins::apply(pins, &assets, &reading.lines)?),
            None => assets,
        };
        let scenario = Self {
            file,
            lines: reading.lines,
            grid,
            assets,
        };
        let problems = scenario.problems();
        if problems.is_empty() {
            Ok(scenario)
        } else {
            Err(Problems(problems))
        }
    }

    fn enemies(&self) -> &[format::Enemy] {
        self.file.enemy.as_deref().unwrap_or_default()
    }

    fn containers(&self) -> &[format::Container] {
        self.file.container.as_deref().unwrap_or_default()
    }

    fn setup(&self) -> RaidSetup {
        let (assets, player) = (&self.assets, &self.file.player);
        let seed = self
            .file
            .seed
            .as_deref()
            .map(Seed::from_text)
            .unwrap_or_default();
        let mut warren = Warren::bare(
            FloorNumber::FIRST,
            seed,
            self.grid.clone(),
            player.at.into(),
        );
        warren.enemies = self
            .enemies()
            .iter()
            .map(|enemy| self.place(enemy))
            .collect();
        warren
            .containers
            .extend(self.containers().iter().map(|it| PlacedContainer {
                kind: it.kind,
                at: it.at.into(),
                timber: it.timber.unwrap_or(0),
                rarity: it.rarity.unwrap_or_default(),
                is_case: false,
                time_mult: if it.kind == ContainerKind::Chest {
                    1.0
                } else {
                    assets.config.rooms.barrel_time
                },
            }));
        let pickups = self.file.pickup.iter().flatten();
        warren.pickups.extend(pickups.map(|it| PlacedPickup {
            kind: it.kind,
            at: it.at.into(),
            amount: it.amount.unwrap_or(1),
        }));

        let mut setup = RaidSetup::on(assets, warren);
        setup.mode = RaidMode::Scenario;
        setup.salves = player.salves.unwrap_or(setup.salves);
        for id in player.gear.iter().flatten() {
            setup.loadout = setup
                .loadout
                .with(&GearItem::new(id.clone(), Rarity::Common), assets);
        }
        setup
    }

    fn place(&self, enemy: &format::Enemy) -> PlacedEnemy {
        let nest = self
            .assets
            .enemies
            .get(&enemy.def)
            .and_then(|def| def.nest.as_ref());
        PlacedEnemy {
            def: enemy.def.clone(),
            at: enemy.at.into(),
            facing: enemy.facing.map_or(0.0, radians),
            pack: enemy.pack.map(PackId),
            leash: match enemy.leash.as_deref() {
                Some(&[x, y, w, h]) => Some(TileRect::new(x as i32, y as i32, w as i32, h as i32)),
                _ => None,
            },
            posted: enemy.posted.unwrap_or(false),
            brood: nest
                .and_then(|nest| enemy.brood.as_ref().or(nest.themes.first()))
                .cloned(),
            rarity: enemy.rarity.unwrap_or_default(),
            nest: None,
        }
    }

    /// The scenario's first moment, for a test to drive by itself.
    pub fn rig(&self, project: &Project) -> Result<Rig, RigError> {
        let mut rig = Rig::new(project, self.assets.clone(), self.setup())?;
        let player = &self.file.player;
        if let Some(Raider { body, .. }) = rig.script_mut(ActorId::RAIDER) {
            body.facing = player.facing.map_or(body.facing, radians);
            body.hp = player.hp.unwrap_or(body.hp);
            body.max_hp = body.max_hp.max(body.hp);
        }
        for (index, hp) in self
            .enemies()
            .iter()
            .enumerate()
            .filter_map(|(index, enemy)| Some((index, enemy.hp?)))
        {
            if let Some(Enemy { body, .. }) = rig.script_mut(ActorId::of_floor(index)) {
                (body.hp, body.max_hp) = (hp, body.max_hp.max(hp));
            }
            if let Some(Nest { body, .. }) = rig.script_mut(ActorId::of_floor(index)) {
                (body.hp, body.max_hp) = (hp, body.max_hp.max(hp));
            }
        }
        Ok(rig)
    }

    /// Plays its inputs to the end, and holds what happened against its expectations.
    pub fn run(&self, project: &Project) -> Result<Transcript, RigError> {
        let ticks_in = |seconds: f32| (seconds / DT).round() as u32;
        let mut inputs: Vec<_> = self.file.input.iter().flatten().collect();
        inputs.sort_by(|a, b| a.t.total_cmp(&b.t));
        let mut inputs = inputs.into_iter().peekable();

        let mut rig = self.rig(project)?;
        let mut transcript = Transcript::new(self);
        let mut intent = Intent::default();
        for tick in 0..ticks_in(self.file.seconds) {
            while let Some(input) = inputs.next_if(|input| ticks_in(input.t) <= tick) {
                intent = self.intent_of(input).with_presses_of(intent);
            }
            rig.tick(intent)?
                .iter()
                .for_each(|event| transcript.note(event));
            intent = intent.held();
        }
        transcript.close(&rig.raid(), self);
        Ok(transcript)
    }

    fn intent_of(&self, input: &format::Input) -> Intent {
        let stick = input.steer.map_or(Vec2::ZERO, Vec2::from);
        Intent {
            steer: if stick.length() > self.assets.config.action_input.stick_dead {
                stick
            } else {
                Vec2::ZERO
            },
            stick_held: stick != Vec2::ZERO,
            dash: input.dash.unwrap_or(false),
            salve: input.salve.unwrap_or(false),
            tap: input.tap.map(Vec2::from),
            ..Default::default()
        }
    }
}

fn radians(degrees: f32) -> f32 {
    (degrees % 360.0).to_radians()
}
