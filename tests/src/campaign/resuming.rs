//! Save & Exit, through the real scripts and the real files.

use super::store::{reopen, saved};
use super::*;
use crate::walker::{begin, sturdy, walk};
use assets::Assets;
use base::chance::{Dice, Stream};
use base::grid::TileSet;
use serde_json::{json, Value};
use session::profile::{Notice, Store};
use shadow_raiders::testing::{floor, rulebook, RaidEdit};
use shadow_raiders::{lab::Rig, ActorId, Body, Container, Enemy, Item, Phase, Raid};
use std::sync::Arc;
use tempfile::TempDir;

/// The state that a player can observe, read from the scripts and not from the snapshot.
fn observed_state(raid: &Raid) -> Value {
    let bodies: Vec<&Body> = (raid.enemies().map(|it| &it.body))
        .chain(raid.nests().map(|it| &it.body))
        .chain(raid.wave_mobs().map(|it| &it.body))
        .chain(raid.infantry().map(|it| &it.body))
        .chain([&raid.host().viewer().body])
        .filter(|it| it.is_alive())
        .collect();
    let mut bodies = Vec::from_iter(bodies.iter().map(|it| format!("{} {:.1}", it.at, it.hp)));
    bodies.sort();
    let raider = raid.host().viewer();
    json!({
        "bodies": bodies,
        "woken": Vec::from_iter(raid.nests().filter(|it| it.body.is_alive()).map(|it| it.is_woken)),
        "opened": Vec::from_iter(raid.containers().map(|it| it.open_for.is_some())),
        "ground": Vec::from_iter(raid.pickups().map(|it| &it.item)),
        "carried": [raider.ammo, raider.salves, raider.timber],
        "haul": raider.haul,
        "tally": raider.tally,
        "explored": raider.explored.count(),
        "front": raid.corruption().front.map(f32::round),
        "phase": raid.phase(),
        "fort": raid.fort(),
        "ticks": raid.ticks(),
    })
}

/// A game with a campaign raid under way.
struct Game {
    assets: Arc<Assets>,
    folder: TempDir,
    profile: Profile,
    rig: Rig,
}

impl Game {
    fn on(assets: Assets, number: FloorNumber) -> Self {
        let mut profile = Profile::new(&assets);
        while !profile.has_reached(&assets, number) {
            let next = profile.next_floor(&assets);
            let won = report(&start(&mut profile, next), Outcome::Extracted(Exit::Portal));
            profile.bank(&assets, &won);
        }
        let assets = Arc::new(assets);
        let rig = begin(&assets, start(&mut profile, number)).unwrap();
        Self {
            assets,
            folder: TempDir::new().unwrap(),
            profile,
            rig,
        }
    }

    fn save_exit_and_continue(&mut self) {
        self.profile.suspend(self.rig.raid().suspend()).unwrap();
        let open = || Store::open(self.folder.path(), &self.assets).unwrap();
        open().0.save(&self.profile).unwrap();
        let loaded = open().1;
        let is_about_assets = |it| matches!(it, &Notice::AssetsChanged(_));
        assert!(loaded.notices.iter().all(is_about_assets));
        self.profile = loaded.profile;
        self.rig = begin(&self.assets, self.profile.suspended().unwrap().clone()).unwrap();
    }

    #[track_caller]
    fn assert_resumes_unchanged(&mut self) {
        let before = observed_state(&self.rig.raid());
        self.save_exit_and_continue();
        assert_eq!(observed_state(&self.rig.raid()), before);
    }

    /// Applies `change` to a snapshot of the raid, and resumes from it.
    fn resume_with(&mut self, change: impl FnOnce(&mut RaidEdit)) {
        let raid = RaidEdit::apply(&self.rig.raid(), change);
        self.rig = begin(&self.assets, raid).unwrap();
    }

    fn timber_anywhere(&self) -> u32 {
        let raid = self.rig.raid();
        let shut = raid.containers().zip(&raid.warren().containers);
        let in_crates = shut
            .filter(|(it, _)| it.open_for.is_none())
            .map(|(_, it)| it.timber);
        let stolen = raid.enemies().flat_map(|it| it.loot());
        let loose = raid.pickups().map(|it| &it.item).chain(stolen).map(|it| {
            if let Item::Timber(planks) = *it {
                planks
            } else {
                0
            }
        });
        in_crates.chain(loose).sum::<u32>() + raid.host().viewer().timber
    }
}

#[test]
fn resuming_ten_times_revives_nothing_refills_nothing_and_doubles_nothing() {
    // Uses the rulebook's fixed tuning, so that the walker meets a fight however the game is tuned.
    let draft = rulebook()
        .draft
        .clone()
        .set("game.config", "player.base_hp", "100000");
    let mut game = Game::on(draft.validated(), floor("1-3"));
    // How soon the walker finds timber depends on the floor's shape.
    for saves in 0..40 {
        let raid = game.rig.raid();
        if saves >= 10
            && raid.host().viewer().timber > 0
            && raid.containers().any(|it| it.open_for.is_some())
        {
            break;
        }
        walk(&mut game.rig, 3).unwrap();
        game.assert_resumes_unchanged();
        assert_eq!(
            game.timber_anywhere(),
            game.assets.config.defense.timber_budget
        );
    }
    for _ in 0..10 {
        game.assert_resumes_unchanged();
    }
    let raid = game.rig.raid();
    let raider = raid.host().viewer();
    assert!(raider.tally.kills > 0);
    assert!(raider.timber > 0);
    assert!(raider.body.health() < 1.0);
    assert!(raid.containers().any(|it| it.open_for.is_some()));
}

#[test]
fn a_hold_out_goes_on_across_saves_to_a_win_and_the_next_floor_inherits_nothing() {
    let assets = sturdy()
        .set("game.config", "defense.duration", "8")
        .validated();
    let mut game = Game::on(assets, floor("1-1"));
    game.resume_with(|raid| {
        raid.all()
            .for_each(|it: &mut Container| it.open_for = Some(f32::MAX));
        raid.move_raider_to_pad();
        raid.raider().haul.gold = 33;
    });
    let mut saves_among_mobs = 0;
    while game.rig.raid().report().is_none() {
        assert!(game.rig.raid().seconds() < 60.0, "the hold-out never ended");
        let raid = game.rig.raid();
        let is_fighting = matches!(raid.phase(), Phase::HoldOut { .. });
        saves_among_mobs += u32::from(is_fighting && raid.wave_mobs().next().is_some());
        game.assert_resumes_unchanged();
        walk(&mut game.rig, 1).unwrap();
    }
    assert!(saves_among_mobs >= 5);
    let report = game.rig.raid().report().unwrap();
    game.profile.bank(&game.assets, &report);
    assert_eq!(
        (game.profile.gold(), game.profile.floors_cleared()),
        (33 + report.stealth.pay.gold, 1)
    );

    let next = begin(&game.assets, start(&mut game.profile, floor("1-2"))).unwrap();
    let raider = next.raid().host().viewer();
    assert_eq!(
        (&raider.haul, raider.timber, raider.body.health()),
        (&Haul::default(), 0, 1.0)
    );
}

#[test]
fn retuned_assets_do_not_cost_a_suspended_raid() {
    let mut game = Game::on(sturdy().validated(), floor("1-1"));
    walk(&mut game.rig, 3).unwrap();
    let digest = game.rig.raid().warren().digest();
    let at = game.rig.raid().host().viewer().body.at;
    let mut retuned = sturdy()
        .set("mosswood_1.shape", "total", "[9, 9]")
        .set("game.config", "defense.chamber_w", "24")
        .remove("spider.enemy");
    for file in &mut retuned.0.files {
        file.text = file.text.replace("\"spider\"", "\"goblin\"");
    }
    game.assets = Arc::new(retuned.validated());
    game.save_exit_and_continue();
    assert_eq!(
        (
            game.rig.raid().warren().digest(),
            game.rig.raid().host().viewer().body.at
        ),
        (digest, at)
    );
    walk(&mut game.rig, 3).unwrap();
}

#[test]
fn a_snapshot_that_does_not_fit_its_setup_is_refused_and_the_last_good_one_stays() {
    let mut game = Game::on(sturdy().validated(), floor("1-1"));
    game.save_exit_and_continue();
    let good = game.profile.suspended().unwrap().clone();
    type Spoiler = fn(&mut RaidSetup);
    let spoilers: [(&str, Spoiler); 2] = [
        ("another floor", |it| it.warren.containers.clear()),
        ("another party", |it| it.allies.push(Default::default())),
    ];
    for (words, spoil) in spoilers {
        let mut raid = good.clone();
        spoil(&mut raid);
        let error = game.profile.suspend(raid).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
        assert_eq!(game.profile.suspended(), Some(&good));
    }
}

#[test]
fn a_suspended_raid_on_the_biggest_floor_takes_at_most_16_kb() {
    let last = shipped().ladder().last().unwrap().number;
    let mut game = Game::on(sturdy().validated(), last);
    let mut dice = Dice::new(Seed(1), last, Stream::Bot);
    // Larger than any real save: all enemies alive, hurt and hunting, random explored tiles, and loot everywhere.
    game.resume_with(|raid| {
        let (grid, mut bits) = (&raid.warren().grid, raid.raider().explored.bits().to_vec());
        bits.fill_with(|| dice.integer(0, 255) as u8);
        raid.raider().explored = TileSet::from_bits(grid, &bits).unwrap();
        let mut places = Vec::new();
        for enemy in raid.all::<Enemy>() {
            enemy.body.at += dice.unit();
            enemy.body.hp *= dice.between(0.1, 1.0);
            enemy.hunt(ActorId::HOST, enemy.body.at + dice.unit(), dice.unit());
            places.push(enemy.body.at);
        }
        for at in places {
            let gear = Item::Gear(item("longbow", Rarity::Epic));
            for drop in [Item::Coins(77), Item::Blueprints(3), gear] {
                raid.add_pickup(drop, at + dice.unit());
            }
        }
    });
    game.profile.suspend(game.rig.raid().suspend()).unwrap();
    let folder = saved(&[&game.profile]);
    let file: Value =
        serde_json::from_slice(&std::fs::read(folder.path().join("profile.json")).unwrap())
            .unwrap();
    let bytes = file["suspended"].as_str().unwrap().len();
    println!("{bytes} bytes");
    assert!(bytes <= 16_000, "{bytes} bytes");
    assert!(reopen(&folder).profile.suspended().is_some());
}
