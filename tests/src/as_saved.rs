//! Assets load the same whichever encoding, line endings and file names an editor saves them with.

use base::files::{Problems, Source};
use shadow_raiders::load_assets;
use shadow_raiders::testing::{floor, shipped, Draft};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// Writes the shipped assets to a folder with an awkward name. `name` and `bytes` transform each file.
fn save(name: impl Fn(&str) -> String, bytes: impl Fn(&str) -> Vec<u8>) -> TempDir {
    let folder = TempDir::with_prefix("mes données é ").unwrap();
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    let Draft(sources) = Draft::new();
    for file in &sources.files {
        let file_name = file.path.file_name().unwrap().to_str().unwrap();
        write(&name(file_name), &bytes(&file.text));
    }
    let manifest: String = sources
        .sprites
        .iter()
        .map(|it| format!("[{it}]\n"))
        .collect();
    write("art/sprites.toml", &bytes(&manifest));
    for sound in &sources.sounds {
        write(&format!("sound/{}", name(&format!("{sound}.wav"))), b"");
    }
    folder
}

#[track_caller]
fn assert_reads_as_shipped(folder: &Path, how: &str) {
    let assets = load_assets(folder).unwrap_or_else(|all| panic!("{how}: {all}"));
    assert!(assets.to_sources() == shipped().to_sources(), "{how}");
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn encodings_line_ends_and_spacing_change_nothing() {
    type Writer = fn(&str) -> Vec<u8>;
    let ways: [(&str, Writer); 8] = [
        ("byte-order mark", |it| format!("\u{feff}{it}").into()),
        ("CRLF", |it| it.replace('\n', "\r\n").into()),
        ("CR", |it| it.replace('\n', "\r").into()),
        ("UTF-16 LE", |it| {
            utf16(
                &format!("\u{feff}{it}").replace('\n', "\r\n"),
                u16::to_le_bytes,
            )
        }),
        ("UTF-16 BE", |it| {
            utf16(&format!("\u{feff}{it}"), u16::to_be_bytes)
        }),
        ("tabs", |it| {
            it.replace(" = ", "\t=\t").replace('\n', "\t\n\t").into()
        }),
        ("30 for 30.0", |it| {
            it.replace(".0\n", "\n")
                .replace(".0,", ",")
                .replace(".0]", "]")
                .into()
        }),
        ("no last line end", |it| it.trim_end().into()),
    ];
    for (how, bytes) in ways {
        assert_reads_as_shipped(save(str::to_owned, bytes).path(), how);
    }
}

#[test]
fn a_text_in_another_encoding_is_refused_with_its_line() {
    let windows_1251 = b"a = 1\r\n# \xcf\xf0\xe8\xe2\xe5\xf2\r\n".to_vec();
    let gbk = b"a = 1\n\n# \xc4\xe3\xba\xc3\n".to_vec();
    let latin_1 = b"# caf\xe9\n".to_vec();
    let unmarked = utf16("a = 1\n", u16::to_le_bytes);
    for (bytes, line) in [(windows_1251, 2), (gbk, 3), (latin_1, 1), (unmarked, 1)] {
        let problem = Source::decode(Path::new("a.ftl"), &bytes).unwrap_err();
        let expected = format!("a.ftl:{line}: is not UTF-8 text; save it as UTF-8");
        assert_eq!(problem.to_string(), expected);
    }
}

#[test]
fn letter_case_in_file_names_keys_and_references_changes_nothing() {
    let shout = |text: &str| {
        let text = text
            .replace("\"goblin\"", "\"Goblin\"")
            .replace("\"crypt_2\"", "\"CRYPT_2\"");
        text.replace("\nhp =", "\nHP =")
            .replace("[rooms]", "[Rooms]")
            .into()
    };
    let folder = save(str::to_uppercase, shout);
    let (read, clean) = (load_assets(folder.path()).unwrap(), shipped());
    assert_eq!(
        (&read.config, &read.biomes, &read.enemies[&"nest".into()]),
        (&clean.config, &clean.biomes, &clean.enemies[&"nest".into()])
    );
}

#[test]
fn an_editors_backup_files_are_ignored() {
    let folder = save(str::to_owned, |it| it.into());
    let backups = [
        "goblin.enemy~",
        "goblin.enemy.bak",
        "goblin.enemy.orig",
        ".goblin.enemy.swp",
        "._goblin.enemy",
        ".#goblin.enemy",
        "#goblin.enemy#",
        "~$goblin.enemy",
        "game.config.tmp",
    ];
    for name in backups {
        fs::write(folder.path().join(name), b"\0 not an asset").unwrap();
    }
    assert_reads_as_shipped(folder.path(), "backups");
}

#[test]
fn a_folder_that_is_missing_empty_or_too_deep_is_an_error() {
    let message = |folder: &Path| {
        load_assets(folder)
            .map(drop)
            .map_err(|all: Problems| all.to_string())
    };
    let folder = TempDir::new().unwrap();
    assert!(message(&folder.path().join("dta"))
        .unwrap_err()
        .contains("no such assets folder"));
    assert!(message(folder.path())
        .unwrap_err()
        .contains("game.config: is missing"));
    fs::create_dir_all(folder.path().join("a/".repeat(9))).unwrap();
    assert!(message(folder.path())
        .unwrap_err()
        .contains("more than 8 folders deep"));
}

#[test]
fn an_accent_matches_whether_it_is_composed_or_apart() {
    let assets = Draft::new()
        .add("fore\u{302}t.shape", "door = 3")
        .set("crypt.biome", "shape", "\"for\u{ea}t\"")
        .validated();
    assert_eq!(assets.rung(floor("2-1")).unwrap().shape.door, 3);
}
