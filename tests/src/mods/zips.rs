//! Zips as people make them, and files that a mod may not have.

use super::*;
use std::io::Write;
use zip::{write::SimpleFileOptions, ZipWriter};

const MANIFEST: &[u8] = b"name = \"Tough\"\nversion = \"1.0.0\"";

impl Desk {
    fn zip_with(&self, fill: impl FnOnce(&mut ZipWriter<fs::File>)) -> PathBuf {
        let path = self.path("tough.zip");
        let mut zip = ZipWriter::new(fs::File::create(&path).unwrap());
        fill(&mut zip);
        zip.finish().unwrap();
        path
    }

    fn zip(&self, files: &[(&str, &[u8])]) -> PathBuf {
        self.zip_with(|zip| files.iter().for_each(|(name, bytes)| add(zip, name, bytes)))
    }
}

fn add(zip: &mut ZipWriter<fs::File>, name: &str, bytes: &[u8]) {
    zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
    zip.write_all(bytes).unwrap();
}

#[test]
fn zips_as_people_make_them_load_like_a_clean_one() {
    let desk = Desk::new();
    for [manifest, goblin] in [
        ["mod.toml", "enemies/goblin.enemy"],
        ["./mod.toml", "./enemies/goblin.enemy"],
        ["Tough v1/mod.toml", "Tough v1/enemies/goblin.enemy"],
        ["a/b/mod.toml", "a/b/enemies/goblin.enemy"],
        ["tough\\mod.toml", "tough\\enemies\\goblin.enemy"],
        ["TOUGH/MOD.TOML", "tough/Enemies/Goblin.ENEMY"],
    ] {
        let path = desk.zip(&[
            ("__MACOSX/enemies/._goblin.enemy", b"\0\x05\x16\x07"),
            (".DS_Store", b"\0"),
            ("Thumbs.db", b"\0"),
            (
                manifest,
                b"\xef\xbb\xbfName = \"Tough\"\r\n\r\nVersion = \"1.0\"\r\n",
            ),
            (goblin, b"hp = 500\r\n"),
        ]);
        let assets = load(&[&Mod::open(&path).unwrap()]).unwrap();
        assert_eq!(
            (enemy(&assets, "goblin").hp, assets.mods[0].to_string()),
            (500.0, "Tough 1.0.0".into()),
            "{manifest}"
        );
    }
}

#[test]
fn a_problem_in_a_zip_names_the_zip_and_the_line() {
    let desk = Desk::new();
    let path = desk.zip(&[
        ("mod.toml", MANIFEST),
        ("enemies/goblin.enemy", b"\nhp = 0"),
    ]);
    let place = format!(
        "{}:2: hp",
        path.join("enemies").join("goblin.enemy").display()
    );
    assert_has(&load(&[&Mod::open(&path).unwrap()]).unwrap_err(), &[&place]);
}

#[test]
fn no_path_leads_out_of_a_mod() {
    let desk = Desk::new();
    for name in [
        "../out.enemy",
        "a/../../out.enemy",
        "..\\out.enemy",
        "/out.enemy",
        "C:\\out.enemy",
        "a/.. /b.enemy",
    ] {
        assert_has(
            &refusal(&desk.zip(&[("mod.toml", MANIFEST), (name, b"")])),
            &["tough.zip", "must be relative"],
        );
    }
    let link = desk.zip_with(|zip| {
        add(zip, "mod.toml", MANIFEST);
        zip.add_symlink("art", "../elsewhere", SimpleFileOptions::DEFAULT)
            .unwrap();
    });
    assert_has(&refusal(&link), &["is a link"]);
    for picture in [
        "../../secret.png",
        "/secret.png",
        "a\\..\\..\\secret.png",
        ".git/secret.png",
    ] {
        let folder = desk.write(
            "sheets",
            &[("art/sprites.toml", &format!("[a]\nfile = '{picture}'"))],
        );
        assert_has(
            &refusal(&folder),
            &["sprites.toml:2: a.file", "must be relative"],
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_in_a_mods_folder_is_refused() {
    let desk = Desk::new();
    let (folder, other) = (desk.write("a", &[]), desk.write("b", &[]));
    std::os::unix::fs::symlink(other.join("mod.toml"), folder.join("goblin.enemy")).unwrap();
    assert_has(&refusal(&folder), &["goblin.enemy", "is a link"]);
}

#[test]
fn a_mod_past_a_limit_is_refused() {
    let desk = Desk::new();
    let with_files = |count| {
        desk.zip_with(|zip| {
            add(zip, "mod.toml", MANIFEST);
            (1..count).for_each(|it| add(zip, &format!("{it}.txt"), b""));
        })
    };
    assert!(Mod::open(&with_files(2000)).is_ok());
    assert_has(&refusal(&with_files(2001)), &["limit of 2000 files"]);

    let large = desk.path("large.zip");
    fs::File::create(&large)
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    assert_has(&refusal(&large), &["limit of 64 MiB"]);

    // The zip's list of contents states an unpacked size that its data does not have.
    let stating = |size: u32| {
        let path = desk.zip(&[("mod.toml", MANIFEST), ("a.txt", &[b'a'; 5000])]);
        let mut bytes = fs::read(&path).unwrap();
        let entry = bytes
            .windows(4)
            .rposition(|it| it == b"PK\x01\x02")
            .unwrap();
        bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        fs::write(&path, bytes).unwrap();
        refusal(&path)
    };
    assert_has(&stating(256 << 20), &["limit of 256 MiB when unpacked"]);
    assert_has(&stating(10), &["a.txt", "cannot be unpacked"]);

    let many = |name: &str| format!("[{}]", format!("{name:?},").repeat(1000));
    let (biomes, floors) = (
        format!("campaign.biomes = {}", many("crypt")),
        format!("floors = {}", many("crypt_1")),
    );
    let long = desk.make(
        "long",
        &[("game.config", &biomes), ("crypt.biome", &floors)],
    );
    assert_has(
        &load(&[&long]).unwrap_err(),
        &["game.config:1", "limit of 1000 floors"],
    );

    let deep = format!("FTAX:0;{}", "a[]{".repeat(100_000));
    assert_has(
        &refusal(&desk.write("deep", &[("rooms/a.rgs", &deep)])),
        &["a.rgs", "limit of 200 levels"],
    );
}

#[test]
fn what_is_not_one_mod_is_named() {
    let desk = Desk::new();
    assert_has(
        &refusal(&desk.zip(&[("goblin.enemy", b"")])),
        &["it has no mod.toml"],
    );
    assert_has(
        &refusal(&desk.zip(&[("a/mod.toml", MANIFEST), ("b/mod.toml", MANIFEST)])),
        &["holds several mods"],
    );
    assert_has(
        &refusal(&desk.zip(&[("mod.toml", MANIFEST), ("MOD.toml", MANIFEST)])),
        &["only in letter case"],
    );
    fs::write(desk.path("page.zip"), "<html>").unwrap();
    assert_has(
        &refusal(&desk.path("page.zip")),
        &["page.zip", "is not a zip"],
    );
}

#[test]
fn an_exported_zip_holds_no_private_file() {
    let desk = Desk::new();
    let private = [
        ".env",
        ".git/config",
        "notes.txt",
        "art/goblin.psd",
        "goblin.enemy.bak",
    ]
    .map(|it| (it, "mine"));
    let it = desk.make(
        "a",
        &[
            &private[..],
            &[("goblin.enemy", "hp = 5"), ("README.md", "")],
        ]
        .concat(),
    );
    let zip = zip::ZipArchive::new(std::io::Cursor::new(it.to_zip().unwrap())).unwrap();
    assert_eq!(zip.len(), 3);
    assert!(["README.md", "goblin.enemy", "mod.toml"]
        .iter()
        .all(|it| zip.index_for_name(it).is_some()));
}
