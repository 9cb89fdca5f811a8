//! The sweep panel.

use super::designer::*;
use lab::Measure;

#[test]
fn a_sweep_charts_every_seed_and_a_bar_opens_one_of_them() {
    Designer::new()
        .click("crypt_2.floor")
        .click("Sweep")
        .enter("seeds", "20")
        .click("Sweep this floor")
        .until("it ends", |editor| {
            words(editor, "notice") == "Swept 20 seeds: all pass."
        })
        .then(|editor| {
            let counts = sketch_view(editor)
                .unwrap()
                .hints()
                .filter_map(|(hint, _)| hint.split_once(" of 20 seeds"));
            assert_eq!(
                counts
                    .map(|(count, _)| count.parse::<u32>().unwrap())
                    .sum::<u32>(),
                7 * 20
            );
        })
        .click_spot("of 20 seeds")
        .then(|editor| {
            let state = state(editor);
            let shortest = state.sweep.results[0].distribution(Measure::Route).min;
            let opened = state.sweep.results[0]
                .samples
                .iter()
                .find(|it| it.seed == state.preview.seed)
                .unwrap();
            assert!(
                opened.value(Measure::Route) < shortest * 1.05,
                "the first bar has the shortest routes"
            );
            assert!(is_drawn(
                editor,
                &state.preview.warren().unwrap().digest().to_string()
            ));
        })
        .run();
}

#[test]
fn a_long_sweep_leaves_the_editor_free_and_can_be_cancelled() {
    Designer::new()
        .click("Sweep")
        .enter("seeds", "100000")
        .click("Sweep all floors")
        .until("it is under way", |editor| {
            state(editor)
                .sweep
                .job
                .as_ref()
                .is_some_and(|job| job.progress.done() > 0)
        })
        .click("Cancel")
        .until("it ends", |editor| {
            words(editor, "notice") == "The sweep was cancelled."
        })
        .run();
}

#[test]
fn a_shape_that_cannot_be_built_fails_the_sweep_and_shows_among_the_problems() {
    const TOO_TALL: &str = "total = [12, 12]\nroom_h = [5, 30]\nside_chance = 0.0\n";
    Designer::new()
        .then(|_| overwrite("biomes/mosswood/mosswood_1.shape", TOO_TALL))
        .until("it is reported", |editor| {
            words(editor, "problem in mosswood_1.shape").contains("floor 1-1")
        })
        .click("Sweep")
        .enter("seeds", "2")
        .click("Sweep this floor")
        .click("failure")
        .then(|editor| {
            assert!(state(editor).preview.seed.0 < 2);
            assert!(sketch_view(editor)
                .unwrap()
                .words()
                .any(|it| it.contains("could not be built")));
        })
        .run();
}
