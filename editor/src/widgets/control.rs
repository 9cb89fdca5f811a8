//! Fyrox's built-in controls, in the workbench's style.

use super::{palette, sketch_view::SketchView};
use elements::{Builtin, Widget};
use fyrox::core::{algebra::Vector2, color::Color};
use fyrox::gui::button::{Button, ButtonBuilder};
use fyrox::gui::check_box::{CheckBoxBuilder, CheckBoxMessage};
use fyrox::gui::decorator::{DecoratorBuilder, DecoratorMessage};
use fyrox::gui::progress_bar::{ProgressBarBuilder, ProgressBarMessage};
use fyrox::gui::scroll_bar::{ScrollBarBuilder, ScrollBarMessage};
use fyrox::gui::style::{resource::StyleResourceExt, Style, StyledProperty};
use fyrox::gui::text_box::{EmptyTextPlaceholder, TextBoxBuilder, TextCommitMode};
use fyrox::gui::utils::{make_arrow, ArrowDirection};
use fyrox::gui::{
    border::BorderBuilder, brush::Brush, color::ColorFieldBuilder,
    scroll_viewer::ScrollViewerBuilder, text::TextMessage, widget::WidgetBuilder, BuildContext,
    Thickness, UserInterface, VerticalAlignment,
};

const CONTROL_HEIGHT: f32 = 22.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Button {
        face: Face,
        selected: bool,
    },
    Field {
        text: String,
        hint: Option<&'static str>,
    },
    Tick(bool),
    Slider(f32),
    Progress(f32),
    Colour(Color),
    Arrow {
        points_up: bool,
        folded: bool,
    },
    SketchView,
    Scroll,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Raised,
    /// The panel's main button.
    Accent,
    /// An entry of a list.
    Flat,
    /// Shows a value, and looks like a text field.
    Sunken,
    /// The heading of a group.
    Band,
    /// A stepper's button, half as tall as a text field.
    Nudge,
}

impl Builtin for Control {
    fn build(&self, children: &[Widget], ctx: &mut BuildContext) -> Widget {
        let base = WidgetBuilder::new();
        let control = |base: WidgetBuilder, height| {
            let base = base.with_uniform_margin(1.0).with_height(height);
            base.with_vertical_alignment(VerticalAlignment::Center)
        };
        match self {
            Self::Button { face, selected } => button(base, *face, *selected, children[0], ctx),
            Self::Field { text, hint } => field(control(base, CONTROL_HEIGHT), text, *hint, ctx),
            Self::Tick(ticked) => CheckBoxBuilder::new(control(base, 16.0).with_width(16.0))
                .checked(Some(*ticked))
                .build(ctx)
                .to_base(),
            Self::Slider(share) => ScrollBarBuilder::new(control(base, 16.0))
                .with_max(1.0)
                .with_step(0.05)
                .with_value(*share)
                .build(ctx)
                .to_base(),
            Self::Progress(share) => ProgressBarBuilder::new(control(base, 12.0))
                .with_body(block(palette::BACKGROUND, ctx))
                .with_indicator(block(palette::BLUE, ctx))
                .with_progress(*share)
                .build(ctx)
                .to_base(),
            Self::Colour(colour) => ColorFieldBuilder::new(control(base, CONTROL_HEIGHT))
                .with_color(*colour)
                .build(ctx)
                .to_base(),
            Self::Arrow { points_up, folded } => {
                let direction = match (points_up, folded) {
                    (true, _) => ArrowDirection::Top,
                    (_, true) => ArrowDirection::Right,
                    _ => ArrowDirection::Bottom,
                };
                let arrow = make_arrow(ctx, direction, 7.0);
                ctx[arrow].set_margin(Thickness::left_right(4.0));
                arrow.to_base()
            }
            Self::SketchView => SketchView::build(base, ctx).to_base(),
            Self::Scroll => ScrollViewerBuilder::new(base)
                .with_content(children[0])
                .build(ctx)
                .to_base(),
        }
    }

    fn can_become(&self, new: &Self) -> bool {
        match (self, new) {
            (Self::Button { face, .. }, Self::Button { face: new, .. }) => face == new,
            (Self::Field { hint, .. }, Self::Field { hint: new, .. }) => hint == new,
            (Self::Tick(_), Self::Tick(_))
            | (Self::Slider(_), Self::Slider(_))
            | (Self::Progress(_), Self::Progress(_)) => true,
            _ => self == new,
        }
    }

    fn update(&self, widget: Widget, ui: &UserInterface) {
        match self {
            Self::Field { text, .. } => ui.send_sync(widget, TextMessage::Text(text.clone())),
            Self::Button { selected, .. } => {
                let back = *ui[widget.to_variant::<Button>()].decorator;
                ui.send_sync(back, DecoratorMessage::Select(*selected));
            }
            Self::Tick(ticked) => ui.send_sync(widget, CheckBoxMessage::Check(Some(*ticked))),
            Self::Slider(share) => ui.send_sync(widget, ScrollBarMessage::Value(*share)),
            Self::Progress(share) => ui.send_sync(widget, ProgressBarMessage::Progress(*share)),
            Self::Colour(_) | Self::Arrow { .. } | Self::SketchView | Self::Scroll => {}
        }
    }
}

fn solid(colour: Color) -> StyledProperty<Brush> {
    Brush::Solid(colour).into()
}

fn block(colour: Color, ctx: &mut BuildContext) -> Widget {
    BorderBuilder::new(WidgetBuilder::new().with_background(solid(colour)))
        .with_stroke_thickness(Thickness::zero().into())
        .build(ctx)
        .to_base()
}

fn button(
    base: WidgetBuilder,
    face: Face,
    selected: bool,
    content: Widget,
    ctx: &mut BuildContext,
) -> Widget {
    let style = |name| ctx.style.property::<Brush>(name);
    let (normal, hover) = match face {
        Face::Raised | Face::Nudge => (style(Style::BRUSH_LIGHT), style(Style::BRUSH_LIGHTEST)),
        Face::Accent => (
            solid(Color::opaque(38, 104, 66)),
            solid(Color::opaque(48, 128, 82)),
        ),
        Face::Flat => (solid(Color::TRANSPARENT), style(Style::BRUSH_LIGHT)),
        Face::Sunken => (style(Style::BRUSH_DARKER), style(Style::BRUSH_DARK)),
        Face::Band => (
            style(Style::BRUSH_LIGHTER_PRIMARY),
            style(Style::BRUSH_LIGHTER),
        ),
    };
    let border = BorderBuilder::new(WidgetBuilder::new())
        .with_stroke_thickness(Thickness::zero().into())
        .with_corner_radius(3.0.into())
        .with_pad_by_corner_radius(false);
    let back = DecoratorBuilder::new(border)
        .with_normal_brush(normal)
        .with_hover_brush(hover)
        .with_pressed_brush(style(Style::BRUSH_BRIGHT_BLUE))
        .with_selected_brush(solid(Color::opaque(50, 82, 130)))
        .with_selected(selected)
        .build(ctx);
    let least = if face == Face::Nudge {
        0.0
    } else {
        CONTROL_HEIGHT
    };
    let margin = if face == Face::Flat { 0.0 } else { 1.0 };
    let base = base
        .with_uniform_margin(margin)
        .with_min_size(Vector2::new(0.0, least));
    ButtonBuilder::new(base)
        .with_back(back)
        .with_content(content)
        .build(ctx)
        .to_base()
}

fn field(
    base: WidgetBuilder,
    text: &str,
    hint: Option<&'static str>,
    ctx: &mut BuildContext,
) -> Widget {
    let field = TextBoxBuilder::new(base)
        .with_text(text)
        .with_padding(Thickness {
            left: 5.0,
            top: 0.0,
            right: 2.0,
            bottom: 1.0,
        })
        .with_vertical_text_alignment(VerticalAlignment::Center);
    let field = match hint {
        Some(hint) => field
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_empty_text_placeholder(EmptyTextPlaceholder::Text(hint)),
        None => field.with_text_commit_mode(TextCommitMode::LostFocusPlusEnter),
    };
    field.build(ctx).to_base()
}
