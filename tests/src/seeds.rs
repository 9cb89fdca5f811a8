//! Displaying and parsing seeds, and the daily seed.

use base::chance::Seed;
use proptest::prelude::*;
use session::profile::Daily;
use std::time::{Duration, UNIX_EPOCH};
use test_support::seeded;

#[test]
fn a_seed_comes_back_from_its_code_however_that_is_typed() {
    let seeds = prop_oneof![0..200_000_000u64, any::<u64>()];
    let outcome = seeded(500).run(&seeds, |number| {
        let code = Seed(number).to_string();
        let typed = [
            number.to_string(),
            code.to_lowercase(),
            code.replace('-', ""),
            format!(" {}\n", code.replace('-', " ")),
        ];
        for text in typed {
            prop_assert_eq!(Seed::from_text(&text), Seed(number), "{}", text);
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn any_text_is_a_seed_whose_code_is_safe_in_a_file_name_or_a_spreadsheet() {
    let nasty = prop::sample::select(vec![
        "../../x",
        "=1+1",
        "@A1",
        "CON",
        "-5",
        "1e9",
        "a,\"b\"\n",
    ]);
    let outcome = seeded(500).run(
        &prop_oneof![any::<String>(), nasty.prop_map(String::from)],
        |text| {
            let seed = Seed::from_text(&text);
            let code = seed.to_string();
            prop_assert!(code.starts_with(|it: char| it.is_ascii_alphanumeric()));
            prop_assert!(code
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '-'));
            prop_assert_eq!(Seed::from_text(&code), seed);
            Ok(())
        },
    );
    outcome.unwrap();
}

#[test]
fn the_daily_seed_turns_at_midnight_utc() {
    let at = |seconds| Daily::at(UNIX_EPOCH + Duration::from_secs(seconds));
    let leap_day = 1_709_164_800;
    assert_eq!(at(leap_day).to_string(), "2024-02-29");
    assert_eq!(at(leap_day), at(leap_day + 86_399));
    assert_eq!(at(leap_day + 86_400).to_string(), "2024-03-01");
    assert_ne!(at(leap_day).seed(), at(leap_day - 1).seed());
    assert_eq!(at(leap_day).seed(), Seed::from_text("2024-02-29"));
    assert_eq!(at(4_107_542_400).to_string(), "2100-03-01");
    assert_eq!(at(1_798_761_599).to_string(), "2026-12-31");
}
