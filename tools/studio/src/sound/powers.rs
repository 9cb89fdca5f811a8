//! The sounds of boons and abilities, of a stagger and of an offer.

use super::{instruments::*, track::*, Recipe};

fn crackle(seconds: f32, count: usize) -> Track {
    scatter(seconds, count, |size| snap(0.015, (3000.0 * size) as i32))
}

pub(super) const RECIPES: &[Recipe] = &[
    ("dash_trail", -22.0, || layers([(0.0, 1.0, whoosh(0.3, 900, 300)), (0.0, 0.6, crackle(0.4, 10))])),
    ("finisher_blast", -16.0, || layers([(0.0, 0.7, horn(0.18, 50)), (0.1, 1.0, clang(0.6, 294))])),
    ("pierce", -22.0, || tone(0.14, 2400, 3400).struck()),
    ("fork", -21.0, || run(0.035, &[74, 77, 81], |note| pluck(0.14, note))),
    ("chain", -21.0, || buzz(0.2, 1500, 700).tremolo(70, 0.9).struck()),
    ("pull", -19.0, || layers([(0.0, 1.0, whoosh(0.25, 2400, 300)), (0.2, 0.8, knock(240))])),
    ("ember_arrows", -22.0, || crackle(0.3, 7)),
    ("thunderclap", -14.0, || layers([(0.0, 1.0, snap(0.07, 3400)), (0.04, 0.9, rumble(0.8, 900, 70))]).room(0.7, 0.3)),
    ("grave_wisp", -21.0, || run(0.1, &[81, 86], |note| flute(0.35, note)).room(0.8, 0.4)),
    ("caltrops", -22.0, || scatter(0.3, 7, |size| clang(0.07, 2600.0 * size))),
    ("wildfire", -18.0, || {
        layers([(0.0, 1.0, Track::noise(0.6).low(300, 3000).swell(0.5)), (0.2, 0.5, crackle(0.5, 13))])
    }),
    ("firepot", -19.0, || layers([(0.0, 1.0, knock(330)), (0.08, 0.7, bubbles(0.3, 4, 200.0))])),
    ("grave_moss", -22.0, || {
        layers([(0.0, 0.6, whoosh(0.4, 2500, 4200)), (0.05, 1.0, run(0.09, &[57, 62], |note| pluck(0.3, note)))])
    }),
    ("false_step", -20.0, || {
        run(0.11, &[69, 69, 69], |note| tone(0.09, hertz(note), hertz(note + 7)).struck()).room(0.6, 0.4)
    }),
    ("echo_arrow", -22.0, || knock(1100).room(1.0, 0.9)),
    ("hush", -23.0, || Track::noise(0.55).band(3600, 2600, 2).swell(0.15)),
    ("carrion_call", -20.0, || run(0.2, &[0, 1], |caw| cry(0.16, 520 - 40 * caw, 400, 1500))),
    ("cutthroat", -20.0, || layers([(0.0, 0.8, whoosh(0.12, 5000, 2500)), (0.05, 1.0, bell(0.35, 89))])),
    ("blight_walker", -22.0, || strings(0.9, &[38, 44, 50], 700).tremolo(7, 0.5)),
    ("vanish", -18.0, || layers([(0.0, 1.0, tone(0.08, 900, 200).struck()), (0.03, 0.7, whoosh(0.5, 1800, 500))])),
    ("still_shade", -27.0, || tone(0.45, 330, 220).swell(0.4)),
    ("sleep_dart", -21.0, || run(0.13, &[81, 77, 74], |note| bell(0.45, note))),
    ("thiefs_dust", -22.0, || scatter(0.5, 11, |size| bell(0.2, (95.0 * size.powf(0.2)) as i32))),
    ("second_wind", -21.0, || layers([(0.0, 1.0, whoosh(0.6, 500, 1400)), (0.25, 0.5, flute(0.4, 74))])),
    ("powder_step", -21.0, || {
        layers([(0.0, 0.9, knock(420)), (0.05, 0.7, Track::noise(0.35).band(5200, 4400, 2).swell(0.1))])
    }),
    ("silent_thunder", -20.0, || {
        layers([(0.0, 0.5, buzz(0.3, 420, 180).tremolo(45, 0.9).struck()), (0.02, 1.0, rumble(0.5, 300, 60))])
    }),
    ("marsh_light", -21.0, || {
        layers([(0.0, 0.7, bubbles(0.35, 5, 320.0)), (0.1, 1.0, flute(0.45, 78))]).room(0.7, 0.3)
    }),
    ("lifeline", -21.0, || run(0.16, &[0, 1], |beat| thud(0.16, 130 - 20 * beat, 55))),
    ("lure", -18.0, || layers([(0.0, 1.0, knock(700)), (0.12, 0.5, knock(860)), (0.19, 0.25, knock(990))])),
    ("smoke", -20.0, || Track::noise(0.8).band(1600, 500, 1).swell(0.08)),
    ("snare", -19.0, || layers([(0.0, 0.6, knock(1300)), (0.06, 1.0, clang(0.2, 620))])),
    ("shove", -15.0, || layers([(0.0, 0.7, whoosh(0.14, 700, 250)), (0.08, 1.0, thud(0.3, 190, 50))])),
    ("firebomb", -18.0, || layers([(0.0, 1.0, tone(0.3, 300, 900).swell(0.3)), (0.0, 0.5, crackle(0.35, 6))])),
    ("stagger", -19.0, || {
        layers([(0.0, 1.0, knock(190)), (0.02, 0.5, tone(0.25, 500, 380).tremolo(22, 0.8).struck())])
    }),
    ("offer", -17.0, || run(0.09, &[62, 69, 74, 77, 81], |note| bell(0.9, note)).room(1.2, 0.4)),
];
