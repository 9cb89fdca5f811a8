//! The one custom `fyrox-ui` widget: it lays out its children, and paints a skin and shapes.

use crate::layout::{Layout, Place};
use crate::{Mesh, Shape, Skin};
use fyrox_ui::core::{
    algebra::Vector2, math::Rect, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
};
use fyrox_ui::draw::DrawingContext;
use fyrox_ui::message::UiMessage;
use fyrox_ui::widget::Widget;
use fyrox_ui::{define_widget_deref, Control, UiNode, UserInterface};
use glam::Vec2;
use std::{cell::Cell, sync::Arc};

/// In window pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Arrangement {
    pub layout: Layout,
    /// One for each child.
    pub places: Vec<Place>,
}

/// In interface pixels.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paint {
    pub skin: Option<Arc<dyn Skin>>,
    pub shapes: Vec<Shape>,
    pub is_focused: bool,
    pub scale: f32,
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3d0c8a55-6f0e-4b43-9a57-1f6a2c94e7b1")]
#[reflect(derived_type = "UiNode")]
pub(crate) struct Panel {
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub arrangement: Arrangement,
    #[visit(skip)]
    #[reflect(hidden)]
    pub paint: Paint,
    /// Whether any text overflowed in the last layout.
    #[visit(skip)]
    #[reflect(hidden)]
    pub overflows: Cell<bool>,
}

define_widget_deref!(Panel);

fn vec2(vector: Vector2<f32>) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}

impl Control for Panel {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let Arrangement { layout, places } = &self.arrangement;
        let size = layout.measure(places, vec2(available), |index, offer| {
            let child = self.children()[index];
            ui.measure_node(child, Vector2::new(offer.x, offer.y));
            vec2(ui[child].desired_size())
        });
        Vector2::new(size.x, size.y)
    }

    fn arrange_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let Arrangement { layout, places } = &self.arrangement;
        let children = self.children().iter();
        let desired = Vec::from_iter(children.clone().map(|&it| vec2(ui[it].desired_size())));
        let seating = layout.arrange(places, &desired, vec2(room));
        self.overflows.set(seating.overflows);
        for (&child, (corner, size)) in children.zip(seating.bounds) {
            ui.arrange_node(child, &Rect::new(corner.x, corner.y, size.x, size.y));
        }
        room
    }

    fn draw(&self, context: &mut DrawingContext) {
        let paint = &self.paint;
        let size = vec2(self.actual_local_size()) / paint.scale;
        let mut mesh = Mesh::new(context, &self.widget, paint.scale);
        if let Some(skin) = &paint.skin {
            skin.paint(&mut mesh, size, paint.is_focused);
        }
        for shape in &paint.shapes {
            shape.paint(&mut mesh);
        }
        mesh.commit();
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
