//! Keeps `fyrox-ui` widgets in sync with a tree of elements. Widgets are reused where possible, so a field
//! keeps its focus and a list keeps its scroll position while other values change.

use crate::layout::{Flow, Place, TextKind};
use crate::panel::{Arrangement, Paint, Panel};
use crate::{element::Content, ink, Builtin, Element, Kit, Skin, Widget};
use fyrox_ui::image::{Image, ImageBuilder};
use fyrox_ui::style::{resource::StyleResourceExt, Style};
use fyrox_ui::widget::{WidgetBuilder, WidgetMaterial};
use fyrox_ui::{brush::Brush, core::color::Color, text::TextBuilder};
use fyrox_ui::{UiNode, UserInterface, VerticalAlignment};
use std::mem::{replace, take};
use std::sync::Arc;

const SHADOW: Color = Color::opaque(0x0b, 0x08, 0x14);

pub struct Tree<K: Kit> {
    pub(crate) root: Option<Mounted<K>>,
    /// Window pixels per interface pixel.
    pub(crate) scale: f32,
}

/// A widget, and the element that it last showed.
pub struct Mounted<K: Kit> {
    pub widget: Widget,
    pub hooks: K::Hooks,
    pub children: Vec<Self>,
    pub(crate) content: Content<K>,
    /// The colour and opacity. `None` until the first update.
    tint: Option<(Option<Color>, f32)>,
    text_kind: TextKind,
    /// How many steps the text inside it has been shrunk by.
    pub(crate) steps: u8,
    /// The font size that a text was last given.
    pub(crate) font_size: Option<f32>,
}

impl<K: Kit> Default for Tree<K> {
    fn default() -> Self {
        Self {
            root: None,
            scale: 1.0,
        }
    }
}

impl<K: Kit> Tree<K> {
    /// Updates the widgets to match `element`. Returns the root widget if it is new, for the caller to place.
    pub fn show(
        &mut self,
        element: Element<K>,
        scale: f32,
        kit: &K,
        ui: &mut UserInterface,
    ) -> Option<Widget> {
        if replace(&mut self.scale, scale) != scale {
            self.clear(ui);
        }
        let (element, is_new) = (crate::stack([element]), self.root.is_none());
        let mut sync = Reconciler { kit, ui, scale };
        let root = self.root.get_or_insert_with(|| sync.mount(&element));
        sync.update(root, element, 1.0);
        let widget = root.widget;
        self.update_text(kit, ui);
        is_new.then_some(widget)
    }

    /// The next [`Self::show`] builds everything anew.
    pub fn clear(&mut self, ui: &mut UserInterface) {
        if let Some(root) = self.root.take() {
            K::discard(root.widget, ui);
        }
    }

    /// Every widget, parents before their children.
    pub fn iter(&self) -> impl Iterator<Item = &Mounted<K>> {
        let mut pending = Vec::from_iter(&self.root);
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.children.iter().rev());
            Some(next)
        })
    }

    pub fn find(&mut self, widget: Widget) -> Option<&mut Mounted<K>> {
        self.root.as_mut()?.find(widget)
    }
}

impl<K: Kit> Mounted<K> {
    pub fn builtin(&self) -> Option<&K::Builtin> {
        match &self.content {
            Content::Builtin(control) => Some(control),
            _ => None,
        }
    }

    /// For recording a user's edit of a control, so that the next update restores the value if the edit is refused.
    pub fn builtin_mut(&mut self) -> Option<&mut K::Builtin> {
        match &mut self.content {
            Content::Builtin(control) => Some(control),
            _ => None,
        }
    }

    fn find(&mut self, widget: Widget) -> Option<&mut Self> {
        if self.widget == widget {
            return Some(self);
        }
        self.children.iter_mut().find_map(|it| it.find(widget))
    }

    fn can_become(&self, new: &Element<K>) -> bool {
        match (&self.content, &new.content) {
            (Content::Builtin(old), Content::Builtin(control)) => {
                old.can_become(control)
                    && self.children.len() == new.children.len()
                    && (self.children.iter().zip(&new.children))
                        .all(|(old, new)| old.can_become(new))
            }
            (old, new) => std::mem::discriminant(old) == std::mem::discriminant(new),
        }
    }
}

struct Reconciler<'a, K> {
    kit: &'a K,
    ui: &'a mut UserInterface,
    scale: f32,
}

impl<K: Kit> Reconciler<'_, K> {
    /// Creates a widget of the right kind, for [`Self::update`] to fill in.
    fn mount(&mut self, element: &Element<K>) -> Mounted<K> {
        let base = |material: &fyrox::material::MaterialResource| {
            WidgetBuilder::new()
                .with_clip_to_bounds(K::CLIPS)
                .with_material(WidgetMaterial(material.clone()))
        };
        let mut children = Vec::new();
        let widget = match &element.content {
            Content::Panel(..) => {
                let context = &mut self.ui.build_ctx();
                let widget = base(&ink::PLAIN).build(context);
                context.add_node(UiNode::new(Panel {
                    widget,
                    ..Default::default()
                }))
            }
            Content::Text(_) => {
                TextBuilder::new(base(&ink::GLYPHS).with_margin(self.kit.text_margin()))
                    .with_vertical_text_alignment(VerticalAlignment::Top)
                    .with_shadow_brush(Brush::Solid(SHADOW))
                    .with_trim_text(K::CLIPS)
                    .build(&mut self.ui.build_ctx())
                    .to_base()
            }
            Content::Image(_) => ImageBuilder::new(base(&ink::PICTURE))
                .with_sync_with_texture_size(false)
                .build(&mut self.ui.build_ctx())
                .to_base(),
            Content::Builtin(control) => {
                children.extend(element.children.iter().map(|it| self.mount(it)));
                let inside = Vec::from_iter(children.iter().map(|it| it.widget));
                control.build(&inside, &mut self.ui.build_ctx())
            }
        };
        Mounted {
            widget,
            hooks: Default::default(),
            children,
            content: element.content.clone(),
            tint: None,
            text_kind: TextKind::None,
            steps: 0,
            font_size: None,
        }
    }

    /// Returns whether anything changed that requires the text to be fitted again.
    fn update(
        &mut self,
        mounted: &mut Mounted<K>,
        element: Element<K>,
        opacity_above: f32,
    ) -> bool {
        let (is_new, opacity) = (mounted.tint.is_none(), opacity_above * element.opacity);
        if mounted.tint.replace((element.color, opacity)) != Some((element.color, opacity)) {
            self.tint(mounted, element.color, opacity);
        }
        self.kit
            .apply_hooks(mounted.widget, &mounted.hooks, &element.hooks, self.ui);
        let asked = Vec::from_iter(element.children.iter().map(|it| it.place));
        let mut has_changed = self.update_children(mounted, element.children, opacity);
        let has_text = mounted
            .children
            .iter()
            .any(|it| it.text_kind != TextKind::None);
        mounted.text_kind = if has_text {
            TextKind::Within
        } else {
            TextKind::None
        };

        let node = self.ui.node_mut(mounted.widget);
        match (&mounted.content, &element.content) {
            (Content::Panel(_, old_skin, old_shapes), Content::Panel(layout, skin, shapes)) => {
                let arrangement = Arrangement {
                    layout: layout.scaled(self.scale),
                    places: places(&asked, &mounted.children, layout.flow, self.scale),
                };
                let is_focused = self.kit.is_focused(&element.hooks);
                if let Some(panel) = node.cast_mut::<Panel>() {
                    if panel.arrangement != arrangement {
                        (panel.arrangement, has_changed) = (arrangement, true);
                        panel.invalidate_layout();
                    }
                    if is_new
                        || (old_skin, old_shapes, panel.paint.is_focused)
                            != (skin, shapes, is_focused)
                    {
                        let skin = skin.map(|it| Arc::new(it) as Arc<dyn Skin>);
                        panel.paint = Paint {
                            skin,
                            shapes: shapes.clone(),
                            is_focused,
                            scale: self.scale,
                        };
                        panel.invalidate_visual();
                    }
                }
            }
            (Content::Text(old), Content::Text(label)) => {
                mounted.text_kind = if label.wraps {
                    TextKind::Wrapped
                } else {
                    TextKind::OneLine
                };
                if old != label {
                    (mounted.font_size, has_changed) = (None, true);
                }
            }
            (Content::Image(old), Content::Image(picture)) if is_new || old != picture => {
                if let Some(image) = node.cast_mut::<Image>() {
                    *image.texture = Some(picture.texture.clone());
                    *image.uv_rect = picture.uv;
                    image.invalidate_visual();
                }
            }
            (Content::Builtin(old), Content::Builtin(control)) if old != control => {
                control.update(mounted.widget, self.ui)
            }
            _ => {}
        }
        (mounted.content, mounted.hooks) = (element.content, element.hooks);
        if has_changed {
            mounted.steps = 0;
        }
        has_changed
    }

    fn tint(&mut self, mounted: &Mounted<K>, color: Option<Color>, opacity: f32) {
        let brush = match (&mounted.content, color) {
            (Content::Builtin(_), _) => return,
            (Content::Text(_), None) => self.ui.style().get_or_default(Style::BRUSH_TEXT),
            _ => Brush::Solid(color.unwrap_or(Color::WHITE)),
        };
        let node = self.ui.node_mut(mounted.widget);
        node.set_foreground(brush.clone()).set_background(brush);
        node.set_opacity(Some(opacity)).invalidate_visual();
    }

    fn update_children(
        &mut self,
        parent: &mut Mounted<K>,
        children: Vec<Element<K>>,
        opacity: f32,
    ) -> bool {
        let mut olds = take(&mut parent.children).into_iter();
        // Linking appends a widget to its parent, so every child after a new one must be linked again.
        let (mut is_out_of_order, mut has_changed) = (false, false);
        for new in children {
            let mut child = match olds.next() {
                Some(old) if old.can_become(&new) => old,
                old => {
                    old.inspect(|old| K::discard(old.widget, self.ui));
                    is_out_of_order = true;
                    self.mount(&new)
                }
            };
            if is_out_of_order {
                self.ui.link_nodes(child.widget, parent.widget, false);
            }
            has_changed |= self.update(&mut child, new, opacity);
            parent.children.push(child);
        }
        let is_rebuilt = is_out_of_order || olds.len() > 0;
        olds.for_each(|old| K::discard(old.widget, self.ui));
        if is_rebuilt {
            self.ui[parent.widget].invalidate_visual();
        }
        has_changed || is_rebuilt
    }
}

fn places<K: Kit>(asked: &[Place], children: &[Mounted<K>], flow: Flow, scale: f32) -> Vec<Place> {
    let place = |(place, child): (&Place, &Mounted<K>)| Place {
        text_kind: child.text_kind,
        ..place.resolved(flow, scale)
    };
    asked.iter().zip(children).map(place).collect()
}
