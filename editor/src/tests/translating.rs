//! An asset's translations follow it when it is renamed, moved, copied or deleted.

use super::designer::*;
use crate::library::{Change, Library};
use assets::AssetKind;
use base::files::Problem;
use std::collections::BTreeMap;
use std::fs;

const LANGUAGES: [&str; 3] = ["es", "ru", "zh-CN"];

#[test]
fn a_renamed_enemy_keeps_its_name_in_every_language() {
    Designer::new()
        .click("goblin.enemy")
        .click("Rename")
        .type_in("Hob")
        .then(|_| {
            for path in LANGUAGES.map(|it| format!("locales/{it}/assets.ftl")) {
                let renamed = shipped(&path).replace("asset-enemy-goblin =", "asset-enemy-hob =");
                assert_eq!(file(&path), renamed);
            }
        })
        .run();
}

#[test]
fn every_kind_of_asset_carries_its_translations() {
    let project = tempfile::tempdir().unwrap();
    let data = project.path().join("data");
    copy_tree(&checkout().join("data"), &data);
    let mut library = Library::new(data.clone());
    library.reload();
    let texts = || {
        let read = |it| fs::read_to_string(data.join(format!("locales/{it}/assets.ftl")));
        LANGUAGES.map(|it| read(it).unwrap())
    };
    // All that follows the id, attributes included, in each language.
    let translations = |kind: AssetKind, name: &str| {
        texts().map(|text| {
            let (_, rest) = text.split_once(&format!("\nasset-{}-{name} =", kind.extension()))?;
            let mut lines = rest.lines();
            let first = lines.next().into_iter();
            Some(String::from_iter(
                first.chain(lines.take_while(|it| it.starts_with(' '))),
            ))
        })
    };
    let (before, none) = (texts(), [None, None, None]);
    let translated = library.documents.values();
    let translated = translated.filter(|it| translations(it.kind, &it.name) != none);
    let one_of_each = BTreeMap::from_iter(translated.map(|it| (it.kind, it)));
    assert!(one_of_each.len() >= 14);

    for (kind, it) in one_of_each {
        let own = translations(kind, &it.name);
        let check = |work: &dyn Fn(&mut Change) -> Result<(), Problem>, expected: [&_; 2]| {
            let (change, ()) = Change::make(String::new(), work).unwrap();
            let found = [&it.name, "other"].map(|name| translations(kind, name));
            assert_eq!(found.each_ref(), expected, "{:?}", it.path);
            change.reverse().unwrap();
            assert_eq!(texts(), before);
        };
        let other = it
            .path
            .with_file_name(format!("other.{}", kind.extension()));
        let moved = data.join("elsewhere").join(it.path.file_name().unwrap());
        check(
            &|change| library.relocate(change, &it.path, &other),
            [&none, &own],
        );
        check(
            &|change| library.relocate(change, &it.path, &moved),
            [&own, &none],
        );
        check(
            &|change| library.create(change, &other, Some(it)),
            [&own, &own],
        );
        check(&|change| library.delete(change, &it.path), [&none, &none]);
    }
}

#[test]
fn quotes_follow_a_rename_and_an_existing_translation_is_never_replaced() {
    let project = tempfile::tempdir().unwrap();
    let data = project.path().join("data");
    let (tag, texts) = (data.join("a.tag"), data.join("locales/es/a.ftl"));
    fs::create_dir_all(data.join("locales/es")).unwrap();
    fs::write(&tag, "").unwrap();
    let rest = "\n## Others\n\nasset-tag-ab = AB\nasset-tag-c = C\n";
    let text = format!("quote = {{ asset-tag-a }}\n# Short.\nasset-tag-a =\n    A\n{rest}");
    fs::write(&texts, text).unwrap();
    let library = Library::new(data.clone());

    let rename = |name| Change::make(String::new(), |it| library.rename(it, &tag, name));
    assert!(rename("c")
        .unwrap_err()
        .to_string()
        .contains("already has `asset-tag-c`"));
    let (_, renamed) = rename("b").unwrap();
    Change::make(String::new(), |it| library.delete(it, &renamed)).unwrap();
    assert_eq!(
        fs::read_to_string(&texts).unwrap(),
        format!("quote = {{ asset-tag-b }}\n{rest}")
    );
}
