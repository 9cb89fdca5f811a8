//! The sounds of lamps, loud ground, a guard who finds evidence, and the alarm levels.

use super::{instruments::*, track::*, Recipe};

pub(super) const RECIPES: &[Recipe] = &[
    ("snuff", -25.0, || {
        let puff = Track::noise(0.2).band(1100, 380, 0.9).low(2400, 1200).swell(0.15);
        layers([(0.0, 1.0, puff), (0.08, 0.12, Track::noise(0.3).band(4500, 3200, 2).swell(0.2))])
    }),
    ("lamp_break", -17.0, || {
        layers([
            (0.0, 0.9, knock(380)),
            (0.0, 1.0, snap(0.12, 3400)),
            (0.02, 0.7, scatter(0.36, 8, |size| clang(0.16, 2100.0 * size))),
            (0.05, 0.35, whoosh(0.35, 1500, 400)),
        ])
    }),
    ("lamp_light", -22.0, || {
        layers([
            (0.0, 0.5, snap(0.06, 3200)),
            (0.04, 1.0, Track::noise(0.55).low(350, 1500).tremolo(19, 0.35).swell(0.3)),
            (0.2, 0.4, scatter(0.45, 6, |size| snap(0.02, (2800.0 * size) as i32))),
        ])
    }),
    ("loud_step", -21.0, || {
        let crunch = scatter(0.17, 11, |size| snap(0.04 * size, (2100.0 * size) as i32));
        layers([(0.0, 0.5, thud(0.08, 240, 110)), (0.005, 1.0, crunch.drive(1.6))])
    }),
    ("evidence", -18.0, || {
        layers([(0.0, 0.8, cry(0.26, 105, 175, 560)), (0.0, 0.7, pluck(0.6, 45)), (0.12, 1.0, horn(0.45, 46))])
            .room(0.4, 0.2)
    }),
    ("alarm_1", -17.0, || layers([(0.0, 0.8, horn(0.3, 50)), (0.28, 1.0, horn(0.7, 53))]).room(0.8, 0.3)),
    ("alarm_3", -13.0, || {
        layers([
            (0.0, 0.9, run(0.14, &[57, 62, 57, 62, 65], |note| horn(0.16, note))),
            (0.7, 1.0, horn(0.65, 69)),
            (0.7, 0.6, horn(0.65, 63)),
            (0.0, 0.6, run(0.175, &[74; 6], |note| great_bell(0.5, note))),
            (0.0, 0.6, run(0.35, &[0; 3], |_| thud(0.3, 130, 55))),
        ])
        .room(0.55, 0.3)
    }),
];
