//! Text entry for a seed, a name or a server's address, from a real or an on-screen keyboard.

use super::screen::Screen;
use crate::ui::command::{Board, Browse, Lobby, Start};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{HEADING, LEAD};
use crate::{ui::context::Context, ui::screen_id::ScreenId};
use assets::{say, text::Phrase};
use base::{chance::Seed, FloorNumber};
use session::{profile::Name, server_url::ServerUrl};

const LETTERS: [&str; 4] = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-", "1234567890"];
const ADDRESS_LETTERS: [&str; 4] = ["abcdefghij", "klmnopqrst", "uvwxyz-.:/", "1234567890"];
const KEY_HEIGHT: f32 = 52.0;
const MAX_LENGTH: usize = 24;
const SHOWN_LENGTH: usize = 32;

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

    fn view(&self, context: &Context) -> Element {
        match self.id {
            ScreenId::Seed(floor) => seed(context, &self.text, floor),
            ScreenId::Server => server(context, &self.text),
            _ => name(context, &self.text),
        }
    }

    fn update(&mut self, command: Browse) {
        let length = self.text.chars().count();
        let longest = match self.id {
            ScreenId::Name => Name::LONGEST,
            ScreenId::Server => ServerUrl::LONGEST,
            _ => MAX_LENGTH,
        };
        match command {
            Browse::Type(_) if length >= longest => {}
            Browse::Type(letter) if matches!(self.id, ScreenId::Seed(_)) => {
                self.text.extend(letter.to_uppercase())
            }
            Browse::Type(letter) => self.text.push(letter),
            Browse::Erase => drop(self.text.pop()),
            _ => {}
        }
    }

    fn keeps_state(&self) -> bool {
        self.id != ScreenId::Server
    }

    fn reopen(&mut self, id: ScreenId) {
        self.id = id;
    }

    fn typed(&self) -> Option<&str> {
        Some(&self.text)
    }
}

fn seed(context: &Context, typed: &str, floor: FloorNumber) -> Element {
    let (seed, is_empty) = (Seed::from_text(typed), typed.trim().is_empty());
    let meaning = if is_empty {
        say!("seed-advice")
    } else {
        say!("seed-meaning", seed = seed)
    };
    let go = primary(say!("seed-go", floor = floor), Start::Practice(floor, seed));
    let go = go.disable(is_empty.then(|| say!("seed-empty")));
    entry_dialog(context, say!("seed-title"), typed, meaning, go)
}

fn name(context: &Context, typed: &str) -> Element {
    entry_dialog(
        context,
        say!("name-title"),
        typed,
        say!("name-advice"),
        primary(say!("done"), Lobby::SetName),
    )
}

fn server(context: &Context, typed: &str) -> Element {
    let done = primary(say!("done"), Board::SetServer);
    entry_dialog(
        context,
        say!("server-title"),
        typed,
        say!("server-advice"),
        done,
    )
}

/// The dialog with the on-screen keyboard. A long text shows its end.
fn entry_dialog(
    context: &Context,
    title: Phrase,
    typed: &str,
    meaning: Phrase,
    go: Element,
) -> Element {
    let style = if typed.chars().count() > 14 {
        LEAD
    } else {
        HEADING
    };
    let end = String::from_iter(
        typed
            .chars()
            .skip(typed.chars().count().saturating_sub(SHOWN_LENGTH)),
    );
    let field = stack([text(style, Phrase::verbatim(format!("{end}_"))).centre()]);
    let key = |letter| {
        button(letter, Browse::Type(letter))
            .padding(0.0, 0.0)
            .size(39.0, KEY_HEIGHT)
    };
    let letters = if context.screen == ScreenId::Server {
        ADDRESS_LETTERS
    } else {
        LETTERS
    };
    let keys = letters.map(|letters| row(6.0, letters.chars().map(key)));
    let buttons = [
        button(say!("back"), Browse::Back).size(104.0, 50.0),
        button(say!("erase"), Browse::Erase).size(104.0, 50.0),
        go.grow(),
    ];
    let entry = [
        field.height(56.0).skin(Skin::Well),
        note(meaning).centre_lines(),
    ];
    context.tall_dialog(
        heading(title),
        500.0,
        entry,
        [column(6.0, keys), row(10.0, buttons)],
    )
}
