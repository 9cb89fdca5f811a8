//! What the game asks of the desktop, or of the web page around it: the clipboard, and handing out files.

use crate::ui::Platform;
use assets::{say, text::Phrase};
use base::files::{self, disk, Problem};
use fyrox::gui::copypasta::{ClipboardContext, ClipboardProvider};
use session::{profile::first_free, server_url::ServerUrl};
use std::path::{Path, PathBuf};

/// The web page that the game runs in. It answers later, through [`Runner::page_event`](super::Runner::page_event).
pub trait Page {
    /// The folder that the page was served from.
    fn site(&self) -> Option<ServerUrl>;

    fn copy(&self, text: &str);

    /// Answers with [`PageEvent::Pasted`].
    fn paste(&self);

    fn download(&self, name: &str, bytes: &[u8]);

    /// Lets the player choose a file, and answers with [`PageEvent::Opened`].
    fn choose_file(&self);
}

/// What the page says while the game cannot, by the names that its scripts use.
pub fn page_texts() -> Vec<(&'static str, Phrase)> {
    vec![
        ("loading", say!("page-loading")),
        ("retry", say!("page-retry")),
        ("no-graphics", say!("page-no-graphics")),
        ("download-failed", say!("page-download-failed")),
        ("outdated", say!("page-outdated")),
        ("restoring", say!("page-restoring")),
        ("crashed", say!("page-crashed")),
        ("copy", say!("page-copy")),
        ("paste", say!("page-paste")),
    ]
}

pub enum PageEvent {
    /// The page is hidden, or cannot draw. It may be closed without further notice.
    Hidden,
    /// The page's address, at the start and whenever it changes.
    Address(String),
    Pasted(String),
    /// A file that the player chose, or dropped on the page.
    Opened(PathBuf),
    Storage(Storage),
}

/// Whether the browser keeps the player's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Storage {
    Working,
    Denied,
    Full,
}

pub(super) enum System {
    /// For a game without a window, so that a test never touches the machine's clipboard.
    Headless {
        clipboard: String,
    },
    /// The clipboard is kept open, because on X11 the copied text lives in this program. `None` until first used.
    Desktop(Option<Box<ClipboardContext>>),
    Browser(Box<dyn Page>),
}

impl Default for System {
    fn default() -> Self {
        let clipboard = String::new();
        Self::Headless { clipboard }
    }
}

impl System {
    pub fn page(&self) -> Option<&dyn Page> {
        match self {
            Self::Browser(page) => Some(&**page),
            Self::Headless { .. } | Self::Desktop(_) => None,
        }
    }

    pub fn platform(&self) -> Platform {
        self.page().map_or(Platform::Desktop, |_| Platform::Browser)
    }

    pub fn copy(&mut self, text: String) -> Result<(), Phrase> {
        match self {
            Self::Headless { clipboard } => *clipboard = text,
            Self::Desktop(system) => open(system)?.set_contents(text).map_err(failed)?,
            Self::Browser(page) => page.copy(&text),
        }
        Ok(())
    }

    /// Empty if the clipboard holds no text. `None` if the text comes later.
    pub fn paste(&mut self) -> Result<Option<String>, Phrase> {
        Ok(match self {
            Self::Headless { clipboard } => Some(clipboard.clone()),
            Self::Desktop(system) => Some(open(system)?.get_contents().unwrap_or_default()),
            Self::Browser(page) => {
                page.paste();
                None
            }
        })
    }

    /// Gives the player a file, in `downloads` on the desktop. Returns the name or the path to tell them.
    pub fn export(&self, name: &Path, bytes: &[u8], downloads: &Path) -> Result<PathBuf, Problem> {
        if let Some(page) = self.page() {
            page.download(&name.to_string_lossy(), bytes);
            return Ok(name.to_owned());
        }
        let [stem, extension] =
            [name.file_stem(), name.extension()].map(|it| it.unwrap_or_default().display());
        let path = first_free(|number| match number {
            1 => downloads.join(name),
            _ => downloads.join(format!("{stem}-{number}.{extension}")),
        });
        let written = disk::create_folders(downloads).and_then(|()| files::replace(&path, bytes));
        written.map_err(|it| Problem::unwritable(&path, it))?;
        Ok(path)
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
