//! Makes text fit: where a panel lacks room, the type inside it shrinks a step at a time.

use crate::element::Content;
use crate::panel::Panel;
use crate::{Kit, Mounted, Tree};
use fyrox_ui::{core::algebra::Vector2, text::Text, UserInterface};

/// The share of its size that type loses with a step.
const STEP: f32 = 0.06;
/// Enough for words that are half as long again as those that a box was drawn for.
const MOST_STEPS: u8 = 6;

impl<K: Kit> Tree<K> {
    /// Lays the interface out in a window of this size, with all text inside its panels.
    pub fn fit(&mut self, kit: &K, window: glam::Vec2, ui: &mut UserInterface) {
        ui.update_layout(Vector2::new(window.x, window.y));
        while self.root.as_mut().is_some_and(|it| it.tighten(0, ui)) {
            self.typeset(kit, ui);
            ui.update_layout(Vector2::new(window.x, window.y));
        }
    }

    /// Writes each text that is new or has another size.
    pub(crate) fn typeset(&mut self, kit: &K, ui: &mut UserInterface) {
        if let Some(root) = &mut self.root {
            root.typeset(0, self.scale, kit, ui);
        }
    }
}

impl<K: Kit> Mounted<K> {
    /// The innermost panels go first, since that may be enough. Tells whether any took a step.
    fn tighten(&mut self, steps_above: u8, ui: &UserInterface) -> bool {
        let steps = steps_above + self.steps;
        let is_tighter_within =
            (self.children.iter_mut()).fold(false, |any, it| any | it.tighten(steps, ui));
        let spills = || {
            ui[self.widget]
                .cast::<Panel>()
                .is_some_and(|it| it.spills.get())
        };
        let takes_a_step = !is_tighter_within && steps < MOST_STEPS && spills();
        self.steps += u8::from(takes_a_step);
        is_tighter_within || takes_a_step
    }

    fn typeset(&mut self, steps_above: u8, scale: f32, kit: &K, ui: &mut UserInterface) {
        let steps = (steps_above + self.steps).min(MOST_STEPS);
        if let Content::Text(label) = &self.content {
            let size = (label.style.size * scale * (1.0 - STEP * f32::from(steps)))
                .round()
                .max(1.0);
            if self.written_at.replace(size) != Some(size) {
                let text = kit.spell(&label.words);
                let font = kit.font(label.style, size, &text);
                if let Some(widget) = ui.node_mut(self.widget).cast_mut::<Text>() {
                    label.write(widget, &text, font, size, scale);
                }
            }
        }
        for child in &mut self.children {
            child.typeset(steps, scale, kit, ui);
        }
    }
}
