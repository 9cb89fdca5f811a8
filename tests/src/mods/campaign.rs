//! A campaign whose mods come and go.

use super::*;
use crate::campaign::{report, WIN};
use base::chance::Seed;
use session::profile::{AssetChange, Profile};

fn clear_all(profile: &mut Profile, assets: &Assets) {
    while !profile.is_victorious(assets) {
        let raid = profile
            .start_raid(assets, profile.next_floor(assets), Some(Seed(1)))
            .unwrap();
        profile.bank(assets, &report(&raid, WIN));
    }
}

#[test]
fn a_campaign_is_told_once_of_a_missing_mod_and_is_whole_when_it_returns() {
    let rime = load(&[&example("rime-vaults")]).unwrap();
    let mut profile = Profile::new(&rime);
    assert_eq!(
        profile.refit(shipped()),
        [],
        "it was never played with the mod"
    );
    profile.refit(&rime);
    clear_all(&mut profile, &rime);
    let before = profile.clone();

    assert_eq!(
        profile.refit(shipped())[0],
        AssetChange::ModsMissing(rime.mods.clone())
    );
    assert_eq!(profile.refit(shipped()), []);
    assert_eq!(
        (profile.floors_cleared(), profile.missing_mods()),
        (15, rime.mods.clone())
    );
    profile.refit(&rime);
    assert!(profile == before);
}

#[test]
fn another_mods_fourth_biome_is_not_cleared_by_the_first() {
    let desk = Desk::new();
    let swamp = desk.make(
        "swamp",
        &[
            ("game.config", "campaign.biomes.add = [\"swamp\"]"),
            (
                "swamp.biome",
                "based_on = \"crypt\"\nfloors = [\"swamp_1\"]",
            ),
            ("swamp_1.floor", "based_on = \"crypt_1\""),
        ],
    );
    let (rime, swamp) = (
        load(&[&example("rime-vaults")]).unwrap(),
        load(&[&swamp]).unwrap(),
    );
    let mut profile = Profile::new(&rime);
    clear_all(&mut profile, &rime);
    profile.refit(&swamp);
    assert_eq!(profile.floors_cleared(), 15);
}
