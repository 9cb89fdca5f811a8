//! The sounds of the bosses, the alarm and a milestone. A tell rises, so that the player expects the blow.

use super::{instruments::*, track::*, Recipe};

pub(super) const RECIPES: &[Recipe] = &[
    ("boss_wake", -11.0, || {
        layers([(0.0, 0.7, thud(0.6, 120, 36)), (0.05, 1.0, roar(1.7, 92, 58)), (0.1, 0.3, rumble(1.8, 500, 80))])
            .room(1.5, 0.35)
    }),
    ("boss_phase", -12.0, || {
        let stab = run(0.0, &[38, 45, 51], |note| horn(1.0, note));
        layers([
            (0.0, 0.9, roar(0.8, 70, 130)),
            (0.5, 0.9, thud(0.5, 150, 40)),
            (0.5, 0.8, stab),
            (0.5, 0.4, clang(1.2, 294)),
        ])
        .room(1.3, 0.3)
    }),
    ("boss_die", -11.0, || {
        let fall = layers([(0.0, 1.0, thud(0.7, 120, 32)), (0.0, 0.8, rumble(1.3, 1500, 70)), (0.1, 0.3, debris(0.9))]);
        let relief = run(0.13, &[62, 69, 74, 78], |note| bell(1.6, note));
        layers([(0.0, 0.6, thud(0.3, 220, 60)), (0.0, 0.9, roar(1.5, 150, 40)), (1.1, 1.0, fall), (1.7, 0.4, relief)])
            .room(1.6, 0.35)
    }),
    ("slam_tell", -16.0, || {
        let heave = buzz(0.7, 48, 120).low(300, 1500).tremolo(17, 0.5).swell(0.85).drive(2.0);
        layers([(0.0, 1.0, heave), (0.0, 0.5, Track::noise(0.7).band(200, 1200, 2).swell(0.9))])
    }),
    ("slam", -11.0, || {
        layers([
            (0.0, 1.0, thud(0.55, 140, 34)),
            (0.0, 0.7, snap(0.08, 800)),
            (0.0, 0.7, rumble(0.8, 1100, 70)),
            (0.12, 0.3, debris(0.6)),
        ])
        .room(0.8, 0.25)
    }),
    ("lunge_tell", -16.0, || {
        let scrape = |pitch| Track::noise(0.2).band(pitch, pitch * 2, 2).tremolo(48, 0.7).swell(0.3);
        layers([(0.0, 0.8, scrape(450)), (0.22, 1.0, scrape(600)), (0.3, 0.8, roar(0.4, 80, 140))])
    }),
    ("lunge", -14.0, || {
        let hooves = scatter(0.5, 6, |size| thud(0.12, 190.0 * size, 60));
        layers([(0.0, 1.0, whoosh(0.55, 1700, 260)), (0.0, 0.8, hooves), (0.0, 0.5, roar(0.35, 150, 90))])
    }),
    ("barrage_tell", -17.0, || {
        let ratchet = run(0.075, &[62, 65, 68, 71, 74, 77, 80, 83], |note| knock(hertz(note)));
        layers([(0.0, 1.0, ratchet), (0.0, 0.5, tone(0.7, 180, 620).tremolo(21, 0.6).swell(0.85))]).room(0.5, 0.2)
    }),
    ("barrage", -14.0, || {
        let shell = |note| layers([(0.0, 1.0, thud(0.25, hertz(note), 55)), (0.0, 0.5, snap(0.09, 700))]);
        layers([(0.0, 1.0, run(0.11, &[57, 60, 55], shell)), (0.1, 0.2, tone(0.7, 700, 1700).swell(0.3))])
            .room(0.8, 0.3)
    }),
    ("shriek_tell", -18.0, || {
        let breath = Track::noise(0.75).band(700, 3400, 5).swell(0.9);
        layers([(0.0, 1.0, breath), (0.0, 0.6, buzz(0.75, 14, 50).band(1500, 2600, 8).swell(0.7))])
    }),
    ("shriek", -14.0, || {
        let throats = layers([
            (0.0, 1.0, cry(0.9, 1050, 700, 2200)),
            (0.02, 0.8, cry(0.85, 1480, 960, 1800)),
            (0.0, 0.5, cry(0.9, 350, 240, 1200)),
        ]);
        layers([(0.0, 1.0, throats.drive(2.0)), (0.0, 0.3, whoosh(0.8, 4200, 1800))]).room(1.2, 0.35)
    }),
    ("summon", -16.0, || {
        let voices = run(0.12, &[50, 56, 62], |note| strings(0.8, &[note], 1600).tremolo(9, 0.5));
        layers([
            (0.0, 1.0, voices),
            (0.0, 0.5, whoosh(0.9, 250, 1500)),
            (0.55, 0.6, debris(0.45)),
            (0.55, 0.7, thud(0.3, 130, 50)),
        ])
        .room(1.1, 0.4)
    }),
    ("horn", -13.0, || {
        layers([(0.0, 0.8, horn(0.2, 62)), (0.2, 0.8, horn(0.14, 62)), (0.36, 1.0, horn(0.95, 69))])
            .drive(2.2)
            .room(1.3, 0.4)
    }),
    ("sling", -21.0, || {
        layers([
            (0.0, 0.5, whoosh(0.1, 500, 1000)),
            (0.09, 1.0, whoosh(0.16, 900, 2400)),
            (0.13, 0.7, snap(0.025, 1900)),
        ])
    }),
    ("milestone", -16.0, || {
        let chime = run(0.12, &[65, 69, 72, 77, 81], |note| bell(1.5, note));
        layers([(0.0, 1.0, chime), (0.0, 0.5, strings(1.7, &[53, 60, 69], 1100)), (0.0, 0.5, pluck(1.2, 53))])
            .room(1.5, 0.35)
    }),
];

/// Two slightly detuned voices, with breath noise.
fn roar(seconds: f32, from: i32, to: i32) -> Track {
    let breath = Track::noise(seconds).band(1100, 450, 1.5).tremolo(29, 0.7).swell(0.2);
    layers([
        (0.0, 1.0, cry(seconds, from, to, 560)),
        (0.0, 0.7, cry(seconds, from * 7 / 5, to * 7 / 5, 820)),
        (0.0, 0.5, breath),
    ])
    .drive(2.8)
}

fn debris(seconds: f32) -> Track {
    scatter(seconds, 10, |size| knock(480.0 * size))
}
