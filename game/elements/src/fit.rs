//! Makes text fit: if a panel overflows, its font size shrinks one step at a time.

use crate::{element::Content, panel::Panel, Kit, Mounted, Tree};
use fyrox_ui::{core::algebra::Vector2, text::Text, UserInterface};

/// The fraction of the font size that each step removes.
const STEP: f32 = 0.06;
/// Enough for a text that is 50% longer than its panel was designed for.
const MAX_STEPS: u8 = 6;

impl<K: Kit> Tree<K> {
    /// Lays the interface out in a window of this size, and shrinks any text that overflows its panel.
    pub fn fit(&mut self, kit: &K, window: glam::Vec2, ui: &mut UserInterface) {
        ui.update_layout(Vector2::new(window.x, window.y));
        while self.root.as_mut().is_some_and(|it| it.shrink_text(0, ui)) {
            self.update_text(kit, ui);
            ui.update_layout(Vector2::new(window.x, window.y));
        }
    }

    /// Updates each text widget whose content or font size has changed.
    pub(crate) fn update_text(&mut self, kit: &K, ui: &mut UserInterface) {
        if let Some(root) = &mut self.root {
            root.update_text(0, self.scale, kit, ui);
        }
    }
}

impl<K: Kit> Mounted<K> {
    /// Shrinks overflowing panels by a step, innermost first since that may be enough. Returns whether any shrank.
    fn shrink_text(&mut self, parent_steps: u8, ui: &UserInterface) -> bool {
        let steps = parent_steps + self.steps;
        let is_tighter_within =
            (self.children.iter_mut()).fold(false, |any, it| any | it.shrink_text(steps, ui));
        let overflows = || {
            ui[self.widget]
                .cast::<Panel>()
                .is_some_and(|it| it.overflows.get())
        };
        let takes_a_step = !is_tighter_within && steps < MAX_STEPS && overflows();
        self.steps += u8::from(takes_a_step);
        is_tighter_within || takes_a_step
    }

    fn update_text(&mut self, parent_steps: u8, scale: f32, kit: &K, ui: &mut UserInterface) {
        let steps = (parent_steps + self.steps).min(MAX_STEPS);
        if let Content::Text(label) = &self.content {
            let (styled, steps) = (label.style.size * scale, f32::from(steps));
            // What is added to reach the least size is given up step by step, so the last step is as small as ever.
            let added =
                (kit.least_font_size() - styled).max(0.0) * (1.0 - steps / f32::from(MAX_STEPS));
            let size = (styled * (1.0 - STEP * steps) + added).round().max(1.0);
            if self.font_size.replace(size) != Some(size) {
                let text = kit.spell(&label.words);
                let font = kit.font(label.style, size, &text);
                if let Some(widget) = ui.node_mut(self.widget).cast_mut::<Text>() {
                    label.write(widget, &text, font, size, scale);
                }
            }
        }
        for child in &mut self.children {
            child.update_text(steps, scale, kit, ui);
        }
    }
}
