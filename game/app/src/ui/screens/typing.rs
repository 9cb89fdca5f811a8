//! Text entry for a seed or a name, from a real or an on-screen keyboard.

use super::screen::Screen;
use crate::ui::command::{Browse, Lobby, Start};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{HEADING, LEAD};
use crate::{ui::context::Context, ui::screen_id::ScreenId};
use assets::{say, text::Phrase};
use base::{chance::Seed, FloorNumber};
use session::profile::Name;

const LETTERS: [&str; 4] = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-", "1234567890"];
const MAX_LENGTH: usize = 24;

pub(super) struct TypingScreen {
    id: ScreenId,
    text: String,
}

impl TypingScreen {
    pub fn new(id: ScreenId) -> Self {
        let text = String::new();
        Self { id, text }
    }
}

impl Screen for TypingScreen {
    fn id(&self) -> ScreenId {
        self.id
    }

    fn view(&self, _: &Context) -> Element {
        match self.id {
            ScreenId::Seed(floor) => seed(&self.text, floor),
            _ => name(&self.text),
        }
    }

    fn update(&mut self, command: Browse) {
        let (length, is_name) = (self.text.chars().count(), self.id == ScreenId::Name);
        match command {
            Browse::Type(letter) if is_name && length < Name::LONGEST => self.text.push(letter),
            Browse::Type(letter) if !is_name && length < MAX_LENGTH => {
                self.text.extend(letter.to_uppercase())
            }
            Browse::Erase => drop(self.text.pop()),
            _ => {}
        }
    }

    fn keeps_state(&self) -> bool {
        true
    }

    fn reopen(&mut self, id: ScreenId) {
        self.id = id;
    }

    fn typed(&self) -> Option<&str> {
        Some(&self.text)
    }
}

fn seed(typed: &str, floor: FloorNumber) -> Element {
    let (seed, is_empty) = (Seed::from_text(typed), typed.trim().is_empty());
    let meaning = if is_empty {
        say!("seed-advice")
    } else {
        say!("seed-meaning", seed = seed)
    };
    let go = primary(say!("seed-go", floor = floor), Start::Practice(floor, seed));
    let go = go.disable(is_empty.then(|| say!("seed-empty")));
    entry_dialog(say!("seed-title"), typed, meaning, go)
}

fn name(typed: &str) -> Element {
    entry_dialog(
        say!("name-title"),
        typed,
        say!("name-advice"),
        primary(say!("done"), Lobby::SetName),
    )
}

/// The dialog with the on-screen keyboard. The Erase button fills the row that is shorter than the first.
fn entry_dialog(title: Phrase, typed: &str, meaning: Phrase, go: Element) -> Element {
    let style = if typed.chars().count() > 14 {
        LEAD
    } else {
        HEADING
    };
    let field = stack([text(style, Phrase::verbatim(format!("{typed}_"))).centre()]);
    let key = |letter| {
        button(letter, Browse::Type(letter))
            .padding(0.0, 0.0)
            .size(39.0, 39.0)
    };
    let keys = LETTERS.iter().map(|letters| {
        let erase =
            (letters.len() < LETTERS[0].len()).then(|| button(say!("erase"), Browse::Erase));
        row(6.0, letters.chars().map(key)).with(erase.map(|it| it.height(39.0).grow()))
    });
    let buttons = [
        button(say!("back"), Browse::Back).size(130.0, 50.0),
        go.grow(),
    ];
    let body = [
        field.height(56.0).skin(Skin::Well),
        note(meaning).centre_lines(),
        column(6.0, keys),
        row(10.0, buttons),
    ];
    dialog(heading(title), 500.0, body)
}
