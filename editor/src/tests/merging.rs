//! An undo preserves later edits made outside the editor, or does nothing if they conflict.

use crate::library::Change;
use assets::AssetKind;
use base::files::Source;
use serde_json::Value;
use std::fs;

/// A wave set with an entry for each `enemy=weight` in `entries`. A `#` starts a comment.
fn waves(entries: &str) -> String {
    let entry = |entry: &str| {
        let (enemy, weight) = entry.split_once('=').unwrap();
        format!("[[entries]]\nenemy = \"{enemy}\"\nstream = \"mid\"\nweight = {weight}\n")
    };
    Vec::from_iter(entries.split(' ').map(entry)).join("\n")
}

/// The file after the editor's edit, an outside edit and an undo. `None` if the undo is refused.
fn undone(name: &str, [first, edited, outside]: [String; 3]) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, first).unwrap();
    let edit = |change: &mut Change| change.put(&path, Some(edited.as_bytes()));
    let (change, ()) = Change::make(String::new(), edit).unwrap();
    fs::write(&path, &outside).unwrap();
    let reversal = change.reverse();
    let text = fs::read_to_string(&path).unwrap();
    if let Ok(reversal) = &reversal {
        reversal.reverse().unwrap();
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), outside);
    reversal.ok().map(|_| text)
}

#[test]
fn an_undo_in_a_list_keeps_the_outside_edit_or_is_refused() {
    let values = |text: String| {
        let source = Source::new("a.waves", &text);
        let values: Value = AssetKind::Waves.read_values(&source).unwrap();
        (values, text.matches('#').count())
    };
    // The entries at the start, after the editor's edit, after the outside edit, and after the undo.
    for (texts, expected) in [
        (["a=1 b=2", "a=5 b=2", "a=5 b=7"], Some("a=1 b=7")),
        (["a=1 b=2", "a=5 b=2", "c=5 a=5 b=2"], Some("c=5 a=1 b=2")),
        (["a=1 b=5", "a=5 b=5", "b=5 a=5"], Some("b=5 a=1")),
        (["a=1 b=2", "a=1 b=2 c=3", "a=7 b=2 c=3"], Some("a=7 b=2")),
        (
            ["a=1 b=2#x c=3", "a=1 c=3", "a=7 c=3"],
            Some("a=7 b=2#x c=3"),
        ),
        (["a=1 b=2", "b=2", "b=2 c=3"], Some("a=1 b=2 c=3")),
        (["a=1 b=1", "b=1 a=1", "b=7 a=1"], Some("a=1 b=7")),
        (["a=1 b=2", "a=5 b=2", "a=5#x b=2"], Some("a=1#x b=2")),
        (["a=1 b=2", "a=5 b=2", "a=7 b=2"], None),
        (["a=1 b=2", "a=5 b=2", "b=2"], None),
        (["a=1", "a=1 b=2", "a=1 b=7"], None),
        (["a=1", "a=1 b=2", "a=1 b=2#x"], None),
    ] {
        let found = undone("a.waves", texts.map(waves));
        assert_eq!(
            found.map(values),
            expected.map(waves).map(values),
            "{texts:?}"
        );
    }
}

#[test]
fn an_undo_keeps_an_outside_edit_to_the_other_end_of_a_range_or_to_another_line() {
    let shape = ["[4, 6]", "[4, 8]", "[6, 8]"].map(|it| format!("total = {it}\n"));
    assert_eq!(undone("a.shape", shape).unwrap(), "total = [6, 6]\n");
    let texts = ["a = A\n\nb = B\n", "c = A\n\nb = B\n", "c = A\n\nb = Be\n"];
    assert_eq!(
        undone("a.ftl", texts.map(str::to_owned)).unwrap(),
        "a = A\n\nb = Be\n"
    );
}

#[test]
fn undoing_a_move_takes_an_outside_edit_along() {
    let folder = tempfile::tempdir().unwrap();
    let [from, to] = ["a.shape", "b.shape"].map(|it| folder.path().join(it));
    fs::write(&from, "door = 2\n").unwrap();
    let (change, ()) = Change::make(String::new(), |it| it.relocate(&from, &to)).unwrap();
    fs::write(&to, "door = 3\n").unwrap();
    change.reverse().unwrap();
    assert_eq!(fs::read_to_string(&from).unwrap(), "door = 3\n");
    assert!(!to.exists());
}
