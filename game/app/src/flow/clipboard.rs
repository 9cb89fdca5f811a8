//! The clipboard, for invitations.

use assets::{say, text::Phrase};
use fyrox::gui::copypasta::{ClipboardContext, ClipboardProvider};

pub(super) enum Clipboard {
    /// For a game without a window, so that a test never touches the machine's clipboard.
    InMemory(String),
    /// It is kept open, because on X11 the copied text lives in this program. `None` until first used.
    System(Option<Box<ClipboardContext>>),
}

impl Default for Clipboard {
    fn default() -> Self {
        Self::InMemory(String::new())
    }
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), Phrase> {
        match self {
            Self::InMemory(held) => *held = text,
            Self::System(system) => open(system)?.set_contents(text).map_err(failed)?,
        }
        Ok(())
    }

    /// Empty if the clipboard holds no text.
    pub fn paste(&mut self) -> Result<String, Phrase> {
        Ok(match self {
            Self::InMemory(held) => held.clone(),
            Self::System(system) => open(system)?.get_contents().unwrap_or_default(),
        })
    }
}

fn open(system: &mut Option<Box<ClipboardContext>>) -> Result<&mut ClipboardContext, Phrase> {
    Ok(match system {
        Some(open) => open,
        None => system.insert(ClipboardContext::new().map_err(failed)?.into()),
    })
}

fn failed(why: impl std::fmt::Display) -> Phrase {
    say!("clipboard-failed", cause = Phrase::verbatim(why))
}
