//! The game's [`Kit`] for the `elements` crate, which the editor also uses: texts are translated phrases,
//! panels have skins, and a press sends a command.

use super::{command::Command, focus::Control, theme};
use assets::text::{Phrase, Translator};
use elements::{Fonts, Kit, TextStyle, Widget};
use fyrox::gui::{font::FontResource, UserInterface};
use std::convert::Infallible;
use std::sync::Arc;

pub(super) use super::skin::Skin;
pub(super) use elements::{canvas, column, fitted, image, row, spacer, stack, Picture, Shape};

pub(crate) type Element = elements::Element<GameKit>;

/// The smallest text that is easy to read on a phone, in the display's logical pixels.
pub(super) const LEAST_FONT_SIZE: f32 = 11.0;

#[derive(Clone)]
pub(crate) struct GameKit {
    pub translator: Translator,
    pub fonts: Arc<Fonts>,
    /// The command of the focused button.
    pub focus: Option<Command>,
    /// Window pixels in one of the display's logical pixels.
    pub display_scale: f32,
}

impl Kit for GameKit {
    type Words = Phrase;
    type Skin = Skin;
    type Builtin = Infallible;
    type Hooks = Option<Control>;

    const CLIPS: bool = false;

    fn spell(&self, words: &Phrase) -> String {
        self.translator.spell(words)
    }

    fn font(&self, style: TextStyle, size: f32, text: &str) -> FontResource {
        self.fonts.for_text(text, style.is_bold, size)
    }

    fn least_font_size(&self) -> f32 {
        LEAST_FONT_SIZE * self.display_scale
    }

    /// Names the widget, so that tools that read the widget tree can find the buttons.
    fn apply_hooks(
        &self,
        widget: Widget,
        _: &Self::Hooks,
        control: &Self::Hooks,
        ui: &mut UserInterface,
    ) {
        let name = match control {
            Some(_) if self.is_focused(control) => "Focused button",
            Some(_) => "Button",
            None => "",
        };
        if ui[widget].name() != name {
            ui[widget].set_name(name);
        }
    }

    fn is_focused(&self, control: &Self::Hooks) -> bool {
        control
            .as_ref()
            .is_some_and(|it| Some(it.command) == self.focus)
    }
}

pub(super) fn text(style: TextStyle, words: impl Into<Phrase>) -> Element {
    elements::text(style, words.into()).color(theme::PARCHMENT)
}

pub(super) trait Pressable {
    /// Makes the element a button that sends `command`.
    fn on(self, command: impl Into<Command>) -> Self;

    /// Gives the button the focus when its screen opens.
    fn first(self, is_first: bool) -> Self;

    /// If `why` is given, disables the button: it is faded, and pressing it only shows `why`.
    fn disable(self, why: Option<Phrase>) -> Self;
}

impl Pressable for Element {
    fn on(mut self, command: impl Into<Command>) -> Self {
        self.hooks = Some(Control::new(command.into()));
        self
    }

    fn first(mut self, is_first: bool) -> Self {
        if let Some(control) = &mut self.hooks {
            control.is_first = is_first;
        }
        self
    }

    fn disable(mut self, why: Option<Phrase>) -> Self {
        let (Some(control), Some(why)) = (&mut self.hooks, why) else {
            return self;
        };
        control.refusal = Some(why);
        self.opacity(theme::DISABLED_OPACITY)
    }
}
