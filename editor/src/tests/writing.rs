//! How a save treats the text of a file that people also edit.

use super::designer::{checkout, shipped};
use assets::AssetKind;
use base::files::Source;
use serde_json::{json, Value};
use shadow_raiders::read_sources;

/// The file `name`, holding `text`, after a save with one value changed.
fn saved(name: &str, text: &str, pointer: &str, value: Value) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    let kind = AssetKind::of(&path).unwrap();
    let mut values = kind.read_values(&Source::read(&path).unwrap()).unwrap();
    *values.pointer_mut(pointer).unwrap() = value;
    kind.write_values(&path, values.clone()).unwrap();
    assert_eq!(
        kind.read_values(&Source::read(&path).unwrap()).unwrap(),
        values
    );
    assert_eq!(
        std::fs::read_dir(folder.path()).unwrap().count(),
        1,
        "no draft is left behind"
    );
    std::fs::read_to_string(&path).unwrap()
}

/// The pointer of every number under `value`.
fn numbers(value: &Value, pointer: String) -> Vec<String> {
    match value {
        Value::Number(_) => vec![pointer],
        Value::Array(items) => items
            .iter()
            .enumerate()
            .flat_map(|(at, it)| numbers(it, format!("{pointer}/{at}")))
            .collect(),
        Value::Object(keys) => keys
            .iter()
            .flat_map(|(key, it)| numbers(it, format!("{pointer}/{key}")))
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn changing_a_number_of_any_shipped_asset_changes_one_line() {
    for Source { path, text } in read_sources(&checkout().join("data")).unwrap().files {
        let Some(kind) = AssetKind::of(&path) else {
            continue;
        };
        let values = kind.read_values(&Source::new(&path, &text)).unwrap();
        for pointer in numbers(&values, String::new()).into_iter().step_by(5) {
            let value = if values.pointer(&pointer).unwrap().is_f64() {
                json!(0.12345)
            } else {
                json!(12345)
            };
            let after = saved(&crate::library::file_name(&path), &text, &pointer, value);
            // A key that had its default is added, and any other is changed in its place.
            let diff = diffy::create_patch(&text, &after).to_string();
            let count = |sign| {
                diff.lines()
                    .skip(2)
                    .filter(|it| it.starts_with(sign))
                    .count()
            };
            assert!(
                count('+') == 1 && count('-') <= 1,
                "{path:?} {pointer}: {diff}"
            );
        }
    }
}

#[test]
fn comments_spelling_and_line_ends_survive() {
    let text = "\u{feff}# Tight.\r\n\r\nSide_Chance   = 0.350 # a third\r\n# Rooms:\r\ntotal = [ 4,  6 ] # few\r\n";
    assert_eq!(
        saved("a.shape", text, "/total", json!([4, 8])),
        text.replace('6', "8")
    );
    assert_eq!(
        saved("a.shape", text, "/side_chance", json!(0.1)),
        text.replace("0.350", "0.1")
    );
}

#[test]
fn a_files_heading_stays_when_its_first_key_or_entry_goes() {
    assert_eq!(
        saved("a.shape", "# Wide.\ndoor = 3\n", "/door", Value::Null),
        "# Wide.\n"
    );
    assert_eq!(
        saved("a.shape", "# Wide.\n", "/door", json!(3)),
        "# Wide.\ndoor = 3\n"
    );
    let entry = |enemy| {
        format!("[[entries]]\nenemy = \"{enemy}\" # {enemy}s\nstream = \"mid\"\nweight = 1\n")
    };
    let both = format!("# Two.\n{}\n{}", entry("bat"), entry("rat"));
    let rat = json!([{ "enemy": "rat", "stream": "mid", "weight": 1.0 }]);
    assert_eq!(
        saved("a.waves", &both, "/entries", rat.clone()),
        format!("# Two.\n{}", entry("rat"))
    );
    let none = saved("a.waves", &both, "/entries", json!([]));
    assert_eq!(none, "# Two.\nentries = []\n");
    assert_eq!(
        saved("a.waves", &none, "/entries", rat),
        "# Two.\n[[entries]]\nenemy = \"rat\"\nstream = \"mid\"\nweight = 1.0\n"
    );
}

#[test]
fn a_list_keeps_its_layout_when_it_grows() {
    let biome = |floors: &str| {
        let text = shipped("biomes/crypt/crypt.biome");
        let line = text
            .lines()
            .find(|line| line.starts_with("floors"))
            .unwrap();
        text.replace(line, &format!("floors = {floors}"))
    };
    let grown = |floors| saved("a.biome", &biome(floors), "/floors", json!(["a", "b", "c"]));
    assert_eq!(
        grown("[\"a\", \"c\"] # two"),
        biome("[\"a\", \"b\", \"c\"] # two")
    );
    assert_eq!(
        grown("[\n  \"a\",\n  \"b\",\n]"),
        biome("[\n  \"a\",\n  \"b\",\n  \"c\",\n]")
    );
}

#[test]
fn a_file_that_cannot_be_read_or_is_read_only_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.shape");
    for (text, is_read_only, cause) in [
        ("dor = 2", false, "did you mean `door`"),
        ("door = ", false, "not valid TOML"),
        ("door = 2", true, "read-only"),
    ] {
        std::fs::write(&path, text).unwrap();
        let mut permissions = path.metadata().unwrap().permissions();
        if is_read_only {
            permissions.set_readonly(true);
        }
        std::fs::set_permissions(&path, permissions).unwrap();
        let problem = AssetKind::Shape
            .write_values(&path, json!({ "door": 3 }))
            .unwrap_err()
            .to_string();
        assert!(
            problem.contains("a.shape") && problem.contains(cause),
            "{problem}"
        );
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    }
}
