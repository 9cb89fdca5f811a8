//! The widget that draws a sketch, shows its hints, and reports clicks, drags and the wheel.

use super::sketch::{Drawing, Mark};
use super::{palette, Anchor, Area};
use crate::state::Gesture;
use base::grid::Vec2;
use fyrox::core::{algebra::Vector2, color::Color, math::Rect, pool::Handle};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::gui::draw::{CommandTexture, Draw, DrawingContext};
use fyrox::gui::formatted_text::{FormattedText, FormattedTextBuilder};
use fyrox::gui::message::{MessageData, UiMessage};
use fyrox::gui::widget::{Widget, WidgetBuilder, WidgetMessage};
use fyrox::gui::{brush::Brush, font::FontResource, BuildContext, Control, UiNode, UserInterface};

/// A press that travels fewer pixels than this is a click.
const CLICK_TRAVEL: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SketchMessage {
    Picked(usize),
    Moved(Gesture),
}

impl MessageData for SketchMessage {}

#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7d3b1c52-94e6-4f08-b2a7-c65e0d9f4a13")]
#[reflect(derived_type = "UiNode")]
pub struct SketchView {
    widget: Widget,
    font: FontResource,
    #[visit(skip)]
    #[reflect(hidden)]
    drawing: Drawing,
    #[visit(skip)]
    #[reflect(hidden)]
    pointer: Option<Vec2>,
    /// How far the pointer has gone since a button went down.
    #[visit(skip)]
    #[reflect(hidden)]
    travel: Option<f32>,
}

fyrox::gui::define_widget_deref!(SketchView);

fn vector(point: Vec2) -> Vector2<f32> {
    Vector2::new(point.x, point.y)
}

fn rect(area: Area) -> Rect<f32> {
    Rect::new(area.min.x, area.min.y, area.size().x, area.size().y)
}

impl SketchView {
    pub(super) fn build(base: WidgetBuilder, ctx: &mut BuildContext) -> Handle<Self> {
        ctx.add(Self {
            widget: base.build(ctx),
            font: ctx.default_font(),
            drawing: Drawing::default(),
            pointer: None,
            travel: None,
        })
    }

    pub(super) fn set_drawing(&mut self, drawing: Drawing) {
        self.drawing = drawing;
        self.invalidate_visual();
    }

    /// Each hint, and the middle of its spot on screen.
    #[cfg(test)]
    pub fn hints(&self) -> impl Iterator<Item = (&str, Vector2<f32>)> {
        let spots = self.drawing.spots.iter();
        spots.map(|spot| {
            (
                spot.hint.as_str(),
                self.screen_position() + vector(spot.area.centre()),
            )
        })
    }

    #[cfg(test)]
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.drawing.marks.iter().filter_map(|mark| match mark {
            Mark::Words { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.actual_local_size().x, self.actual_local_size().y)
    }

    fn local(&self, on_screen: Vector2<f32>) -> Vec2 {
        let point = self.screen_to_local(on_screen);
        Vec2::new(point.x, point.y)
    }

    fn hovered(&self) -> Option<usize> {
        let pointer = self
            .pointer
            .filter(|_| self.travel.is_none_or(|it| it < CLICK_TRAVEL))?;
        self.drawing
            .spots
            .iter()
            .rposition(|spot| spot.area.contains(pointer))
    }

    fn typeset(&self, text: &str, size: f32, colour: Color) -> (FormattedText, Vec2) {
        let mut text = FormattedTextBuilder::new(self.font.clone())
            .with_text(text.to_owned())
            .with_font_size(size.into())
            .with_brush(Brush::Solid(colour))
            .with_constraint(Vector2::repeat(f32::INFINITY))
            .with_line_space(4.0)
            .with_super_sampling_scaling(self.visual_max_scaling())
            .build();
        let size = text.measure_and_arrange();
        (text, Vec2::new(size.x, size.y))
    }

    fn commit(&self, colour: Color, texture: CommandTexture, ctx: &mut DrawingContext) {
        ctx.commit(
            self.clip_bounds(),
            Brush::Solid(colour),
            texture,
            &self.material,
            None,
        );
    }

    fn fill(&self, area: Area, colour: Color, ctx: &mut DrawingContext) {
        ctx.push_rect_filled(&rect(area), None);
        self.commit(colour, CommandTexture::None, ctx);
    }

    fn draw_mark(&self, mark: &Mark, ctx: &mut DrawingContext) {
        match mark {
            Mark::Triangles(triangles) => {
                for triangle in triangles {
                    ctx.push_triangle_multicolor(triangle.map(|(at, colour)| (vector(at), colour)));
                }
                self.commit(Color::WHITE, CommandTexture::None, ctx);
            }
            Mark::Words {
                at,
                anchor,
                text,
                size,
                colour,
            } => {
                let (text, extent) = self.typeset(text, *size, *colour);
                let across = match anchor {
                    Anchor::Left => 0.0,
                    Anchor::Centre => 0.5,
                    Anchor::Right => 1.0,
                };
                let corner = (*at - extent * Vec2::new(across, 0.5)).round();
                ctx.draw_text(self.clip_bounds(), vector(corner), &self.material, &text);
            }
            Mark::Picture(area, picture) => {
                let uv = picture.uv;
                let corners = [
                    uv.left_top_corner(),
                    uv.right_top_corner(),
                    uv.right_bottom_corner(),
                    uv.left_bottom_corner(),
                ];
                ctx.push_rect_filled(&rect(*area), Some(&corners));
                self.commit(
                    Color::WHITE,
                    CommandTexture::Texture(picture.texture.clone()),
                    ctx,
                );
            }
        }
    }

    fn draw_hint(&self, ctx: &mut DrawingContext) {
        let (Some(spot), Some(pointer)) = (self.hovered(), self.pointer) else {
            return;
        };
        let spot = &self.drawing.spots[spot];
        if spot.is_link {
            self.fill(spot.area, palette::with_alpha(Color::WHITE, 0.1), ctx);
        }
        let (text, extent) = self.typeset(&spot.hint, 13.0, palette::INK);
        let corner = (pointer + Vec2::new(20.0, 24.0)).min(self.size() - extent - 10.0);
        let corner = corner.max(Vec2::splat(10.0)).round();
        let words = Area::new(corner, corner + extent);
        self.fill(words.inset(-7.0), palette::FAINT, ctx);
        self.fill(words.inset(-6.0), palette::BACKGROUND, ctx);
        ctx.draw_text(self.clip_bounds(), vector(corner), &self.material, &text);
    }
}

impl Control for SketchView {
    fn draw(&self, ctx: &mut DrawingContext) {
        self.fill(Area::sized(self.size()), palette::BACKGROUND, ctx);
        for mark in &self.drawing.marks {
            self.draw_mark(mark, ctx);
        }
        self.draw_hint(ctx);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        match message.data() {
            Some(&WidgetMessage::MouseDown { pos, .. }) => {
                self.pointer = Some(self.local(pos));
                self.travel = Some(0.0);
                ui.capture_mouse(self.handle());
            }
            Some(&WidgetMessage::MouseMove { pos, .. }) => {
                let now = self.local(pos);
                let step = now - self.pointer.replace(now).unwrap_or(now);
                if let Some(travel) = &mut self.travel {
                    *travel += step.length();
                    ui.post(self.handle(), SketchMessage::Moved(Gesture::Drag(step)));
                }
            }
            Some(WidgetMessage::MouseUp { .. }) => {
                if let (Some(spot), Some(_)) = (self.hovered(), self.travel.take()) {
                    ui.post(self.handle(), SketchMessage::Picked(spot));
                }
                ui.release_mouse_capture();
            }
            Some(&WidgetMessage::MouseWheel { pos, amount }) => {
                let from_centre = self.local(pos) - self.size() / 2.0;
                ui.post(
                    self.handle(),
                    SketchMessage::Moved(Gesture::Zoom {
                        turns: amount,
                        from_centre,
                    }),
                );
            }
            Some(WidgetMessage::MouseLeave) => self.pointer = None,
            _ => return,
        }
        self.invalidate_visual();
    }
}
