//! The sounds of cover, hazards, the bell, affixes and curses.

use super::{instruments::*, track::*, Recipe};

pub(super) const RECIPES: &[Recipe] = &[
    ("crumble", -17.0, || {
        layers([(0.0, 1.0, rumble(0.5, 700, 90)), (0.03, 0.7, scatter(0.5, 9, |size| knock(420.0 * size)))])
    }),
    ("fuse", -20.0, || Track::noise(0.55).band(4200, 6000, 2).tremolo(45, 0.6).swell(0.1)),
    ("blast", -16.0, || {
        layers([(0.0, 1.0, thud(0.4, 120, 35)), (0.1, 0.5, scatter(0.5, 8, |size| knock(600.0 * size)))])
    }),
    ("simmer", -24.0, || bubbles(0.9, 9, 260.0)),
    ("gush", -21.0, || Track::noise(0.7).band(900, 3200, 1).swell(0.12)),
    ("latch", -18.0, || layers([(0.0, 1.0, knock(1500)), (0.07, 0.7, knock(1100))])),
    ("skewer", -17.0, || layers([(0.0, 0.7, whoosh(0.08, 2000, 5200)), (0.04, 1.0, clang(0.25, 1300))])),
    ("spores", -20.0, || layers([(0.0, 1.0, thud(0.12, 320, 110)), (0.03, 0.6, whoosh(0.6, 2600, 900))])),
    ("rattle", -18.0, || scatter(0.45, 12, |size| knock(950.0 * size))),
    ("toll", -14.0, || layers([(0.0, 1.0, bell(2.2, 50)), (0.0, 0.5, bell(1.6, 62))]).room(1.5, 0.4)),
    ("herald", -16.0, || run(0.16, &[50, 57], |note| horn(0.4, note)).room(0.8, 0.3)),
    ("frost", -21.0, || run(0.04, &[96, 91, 98, 93], |note| bell(0.25, note))),
    ("hex", -19.0, || strings(0.7, &[45, 46, 52], 1100).tremolo(11, 0.6)),
];
