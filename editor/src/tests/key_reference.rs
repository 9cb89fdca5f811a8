//! Generates `docs/keys.md` from the assets' doc comments, and fails if the page is out of date.

use super::designer::checkout;
use assets::{AssetKind, Change, Condition, Deed, Key, Kind, Schema};
use base::files::Source;
use std::fmt::Write;
use strum::VariantArray;

const REFRESH: &str = "UPDATE_KEYS=1 cargo test -p editor key_reference";

fn page() -> String {
    let mut page = format!(
        "# Keys\n\nEvery key of every asset. This page is generated from the doc comments in `game/assets/src`:\n\n    {REFRESH}\n\n\
         Units are pixels (a tile is 40), seconds and radians, unless a key says otherwise.\n\
         \"Takes effect\" is when a saved change reaches a game that is running.\n"
    );
    for &kind in AssetKind::VARIANTS {
        let Kind::Table(keys) = kind.schema() else {
            unreachable!("a file is a table")
        };
        let stem = if kind == AssetKind::Config {
            "game"
        } else {
            "*"
        };
        writeln!(page, "\n## `{stem}.{}`", kind.extension()).unwrap();
        section(&mut page, "", &keys);
    }
    page += "\n## Entries of a rule or a boon\n\nThe word under an entry's first key says what it is, and which other keys it has.\n";
    for kind in [Condition::kind(), Deed::kind(), Change::kind()] {
        let Kind::Union { tag, cases } = kind else {
            unreachable!("each is a union")
        };
        for case in cases {
            writeln!(
                page,
                "\n### `{} = \"{}\"`\n\n{}",
                tag.name, case.name, case.doc
            )
            .unwrap();
            section(&mut page, "", &case.kind.keys(|_| None).unwrap());
        }
    }
    page
}

/// The keys of a table inside this kind, and whether the table repeats.
fn inner_table(kind: &Kind) -> Option<(&[Key], bool)> {
    match kind {
        Kind::Table(keys) => Some((keys, false)),
        Kind::Optional(inner) => inner_table(inner),
        Kind::List(inner) => Some((inner_table(inner)?.0, true)),
        _ => None,
    }
}

fn section(page: &mut String, path: &str, keys: &[Key]) {
    let is_optional = |key: &Key| key.when_absent().is_some();
    let mut plain = keys
        .iter()
        .filter(|key| inner_table(&key.kind).is_none())
        .peekable();
    if plain.peek().is_some() {
        *page += "\n| Key | Meaning | Allowed | Takes effect |\n|---|---|---|---|\n";
    }
    for key in plain {
        let allowed = key
            .kind
            .describe(key.limits)
            .replace(" with decimal points, not commas", "");
        let optional = if is_optional(key) { "optional: " } else { "" };
        let default = key.default.iter().map(|it| format!("; `{it}` if absent"));
        let default = String::from_iter(default);
        let when = key.takes_effect.trim_end_matches('.').to_lowercase();
        writeln!(
            page,
            "| `{}` | {} | {optional}{allowed}{default} | {when} |",
            key.name, key.doc
        )
        .unwrap();
    }
    for key in keys {
        let Some((members, repeats)) = inner_table(&key.kind) else {
            continue;
        };
        let name = format!("{path}{}", key.name);
        let heading = if repeats {
            format!("[[{name}]]")
        } else {
            format!("[{name}]")
        };
        let optional = if is_optional(key) { "Optional. " } else { "" };
        writeln!(page, "\n### `{heading}`\n\n{optional}{}", key.doc).unwrap();
        section(page, &format!("{name}."), members);
    }
}

#[test]
fn the_key_reference_is_current() {
    let path = checkout().join("docs/keys.md");
    if std::env::var_os("UPDATE_KEYS").is_some() {
        std::fs::write(&path, page()).unwrap();
    }
    assert!(
        Source::read(&path).unwrap().text == page(),
        "docs/keys.md is out of date; run: {REFRESH}"
    );
}
