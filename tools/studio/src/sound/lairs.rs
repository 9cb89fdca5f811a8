//! The sounds of creatures' special acts, of doors, levers and keys, and of goals.

use super::{instruments::*, track::*, Recipe};

fn creak(seconds: f32, from: i32, to: i32) -> Track {
    buzz(seconds, from, to).band(600, 1000, 6).swell(0.5)
}

fn leaves(seconds: f32, count: usize) -> Track {
    scatter(seconds, count, |size| snap(0.05, (3200.0 * size) as i32))
}

pub(super) const RECIPES: &[Recipe] = &[
    ("shaman_chant", -19.0, || {
        let voice = run(0.19, &[50, 53, 57], |note| cry(0.32, hertz(note) as i32, hertz(note) as i32, 620));
        let charms = run(0.07, &[81, 86, 89], |note| bell(0.45, note));
        layers([(0.0, 1.0, voice), (0.0, 0.25, leaves(0.4, 5)), (0.42, 0.45, charms)]).room(0.7, 0.3)
    }),
    ("magpie_chatter", -21.0, || {
        run(0.07, &[0, 1, 0, 2, 1, 3], |drop| {
            layers([(0.0, 1.0, cry(0.06, 980 - 50 * drop, 700, 2300)), (0.0, 0.6, snap(0.04, 3000))])
        })
    }),
    ("shrieker_cry", -15.0, || {
        let breath = whoosh(0.8, 2400, 3800);
        layers([(0.0, 1.0, cry(0.9, 820, 1250, 2200)), (0.02, 0.7, cry(0.85, 1160, 1700, 2800)), (0.0, 0.3, breath)])
            .drive(1.6)
            .room(0.7, 0.25)
    }),
    ("beater_thrash", -19.0, || {
        run(0.24, &[260, 220], |pitch| {
            layers([(0.0, 0.6, whoosh(0.12, 700, 2400)), (0.09, 1.0, knock(pitch)), (0.09, 0.8, leaves(0.22, 11))])
        })
    }),
    ("mourner_wail", -17.0, || {
        let wail = layers([(0.0, 0.7, cry(0.4, 392, 587, 900)), (0.2, 1.0, cry(1.0, 587, 330, 950))]);
        layers([(0.0, 0.6, run(0.2, &[86, 86], |note| bell(0.6, note))), (0.1, 1.0, wail)]).room(1.2, 0.4)
    }),
    ("rearguard_step", -27.0, || {
        layers([(0.0, 0.5, thud(0.07, 170, 95)), (0.01, 1.0, clang(0.13, 1240)), (0.07, 0.4, clang(0.09, 1660))])
    }),
    ("door_open", -20.0, || {
        layers([(0.0, 0.8, clang(0.07, 900)), (0.0, 0.7, knock(320)), (0.06, 0.8, creak(0.42, 48, 125))]).room(0.4, 0.2)
    }),
    ("door_shut", -18.0, || {
        let slam = [(0.14, 1.0, thud(0.22, 160, 60)), (0.14, 0.8, knock(210)), (0.2, 0.35, clang(0.08, 820))];
        layers(slam.into_iter().chain([(0.0, 0.35, creak(0.17, 110, 60))])).room(0.5, 0.22)
    }),
    ("lever", -19.0, || {
        let ratchet = run(0.04, &[900, 1000, 1120, 1250], knock);
        layers([(0.0, 0.55, ratchet), (0.18, 1.0, thud(0.16, 210, 90)), (0.18, 0.7, clang(0.2, 520))])
    }),
    ("key_taken", -19.0, || {
        let jingle = scatter(0.12, 4, |size| clang(0.1, 2300.0 * size));
        layers([(0.0, 0.6, jingle), (0.08, 1.0, run(0.07, &[81, 86, 93], |note| bell(0.45, note)))])
    }),
    ("goal_met", -17.0, || {
        let call = run(0.11, &[62, 69, 74], |note| horn(if note == 74 { 0.5 } else { 0.14 }, note));
        layers([(0.0, 1.0, call), (0.22, 0.6, run(0.07, &[86, 90, 93], |note| bell(0.6, note)))]).room(0.8, 0.3)
    }),
    ("goal_failed", -18.0, || {
        let call = run(0.18, &[57, 53, 49], |note| horn(if note == 49 { 0.6 } else { 0.22 }, note));
        layers([(0.0, 1.0, call), (0.36, 0.6, thud(0.35, 130, 50))]).room(0.8, 0.3)
    }),
];
