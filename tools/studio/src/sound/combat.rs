//! The sounds of the raider, the enemies and their weapons.

use super::{instruments::*, track::*, Recipe};

pub(super) const RECIPES: &[Recipe] = &[
    ("step", -29.0, || layers([(0.0, 0.55, thud(0.06, 300, 140)), (0.008, 1.0, snap(0.08, 900))])),
    ("dash", -18.0, || layers([(0.0, 1.0, whoosh(0.28, 450, 2600)), (0.0, 0.4, thud(0.1, 170, 80))])),
    ("bow_draw", -25.0, || {
        let creak = buzz(0.5, 22, 75).band(650, 1300, 7).swell(0.7);
        layers([(0.0, 1.0, creak), (0.0, 0.2, whoosh(0.5, 900, 1800)), (0.0, 0.4, knock(620))])
    }),
    ("bow_shot", -17.0, || {
        layers([(0.0, 1.0, pluck(0.24, 50)), (0.0, 0.6, snap(0.03, 2600)), (0.0, 0.5, whoosh(0.2, 3200, 1100))])
    }),
    ("reload", -23.0, || {
        layers([
            (0.0, 0.7, scatter(0.16, 4, |size| knock(900.0 * size))),
            (0.1, 0.4, whoosh(0.16, 1400, 2800)),
            (0.27, 1.0, knock(520)),
        ])
    }),
    ("hit", -17.0, || layers([(0.0, 1.0, thud(0.13, 300, 105)), (0.0, 0.8, snap(0.06, 1700))])),
    ("crit", -14.0, || {
        layers([(0.0, 1.0, thud(0.2, 340, 80)), (0.0, 0.8, snap(0.08, 2600)), (0.015, 0.6, clang(0.4, 1175))])
            .room(0.4, 0.2)
    }),
    ("melee", -18.0, || layers([(0.0, 1.0, whoosh(0.15, 1200, 4200)), (0.06, 0.35, clang(0.16, 1900))])),
    ("backstab", -13.0, || {
        let steel =
            [(0.0, 0.6, whoosh(0.11, 2000, 5200)), (0.07, 0.4, clang(0.5, 1760)), (0.07, 0.7, snap(0.14, 1200))];
        layers(steel.into_iter().chain([(0.07, 0.55, thud(0.3, 280, 60))])).room(0.6, 0.25)
    }),
    ("hurt", -14.0, || {
        layers([(0.0, 0.7, thud(0.16, 260, 85)), (0.0, 0.5, snap(0.07, 1300)), (0.02, 0.9, cry(0.22, 230, 150, 680))])
    }),
    ("player_die", -13.0, || {
        let fall =
            [(0.0, 0.9, thud(0.3, 200, 55)), (0.02, 0.9, cry(0.7, 240, 85, 720)), (0.5, 0.5, thud(0.4, 160, 50))];
        layers(fall.into_iter().chain([(0.5, 0.6, bell(1.8, 50))])).room(1.4, 0.35)
    }),
    ("enemy_die", -17.0, || {
        layers([(0.0, 1.0, cry(0.3, 480, 130, 1100)), (0.0, 0.5, snap(0.16, 900)), (0.17, 0.7, thud(0.16, 150, 60))])
    }),
    ("swig", -19.0, || {
        let gulps = run(0.15, &[55, 57, 60], |note| tone(0.11, hertz(note), hertz(note + 11)).swell(0.3));
        layers([
            (0.0, 0.7, tone(0.04, 500, 1100).struck()),
            (0.1, 1.0, gulps),
            (0.52, 0.5, run(0.07, &[81, 86], |n| bell(0.5, n))),
        ])
    }),
    ("spotted", -14.0, || {
        let stab = layers([(0.0, 0.8, horn(0.1, 69)), (0.08, 1.0, horn(0.3, 75)), (0.08, 0.6, horn(0.3, 62))]);
        layers([(0.0, 1.0, stab), (0.0, 0.7, thud(0.25, 170, 70))]).room(0.6, 0.25)
    }),
    ("search", -22.0, || {
        layers([(0.0, 0.8, pluck(0.2, 62)), (0.14, 1.0, tone(0.26, 370, 523).swell(0.3))]).room(0.5, 0.25)
    }),
    ("windup", -19.0, || {
        layers([
            (0.0, 1.0, buzz(0.38, 170, 620).low(500, 2800).tremolo(26, 0.5).swell(0.85)),
            (0.3, 0.5, bell(0.18, 93)),
        ])
    }),
    ("web_shot", -20.0, || {
        layers([
            (0.0, 1.0, Track::noise(0.2).band(3200, 700, 4).tremolo(55, 0.7).struck()),
            (0.0, 0.6, tone(0.1, 900, 260).struck()),
        ])
    }),
    ("fire_bolt", -18.0, || {
        let roar = Track::noise(0.42).low(2400, 350).tremolo(31, 0.4).swell(0.12);
        layers([
            (0.0, 1.0, roar),
            (0.0, 0.5, thud(0.16, 240, 90)),
            (0.04, 0.4, scatter(0.34, 9, |_| snap(0.012, 3600))),
        ])
    }),
    ("bone_arrow", -19.0, || {
        layers([(0.0, 0.8, pluck(0.14, 57)), (0.0, 1.0, knock(820)), (0.02, 0.4, tone(0.22, 2500, 1400).swell(0.2))])
    }),
    ("warden_bolt", -17.0, || {
        let wisps =
            run(0.045, &[74, 77, 80], |note| tone(0.32, hertz(note), hertz(note - 12)).tremolo(38, 0.6).struck());
        layers([(0.0, 1.0, wisps), (0.0, 0.5, thud(0.22, 160, 70))]).room(0.8, 0.4)
    }),
    ("rocket", -16.0, || {
        let motor = Track::noise(0.7).band(500, 2400, 1.2).tremolo(44, 0.4).swell(0.2);
        layers([(0.0, 1.0, thud(0.2, 190, 60)), (0.0, 0.9, motor), (0.08, 0.14, tone(0.6, 700, 1500).swell(0.5))])
    }),
    ("heavy_bolt", -15.0, || {
        let beam = buzz(0.42, 720, 62).low(4200, 400).struck().drive(2.5);
        layers([(0.0, 1.0, beam), (0.0, 0.8, thud(0.32, 150, 46)), (0.0, 0.3, clang(0.4, 415))]).room(0.6, 0.25)
    }),
    ("bomb", -18.0, || {
        let fuse = Track::noise(0.6).band(4600, 5200, 2).tremolo(19, 0.6).held(0.05, 0.3);
        layers([
            (0.0, 1.0, tone(0.16, 130, 340).struck()),
            (0.04, 0.25, fuse),
            (0.1, 0.2, tone(0.5, 1300, 750).swell(0.4)),
        ])
    }),
    ("explosion", -11.0, || {
        let debris = scatter(0.7, 12, |size| snap(0.04, (1700.0 * size) as i32));
        layers([(0.0, 1.0, rumble(1.0, 2600, 90)), (0.0, 0.9, thud(0.6, 130, 36)), (0.14, 0.25, debris)])
            .room(0.9, 0.25)
    }),
    ("swat", -18.0, || {
        layers([
            (0.0, 1.0, whoosh(0.17, 1500, 380)),
            (0.0, 0.45, cry(0.14, 150, 110, 560)),
            (0.1, 0.5, thud(0.09, 200, 100)),
        ])
    }),
    ("hunter_step", -23.0, || {
        layers([(0.0, 0.6, thud(0.15, 210, 80)), (0.01, 1.0, snap(0.16, 520)), (0.04, 0.25, clang(0.12, 1400))])
    }),
    ("nest_wake", -14.0, || {
        let roar = layers([(0.0, 1.0, cry(1.1, 62, 96, 520)), (0.15, 0.5, cry(0.9, 310, 440, 1300))]).drive(2.0);
        layers([(0.0, 1.0, roar), (0.0, 0.4, bubbles(0.9, 11, 160.0))]).room(1.0, 0.3)
    }),
    ("nest_birth", -18.0, || {
        let squelch = Track::noise(0.25).band(350, 1500, 5).tremolo(33, 0.7).swell(0.6);
        layers([(0.0, 0.8, squelch), (0.1, 1.0, bubbles(0.25, 5, 240.0)), (0.28, 0.5, cry(0.16, 620, 820, 1700))])
    }),
    ("nest_die", -12.0, || {
        let burst =
            [(0.0, 1.0, rumble(0.7, 1400, 120)), (0.0, 0.8, thud(0.5, 140, 40)), (0.05, 0.9, cry(1.2, 380, 55, 950))];
        layers(burst.into_iter().chain([(0.2, 0.5, bubbles(1.1, 16, 190.0))])).room(1.1, 0.3)
    }),
];
