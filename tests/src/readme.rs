//! The README's examples must quote the code exactly, so that they cannot go out of date.

use base::files::Source;
use fyrox::walkdir::WalkDir;
use shadow_raiders::testing::repository;
use std::collections::BTreeSet;

fn read(file: &str) -> String {
    Source::read(&repository().join(file)).unwrap().text
}

/// Each file that the example under `heading` names in a `// path` line, with what it quotes of it.
fn example(heading: &str) -> Vec<(String, String)> {
    let readme = read("README.md");
    let block = readme
        .split_once(heading)
        .unwrap()
        .1
        .split("```")
        .nth(1)
        .unwrap();
    let quotes = block
        .split("\n// ")
        .skip(1)
        .map(|it| it.split_once('\n').unwrap());
    quotes
        .map(|(label, quote)| {
            (
                label.split(':').next().unwrap().to_owned(),
                quote.to_owned(),
            )
        })
        .collect()
}

/// The non-test source files that contain any of these words.
fn files_with(words: &[&str]) -> BTreeSet<String> {
    let folders =
        ["game/src", "editor/src", "executor/src"].map(|it| WalkDir::new(repository().join(it)));
    let files = folders
        .into_iter()
        .flatten()
        .flatten()
        .filter(|it| it.path().extension().is_some_and(|it| it == "rs"));
    let names = files.map(|it| {
        it.path()
            .strip_prefix(repository())
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/")
    });
    let has = |code: &str, word: &str| {
        code.match_indices(word)
            .any(|(at, _)| !code[at + word.len()..].starts_with(char::is_alphanumeric))
    };
    names
        .filter(|it| !it.contains("tests") && words.iter().any(|word| has(&read(it), word)))
        .collect()
}

#[test]
fn each_worked_example_quotes_the_code_as_it_is_and_leaves_no_file_out() {
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    for (heading, words) in [
        ("### A script", &["WayOut", "mod way_out"][..]),
        (
            "### An effect piece",
            &["Deed::Heal", "Self::Heal", "Heal = "],
        ),
        (
            "### An asset type",
            &["TagDef", "AssetKind::Tag", "Tag => "],
        ),
    ] {
        let example = example(heading);
        for (file, quote) in &example {
            let code = squeezed(&read(file));
            quote
                .split('…')
                .for_each(|part| assert!(code.contains(&squeezed(part)), "{file} lacks: {part}"));
        }
        let named = BTreeSet::from_iter(example.into_iter().map(|it| it.0));
        let needed = files_with(words);
        assert!(
            needed.len() > 1 && needed.is_subset(&named),
            "{heading} must name {needed:?}"
        );
    }
}
