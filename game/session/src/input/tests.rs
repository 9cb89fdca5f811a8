//! From signals to intents, with no window.

use super::bindings::{Action, Bindings};
use super::controls::{Controls, Nav};
use super::pad_button::PadButton;
use super::signal::{Finger, Signal, SignalTranslator};
use approx::assert_abs_diff_eq;
use assets::ActionInput;
use base::grid::Vec2;
use fyrox::event::WindowEvent;
use fyrox::keyboard::KeyCode;
use shadow_raiders::Intent;
use Signal::*;

const RULES: ActionInput = ActionInput {
    stick_radius: 56.0,
    stick_dead: 0.15,
    tap_time: 0.26,
    tap_travel: 12.0,
    dash_cd: 0.9,
    dash_cue_range: 380.0,
};
const FIRST: Finger = Finger::Touch(1);
const SECOND: Finger = Finger::Touch(2);
const ANCHOR: Vec2 = Vec2::new(300.0, 300.0);

#[derive(Default)]
struct Hands {
    controls: Controls,
    bindings: Bindings,
    taps: u32,
}

impl Hands {
    /// The intent of the tick after these signals.
    fn after(&mut self, signals: &[Signal]) -> Intent {
        for &signal in signals {
            let press = self.controls.handle_signal(signal, &self.bindings);
            press
                .action
                .into_iter()
                .for_each(|it| self.controls.press(it));
            if let Some(at) = signal.position() {
                self.taps += u32::from(self.controls.handle_pointer(signal, at, &RULES));
            }
        }
        self.controls.next_intent(&self.bindings, &RULES)
    }

    fn dragged(&mut self, x: f32) -> Intent {
        self.after(&[PointerMoved(FIRST, ANCHOR + Vec2::X * x)])
    }
}

fn down(key: KeyCode) -> Signal {
    KeyDown(key, None)
}

#[test]
fn a_key_steers_by_its_place_and_is_named_by_what_it_types() {
    let mut azerty = Hands::default();
    assert_eq!(
        azerty.after(&[KeyDown(KeyCode::KeyW, Some('z'))]).steer,
        Vec2::NEG_Y
    );
    let caps = [KeyCode::KeyW, KeyCode::KeyZ, KeyCode::KeyS].map(|key| azerty.controls.cap(key));
    assert_eq!(caps, ["Z", "W", "S"]);
}

#[test]
fn a_letter_that_sits_on_a_signs_key_renames_no_other_key() {
    let mut azerty = Hands::default();
    azerty.after(&[KeyDown(KeyCode::Semicolon, Some('m'))]);
    assert_eq!(azerty.controls.cap(KeyCode::KeyM), "M");
    azerty.after(&[
        KeyDown(KeyCode::KeyM, Some(',')),
        KeyDown(KeyCode::KeyM, Some('?')),
    ]);
    assert_eq!(azerty.controls.cap(KeyCode::KeyM), ",");
}

#[test]
fn a_diagonal_is_no_faster_and_opposite_keys_cancel() {
    let mut hands = Hands::default();
    let diagonal = hands
        .after(&[down(KeyCode::KeyW), down(KeyCode::ArrowRight)])
        .steer;
    assert!(diagonal.abs_diff_eq(Vec2::new(1.0, -1.0).normalize(), 1e-6));
    assert_eq!(hands.after(&[down(KeyCode::KeyA)]).steer, Vec2::NEG_Y);
}

#[test]
fn a_press_lasts_one_tick_however_long_the_key_repeats() {
    let mut hands = Hands::default();
    assert!(hands.after(&[down(KeyCode::Space)]).dash);
    assert!(!hands.after(&[down(KeyCode::Space)]).dash);
    assert!(
        hands
            .after(&[KeyUp(KeyCode::Space), down(KeyCode::Space)])
            .dash
    );
}

#[test]
fn a_key_pressed_and_released_within_one_slow_frame_still_counts() {
    let mut hands = Hands::default();
    assert_eq!(
        hands
            .after(&[down(KeyCode::KeyD), KeyUp(KeyCode::KeyD)])
            .steer,
        Vec2::X
    );
    assert_eq!(hands.after(&[]).steer, Vec2::ZERO);
}

#[test]
fn binding_a_key_that_is_in_use_swaps_the_two() {
    let mut hands = Hands::default();
    hands.bindings.bind_key(Action::Dash, KeyCode::KeyE);
    let intent = hands.after(&[down(KeyCode::KeyE)]);
    assert!(intent.dash && !intent.build);
    assert!(hands.after(&[down(KeyCode::Space)]).build);
}

#[test]
fn an_arrow_key_with_another_job_no_longer_steers() {
    let mut hands = Hands::default();
    hands.bindings.bind_key(Action::Salve, KeyCode::ArrowUp);
    let intent = hands.after(&[down(KeyCode::ArrowUp)]);
    assert_eq!((intent.salve, intent.steer), (true, Vec2::ZERO));
}

#[test]
fn the_stick_has_a_dead_zone_saturates_and_keeps_its_anchor() {
    let mut hands = Hands::default();
    hands.after(&[PointerDown(FIRST, ANCHOR)]);
    let resting = hands.dragged(8.0);
    assert_eq!((resting.steer, resting.stick_held), (Vec2::ZERO, true));
    assert_abs_diff_eq!(hands.dragged(9.0).steer.x, 9.0 / 56.0);
    assert_abs_diff_eq!(hands.dragged(5000.0).steer.x, 1.0, epsilon = 1e-6);
    assert_abs_diff_eq!(hands.dragged(28.0).steer.x, 0.5);
    assert_eq!(hands.after(&[PointerLost(FIRST)]), Intent::default());
}

#[test]
fn a_second_finger_neither_steers_nor_taps_nor_lifts_the_stick() {
    let mut hands = Hands::default();
    hands.after(&[PointerDown(FIRST, ANCHOR)]);
    let steering = hands.dragged(56.0);
    let tap = [
        PointerDown(SECOND, Vec2::ZERO),
        PointerUp(SECOND, Vec2::ZERO),
    ];
    let swipe = [
        PointerDown(SECOND, Vec2::ZERO),
        PointerMoved(SECOND, ANCHOR),
    ];
    assert_eq!(
        (hands.after(&tap), hands.after(&swipe)),
        (steering, steering)
    );
    let lifted = [PointerUp(FIRST, ANCHOR), PointerMoved(SECOND, Vec2::ZERO)];
    assert_eq!((hands.after(&lifted), hands.taps), (Intent::default(), 0));
}

#[test]
fn a_tap_is_both_short_and_still() {
    for (seconds, travel, taps) in [(0.25, 11.0, 1), (0.27, 11.0, 0), (0.25, 13.0, 0)] {
        let mut hands = Hands::default();
        hands.after(&[PointerDown(FIRST, ANCHOR)]);
        hands.controls.advance(seconds);
        hands.dragged(travel);
        hands.after(&[PointerUp(FIRST, ANCHOR)]);
        assert_eq!(hands.taps, taps, "{seconds} s, {travel} px");
    }
}

#[test]
fn a_pad_steers_by_its_stick_until_it_is_unplugged() {
    let mut hands = Hands::default();
    assert_eq!(hands.after(&[PadStick(Vec2::X * 0.1)]).steer, Vec2::ZERO);
    let intent = hands.after(&[PadStick(Vec2::X * 0.6), PadDown(PadButton::South)]);
    assert_eq!((intent.steer, intent.dash), (Vec2::X * 0.6, true));
    assert_eq!(hands.after(&[PadUnplugged]), Intent::default());
}

#[test]
fn a_tilted_pad_stick_steps_once_in_a_menu_and_then_repeats() {
    let Hands {
        mut controls,
        bindings,
        ..
    } = Hands::default();
    let step = Some(Nav::Step(Vec2::Y));
    assert_eq!(
        controls
            .handle_signal(PadStick(Vec2::new(0.2, 0.8)), &bindings)
            .nav,
        step
    );
    assert_eq!(
        controls
            .handle_signal(PadStick(Vec2::new(0.1, 0.9)), &bindings)
            .nav,
        None
    );
    assert_eq!([0.3, 0.15].map(|it| controls.advance(it)), [None, step]);
}

#[test]
fn losing_focus_releases_everything() {
    let mut hands = Hands::default();
    hands.after(&[
        down(KeyCode::KeyW),
        PadDown(PadButton::Left),
        PointerDown(FIRST, ANCHOR),
    ]);
    assert_eq!(
        hands.after(&[down(KeyCode::Space), FocusLost]),
        Intent::default()
    );
}

#[test]
fn a_window_that_never_had_the_focus_has_not_lost_it() {
    let mut translator = SignalTranslator::default();
    let signals = [false, true, false].map(|it| translator.translate(&WindowEvent::Focused(it)));
    assert_eq!(signals, [None, None, Some(FocusLost)]);
}

#[test]
fn lurk_is_held_on_a_key_a_mouse_button_and_a_pad() {
    use super::mouse::MouseButton::Back;
    let (key, button) = (KeyCode::ShiftLeft, PadButton::LeftBumper);
    for (press, release) in [
        (down(key), KeyUp(key)),
        (MouseDown(Back), MouseUp(Back)),
        (PadDown(button), PadUp(button)),
    ] {
        let mut hands = Hands::default();
        let lurks = [&[press][..], &[], &[release]].map(|it| hands.after(it).lurk);
        assert_eq!(lurks, [true, true, false], "{press:?}");
    }
}

#[test]
fn lurk_toggles_from_the_screens_button_and_from_a_key_once_the_player_has_chosen_that() {
    let mut hands = Hands::default();
    let mut touch = || {
        hands.controls.press(Action::Lurk);
        [hands.after(&[]).lurk, hands.after(&[]).lurk]
    };
    assert_eq!([touch(), touch()], [[true, true], [false, false]]);

    hands.controls.lurking.keys_toggle = true;
    hands.bindings.bind_key(Action::Lurk, KeyCode::KeyC);
    let (press, release) = (down(KeyCode::KeyC), KeyUp(KeyCode::KeyC));
    let lurks = [press, release, press, release].map(|it| hands.after(&[it]).lurk);
    assert_eq!(lurks, [true, true, false, false]);
}
