//! Elements describe what is on screen. Lengths are in interface pixels, which `Tree` scales to the window.

use crate::layout::{Flow, Layout, Place};
use crate::{label::Label, Kit, Picture, Shape, TextStyle};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment;
use glam::Vec2;

#[derive(Clone)]
pub(crate) enum Content<K: Kit> {
    Panel(Layout, Option<K::Skin>, Vec<Shape>),
    Text(Label<K::Words>),
    Image(Picture),
    Builtin(K::Builtin),
}

#[derive(Clone)]
#[must_use]
pub struct Element<K: Kit> {
    pub hooks: K::Hooks,
    pub(crate) content: Content<K>,
    pub(crate) place: Place,
    /// `None` uses the style's text colour for a text, and no tint for a picture.
    pub(crate) color: Option<Color>,
    pub(crate) opacity: f32,
    pub(crate) children: Vec<Self>,
}

fn element<K: Kit>(content: Content<K>) -> Element<K> {
    Element {
        hooks: Default::default(),
        content,
        place: Place::default(),
        color: None,
        opacity: 1.0,
        children: Vec::new(),
    }
}

fn panel<K: Kit>(flow: Flow, gap: f32) -> Element<K> {
    let layout = Layout {
        flow,
        gap,
        ..Default::default()
    };
    element(Content::Panel(layout, None, Vec::new()))
}

/// Children side by side, each centred vertically.
pub fn row<K: Kit>(gap: f32, children: impl IntoIterator<Item = Element<K>>) -> Element<K> {
    panel(Flow::Row, gap).with(children)
}

/// Children side by side, wrapping onto as many lines as needed.
pub fn lines<K: Kit>(gap: f32, children: impl IntoIterator<Item = Element<K>>) -> Element<K> {
    panel(Flow::Lines, gap).with(children)
}

/// Children one below the other, each as wide as the column.
pub fn column<K: Kit>(gap: f32, children: impl IntoIterator<Item = Element<K>>) -> Element<K> {
    panel(Flow::Column, gap).with(children)
}

/// Children on top of each other, the last in front, each as large as the stack.
pub fn stack<K: Kit>(children: impl IntoIterator<Item = Element<K>>) -> Element<K> {
    panel(Flow::Stack, 0.0).with(children)
}

/// Takes up the room that is left in a row or column.
pub fn spacer<K: Kit>() -> Element<K> {
    stack([]).grow()
}

/// Shapes, placed from the element's top left corner.
pub fn canvas<K: Kit>(shapes: Vec<Shape>) -> Element<K> {
    element(Content::Panel(Layout::default(), None, shapes))
}

pub fn text<K: Kit>(style: TextStyle, words: K::Words) -> Element<K> {
    element(Content::Text(Label {
        words,
        style,
        wraps: false,
        align: HorizontalAlignment::Left,
    }))
}

/// A picture of this height, in its own proportions.
pub fn image<K: Kit>(picture: Picture, height: f32) -> Element<K> {
    let width = height * picture.aspect();
    element(Content::Image(picture)).size(width, height)
}

/// A picture, scaled to fit a square.
pub fn fitted<K: Kit>(picture: Picture, side: f32) -> Element<K> {
    let height = side / picture.aspect().max(1.0);
    image(picture, height).centre()
}

/// One of the engine's built-in controls. The control is built around the element's children.
pub fn builtin<K: Kit>(control: K::Builtin) -> Element<K> {
    element(Content::Builtin(control))
}

impl<K: Kit> Element<K> {
    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn width(mut self, width: f32) -> Self {
        self.place.width = Some(width);
        self
    }

    pub fn height(mut self, height: f32) -> Self {
        self.place.height = Some(height);
        self
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Sets the length along the parent's axis: the width in a row, or the height in a column.
    pub fn fixed(mut self, length: f32) -> Self {
        (self.place.length, self.place.grows) = (Some(length), false);
        self
    }

    /// Takes an equal share of the room that is left in its row or column.
    pub fn grow(mut self) -> Self {
        (self.place.length, self.place.grows) = (None, true);
        self
    }

    /// Keeps the element's own size and aligns it in the spare room: 0 is left or top, 1 is right or bottom.
    pub fn align(mut self, x: f32, y: f32) -> Self {
        self.place.align = Some(Vec2::new(x, y));
        self
    }

    pub fn centre(self) -> Self {
        self.align(0.5, 0.5)
    }

    /// In a row, stretches the element to the row's height.
    pub fn tall(mut self) -> Self {
        self.place.is_tall = true;
        self
    }

    /// In a stack, centres the element on `at`.
    pub fn pin(mut self, at: Vec2) -> Self {
        self.place.pin = Some(at);
        self.centre()
    }

    pub fn padding(mut self, x: f32, y: f32) -> Self {
        if let Content::Panel(layout, ..) = &mut self.content {
            layout.padding = Vec2::new(x, y);
        }
        self
    }

    pub fn skin(mut self, new: K::Skin) -> Self {
        if let Content::Panel(_, skin, _) = &mut self.content {
            *skin = Some(new);
        }
        self
    }

    /// Sets the colour of a text or the tint of a picture.
    pub fn color(mut self, color: Color) -> Self {
        self.color = Some(color);
        self
    }

    /// Sets the opacity of the element and its descendants.
    pub fn opacity(mut self, opacity: f32) -> Self {
        self.opacity = opacity.clamp(0.0, 1.0);
        self
    }

    /// Has no effect unless the element is a text.
    pub fn style(self, style: TextStyle) -> Self {
        self.relabel(|it| it.style = style)
    }

    /// Wraps a text into lines. It then takes all the available width.
    pub fn wrap(self) -> Self {
        self.relabel(|it| it.wraps = true)
    }

    /// Centres each line of a text.
    pub fn centre_lines(self) -> Self {
        self.relabel(|it| it.align = HorizontalAlignment::Center)
    }

    fn relabel(mut self, change: impl FnOnce(&mut Label<K::Words>)) -> Self {
        if let Content::Text(label) = &mut self.content {
            change(label);
        }
        self
    }

    pub fn builtin_mut(&mut self) -> Option<&mut K::Builtin> {
        match &mut self.content {
            Content::Builtin(control) => Some(control),
            _ => None,
        }
    }

    /// The texts of the element and its descendants.
    pub fn words(&self) -> Vec<&K::Words> {
        match &self.content {
            Content::Text(label) => vec![&label.words],
            _ => self.children.iter().flat_map(Self::words).collect(),
        }
    }
}
