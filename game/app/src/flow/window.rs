//! Keeps the window's title and full-screen mode in step with the game.

use fyrox::window::{Fullscreen, Window};

#[derive(Default)]
pub(super) struct WindowState {
    /// The title that the window was opened with, which is the game's name.
    pub game_name: String,
    title: String,
    is_full_screen: bool,
}

impl WindowState {
    pub fn sync(&mut self, window: &Window, screen_name: Option<String>, is_full_screen: bool) {
        let title = match screen_name {
            Some(screen) => format!("{} - {screen}", self.game_name),
            None => self.game_name.clone(),
        };
        if title != self.title {
            window.set_title(&title);
        }
        if is_full_screen != self.is_full_screen {
            window.set_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        (self.title, self.is_full_screen) = (title, is_full_screen);
    }
}
