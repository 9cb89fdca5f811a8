//! Seeded corruption of every kind of file. Each file must still be playable, or give a clear error.

mod asset_files;
mod replays;
mod saves;
mod scenarios;

use proptest::prelude::*;
use proptest::sample::{select, Index};
use serde_json::{json, Value};

/// One accidental edit to a text.
#[derive(Clone, Debug)]
enum Typo {
    Cut(Index),
    DropLine(Index),
    RepeatLine(Index),
    Insert(Index, &'static str),
    Number(Index, &'static str),
}

fn typos() -> impl Strategy<Value = Vec<Typo>> {
    let marks = vec![
        "\"", "[", "]", "{", "=", ",", ".", "\n", "#", "\\", "\0", "é", "\u{a0}", "x",
    ];
    let numbers = vec![
        "0",
        "1",
        "2",
        "-1",
        "-0.0",
        "0.5",
        "1e-30",
        "40",
        "119",
        "1001",
        "2147483647",
        "4294967295",
        "4294967296",
        "1e30",
        "3e38",
        "1e999",
        "nan",
        "inf",
        "\"\"",
        "[]",
        "true",
    ];
    let at = any::<Index>;
    let slip = prop_oneof![
        1 => at().prop_map(Typo::Cut),
        1 => at().prop_map(Typo::DropLine),
        1 => at().prop_map(Typo::RepeatLine),
        1 => (at(), select(marks)).prop_map(|(at, mark)| Typo::Insert(at, mark)),
        6 => (at(), select(numbers)).prop_map(|(at, number)| Typo::Number(at, number)),
    ];
    prop::collection::vec(slip, 1..3)
}

fn mistype(text: &str, typos: &[Typo]) -> String {
    typos
        .iter()
        .fold(text.to_owned(), |text, slip| slip.apply(text))
}

impl Typo {
    fn apply(&self, mut text: String) -> String {
        let places: Vec<_> = text
            .char_indices()
            .map(|(at, _)| at)
            .chain([text.len()])
            .collect();
        let mut lines: Vec<_> = text.split('\n').collect();
        match *self {
            Self::Cut(at) => text.truncate(*at.get(&places)),
            Self::Insert(at, mark) => text.insert_str(*at.get(&places), mark),
            Self::DropLine(at) => {
                lines.remove(at.index(lines.len()));
                text = lines.join("\n");
            }
            Self::RepeatLine(at) => {
                lines.insert(at.index(lines.len()), *at.get(&lines));
                text = lines.join("\n");
            }
            Self::Number(at, number) => {
                let starts_number = |&at: &usize| {
                    text[at..].starts_with(|it: char| it.is_ascii_digit())
                        && text[..at].ends_with([' ', '['])
                };
                let starts: Vec<_> = places.into_iter().filter(starts_number).collect();
                if !starts.is_empty() {
                    let start = *at.get(&starts);
                    let rest = text[start..]
                        .trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
                    text.replace_range(start..text.len() - rest.len(), number);
                }
            }
        }
        text
    }
}

/// Replaces one number in `json`. It picks a random child at each level, so that a single field
/// is chosen as often as a long list.
fn renumber(json: &mut Value, turns: &[Index], number: &Value) {
    let mut children: Vec<_> = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => return *json = number.clone(),
    };
    children.retain(|it| holds_a_number(it));
    if let (false, [turn, rest @ ..]) = (children.is_empty(), turns) {
        renumber(
            children.swap_remove(turn.index(children.len())),
            rest,
            number,
        );
    }
}

fn holds_a_number(json: &Value) -> bool {
    match json {
        Value::Array(items) => items.iter().any(holds_a_number),
        Value::Object(fields) => fields.values().any(holds_a_number),
        other => other.is_number(),
    }
}

fn renumbering() -> impl Strategy<Value = (Vec<Index>, Value)> {
    let numbers = json!([
        0,
        1,
        3,
        -1,
        0.5,
        64,
        1000,
        2147483647,
        -2147483648,
        4294967295u32,
        u64::MAX,
        1e-30,
        1e17,
        3e38,
        1e300
    ]);
    (
        prop::collection::vec(any::<Index>(), 10),
        select(numbers.as_array().unwrap().clone()),
    )
}
