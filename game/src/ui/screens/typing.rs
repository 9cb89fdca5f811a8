//! Entering a seed, an address or a name, by typing or from a board of letters.

use crate::chance::Seed;
use crate::ui::elements::{column, row, stack, text, Element, Skin};
use crate::ui::parts::*;
use crate::ui::theme::{HEADING, LEAD};
use crate::ui::{Browse, Context, Gather, Start};

const LETTERS: [&str; 4] = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-", "1234567890"];
const DIGITS: [&str; 2] = ["1234567890", ".:"];

pub(super) fn seed(context: &Context) -> Element {
    let (typed, floor) = (&context.menus.seed_text, context.picked_floor());
    let (seed, is_empty) = (Seed::from_text(typed), typed.trim().is_empty());
    let meaning = if is_empty {
        "A code such as KTM-BQX, a number, or any words.".to_owned()
    } else {
        format!("This is seed {seed}. Practice banks nothing.")
    };
    let go = primary(format!("Practise {floor}"), Start::Practice(floor, seed));
    let go = go.refuse(is_empty.then(|| "Enter a seed first.".to_owned()));
    board("Enter a seed", typed, &meaning, &LETTERS, go)
}

pub(super) fn address(context: &Context) -> Element {
    let typed = &context.menus.address_text;
    let go = primary("Join", Gather::JoinTyped).refuse(
        typed
            .trim()
            .is_empty()
            .then(|| "Enter an address first.".to_owned()),
    );
    board(
        "The host's address",
        typed,
        "The host can read it on their Party tab.",
        &DIGITS,
        go,
    )
}

pub(super) fn name(context: &Context) -> Element {
    board(
        "Your name",
        &context.menus.name_text,
        "The others in your party see it.",
        &LETTERS,
        primary("Done", Gather::TakeName),
    )
}

/// Erase fills the row that is shorter than the first.
fn board(title: &str, typed: &str, meaning: &str, rows: &[&str], go: Element) -> Element {
    let style = if typed.chars().count() > 14 {
        LEAD
    } else {
        HEADING
    };
    let field = stack([text(style, format!("{typed}_")).centre()]);
    let key = |letter| {
        button(letter, Browse::Type(letter))
            .padding(0.0, 0.0)
            .size(39.0, 39.0)
    };
    let keys = rows.iter().map(|letters| {
        let erase = (letters.len() < rows[0].len()).then(|| button("Erase", Browse::Erase));
        row(6.0, letters.chars().map(key)).with(erase.map(|it| it.height(39.0).grow()))
    });
    let buttons = [button("Back", Browse::Back).size(130.0, 50.0), go.grow()];
    let body = [
        field.height(56.0).skin(Skin::Well),
        note(meaning).centre_lines(),
        column(6.0, keys),
        row(10.0, buttons),
    ];
    dialog(heading(title), 500.0, body)
}
