//! A recording plays back exactly, or reports where it diverges.

use crate::walker::sturdy;
use base::{chance::Seed, files::Problem};
use serde_json::{json, Value as Json};
use session::bot::{Bot, Policy};
use session::replay::{Divergence, Playback, Recording};
use shadow_raiders::testing::{floor, project, repository, shipped};
use shadow_raiders::{lab::Rig, Project, RaidSetup};
use std::sync::{Arc, LazyLock};

const TICKS: usize = 900;
const RETUNED_AT: usize = 400;

/// The recording of a raid that started with custom tuning and was retuned part way through.
fn file() -> Json {
    static FILE: LazyLock<Json> = LazyLock::new(|| {
        let mut assets = sturdy().validated();
        assets.config.movement.base_move = 125.0;
        let setup = RaidSetup::practice(&assets, floor("1-3"), Some(Seed(4))).unwrap();
        let mut recording = Recording::start(&assets, &setup);
        let mut bot = Bot::new(Policy::Brawl, &setup.warren);
        let mut rig =
            Rig::new(&Project::at(repository()), Arc::new(assets.clone()), setup).unwrap();
        for tick in 0..TICKS {
            if tick == RETUNED_AT {
                assets.config.mob.patrol_speed = 0.9;
                recording.record_retune(&assets);
                rig.retune(Arc::new(assets.clone()));
            }
            let intent = bot.intent(&rig.raid());
            recording.record_intent(shadow_raiders::Seat::Host, intent);
            rig.tick(intent).unwrap();
            recording.record_result(&rig.raid());
        }
        let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        recording.save(&path).unwrap();
        serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap()
    });
    FILE.clone()
}

fn load(file: &Json) -> Result<Recording, Problem> {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&path, file.to_string()).unwrap();
    Recording::load(&path)
}

fn verify(file: &Json) -> Option<Divergence> {
    let playback = Playback::new(load(file).unwrap(), &Arc::new(shipped().clone())).unwrap();
    playback.verify(&Project::at(repository())).unwrap()
}

#[test]
fn a_recording_verifies_with_the_tuning_that_it_was_played_with() {
    assert_eq!(load(&file()).unwrap().ticks(), TICKS);
    assert_eq!(verify(&file()), None);
}

#[test]
fn a_changed_intent_diverges_on_its_very_tick() {
    let mut file = file();
    let intents = file["intents"].as_array_mut().unwrap();
    // A dash ignores steering, so the intent to change is one that starts a dash.
    let index = intents
        .iter()
        .rposition(|run| run[1]["dash"] == true)
        .unwrap();
    let before: u64 = intents[..index]
        .iter()
        .map(|run| run[0].as_u64().unwrap())
        .sum();
    intents[index][1] = json!({ "steer": [0.6, 0.8] });
    assert_eq!(verify(&file).unwrap().tick as u64, before + 1);
}

#[test]
fn a_recording_without_its_live_retune_diverges_just_after_it() {
    let mut file = file();
    file["retunes"] = json!([]);
    assert_eq!(verify(&file).unwrap().tick, RETUNED_AT + 2);
}

#[test]
fn another_releases_recording_opens_and_says_where_the_rules_differ() {
    let mut file = file();
    file["release"] = json!("9.0.0");
    assert_eq!(verify(&file), None);
    file["tuning"]["files"][0]["text"] = json!("a_key_from_the_future = 1");
    let message = verify(&file).unwrap().to_string();
    assert!(
        message.contains("at tick") && message.contains("release 9.0.0"),
        "{message}"
    );
}

#[test]
fn a_recording_that_lacks_its_checks_is_refused_rather_than_verified() {
    for checks in ["pulses", "digests"] {
        let mut file = file();
        file[checks] = json!([]);
        assert!(load(&file)
            .unwrap_err()
            .message
            .contains("differ in number"));
    }
}

#[test]
fn a_newer_format_is_refused_by_name_though_it_looks_readable() {
    let mut file = file();
    (file["version"], file["release"]) = (json!(4), json!("9.0.0"));
    let problem = load(&file).unwrap_err();
    assert!(
        problem.message.contains("release 9.0.0 in format 4"),
        "{problem}"
    );
}

#[test]
fn a_partys_raid_replays_and_is_the_same_with_save_and_exit() {
    use lab::{Progress, Simulation};
    use session::{bot::Policy, replay::Playback};
    let (project, assets) = (project(), std::sync::Arc::new(shipped().clone()));
    let mut bots = Simulation::new(project.clone(), assets.clone(), Policy::Brawl);
    bots.allies = 2;
    let floor = floor("1-2");
    let run = bots.record(floor, bots.seed).unwrap();
    assert_eq!(
        Playback::new(run.recording.unwrap(), &assets)
            .unwrap()
            .verify(&project),
        Ok(None)
    );
    bots.suspend_every = Some(20.0);
    assert_eq!(
        bots.floor(floor, &Progress::default()).unwrap()[0].digest,
        run.digest
    );
}

#[test]
fn what_things_are_called_has_no_part_in_a_digest() {
    let mut renamed = sturdy();
    // Reversing the names also changes their sort order.
    for source in &mut renamed.0.files {
        let reword = |line: &str| match line.split_once(" = \"") {
            Some((key @ ("name" | "description"), text)) => format!(
                "{key} = \"Ж{}\"\n",
                String::from_iter(text.chars().rev().filter(|it| it.is_alphabetic()))
            ),
            _ => format!("{line}\n"),
        };
        source.text = source.text.lines().map(reword).collect();
    }
    let [plain, reworded] = [sturdy(), renamed].map(|draft| {
        let assets = Arc::new(draft.validated());
        let setup = RaidSetup::practice(&assets, floor("3-3"), Some(Seed(5))).unwrap();
        let mut bot =
            Bot::new(Policy::Brawl, &setup.warren).with_skill(assets.skill("novice").unwrap());
        let mut rig = Rig::new(&Project::at(repository()), assets, setup).unwrap();
        let digests = Vec::from_iter((0..120).map(|_| {
            (0..20).for_each(|_| drop(rig.tick(bot.intent(&rig.raid())).unwrap()));
            rig.raid().digest()
        }));
        (
            digests,
            Vec::from_iter(rig.raid().host().viewer().tally.damage.keys().cloned()),
        )
    });
    assert!(
        plain.1.len() > 1 && reworded.1.iter().any(|it| it.starts_with('Ж')),
        "{:?}",
        reworded.1
    );
    assert_eq!(plain.0, reworded.0);
}
