//! Scenarios: tests written as TOML files, which run on the real scripts and assets.

mod capture;
mod check;
mod fixtures;
mod format;
mod ground;
mod moment;
mod pins;
mod transcript;

pub use moment::Moment;
pub use transcript::Transcript;

use super::rig::{Rig, RigError};
use crate::model::{ActorId, Intent};
use crate::scripts::{Corruption, Enemy, Nest, Raider};
use crate::setup::{GearItem, Kit, RaidSetup, Seat, Start};
use crate::{project::Project, reader::Raid, world::radians, DT};
use assets::{read, AssetKind, Assets, KeyLines, Kind, Rarity, Reference, Schema};
use base::files::{Problems, Source};
use base::grid::{TileRect, Vec2};
use base::normalize_name;
use ground::Ground;
use std::path::Path;
use std::sync::Arc;
use warren::PlacedProp;
use warren::{
    Centrepiece, PackId, PlacedContainer, PlacedEnemy, PlacedHazard, PlacedLamp, PlacedPickup,
};

pub struct Scenario {
    file: format::File,
    lines: KeyLines,
    player: format::Player,
    ground: Ground,
    assets: Arc<Assets>,
}

impl Scenario {
    pub fn load(path: &Path, assets: Arc<Assets>) -> Result<Self, Problems> {
        Self::parse(&Source::read(path)?, assets)
    }

    pub fn parse(source: &Source, assets: Arc<Assets>) -> Result<Self, Problems> {
        let reading = read::<format::File>(source);
        let Some(mut file) = reading.value.filter(|_| reading.problems.is_empty()) else {
            return Err(Problems(reading.problems));
        };
        let layers = assets.layers().cloned();
        let assets = match &file.pin {
            Some(pins) => Arc::new(pins::apply(pins, &assets, &reading.lines)?),
            None => assets,
        };
        let ground = Ground::of(
            &file,
            &source.path,
            &reading.lines,
            &assets,
            layers.as_ref(),
        )?;
        if file.moment.is_some() {
            // The moment's allies need names, for inputs and expectations.
            file.ally = vec![Default::default(); ground.setup.allies.len()];
        }
        let scenario = Self {
            ground,
            player: file.player.clone().unwrap_or_default(),
            file,
            lines: reading.lines,
            assets,
        };
        let problems = scenario.problems();
        if problems.is_empty() {
            Ok(scenario)
        } else {
            Err(Problems(problems))
        }
    }

    /// The assets that a scenario's file names, in its tables and in its pins.
    pub fn references(source: &Source) -> Vec<Reference> {
        let in_pin = |mut pin: Reference| {
            let (file, _) = source.text[pin.span.clone()].split_once(':')?;
            let (stem, _) = file
                .rsplit_once('.')
                .filter(|_| pin.pointer.starts_with("/pin/"))?;
            pin.kind = Kind::Reference(AssetKind::of(file.trim().as_ref())?);
            pin.name = normalize_name(stem);
            pin.span.end = pin.span.start + stem.len();
            Some(pin)
        };
        let named = |it: Reference| match it.kind {
            Kind::Reference(_) => Some(it),
            _ => in_pin(it),
        };
        format::File::kind()
            .strings_in(source)
            .into_iter()
            .filter_map(named)
            .collect()
    }

    fn enemies(&self) -> &[format::Enemy] {
        &self.file.enemy
    }

    /// Counts the enemies of both the scene and the file. The scene's come first.
    fn enemy_count(&self) -> usize {
        self.ground.setup.warren.enemies.len() + self.enemies().len()
    }

    fn containers(&self) -> &[format::Container] {
        &self.file.container
    }

    fn setup(&self) -> RaidSetup {
        let (assets, bare) = (&self.assets, &self.ground.setup);
        let mut setup = bare.clone();
        if setup.is_suspended() {
            return setup;
        }
        let start = |(seat, _, player): (Seat, String, &format::Player)| {
            let usual = bare.start_of(seat);
            Start {
                at: player.at.map_or(usual.at, Vec2::from),
                facing: player.facing.map_or(usual.facing, radians),
            }
        };
        setup.starts = self.party().map(start).collect();
        let warren = &mut setup.warren;
        warren
            .enemies
            .extend(self.enemies().iter().map(|enemy| self.place(enemy)));
        warren
            .containers
            .extend(self.containers().iter().map(|it| PlacedContainer {
                timber: it.timber,
                rarity: it.rarity.unwrap_or_default(),
                ..PlacedContainer::by_hand(it.kind, it.at.into(), &assets.config)
            }));
        let curses = self.containers().iter().filter_map(|it| {
            Some(Centrepiece::Curse {
                at: it.at.into(),
                curse: it.curse.clone()?,
            })
        });
        warren.centrepieces.extend(curses);
        warren.props.extend(
            self.file
                .prop
                .iter()
                .map(|it| PlacedProp::new(&it.def, it.at.into(), assets)),
        );
        warren
            .hazards
            .extend(self.file.hazard.iter().map(|it| PlacedHazard {
                def: it.def.clone(),
                at: it.at.into(),
            }));
        warren
            .fixtures
            .extend(self.file.fixtures().into_iter().map(|it| it.1));
        warren.goals.clone_from(&self.file.goals);
        warren.is_dark |= self.file.dark;
        warren
            .lamps
            .extend(self.file.lamp.iter().map(|it| PlacedLamp {
                def: it.def.clone(),
                at: it.at.into(),
            }));
        let pickups = self.file.pickup.iter();
        warren.pickups.extend(pickups.map(|it| PlacedPickup {
            kind: it.kind,
            at: it.at.into(),
            amount: it.amount,
        }));

        Kit {
            loadout: setup.loadout,
            salves: setup.salves,
            boons: setup.boons,
            ability: setup.ability,
        } = self.kit(&self.player);
        setup.allies = self.party().skip(1).map(|it| self.kit(it.2)).collect();
        setup
    }

    /// Each raider, with a seat and a name.
    fn party(&self) -> impl Iterator<Item = (Seat, String, &format::Player)> {
        let allies = self
            .file
            .ally
            .iter()
            .enumerate()
            .map(|(index, it)| (format!("ally{index}"), it));
        Seat::ALL
            .into_iter()
            .zip(
                [("player".to_owned(), &self.player)]
                    .into_iter()
                    .chain(allies),
            )
            .map(|(seat, (name, it))| (seat, name, it))
    }

    fn seat_of(&self, input: &format::Input) -> Seat {
        let named = |who: &String| {
            self.party()
                .find(|it| it.1.eq_ignore_ascii_case(who.trim()))
        };
        input
            .who
            .as_ref()
            .and_then(named)
            .map_or(Seat::Host, |it| it.0)
    }

    fn kit(&self, player: &format::Player) -> Kit {
        let bare = &self.ground.setup;
        let pieces = player
            .gear
            .iter()
            .map(|id| GearItem::new(id.clone(), Rarity::Common));
        Kit {
            loadout: pieces.fold(bare.loadout.clone(), |worn, it| {
                worn.with(&it, &self.assets)
            }),
            salves: player.salves.unwrap_or(bare.salves),
            boons: player.boons.clone(),
            ability: player.ability.clone(),
        }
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
            posted: enemy.posted,
            brood: nest
                .and_then(|nest| enemy.brood.as_ref().or(nest.themes.first()))
                .cloned(),
            rarity: enemy.rarity.unwrap_or_default(),
            affixes: enemy.affixes.clone(),
            route: enemy.route.iter().copied().map(Vec2::from).collect(),
            ..Default::default()
        }
    }

    /// A rig at the start of the scenario, for a test to drive itself.
    pub fn rig(&self, project: &Project) -> Result<Rig, RigError> {
        let scene = self.ground.scene.clone().unwrap_or(project.raid_scene());
        let mut rig = Rig::in_scene(project, &scene, self.assets.clone(), self.setup())?;
        if self.ground.setup.is_suspended() {
            return Ok(rig);
        }
        if let Some(Corruption { front, .. }) = rig.script_mut(ActorId::CORRUPTION) {
            *front = self.file.corruption;
        }
        let first = self.ground.setup.warren.enemies.len();
        let raiders = Vec::from_iter(rig.raid().raiders().map(|it| it.body.id));
        for (id, (.., player)) in raiders.into_iter().zip(self.party()) {
            if let Some(Raider { body, .. }) = rig.script_mut(id) {
                body.hp = player.hp.unwrap_or(body.hp);
                body.max_hp = body.max_hp.max(body.hp);
            }
        }
        for (index, hp) in self
            .enemies()
            .iter()
            .enumerate()
            .filter_map(|(index, enemy)| Some((first + index, enemy.hp?)))
        {
            if let Some(Enemy { body, .. }) = rig.script_mut(ActorId::of_floor(index)) {
                (body.hp, body.max_hp) = (hp, body.max_hp.max(hp));
            }
            if let Some(Nest { body, .. }) = rig.script_mut(ActorId::of_floor(index)) {
                (body.hp, body.max_hp) = (hp, body.max_hp.max(hp));
            }
        }
        let mark = rig.raid().host().viewer().body.at;
        for (index, enemy) in self.enemies().iter().enumerate() {
            if let Some((boss, attack)) = rig
                .script_mut::<Enemy>(ActorId::of_floor(first + index))
                .zip(enemy.attack.as_ref())
            {
                boss.open_with(attack, mark);
            }
        }
        Ok(rig)
    }

    /// Plays the inputs to the end, and checks the events against the expectations.
    pub fn run(&self, project: &Project) -> Result<Transcript, RigError> {
        self.run_observed(project, |_, _| {})
    }

    /// Like [`Self::run`]. After each tick, `observe` gets the raid and the intents of that tick, by seat.
    pub fn run_observed(
        &self,
        project: &Project,
        mut observe: impl FnMut(&Raid, &[Intent]),
    ) -> Result<Transcript, RigError> {
        let ticks_in = |seconds: f32| (seconds / DT).round() as u32;
        let mut inputs: Vec<_> = self.file.input.iter().collect();
        inputs.sort_by(|a, b| a.t.total_cmp(&b.t));
        let mut inputs = inputs.into_iter().peekable();

        let mut rig = self.rig(project)?;
        let mut transcript = Transcript::new(self, &rig.raid());
        let mut intents = rig.raid().run.world.intents.map(|it| Intent {
            assists: it.assists,
            ..Default::default()
        });
        for tick in 0..ticks_in(self.file.seconds) {
            while let Some(input) = inputs.next_if(|input| ticks_in(input.t) <= tick) {
                let intent = &mut intents[self.seat_of(input) as usize];
                *intent = Intent {
                    assists: intent.assists,
                    ..self.intent_of(input).with_presses_of(*intent)
                };
            }
            Seat::ALL
                .into_iter()
                .zip(intents)
                .skip(1)
                .for_each(|(seat, intent)| rig.set_intent_of(seat, intent));
            rig.tick(intents[0])?
                .iter()
                .for_each(|event| transcript.record(event));
            observe(&rig.raid(), &intents);
            intents = intents.map(Intent::held);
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
            lurk: input.lurk,
            dash: input.dash,
            salve: input.salve,
            build: input.build,
            spikes: input.spikes,
            pick: input.pick.map(|it| it as u8),
            tap: input.tap.map(Vec2::from),
            ability: input.ability.map(Vec2::from),
            ..Default::default()
        }
    }
}
