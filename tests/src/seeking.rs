//! Seeking in a recording gives the raid that playing gives, and any moment can become a scenario.

use crate::walker::sturdy;
use base::chance::{Digest, Seed};
use base::files::{files_under, has_extension, Source};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use session::bot::{Bot, Policy};
use session::replay::{MarkKind, Playback, Recording, Timeline};
use shadow_raiders::lab::{Rig, Scenario};
use shadow_raiders::testing::{floor, project, repository, shipped};
use shadow_raiders::{RaidSetup, Seat};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

const MOST_TICKS: u32 = 10_500;
/// Digests are slow, so only these ticks can be sought.
const DIGEST_EVERY: u32 = 97;

/// A raid by bots that is retuned at random ticks, and its digests as it was played.
fn record(seed: u64, floor_name: &str, allies: usize) -> (Recording, BTreeMap<u32, Digest>) {
    let (mut assets, mut dice) = (sturdy().validated(), ChaCha8Rng::seed_from_u64(seed));
    let mut setup = RaidSetup::practice(&assets, floor(floor_name), Some(Seed(seed))).unwrap();
    for _ in 0..allies {
        setup.add_ally(setup.kit_of(Seat::Host), &assets);
    }
    let mut bots = Vec::from_iter(
        (setup.party()).map(|(seat, _)| (seat, Bot::in_seat(seat, Policy::Brawl, &setup.warren))),
    );
    let mut recording = Recording::start(&assets, &setup);
    let mut rig = Rig::new(&project(), Arc::new(assets.clone()), setup).unwrap();
    let mut digests = BTreeMap::from([(0, rig.raid().digest())]);
    while rig.raid().ticks() < MOST_TICKS && rig.raid().report().is_none() {
        if dice.gen_ratio(1, 1500) {
            assets.config.mob.patrol_speed = dice.gen_range(0.3..0.9);
            assets.config.movement.base_move = dice.gen_range(110.0..140.0);
            recording.record_retune(&assets);
            rig.retune(Arc::new(assets.clone()));
        }
        let intents = Vec::from_iter(
            bots.iter_mut()
                .map(|(seat, bot)| (*seat, bot.intent(&rig.raid()))),
        );
        for &(seat, intent) in &intents {
            recording.record_intent(seat, intent);
            rig.set_intent_of(seat, intent);
        }
        rig.tick(intents[0].1).unwrap();
        let raid = rig.raid();
        recording.record_result(&raid);
        if raid.ticks().is_multiple_of(DIGEST_EVERY) {
            digests.insert(raid.ticks(), raid.digest());
        }
    }
    digests.insert(rig.raid().ticks(), rig.raid().digest());
    (recording, digests)
}

static SOLO: LazyLock<(Recording, BTreeMap<u32, Digest>)> = LazyLock::new(|| record(2, "1-2", 0));

struct Viewer {
    playback: Playback,
    timeline: Timeline,
    rig: Rig,
}

impl Viewer {
    fn open(recording: Recording) -> Self {
        let mut playback = Playback::new(recording, &Arc::new(shipped().clone())).unwrap();
        let mut rig = Rig::new(
            &project(),
            playback.assets().clone(),
            playback.setup().clone(),
        )
        .unwrap();
        let timeline = Timeline::load(&mut playback, rig.scene_mut()).unwrap();
        Self {
            playback,
            timeline,
            rig,
        }
    }

    fn seek(&mut self, tick: u32) -> Digest {
        (self.timeline)
            .seek(tick, &mut self.playback, self.rig.scene_mut())
            .unwrap();
        self.rig.raid().digest()
    }
}

#[test]
fn seeking_in_any_order_gives_the_digest_that_playing_gave() {
    for (seed, (recording, digests)) in [SOLO.clone(), record(2, "1-5", 2), record(3, "3-2", 1)]
        .into_iter()
        .enumerate()
    {
        let (mut viewer, digests) = (Viewer::open(recording), Vec::from_iter(digests));
        let mut dice = ChaCha8Rng::seed_from_u64(seed as u64);
        for _ in 0..60 {
            let (tick, digest) = digests[dice.gen_range(0..digests.len())];
            assert_eq!(viewer.seek(tick), digest, "raid {seed}, tick {tick}");
            assert_eq!(viewer.playback.check(&viewer.rig.raid()), None);
        }
    }
}

#[test]
fn a_timeline_marks_the_raid_and_keeps_a_seek_within_its_ends() {
    let (recording, digests) = SOLO.clone();
    let mut viewer = Viewer::open(recording);
    let first = |kind| {
        viewer
            .timeline
            .marks
            .iter()
            .find(|it| it.kind == kind)
            .map(|it| it.tick)
    };
    let [sighting, hit, hold_out] =
        [MarkKind::Sighting, MarkKind::Hit, MarkKind::HoldOut].map(|it| first(it).unwrap());
    assert!(sighting < hit && hit < hold_out && first(MarkKind::Death).is_none());
    let alarm = first(MarkKind::Alarm).unwrap();
    let levels = [alarm - 1, alarm].map(|tick| {
        viewer.seek(tick);
        viewer.rig.raid().alarm().unwrap().level
    });
    assert_eq!(levels, [0, 1]);
    viewer.seek(hold_out - 1);
    assert!(!viewer.rig.raid().phase().is_fight_on());
    viewer.seek(hold_out);
    assert!(viewer.rig.raid().phase().is_fight_on());
    assert_eq!(Some(&viewer.seek(u32::MAX)), digests.values().last());
}

#[test]
fn the_recordings_of_every_release_open_and_seek() {
    let mut files = files_under(&repository().join("tests/released")).unwrap();
    files.retain(|it| has_extension(it, &["replay"]));
    assert!(files.len() >= 7);
    for file in files {
        let mut viewer = Viewer::open(Recording::load(&file).unwrap());
        let middle = viewer.timeline.tick_at(0.5);
        let forward = viewer.seek(middle);
        assert_ne!(viewer.seek(u32::MAX), forward);
        assert_eq!(viewer.seek(middle), forward, "{}", file.display());
    }
}

#[test]
fn a_moment_at_any_kind_of_mark_passes_as_written_and_fails_when_its_assets_change() {
    let (mut viewer, folder) = (Viewer::open(SOLO.0.clone()), tempfile::tempdir().unwrap());
    for kind in [MarkKind::Hit, MarkKind::HoldOut] {
        let mark = *viewer
            .timeline
            .marks
            .iter()
            .find(|it| it.kind == kind)
            .unwrap();
        viewer.seek(mark.tick - 60);
        let (file, assets) = (
            folder.path().join(format!("{kind:?}.toml")),
            viewer.rig.raid().assets().clone(),
        );
        let moment = viewer.playback.moment(&viewer.rig.raid(), 5.0);
        moment.write_scenario(&file, &project(), &assets).unwrap();
        let text = std::fs::read_to_string(&file).unwrap();
        let run = |text: &str| {
            Scenario::parse(&Source::new(&file, text), assets.clone())
                .unwrap()
                .run(&project())
                .unwrap()
        };
        let transcript = run(&text);
        assert_eq!(transcript.failures, []);
        assert!(text.len() < 8000, "{text}");
        let event = if kind == MarkKind::Hit {
            "hit"
        } else {
            "phase"
        };
        let is_the_mark = |it: &serde_json::Value| {
            it["event"] == event && (it["t"].as_f64().unwrap() - 1.0).abs() < 0.2
        };
        assert!(transcript.lines.iter().any(is_the_mark), "{text}");
        let pinned = format!("pin = ['movement.base_move = 20', 'defense.activate = 9']\n{text}");
        assert_ne!(run(&pinned).failures, []);

        let again = moment
            .write_scenario(&file, &project(), &assets)
            .unwrap_err();
        assert!(again.to_string().contains("is there already"));
        let mixed = Scenario::parse(
            &Source::new(&file, &format!("seed = 3\n{text}")),
            assets.clone(),
        );
        assert!(mixed
            .err()
            .unwrap()
            .to_string()
            .contains(":1: seed: goes against `moment`"));
    }
}

#[test]
fn a_scenario_can_be_recorded_and_that_recording_verifies() {
    let assets = Arc::new(shipped().clone());
    for name in ["revive", "on-a-hand-made-map", "a-key-on-a-guard"] {
        let file = repository().join(format!("tests/scenarios/{name}.toml"));
        let scenario = Scenario::load(&file, assets.clone()).unwrap();
        let saved = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        Recording::of_scenario(&scenario, &project())
            .unwrap()
            .unwrap()
            .save(&saved)
            .unwrap();
        let recording = Recording::load(&saved).unwrap();
        assert!(recording.ticks() > 30);
        assert_eq!(
            Playback::new(recording, &assets)
                .unwrap()
                .verify(&project()),
            Ok(None),
            "{name}"
        );
    }
}
