//! The worked examples for contributors are quotations, so they cannot drift from the code.

use base::files::{files_under, has_extension, Source};
use shadow_raiders::testing::repository;
use std::{collections::BTreeSet, path::PathBuf};

/// The source files, tests aside, that have one of these words.
fn files_with(words: &[&str]) -> BTreeSet<PathBuf> {
    let files =
        ["game", "editor/src", "executor/src"].map(|it| files_under(&repository().join(it)));
    let is_code = |it: &PathBuf| has_extension(it, &["rs"]) && !it.iter().any(|it| it == "tests");
    let has_word = |file: &PathBuf| {
        let code = Source::read(file).unwrap().text;
        words.iter().any(|word| code.contains(word))
    };
    let files = files.into_iter().flat_map(Result::unwrap);
    files.filter(is_code).filter(has_word).collect()
}

#[test]
fn each_worked_example_quotes_the_code_as_it_is_and_leaves_no_file_out() {
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    let read = |file: &str| Source::read(&repository().join(file)).unwrap().text;
    let page = read("docs/contributing.md");
    let heal = ["Deed::Heal ", "Self::Heal ", "Heal = "];
    for (heading, words) in [
        ("## A script", &["WayOut", "mod way_out"][..]),
        ("## An effect piece", &heal),
        ("## An asset type", &["TagDef", "AssetKind::Tag"]),
    ] {
        let block = page.split_once(heading).unwrap().1.split("```").nth(1);
        let mut named = BTreeSet::new();
        // Each quotation follows a `// path: remark` line.
        for quotation in block.unwrap().split("\n// ").skip(1) {
            let (label, quote) = quotation.split_once('\n').unwrap();
            let file = label.split(':').next().unwrap();
            let code = squeezed(&read(file));
            for part in quote.split('…') {
                assert!(code.contains(&squeezed(part)), "{file} lacks: {part}");
            }
            named.insert(repository().join(file));
        }
        let needed = files_with(words);
        assert!(needed.len() > 1 && needed.is_subset(&named), "{needed:?}");
    }
}
