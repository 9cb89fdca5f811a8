//! Shows the HUD and the menus, and turns pointer, key and gamepad input into commands.

use super::command::{Browse, Command, Setting, Viewing};
use super::focus::{nearest, step_from, Target};
use super::kit::{Element, GameKit};
use super::screens::{self, Screens};
use super::{context::Context, hud, pointer::Pointer, viewport::Viewport};
use assets::text::{Phrase, Translator};
use base::grid::Vec2;
use elements::{Fonts, Tree};
use fyrox::gui::UserInterface;
use session::input::{Device, Finger, Nav, Signal};
use session::profile::{Level, Settings};
use std::sync::Arc;

/// Percent that a slider moves by.
const SLIDER_STEP: u32 = 5;

/// How far beside a control a touch still presses it, in the display's logical pixels.
const MENU_TOUCH_REACH: f32 = 14.0;
/// In a raid, a touch beside a button must be left to steer.
const RAID_TOUCH_REACH: f32 = 5.0;

/// The result of an input event.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InputResult {
    /// The pointer hit no button.
    Missed,
    Nothing,
    FocusMoved,
    Refused(Phrase),
    Do(Command),
}

pub(crate) struct Interface {
    pub pointer: Pointer,
    kit: GameKit,
    hud: Layer,
    menu: Layer,
    window: Vec2,
    /// The party size of the raid that was last shown.
    raiders: usize,
    /// The pressable controls of the layer that receives input.
    targets: Vec<Target>,
    touch_reach: f32,
    /// The last position of the focus. If its button disappears, the nearest button gets the focus.
    focus_at: Vec2,
    /// The button that a pointer is holding down.
    held: Option<(Finger, Target)>,
}

/// Layers are drawn in the order of their depth.
struct Layer {
    depth: usize,
    tree: Tree<GameKit>,
    /// The window size that the widgets were built for. `None` forces a rebuild.
    built_for: Option<Vec2>,
}

impl Layer {
    fn new(depth: usize) -> Self {
        Self {
            depth,
            tree: Tree::default(),
            built_for: None,
        }
    }

    /// Makes `element` fill the window.
    fn show(
        &mut self,
        element: Element,
        (window, scale): (Vec2, f32),
        kit: &GameKit,
        ui: &mut UserInterface,
    ) {
        if self.built_for.replace(window) != Some(window) {
            self.tree.clear(ui);
        }
        if let Some(root) = self.tree.show(element, scale, kit, ui) {
            ui[root]
                .set_width(window.x)
                .set_height(window.y)
                .set_z_index(self.depth);
        }
        self.tree.fit(kit, window, ui);
    }

    /// The pressable controls, with their bounds from the last layout.
    fn targets(&self, ui: &UserInterface) -> Vec<Target> {
        let controls = self
            .tree
            .iter()
            .filter_map(|it| Some((it.hooks.clone()?, ui[it.widget].screen_bounds())));
        let targets = controls.map(|(control, bounds)| {
            let min = Vec2::new(bounds.x(), bounds.y());
            Target {
                control,
                min,
                max: min + Vec2::new(bounds.w(), bounds.h()),
            }
        });
        targets.collect()
    }
}

impl Interface {
    pub fn new(fonts: Fonts) -> Self {
        Self {
            kit: GameKit {
                translator: Translator::default(),
                fonts: fonts.into(),
                focus: None,
                display_scale: 1.0,
            },
            pointer: Pointer::default(),
            hud: Layer::new(0),
            menu: Layer::new(1),
            window: Vec2::new(1280.0, 720.0),
            raiders: 0,
            targets: Vec::new(),
            touch_reach: 0.0,
            focus_at: Vec2::ZERO,
            held: None,
        }
    }

    pub fn translator(&self) -> &Translator {
        &self.kit.translator
    }

    /// Changes the language, and forces all widgets to be rebuilt.
    pub fn set_translator(&mut self, mut translator: Translator) {
        translator.skip_undrawable(|letter| self.kit.fonts.has(letter));
        self.kit.translator = translator;
        (self.hud.built_for, self.menu.built_for) = (None, None);
    }

    /// The new fonts take effect at the next `set_translator`.
    pub fn set_fonts(&mut self, fonts: Fonts) {
        self.kit.fonts = Arc::new(fonts);
    }

    /// Whether a browser has downloaded a font that a text was missing.
    pub fn has_new_font(&self) -> bool {
        self.kit.fonts.has_new_download()
    }

    pub fn resize(&mut self, window: Vec2, display_scale: f32) {
        (self.window, self.kit.display_scale) = (window.max(Vec2::ONE), display_scale);
    }

    pub fn window(&self) -> Vec2 {
        self.window
    }

    /// The viewports of the menus and of the HUD, in that order.
    pub fn viewports(&self, settings: &Settings) -> [Viewport; 2] {
        Viewport::fit(
            self.window,
            self.kit.display_scale,
            settings.factor(Level::UiScale),
            self.raiders,
        )
    }

    /// Updates the widgets, and returns the command of the focused menu button. The HUD never has the focus.
    pub fn show(
        &mut self,
        ui: &mut UserInterface,
        context: Context,
        screens: &Screens,
    ) -> Option<Command> {
        self.raiders = context
            .live
            .map_or(0, |it| 1 + it.raid.setup().allies.len());
        let [for_menu, for_hud] = self.viewports(context.settings);
        let [menu, hud] = [for_menu, for_hud].map(|viewport| Context {
            viewport,
            ..context
        });
        let (window, kit) = (self.window, &self.kit);
        self.hud
            .show(hud::layer(&hud), (window, for_hud.scale), kit, ui);
        let show_menu = |layer: &mut Layer, ui: &mut UserInterface, focus: Option<Command>| {
            // Touch input needs no focus outline.
            let focus = focus.filter(|_| context.controls.device != Device::Touch);
            layer.show(
                screens::menu(&menu, screens),
                (window, for_menu.scale),
                &GameKit {
                    focus,
                    ..kit.clone()
                },
                ui,
            );
        };
        let wanted = screens.focus;
        show_menu(&mut self.menu, ui, wanted);
        self.touch_reach = if context.is_playing {
            RAID_TOUCH_REACH
        } else {
            MENU_TOUCH_REACH
        };
        if context.is_playing {
            self.targets = self.hud.targets(ui);
            return None;
        }
        self.targets = self.menu.targets(ui);
        let first = self.targets.iter().find(|it| it.control.is_first);
        let focused = match wanted {
            Some(command) => (self.target(command)).or(nearest(self.focus_at, &self.targets)),
            None => first.or(self.targets.first()),
        };
        let (focus, at) = focused.map(|it| (it.control.command, it.centre()))?;
        self.focus_at = at;
        if wanted != Some(focus) {
            show_menu(&mut self.menu, ui, Some(focus));
        }
        Some(focus)
    }

    /// Handles a key or a gamepad in a menu.
    pub fn navigate(&self, nav: Nav, screens: &mut Screens, settings: &Settings) -> InputResult {
        let focused = screens.focus.and_then(|command| self.target(command));
        match (nav, focused) {
            (Nav::Back, _) => InputResult::Do(Browse::Back.into()),
            (Nav::Tab(by), _) => match screens.id().tab(by).map(|tab| Browse::Switch(tab).into()) {
                Some(switch) if self.target(switch).is_some() => InputResult::Do(switch),
                _ => InputResult::Nothing,
            },
            (_, None) => InputResult::Nothing,
            (Nav::Confirm, Some(focused)) => press(focused),
            (Nav::Step(direction), Some(focused)) => match focused.control.command {
                Command::Setting(Setting::Slide(level)) if direction.x != 0.0 => {
                    let step = SLIDER_STEP as i32 * direction.x as i32;
                    let percent = settings.percent(level).saturating_add_signed(step);
                    InputResult::Do(Setting::Set(level, percent).into())
                }
                _ => focus_on(step_from(focused, direction, &self.targets), screens),
            },
        }
    }

    /// Handles a pointer in a raid. A button fires as soon as any pointer presses it, and a timeline follows a drag.
    pub fn pointer_in_raid(&mut self, signal: Signal) -> InputResult {
        if let Signal::PointerDown(finger, at) = signal {
            self.held = self.target_at(finger, at).map(|it| (finger, it.clone()));
        }
        let timeline =
            (self.held.as_ref()).filter(|it| it.1.control.command == Viewing::Scrub.into());
        match (signal, timeline) {
            (
                Signal::PointerDown(finger, at) | Signal::PointerMoved(finger, at),
                Some((by, timeline)),
            ) if finger == *by => InputResult::Do(Viewing::SeekTo(timeline.share_at(at)).into()),
            (Signal::PointerDown(finger, at), _) => self
                .target_at(finger, at)
                .map_or(InputResult::Missed, press),
            (Signal::PointerUp(..) | Signal::PointerLost(_) | Signal::FocusLost, _) => {
                self.held = None;
                InputResult::Missed
            }
            _ => InputResult::Missed,
        }
    }

    /// Handles a pointer in a menu. A button fires when the pointer that pressed it is released over it.
    pub fn pointer_in_menu(&mut self, signal: Signal, screens: &mut Screens) -> InputResult {
        if let Signal::PointerDown(finger, at) = signal {
            self.held = self.target_at(finger, at).map(|it| (finger, it.clone()));
        }
        match signal {
            Signal::PointerDown(finger, at) | Signal::PointerMoved(finger, at) => {
                let held = self.held.as_ref().filter(|(by, _)| *by == finger);
                let moved = focus_on(held.map(|it| &it.1).or(self.target_at(finger, at)), screens);
                held.and_then(|(_, slider)| slide(slider, at))
                    .unwrap_or(moved)
            }
            Signal::PointerUp(finger, at) => {
                let held = self.held.take_if(|(by, _)| *by == finger);
                let command = held.map(|(_, target)| target.control.command);
                let under = self
                    .target_at(finger, at)
                    .filter(|it| Some(it.control.command) == command);
                let under = under
                    .cloned()
                    .filter(|it| self.pointer.accepts_click(at, it.control.command));
                under.as_ref().map_or(InputResult::Nothing, press)
            }
            Signal::MouseDown(_) | Signal::MouseUp(_) | Signal::KeyLabel(..) => {
                InputResult::Nothing
            }
            _ => {
                self.held = None;
                InputResult::Nothing
            }
        }
    }

    fn target(&self, command: Command) -> Option<&Target> {
        self.targets.iter().find(|it| it.control.command == command)
    }

    /// A finger is less exact than a mouse, so it also presses the nearest control within its reach.
    fn target_at(&self, finger: Finger, point: Vec2) -> Option<&Target> {
        let reach = match finger {
            Finger::Mouse => 0.0,
            Finger::Touch(_) => self.touch_reach * self.kit.display_scale,
        };
        let distance = |it: &&Target| point.clamp(it.min, it.max).distance(point);
        let in_reach = self.targets.iter().rev().filter(|it| distance(it) <= reach);
        in_reach.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

fn press(target: &Target) -> InputResult {
    match (&target.control.refusal, target.control.command) {
        (Some(why), _) => InputResult::Refused(why.clone()),
        (None, Command::Setting(Setting::Slide(_))) => InputResult::Nothing,
        (None, command) => InputResult::Do(command),
    }
}

fn focus_on(target: Option<&Target>, screens: &mut Screens) -> InputResult {
    match target.map(|it| it.control.command) {
        Some(command) if screens.focus.replace(command) != Some(command) => InputResult::FocusMoved,
        _ => InputResult::Nothing,
    }
}

/// Uses the slider's bounds from when it was grabbed, because the UI scale slider resizes the menu.
fn slide(slider: &Target, at: Vec2) -> Option<InputResult> {
    let Command::Setting(Setting::Slide(level)) = slider.control.command else {
        return None;
    };
    let (least, most) = level.range().into_inner();
    let steps = (slider.share_at(at) * ((most - least) / SLIDER_STEP) as f32).round() as u32;
    Some(InputResult::Do(
        Setting::Set(level, least + steps * SLIDER_STEP).into(),
    ))
}
