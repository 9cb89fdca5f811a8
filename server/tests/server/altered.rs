//! Recordings that were altered.

use super::*;
use rand::{seq::SliceRandom, SeedableRng};
use serde_json::{json, Value};
use server::proof::{Claim, Judge};
use shadow_raiders::lab::Rig;
use std::collections::BTreeMap;
use std::time::Instant;
use test_support::{hostile_variants, pointers};

fn honest() -> Value {
    serde_json::from_slice(&RAIDS[0].0.to_file()).unwrap()
}

fn judged(judge: &Judge, recording: &Value) -> Result<u32, Refusal> {
    let (day, recording) = (today(), recording.to_string().into());
    let far_off = Instant::now() + Duration::from_secs(3600);
    judge
        .prove(&Claim { day, recording }, far_off)
        .map(|it| it.score)
}

/// What the inputs alone earn on the day's raid.
fn earned(recording: &Value) -> Option<u32> {
    let runs: Vec<(u32, shadow_raiders::Intent)> =
        serde_json::from_value(recording["intents"].clone()).ok()?;
    let mut rig = Rig::new(&project(), ASSETS.clone(), today().setup(&ASSETS).unwrap()).unwrap();
    for (_, intent) in runs
        .iter()
        .flat_map(|it| std::iter::repeat_n(it, it.0 as usize))
    {
        rig.tick_rules(*intent).unwrap();
    }
    Daily::score(&rig.raid().report()?, &ASSETS)
}

#[test]
fn no_field_can_be_altered_to_get_a_score_that_the_inputs_do_not_earn() {
    let (judge, honest) = (Judge::new(project(), Limits::default()).unwrap(), honest());
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut fields = BTreeMap::<String, Vec<String>>::new();
    // Each kind of intent has other fields, and `pointers` enters only the first two of a list.
    let runs = honest["intents"].as_array().unwrap().iter().enumerate();
    let in_runs = runs.flat_map(|(index, it)| {
        pointers(it)
            .into_iter()
            .map(move |it| format!("/intents/{index}{it}"))
    });
    for pointer in pointers(&honest).into_iter().chain(in_runs) {
        let field = pointer.replace(|it: char| it.is_ascii_digit(), "");
        fields.entry(field).or_default().push(pointer);
    }
    let mut accepted = 0;
    for places in fields.values() {
        let variants = hostile_variants(&honest, places.choose(&mut dice).unwrap());
        let (change, altered) = variants.choose(&mut dice).unwrap();
        match judged(&judge, altered) {
            Ok(score) => {
                accepted += 1;
                assert_eq!(Some(score), earned(altered), "{change}");
            }
            Err(why) => assert_ne!(why, Refusal::ProofFailed, "{change}"),
        }
    }
    assert!(
        fields.len() > 100 && accepted > 0,
        "{} fields, {accepted} accepted",
        fields.len()
    );
}

#[test]
fn each_way_to_an_unearned_score_is_refused_with_its_cause() {
    let judge = Judge::new(project(), Limits::default()).unwrap();
    let config = honest()["tuning"]["files"][0]["text"]
        .as_str()
        .unwrap()
        .to_owned();
    let richer = json!(config.replace("escape = 2000", "escape = 9000"));
    let pause = json!([0, {}]);
    for (pointer, value, cause) in [
        (
            "/tuning/files/0/text",
            richer,
            Refusal::OtherAssets("game.config".into()),
        ),
        (
            "/retunes",
            json!([[5, honest()["tuning"]]]),
            Refusal::Retuned,
        ),
        (
            "/intents/0/1",
            json!({ "cheat": "jump_to_chamber" }),
            Refusal::Cheats,
        ),
        (
            "/intents/0/1",
            json!({ "assists": { "less_damage": 100 } }),
            Refusal::Assists,
        ),
        (
            "/intents/0/1",
            json!({ "steer": [0, -9] }),
            Refusal::ImpossibleInput,
        ),
        ("/setup/warren/seed", json!(1), Refusal::OtherSeed),
        ("/setup/salves", json!(3), Refusal::OtherSetup),
        ("/setup/warren/enemies", json!([]), Refusal::OtherSetup),
        (
            "/release",
            json!("0.1.0"),
            Refusal::OtherRelease(env!("CARGO_PKG_VERSION").into()),
        ),
        (
            "/intents",
            json!([pause, [RAIDS[0].0.ticks(), {}]]),
            Refusal::NotCleared,
        ),
    ] {
        let mut altered = honest();
        *altered.pointer_mut(pointer).unwrap() = value;
        assert_eq!(judged(&judge, &altered), Err(cause), "{pointer}");
    }
    let mut retitled = honest();
    retitled["tuning"]["files"][0]["text"] = json!(format!("# A comment\r\n{config}"));
    assert_eq!(judged(&judge, &retitled), Ok(RAIDS[0].1));
}
