//! Ranking, watching, and who may post and remove.

use super::*;
use serde_json::{json, Value};
use session::board::EntryId;
use session::replay::Playback;

fn ranks(page: &BoardPage) -> Vec<(u32, &str, u32)> {
    page.entries
        .iter()
        .map(|it| (it.rank, it.name.as_str(), it.score))
        .collect()
}

#[test]
fn the_board_ranks_by_score_pages_and_keeps_each_players_best() {
    let site = Site::new();
    let [best, second, third] = [0, 1, 2].map(|it| &RAIDS[it]);
    assert_eq!(site.post(1, today(), &third.0).unwrap().score, third.1);
    assert_eq!(site.post(2, today(), &second.0).unwrap().entry.rank, 1);
    let query = BoardQuery {
        limit: Some(1),
        player: Some(player(1, &site.client.0).key()),
        ..Default::default()
    };
    let page = site.board(query);
    assert_eq!(ranks(&page), [(1, "Player 2", second.1)]);
    assert_eq!((page.total, page.own.unwrap().rank), (2, 2));
    assert_eq!(
        ranks(&site.board(BoardQuery { offset: 1, ..query })),
        [(2, "Player 1", third.1)]
    );

    let improved = site.post(1, today(), &best.0).unwrap().entry;
    for again in [best, third] {
        assert_eq!(site.post(1, today(), &again.0).unwrap().entry, improved);
    }
    assert_eq!(
        ranks(&site.board(Default::default())),
        [(1, "Player 1", best.1), (2, "Player 2", second.1)]
    );
    let watched = site.client.recording(improved.id).wait().unwrap();
    assert!(watched.to_file() == best.0.to_file());
    assert_eq!(
        Playback::new(watched, &ASSETS)
            .unwrap()
            .verify(&project())
            .unwrap(),
        None
    );
    assert_eq!(
        site.client.recording(EntryId(99)).wait(),
        refused(Refusal::NotFound)
    );
}

#[test]
fn a_copy_is_refused_even_with_idle_inputs_changed_or_after_the_first_was_removed() {
    let site = Site::with(|it| it.limits.writes = Rate::UNLIMITED);
    let entry = site.post(1, today(), &RAIDS[0].0).unwrap().entry;
    let copy = site.client.recording(entry.id).wait().unwrap();
    let mut disguised: Value = serde_json::from_slice(&copy.to_file()).unwrap();
    disguised["intents"][0][1]["pick"] = json!(200);
    disguised["pulses"][0] = json!(1);
    let disguised = Recording::decode(disguised.to_string().as_bytes()).unwrap();
    assert_eq!(site.post(2, today(), &copy), refused(Refusal::Copy));
    server::store::Store::open(&site.folder.path().join("store.sqlite"))
        .unwrap()
        .remove_entry(entry.id)
        .unwrap();
    assert_eq!(site.post(2, today(), &disguised), refused(Refusal::Copy));
    assert_eq!(site.board(Default::default()).total, 0);
    assert!(site.post(1, today(), &copy).is_ok());
}

#[test]
fn a_raid_counts_on_its_own_day_and_until_the_next_ends() {
    let (site, yesterday) = (Site::new(), today().after(-1));
    let late = cleared_on(yesterday).next().unwrap().0;
    assert_eq!(site.post(1, today(), &late), refused(Refusal::OtherSeed));
    assert_eq!(
        site.post(1, today().after(-2), &late),
        refused(Refusal::DayClosed)
    );
    assert_eq!(
        site.post(1, today().after(1), &late),
        refused(Refusal::DayNotBegun)
    );
    assert_eq!(site.post(1, yesterday, &late).unwrap().day, yesterday);
    assert_eq!(site.board(Default::default()).total, 0);
}

#[test]
fn nobody_can_post_or_remove_as_another() {
    let site = Site::new();
    let [own, other] = [1, 2].map(|it| player(it, &site.client.0));
    let file = RAIDS[0].0.to_file();
    let signed = own.sign_posting(today(), &Name::new("Own"), &file);
    let changes: [&dyn Fn(&mut session::board::Posting); 4] = [
        &|it| it.player = other.key(),
        &|it| it.name = "Rude".into(),
        &|it| it.day = today().after(-1),
        &|it| it.signature.clear(),
    ];
    for change in changes {
        let mut forged = signed.clone();
        change(&mut forged);
        assert_eq!(
            site.client.post_signed(&forged, file.clone()).wait(),
            refused(Refusal::BadSignature)
        );
    }
    let other_raid = site.client.post_signed(&signed, RAIDS[1].0.to_file());
    assert_eq!(other_raid.wait(), refused(Refusal::BadSignature));
    site.client.post_signed(&signed, file).wait().unwrap();

    let seconds = now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    let remove = |it: session::board::Removal| {
        let request = format!(
            "DELETE /api/players/{}?time={}&signature={}",
            own.key(),
            it.time,
            it.signature
        );
        ask(site.server.address(), &request, "")
    };
    assert!(remove(other.sign_removal(seconds)).contains("bad_signature"));
    assert!(remove(own.sign_removal(seconds - 4000)).contains("bad_signature"));
    assert!(remove(own.sign_removal(seconds)).ends_with(r#"{"removed":1}"#));
    assert_eq!(site.board(Default::default()).total, 0);
    assert_ne!(own.key(), player(1, &"example.org".parse().unwrap()).key());
}

#[test]
fn a_name_stays_text_and_loses_what_could_control_a_screen() {
    let site = Site::new();
    let (who, file) = (player(1, &site.client.0), RAIDS[0].0.to_file());
    let name = Name::new("<b>'\u{1b}\u{202e}\n;--&é=");
    site.client.post(&who, &name, today(), file).wait().unwrap();
    let answer = ask(site.server.address(), "GET /api/boards/2026-12-31", "");
    assert!(
        answer.contains("application/json") && answer.contains("nosniff"),
        "{answer}"
    );
    assert!(answer.contains(r#""name":"<b>';--&é=""#), "{answer}");
}

#[test]
fn every_released_store_opens_whole() {
    let site = Site::with(|it| {
        std::fs::write(&it.store, include_bytes!("../stores/version-1.sqlite")).unwrap();
    });
    let page = site.board(Default::default());
    assert_eq!(
        page.entries
            .iter()
            .map(|it| it.name.as_str())
            .collect::<Vec<_>>(),
        ["First"]
    );
    let raid = site.client.recording(page.entries[0].id).wait().unwrap();
    assert_eq!(
        raid.ticks(),
        (page.entries[0].seconds * 60.0).round() as usize
    );
}
