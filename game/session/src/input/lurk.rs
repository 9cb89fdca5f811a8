//! The lurk input. A key or a button is held, unless the player has chosen to toggle it. The on-screen button always toggles.

#[derive(Debug, Default)]
pub struct Lurking {
    /// The player's setting.
    pub keys_toggle: bool,
    is_toggled_on: bool,
    /// The press that waits for the next tick came from a key or a button, and not from the screen.
    pub(super) was_keyed: bool,
}

impl Lurking {
    /// Ends a toggled lurk.
    pub fn stop(&mut self) {
        self.is_toggled_on = false;
    }

    /// Whether the raider lurks on the next tick.
    pub(super) fn next(&mut self, was_pressed: bool, is_held: bool) -> bool {
        let toggles = !std::mem::take(&mut self.was_keyed) || self.keys_toggle;
        if was_pressed {
            self.is_toggled_on = toggles && !self.is_toggled_on;
        }
        self.is_toggled_on || (is_held && !self.keys_toggle)
    }
}
