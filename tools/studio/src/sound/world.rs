//! The sounds of loot, the corruption, the fort and the menus.

use super::{instruments::*, track::*, Recipe};

fn splinters(seconds: f32, count: usize, pitch: f32) -> Track {
    scatter(seconds, count, |size| knock(pitch * size))
}

fn chimes(gap: f32, notes: &[i32]) -> Track {
    run(gap, notes, |note| bell(0.7, note))
}

pub(super) const RECIPES: &[Recipe] = &[
    ("crack", -25.0, || {
        layers([(0.0, 1.0, clang(0.05, 1500)), (0.02, 0.4, whoosh(0.08, 2400, 3400)), (0.09, 0.8, knock(700))])
    }),
    ("chest_open", -16.0, || {
        let hinge = buzz(0.3, 45, 130).band(700, 1100, 6).swell(0.5);
        let lid = [(0.0, 0.8, clang(0.1, 760)), (0.0, 0.7, knock(210)), (0.06, 0.5, hinge)];
        layers(lid.into_iter().chain([(0.26, 1.0, chimes(0.07, &[74, 78, 81, 86]))])).room(0.9, 0.3)
    }),
    ("crate_break", -16.0, || {
        layers([(0.0, 0.8, thud(0.14, 220, 85)), (0.0, 1.0, snap(0.14, 1500)), (0.01, 0.9, splinters(0.36, 9, 400.0))])
    }),
    ("coin", -21.0, || {
        layers([(0.0, 0.3, clang(0.06, 2600)), (0.0, 0.7, bell(0.14, 88)), (0.06, 1.0, bell(0.36, 93))])
    }),
    ("timber", -20.0, || run(0.07, &[57, 62, 69], |note| knock(hertz(note)))),
    ("blueprint", -21.0, || {
        layers([
            (0.0, 0.8, whoosh(0.2, 2200, 4400).tremolo(34, 0.8)),
            (0.12, 1.0, run(0.08, &[77, 84], |note| pluck(0.4, note))),
        ])
    }),
    ("salve", -21.0, || {
        layers([(0.0, 0.6, clang(0.18, 1980)), (0.03, 1.0, bubbles(0.2, 4, 480.0)), (0.16, 0.6, bell(0.4, 81))])
    }),
    ("gear", -17.0, || {
        let buckles = scatter(0.12, 3, |size| clang(0.14, 950.0 * size));
        layers([
            (0.0, 0.7, buckles),
            (0.0, 0.5, thud(0.1, 200, 110)),
            (0.1, 1.0, run(0.07, &[62, 69, 74, 81], |n| pluck(0.7, n))),
        ])
        .room(0.7, 0.3)
    }),
    ("rustle", -26.0, || {
        layers([
            (0.0, 0.7, whoosh(0.36, 2600, 1900)),
            (0.0, 1.0, scatter(0.3, 15, |size| snap(0.045, (3400.0 * size) as i32))),
        ])
    }),
    ("corruption_warn", -15.0, || {
        let dread = strings(2.0, &[38, 50, 51, 56, 63], 1100).tremolo(6, 0.45);
        layers([(0.0, 1.0, dread), (0.0, 0.7, bell(1.8, 44)), (0.2, 0.3, whoosh(1.7, 300, 1500))]).room(1.5, 0.35)
    }),
    ("corruption_bite", -18.0, || {
        let acid = Track::noise(0.3).band(3600, 900, 3).tremolo(42, 0.8).struck();
        layers([
            (0.0, 0.9, acid),
            (0.0, 1.0, buzz(0.28, 116, 73).low(1200, 300).struck()),
            (0.03, 0.4, bubbles(0.18, 3, 300.0)),
        ])
    }),
    ("extract_call", -13.0, || {
        let call = [(0.0, 0.9, horn(0.5, 50)), (0.42, 1.0, horn(1.3, 57)), (0.42, 0.6, horn(1.3, 45))];
        layers(call.into_iter().chain([(0.0, 0.7, thud(0.5, 130, 52)), (0.42, 0.7, thud(0.7, 130, 48))])).room(1.7, 0.4)
    }),
    ("portal_open", -14.0, || {
        let bloom = [(0.0, 0.5, whoosh(1.1, 250, 3600)), (0.1, 0.8, strings(1.9, &[50, 57, 62, 66], 1900))];
        layers(bloom.into_iter().chain([(0.2, 1.0, chimes(0.09, &[69, 74, 78, 81, 86, 90, 93]))])).room(1.6, 0.45)
    }),
    ("build", -16.0, || {
        let hammering = run(0.13, &[59, 60, 62], |note| knock(hertz(note)));
        layers([(0.0, 1.0, hammering), (0.39, 0.8, thud(0.22, 170, 65)), (0.4, 0.6, chimes(0.06, &[74, 81]))])
            .room(0.5, 0.2)
    }),
    ("deny", -21.0, || {
        run(0.11, &[52, 46], |note| buzz(0.12, hertz(note), hertz(note)).low(900, 600).held(0.006, 0.05))
    }),
    ("tower_shot", -23.0, || {
        layers([(0.0, 1.0, pluck(0.15, 55)), (0.0, 0.6, knock(340)), (0.01, 0.5, whoosh(0.13, 2500, 1300))])
    }),
    ("gate_hit", -19.0, || {
        layers([(0.0, 1.0, knock(250)), (0.0, 0.35, thud(0.18, 180, 85)), (0.03, 0.35, splinters(0.15, 3, 520.0))])
    }),
    ("building_fall", -12.0, || {
        let stones = scatter(1.0, 7, |size| thud(0.2, 170.0 * size, 55));
        layers([(0.0, 1.0, rumble(1.4, 900, 110)), (0.0, 0.8, stones), (0.0, 0.7, splinters(0.9, 14, 300.0))])
            .room(0.9, 0.25)
    }),
    ("times_up", -14.0, || {
        let toll = |note| layers([(0.0, 1.0, bell(1.3, note)), (0.0, 0.4, clang(0.8, hertz(note - 12)))]);
        run(0.27, &[69, 69, 74], toll).room(1.3, 0.35)
    }),
    ("spikes", -11.0, || {
        let blades = scatter(1.1, 17, |size| {
            layers([(0.0, 0.8, whoosh(0.09, 1800, 5200)), (0.04, 1.0, clang(0.3, 1050.0 * size))])
        });
        let quake = [
            (0.0, 0.5, whoosh(0.22, 300, 2600)),
            (0.14, 0.65, thud(0.7, 170, 44)),
            (0.14, 0.7, rumble(1.3, 1500, 100)),
        ];
        layers(quake.into_iter().chain([(0.14, 0.9, blades)])).room(1.2, 0.3)
    }),
    ("win", -14.0, || {
        let chord = run(0.0, &[50, 62, 66, 69, 74], |note| horn(1.4, note));
        let fanfare = [(0.0, 0.6, run(0.15, &[57, 62, 66, 69], |note| horn(0.19, note))), (0.62, 1.0, chord)];
        layers(fanfare.into_iter().chain([(0.62, 0.5, thud(0.5, 140, 60)), (0.7, 0.4, chimes(0.1, &[86, 90, 93, 98]))]))
            .room(1.5, 0.35)
    }),
    ("lose", -16.0, || {
        let lament = run(0.4, &[69, 65, 64, 62], |note| flute(if note == 62 { 1.4 } else { 0.55 }, note));
        layers([(0.0, 0.7, lament), (0.0, 0.7, strings(2.8, &[38, 45, 53], 600)), (1.2, 0.6, bell(1.8, 50))])
            .room(1.8, 0.4)
    }),
    ("ui_move", -28.0, || layers([(0.0, 1.0, pluck(0.08, 81)), (0.0, 0.4, knock(880))])),
    ("ui_press", -22.0, || {
        layers([(0.0, 0.7, knock(440)), (0.0, 1.0, run(0.05, &[74, 81], |note| pluck(0.22, note)))])
    }),
];
