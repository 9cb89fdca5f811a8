//! Creating and trying a boon without typing any keyword.

use super::designer::*;
use super::previewing::{games_arguments, stand_in_for_the_game};
use assets::{Deed, Trigger};
use shadow_raiders::load_assets;
use std::path::Path;

#[cfg(unix)]
#[test]
fn a_backstab_that_blinds_is_made_from_lists_and_tried_in_the_sandbox() {
    Designer::new()
        .then(stand_in_for_the_game)
        .click("New asset")
        .click("New boon")
        .type_in("Pocket Sand")
        .click("rule[0].when")
        .click("pick backstab")
        .click("rule[0].then[0].do")
        .click("pick status")
        .click("rule[0].then[0].status")
        .click("pick blinded")
        .enter("rule[0].then[0].seconds", "2")
        .enter("rule[0].then[0].radius", "120")
        .until("the card has the figures", |editor| {
            words(editor, "card").contains("2 s within 3 tiles")
        })
        .click("Try it")
        .until("the game has run", |_| games_arguments().is_some())
        .then(|_| {
            let assets = load_assets(Path::new("data")).unwrap();
            let rule = &assets.boons[&"pocket_sand".into()].rule[0];
            assert_eq!(rule.when, Trigger::Backstab);
assert!(matches!(&rule.then[..], [Deed::Status { status, seconds: 2.0, radius: Some(120.0), .. }] if status.as_str() == "blinded"), "{rule:?}");
            assert_eq!(
                games_arguments().unwrap(),
                "play --boon pocket_sand --sandbox --data data\n"
            );
        })
        .run();
}
