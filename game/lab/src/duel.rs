//! Fights one creature against a raider in starter gear, using the real scripts.

use assets::{Assets, BossSettings, DefenseWaveSet, EnemyDef, EnemyId, WaveEntry};
use base::grid::{Cell, Grid, Tile, Vec2};
use base::{chance::Seed, FloorNumber};
use shadow_raiders::lab::{Rig, RigError};
use shadow_raiders::{ActorId, Cause, Enemy, EventKind, Intent, Project, RaidEvent};
use shadow_raiders::{RaidSetup, Raider, WaveMob, TICKS_PER_SECOND};
use std::f32::consts::PI;
use std::sync::Arc;
use warren::{PlacedEnemy, Warren};

/// A fight that lasts longer is given up.
const LONGEST_SECONDS: u32 = 120;
/// The starting distance between the two: within every bow's range and beyond melee reach.
const GAP: f32 = 100.0;

/// How long one side took to kill the other, which did not fight back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KillTime {
    /// Hits that landed. Each burn from a fire counts as one.
    pub hits: u32,
    /// From the first hit to the last.
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Duel {
    pub health: f32,
    /// The hardest hit that the creature dealt.
    pub attack: f32,
    /// `None` if the fight was not over within two minutes.
    pub to_kill_it: Option<KillTime>,
    pub to_kill_raider: Option<KillTime>,
    pub one_backstab_kills: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Round {
    RaiderShoots,
    RaiderStabs,
    CreatureAttacks,
}

struct DuelSetup<'a> {
    project: &'a Project,
    assets: &'a Assets,
    id: &'a EnemyId,
    floor: FloorNumber,
}

impl Duel {
    /// Fights the enemy as a creature of `floor`, scaled by that floor's danger.
    pub fn on_floor(
        project: &Project,
        assets: &Assets,
        id: &EnemyId,
        floor: FloorNumber,
    ) -> Result<Self, RigError> {
        let ring = DuelSetup {
            project,
            assets,
            id,
            floor,
        };
        Self::of(|round| ring.on_floor(round))
    }

    /// Fights the enemy as a wave mob of the hold-out. `None` for a boss, or an enemy that cannot move or attack.
    pub fn in_wave(
        project: &Project,
        assets: &Assets,
        id: &EnemyId,
        floor: FloorNumber,
    ) -> Option<Result<Self, RigError>> {
        assets
            .enemies
            .get(id)
            .filter(|def| def.atk > 0.0 && def.speed > 0.0 && def.boss.is_none())?;
        let ring = DuelSetup {
            project,
            assets,
            id,
            floor,
        };
        let sandbox = RaidSetup::practice(assets, floor, Some(Seed(0)))
            .ok()?
            .into_sandbox();
        Some(Self::of(|round| ring.in_wave(round, sandbox.clone())))
    }

    fn of(begin: impl Fn(Round) -> Result<(Rig, ActorId), RigError>) -> Result<Self, RigError> {
        let (mut rig, foe) = begin(Round::RaiderShoots)?;
        let raid = rig.raid();
        let bodies = raid
            .enemies()
            .map(|it| it.body)
            .chain(raid.nests().map(|it| it.body));
        let health = bodies
            .chain(raid.wave_mobs().map(|it| it.body))
            .map(|it| it.max_hp)
            .sum();
        let (_, to_kill_it) = fight(&mut rig, foe)?;
        let (attack, to_kill_raider) = fight(&mut begin(Round::CreatureAttacks)?.0, ActorId::HOST)?;
        let (mut rig, foe) = begin(Round::RaiderStabs)?;
        let events = rig.run(0.2, Intent::default())?;
        let is_stabbed = |it: &RaidEvent| {
            it.who == foe && it.what == EventKind::Died && it.cause == Some(Cause::Backstab)
        };
        Ok(Self {
            health,
            attack,
            to_kill_it,
            to_kill_raider,
            one_backstab_kills: events.iter().any(is_stabbed),
        })
    }
}

/// Runs until `victim` dies or time is up. Also returns the hardest hit that the victim took.
fn fight(rig: &mut Rig, victim: ActorId) -> Result<(f32, Option<KillTime>), RigError> {
    let (mut hardest, mut times) = (0.0f32, Vec::new());
    for _ in 0..LONGEST_SECONDS * TICKS_PER_SECOND {
        for event in rig
            .tick(Intent::default())?
            .iter()
            .filter(|it| it.who == victim)
        {
            match event.what {
                EventKind::Hit { damage, .. } => {
                    hardest = hardest.max(damage);
                    times.push(event.seconds());
                }
                EventKind::Died => {
                    let seconds = times.first().map_or(0.0, |first| event.seconds() - first);
                    return Ok((
                        hardest,
                        Some(KillTime {
                            hits: times.len() as u32,
                            seconds,
                        }),
                    ));
                }
                _ => {}
            }
        }
    }
    Ok((hardest, None))
}

impl DuelSetup<'_> {
    /// A copy of the assets in which the side that must lose this round is harmless.
    fn assets_for(&self, round: Round) -> Assets {
        let mut assets = self.assets.clone();
        assets.config.corruption.enabled = false;
        assets.config.alarm.levels.clear();
        assets.config.stealth.bow_waits = false;
        let def = assets.enemies.get_mut(self.id).map(Arc::make_mut);
        if let Some(def) = def {
            def.nest.iter_mut().for_each(|nest| nest.live_cap = 0);
            if round != Round::CreatureAttacks {
                *def = EnemyDef {
                    speed: f32::MIN_POSITIVE,
                    melee: false,
                    ranged: None,
                    boss: def.boss.clone().map(|it| BossSettings {
                        phase: Vec::new(),
                        ..it
                    }),
                    ..def.clone()
                };
            }
        }
        if round == Round::CreatureAttacks {
            assets.config.combat.melee_reach = f32::MIN;
            let weapons = assets
                .gear
                .values_mut()
                .filter_map(|it| Arc::make_mut(it).weapon.as_mut());
            weapons.for_each(|weapon| weapon.range = 0.0);
        }
        assets
    }

    fn on_floor(&self, round: Round) -> Result<(Rig, ActorId), RigError> {
        let (assets, middle) = (self.assets_for(round), Cell::new(15, 15));
        let mut field = Grid::solid(31, 31);
        field.fill(middle.around(14), Tile::Floor);
        let mut warren = Warren::bare(self.floor, Seed(0), field, middle.centre());
        let def = assets.enemies.get(self.id).cloned().unwrap_or_default();
        let touching = def.radius + assets.config.player.radius;
        let (gap, facing) = match round {
            Round::RaiderStabs => (touching, 0.0),
            Round::RaiderShoots => (GAP, PI),
            Round::CreatureAttacks if def.ranged.is_none() => (touching, PI),
            Round::CreatureAttacks => (GAP.min(def.vis_r * 0.9).max(touching), PI),
        };
        let brood = def
            .nest
            .as_ref()
            .and_then(|nest| nest.themes.first().cloned());
        let at = warren.spawn + Vec2::X * gap;
        warren.enemies.push(PlacedEnemy {
            def: self.id.clone(),
            at,
            facing,
            posted: true,
            brood,
            ..Default::default()
        });
        let (setup, foe) = (RaidSetup::on(&assets, warren), ActorId::of_floor(0));
        let mut rig = Rig::new(self.project, assets.into(), setup)?;
        // A creature that is blind, asleep or sees only movement would never notice a raider who stands still.
        if let Some(creature) = rig
            .script_mut::<Enemy>(foe)
            .filter(|_| round == Round::CreatureAttacks)
        {
            creature.hunt(ActorId::HOST, middle.centre(), 1.0);
        }
        Ok((rig, foe))
    }

    /// Starts a hold-out with only this mob, and moves the mob next to the raider.
    fn in_wave(&self, round: Round, sandbox: RaidSetup) -> Result<(Rig, ActorId), RigError> {
        let mut assets = self.assets_for(round);
        let entries = vec![WaveEntry {
            enemy: self.id.clone(),
            weight: 1.0,
            ..Default::default()
        }];
        assets.waves.values_mut().for_each(|set| {
            *set = Arc::new(DefenseWaveSet {
                entries: entries.clone(),
            })
        });
        let rules = &mut assets.config.defense;
        (rules.start_threat, rules.trash_share, rules.heavy_share) = (1.0, 1.0, 0.0);
        (rules.activate, rules.duration) = (0.05, 0.05);
        let pad = sandbox.warren.chamber.map(|it| it.pad).unwrap_or_default();
        let mut rig = Rig::new(self.project, assets.into(), sandbox)?;
        rig.script_mut::<Raider>(ActorId::HOST)
            .into_iter()
            .for_each(|it| it.body.at = pad);
        while rig.raid().wave_mobs().next().is_none() && rig.raid().ticks() < TICKS_PER_SECOND {
            rig.tick(Intent::default())?;
        }
        let mob = rig
            .raid()
            .wave_mobs()
            .next()
            .map(|it| it.body.id)
            .unwrap_or_default();
        rig.script_mut::<WaveMob>(mob)
            .into_iter()
            .for_each(|it| it.body.at = pad + Vec2::X * GAP);
        Ok((rig, mob))
    }
}

#[test]
fn a_duel_gives_what_the_scripts_do() {
    use shadow_raiders::testing::*;
    let assets = RaidBuilder::new()
        .def("grunt", |def| {
            (def.hp, def.atk, def.melee_cd) = (100.0, 50.0, 1.0)
        })
        .assets;
    let bow = shadow_raiders::Loadout::starter(&assets).weapon(&assets);
    let duel = Duel::in_wave(&project(), &assets, &"grunt".into(), FloorNumber::FIRST)
        .unwrap()
        .unwrap();
    let (won, lost) = (duel.to_kill_it.unwrap(), duel.to_kill_raider.unwrap());
    assert_eq!(
        (
            duel.health,
            duel.attack,
            won.hits,
            lost.hits,
            duel.one_backstab_kills
        ),
        (100.0, 50.0, 5, 4, false)
    );
    about(won.seconds, 4.0 * bow.fire_cd, 0.05);
    about(lost.seconds, 3.0, 0.05);

    let on = |def: &str, number| {
        Duel::on_floor(&project(), &assets, &def.into(), floor(number)).unwrap()
    };
    assert!(
        on("goblin", "1-1").one_backstab_kills
            && on("goblin", "3-5").attack > on("goblin", "1-1").attack
    );
    for def in ["listener", "sleeper", "salamander", "ash_stalker"] {
        assert!(on(def, "1-1").to_kill_raider.is_some(), "{def}");
    }
    assert!(on("nest", "1-1").to_kill_it.is_some() && on("nest", "1-1").to_kill_raider.is_none());
}
