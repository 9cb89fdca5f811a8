//! The traits through which the game and the editor each supply their text, skins and widget behaviour.

use crate::{Mesh, TextStyle, Widget};
use fyrox::graph::SceneGraph;
use fyrox_ui::{font::FontResource, BuildContext, Thickness, UserInterface};
use glam::Vec2;
use std::convert::Infallible;
use std::fmt::Debug;

pub trait Kit: Clone {
    /// The content of a text element, before it is converted to a string.
    type Words: Clone + PartialEq;
    type Skin: Skin + Copy + PartialEq;
    type Builtin: Builtin;
    /// An element's event handlers.
    type Hooks: Clone + Default;

    /// Whether a panel clips its content. If it does not, [`Tree::fit`](crate::Tree::fit) makes text fit.
    const CLIPS: bool;

    fn spell(&self, words: &Self::Words) -> String;

    /// `size` is in window pixels.
    fn font(&self, style: TextStyle, size: f32, text: &str) -> FontResource;

    /// Smaller styles are drawn at this size, in window pixels, unless they have to shrink to fit.
    fn least_font_size(&self) -> f32 {
        0.0
    }

    fn text_margin(&self) -> Thickness {
        Thickness::zero()
    }

    /// Applies an element's hooks to its widget. Called for every widget on every update.
    fn apply_hooks(
        &self,
        widget: Widget,
        old: &Self::Hooks,
        new: &Self::Hooks,
        ui: &mut UserInterface,
    );

    fn is_focused(&self, _: &Self::Hooks) -> bool {
        false
    }

    /// Deletes a widget.
    fn discard(widget: Widget, ui: &mut UserInterface) {
        ui.remove_node(widget);
    }
}

/// The look of a panel.
pub trait Skin: Debug + Send + Sync + 'static {
    fn paint(&self, mesh: &mut Mesh, size: Vec2, is_focused: bool);
}

/// One of the engine's own controls, such as a text box.
pub trait Builtin: Clone + PartialEq {
    fn build(&self, children: &[Widget], context: &mut BuildContext) -> Widget;

    /// Whether [`Self::update`] can reuse this control's widget for `new`.
    fn can_become(&self, new: &Self) -> bool;

    fn update(&self, widget: Widget, ui: &UserInterface);
}

/// For a kit that has no skins.
impl Skin for Infallible {
    fn paint(&self, _: &mut Mesh, _: Vec2, _: bool) {
        match *self {}
    }
}

/// For a kit that uses none of the engine's controls.
impl Builtin for Infallible {
    fn build(&self, _: &[Widget], _: &mut BuildContext) -> Widget {
        match *self {}
    }

    fn can_become(&self, _: &Self) -> bool {
        match *self {}
    }

    fn update(&self, _: Widget, _: &UserInterface) {
        match *self {}
    }
}
