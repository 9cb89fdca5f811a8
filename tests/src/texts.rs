use assets::text::{audit, LanguageCode, Languages, Phrase, TextReport, Translator, Usage};
use assets::{say, Assets, EnemyId};
use shadow_raiders::testing::{project, rulebook};
use std::path::Path;

fn code(text: &str) -> LanguageCode {
    text.parse().unwrap()
}

fn shipped(language: &str) -> Translator {
    Languages::load(&project().layers())
        .0
        .translator(Some(&code(language)))
}

/// An assets folder that has only these files under `locales`.
fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let data = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = data.path().join("locales").join(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
    }
    data
}

fn spell(data: &Path, language: &str, phrase: &Phrase) -> String {
    Languages::load(&data.into())
        .0
        .translator(Some(&code(language)))
        .spell(phrase)
}

fn assets() -> &'static Assets {
    &rulebook().assets
}

#[test]
fn the_shipped_languages_word_every_message_of_the_game_and_no_other() {
    let mut report = audit(&project().layers(), &project().load_assets().unwrap());
    // A designer's new asset shows as written until somebody translates it.
    report.missing.retain(|it| !it.id.starts_with("asset-"));
    assert_eq!(report, TextReport::default());
    let lacking = inventory::iter::<Usage>
        .into_iter()
        .find(|it| !it.is_built_in());
    assert_eq!(
        lacking, None,
        "its file is not among those that are compiled in"
    );
}

#[test]
fn counts_take_each_languages_plural_forms_and_decimal_mark() {
    let spell = |language| {
        [1u32, 3, 5, 21]
            .map(|count| shipped(language).spell(&say!("haul-blueprints", count = count)))
            .join(", ")
    };
    assert_eq!(
        spell("en"),
        "1 blueprint, 3 blueprints, 5 blueprints, 21 blueprints"
    );
    assert_eq!(spell("ru"), "1 чертёж, 3 чертежа, 5 чертежей, 21 чертёж");
    assert_eq!(
        shipped("ru").spell(&say!("tiles", count = 2.5f32)),
        "2,5 клетки"
    );
    assert_eq!(shipped("es").spell(&Phrase::signed("×", 0.35f32)), "×0,35");
    assert_eq!(
        say!("tiles", count = f32::INFINITY).to_string(),
        "inf tiles"
    );
}

#[test]
fn the_systems_first_language_that_the_game_has_is_taken() {
    let languages = Languages::load(&project().layers()).0;
    let nearest = |wanted: &[&str]| {
        languages
            .nearest(&Vec::from_iter(wanted.iter().map(|it| code(it))))
            .map(|it| it.to_string())
    };
    assert_eq!(nearest(&["es-MX", "ru"]).as_deref(), Some("es"));
    assert_eq!(nearest(&["fi", "RU_ru"]).as_deref(), Some("ru"));
    assert_eq!(nearest(&["zh-Hans-CN"]).as_deref(), Some("zh-CN"));
    assert_eq!(nearest(&["en-GB", "ru"]).as_deref(), Some("en"));
    assert_eq!(nearest(&["fi"]), None);
}

#[test]
fn what_a_language_lacks_shows_in_english_or_as_its_asset_has_it_and_is_listed() {
    let data = folder(&[(
        "de/a.ftl",
        "back = { -way }\n-way = Zurück\nasset-enemy-goblin = Kobold\nbakc = Oh",
    )]);
    let said = [
        say!("back"),
        say!("title-quit"),
        assets().name(&EnemyId::from("goblin")),
        assets().name(&EnemyId::from("hound")),
    ];
    assert_eq!(
        spell(data.path(), "de", &Phrase::list(said)),
        "Zurück, Quit, Kobold, Hound"
    );

    let report = audit(&data.path().into(), assets());
    let is_missing = |id| {
        report
            .missing
            .iter()
            .any(|it| it.language == "de" && it.id == id)
    };
    assert_eq!(
        [
            "title-quit",
            "asset-enemy-hound",
            "back",
            "asset-enemy-goblin"
        ]
        .map(is_missing),
        [true, true, false, false]
    );
    assert_eq!(
        Vec::from_iter(report.unused.iter().map(|it| &it.id)),
        ["bakc"]
    );
    assert_eq!(report.problems, []);
}

#[test]
fn a_faulty_message_is_named_with_its_line_and_costs_no_other() {
    let nested = format!("camp-stash = {}", "{ A(".repeat(50_000));
    for (text, complaint) in [
        (
            "camp-stash = Lager { $count",
            "b.ftl:2: is not valid Fluent",
        ),
        (
            "camp-stash = { $cuont }",
            "b.ftl:2: camp-stash: `$cuont` is not one of its variables; did you mean `count`?",
        ),
        (
            "camp-stash = { store }",
            "quotes `store`, which this language lacks",
        ),
        (
            "camp-stash = { UPPER($count) }",
            "`UPPER` is not a function",
        ),
        (
            "camp-stash = { 99999999999999999999999 ->\n [one] a\n *[other] b\n }",
            "limit of 9 digits",
        ),
        (
            "camp-stash =\n .title = Lager",
            "b.ftl:2: camp-stash: has an attribute, but no text",
        ),
        (
            "asset-enemy-hound =\n .description = Hund",
            "has an attribute, but no text",
        ),
        (
            "camp-stash = { camp-stash }",
            "quotes `camp-stash` in a circle",
        ),
        (
            "camp-stash = { back.short }",
            "quotes `back.short`, which this language lacks",
        ),
        (
            "camp-stash = { inner }\ninner = { $amount }",
            "`$amount` is not one of its variables",
        ),
        (
            "asset-enemy-goblin = { $count }",
            "`$count` is not one of its variables",
        ),
        ("camp-stash = { LOWER() }", "`LOWER` takes one value"),
        ("back = Weg", "b.ftl:2: back: is already defined at"),
        (&nested, "b.ftl:2: has more than the limit of 100 brackets"),
        ("title-quit = 끝", "uses `끝`, which no font has"),
    ] {
        let data = folder(&[
            ("de/a.ftl", "back = Zurück"),
            ("de/b.ftl", &format!("\n{text}\n")),
        ]);
        let problems = audit(&data.path().into(), assets()).problems;
        assert!(
            problems.len() == 1 && problems[0].to_string().contains(complaint),
            "{problems:?}"
        );
        assert_eq!(
            spell(
                data.path(),
                "de",
                &Phrase::list([say!("back"), say!("camp-stash", count = 2u32)])
            ),
            "Zurück, Stash · 2"
        );
    }
}

#[test]
fn a_file_as_windows_saves_it_reads_the_same_and_one_in_no_languages_folder_is_refused() {
    let data = folder(&[
        ("PT_br/MENUS.FTL", "\u{feff}back = Voltar\r\n\r\n"),
        ("russian/a.ftl", ""),
        ("loose.ftl", ""),
    ]);
    assert_eq!(spell(data.path(), "pt-BR", &say!("back")), "Voltar");
    let refused = Languages::load(&data.path().into()).1;
    assert_eq!(
        Vec::from_iter(refused.iter().filter_map(|it| it.file.file_name())),
        ["loose.ftl", "a.ftl"]
    );
}

#[test]
fn a_players_name_is_never_read_as_fluent() {
    let name = Phrase::verbatim("{ back } $x");
    assert_eq!(
        say!("has-joined", name = name).to_string(),
        "{ back } $x has joined."
    );
}

#[test]
fn the_pseudo_language_is_40_percent_longer() {
    assert_eq!(
        shipped("en-XA")
            .spell(&say!("abandon-raid"))
            .chars()
            .count(),
        17
    );
    assert_eq!(say!("abandon-raid").to_string().len(), 12);
}

#[test]
fn a_regional_language_falls_back_to_its_own_language_before_english() {
    let spanish =
        "back = Atrás\ntiles = { $count } casillas\ndecimal-mark = ,\nasset-enemy-goblin = Trasgo";
    let data = folder(&[
        ("es/a.ftl", spanish),
        ("es-MX/a.ftl", "decimal-mark = ."),
        ("es-AR/a.ftl", "back = Volver"),
    ]);
    let said = Phrase::list([
        say!("back"),
        say!("tiles", count = 2.5f32),
        assets().name(&EnemyId::from("goblin")),
        say!("title-quit"),
    ]);
    assert_eq!(
        spell(data.path(), "es-MX", &said),
        "Atrás, 2.5 casillas, Trasgo, Quit"
    );
    assert_eq!(
        spell(data.path(), "es-AR", &said),
        "Volver, 2,5 casillas, Trasgo, Quit"
    );
    let missing = audit(&data.path().into(), assets()).missing;
    let is_missing = |id| {
        missing
            .iter()
            .any(|it| it.language == "es-MX" && it.id == id)
    };
    assert_eq!(["back", "title-quit"].map(is_missing), [false, true]);
}

#[test]
fn letter_case_follows_the_language_that_a_text_is_in() {
    let data = folder(&[(
        "tr/a.ftl",
        "back = geri kapı\nhas-joined = { LOWER($name) }",
    )]);
    let capitals = Phrase::list([say!("back"), say!("title-quit")]).capitals();
    assert_eq!(spell(data.path(), "tr", &capitals), "GERİ KAPI, QUIT");
    let lowered = say!("has-joined", name = Phrase::verbatim("İLK IŞIK"));
    assert_eq!(spell(data.path(), "tr", &lowered), "ilk ışık");
}

#[test]
fn a_text_with_a_letter_that_no_font_has_falls_back() {
    let data = folder(&[(
        "de/a.ftl",
        "back = Zurück\ntitle-quit = { -end }\n-end = 끝",
    )]);
    let mut translator = Languages::load(&data.path().into())
        .0
        .translator(Some(&code("de")));
    translator.skip_undrawable(|letter| letter != '끝');
    let said = Phrase::list([say!("back"), say!("title-quit")]);
    assert_eq!(translator.spell(&said), "Zurück, Quit");
}

#[test]
fn a_cards_figures_follow_its_asset() {
    let rule = "[[rule]]\nwhen = 'backstab'\nonly_if = [{ is = 'chance', chance = 0.25 }]\nthen = [{ do = 'status', status = 'blinded', seconds = 2, radius = 120 }]";
    let assets = rulebook()
        .draft
        .clone()
        .with_boon("flash", rule)
        .validated();
    assert_eq!(
        assets.boons[&"flash".into()].describe(&assets)[0].to_string(),
        "On a backstab, 25% of the time: blinded for 2 s within 3 tiles."
    );
}
