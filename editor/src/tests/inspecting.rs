//! The form in the Inspector.

use super::designer::*;
use assets::{AssetKind, Kind};
use base::files::Source;
use fyrox::graph::SceneGraph;
use fyrox::gui::test::UserInterfaceTestingExtension;
use fyrox::gui::{button::Button, check_box::CheckBox, text::Text, text_box::TextBox};
use fyroxed_base::{asset::item::AssetItem, Editor};
use serde_json::Value;
use shadow_raiders::read_sources;
use std::collections::BTreeSet;

/// Checks the widget of every value under `key`.
fn assert_editable(editor: &Editor, key: &str, kind: &Kind, value: &Value) {
    let ui = ui(editor);
    let widget =
        |name: &str| ui.node(find(ui, name).unwrap_or_else(|| panic!("no widget for {name}")));
    match kind {
        Kind::Table(members) => {
            for member in members {
                let key = format!("{key}.{}", member.name);
                let key = key.trim_start_matches('.');
                let tooltip = widget(&format!("row {key}"))
                    .tooltip()
                    .expect("a tooltip")
                    .handle();
                let tip = ui
                    .traverse_iter(tooltip)
                    .find_map(|(_, it)| it.cast::<Text>())
                    .unwrap()
                    .text();
                assert!(tip.contains(member.doc), "{key}: {tip}");
                let is_numeric = member.kind.describe(None).contains("number");
                assert!(!is_numeric || tip.contains(" from "), "{key} has no limits");
                assert_editable(editor, key, &member.kind, &value[member.name]);
            }
        }
        Kind::Union { tag, .. } => {
            let keys = kind.keys(|tag| value[tag].as_str()).unwrap();
            assert_eq!(
                words(editor, &format!("{key}.{}", tag.name)),
                value[tag.name].as_str().unwrap()
            );
            assert_editable(editor, key, &Kind::Table(keys[1..].to_vec()), value);
        }
        Kind::Optional(inner) => {
            assert_eq!(
                *widget(&format!("tick {key}"))
                    .cast::<CheckBox>()
                    .unwrap()
                    .checked,
                Some(!value.is_null())
            );
            if !value.is_null() {
                assert_editable(editor, key, inner, value);
            }
        }
        Kind::List(inner) => {
            assert!(widget(&format!("add {key}")).cast::<Button>().is_some());
            for (index, entry) in value.as_array().unwrap().iter().enumerate() {
                assert_editable(editor, &format!("{key}[{index}]"), inner, entry);
            }
        }
        Kind::WholeRange | Kind::NumberRange | Kind::Point => {
            (0..2).for_each(|end| {
                assert_editable(editor, &format!("{key}[{end}]"), &Kind::Number, &value[end])
            });
        }
        Kind::Flag => assert_eq!(
            *widget(key).cast::<CheckBox>().unwrap().checked,
            value.as_bool()
        ),
        Kind::Whole | Kind::Number => {
            assert_eq!(
                widget(key).cast::<TextBox>().unwrap().text().parse().ok(),
                value.as_f64(),
                "{key}"
            );
        }
        Kind::Text | Kind::Tint => assert_eq!(
            widget(key).cast::<TextBox>().unwrap().text(),
            value.as_str().unwrap()
        ),
        _ => {
            assert!(
                widget(key).cast::<Button>().is_some(),
                "{key} is not a picker"
            );
            assert_eq!(words(editor, key), value.as_str().unwrap());
        }
    }
}

#[test]
fn no_field_of_any_asset_lacks_an_editor_a_tooltip_or_limits() {
    let check = |editor: &mut Editor| {
        let document = state(editor).document().unwrap();
        assert_editable(
            editor,
            "",
            &document.kind.schema(),
            document.values.as_ref().unwrap(),
        );
    };
    let sources = read_sources(&checkout().join("data")).unwrap();
    let mut designer = Designer::new();
    // Files with the same keys get the same widgets, so it is enough to test one of them.
    let mut sorts = BTreeSet::new();
    let is_new_sort = |source: &&Source| {
        let Some(kind) = AssetKind::of(&source.path) else {
            return false;
        };
        let values = kind.read_values(source).unwrap();
        let keys = values
            .as_object()
            .unwrap()
            .iter()
            .filter(|(_, value)| !value.is_null());
        kind != AssetKind::Config
            && sorts.insert((kind, keys.map(|(key, _)| key.clone()).collect::<Vec<_>>()))
    };
    for source in sources.files.iter().filter(is_new_sort) {
        let (name, text) = (crate::library::file_name(&source.path), source.text.clone());
        designer = designer
            .click(&name)
            .until(&name, move |editor| {
                state(editor).document().is_some_and(|it| it.text == text)
            })
            .then(check);
    }
    let Kind::Table(groups) = AssetKind::Config.schema() else {
        unreachable!()
    };
    designer = designer.click("game.config");
    for group in groups {
        let fold = format!("fold {}", group.name);
        let check = move |editor: &mut Editor| {
            let values = state(editor).document().unwrap().values.as_ref().unwrap();
            assert_editable(editor, group.name, &group.kind, &values[group.name]);
        };
        designer = designer.click(&fold).then(check).click(&fold);
    }
    designer.run();
}

#[test]
fn an_unticked_override_shows_what_it_inherits_and_from_where() {
    const SHAPE: &str = "biomes/cinder/cinder_1.shape";
    Designer::new()
        .then(|_| overwrite("biomes/cinder/cinder.shape", "side_chance = 0.5"))
        .click("cinder_1.shape")
        .then(|editor| {
            assert_eq!(
                words(editor, "row side_chance"),
                "side_chance 0.5  from cinder.shape"
            );
            assert_eq!(words(editor, "row door"), "door 2  from game.config");
        })
        .click("tick side_chance")
        .then(|_| assert_eq!(file(SHAPE), shipped(SHAPE) + "side_chance = 0.5\n"))
        .click("tick side_chance")
        .then(|_| assert_eq!(file(SHAPE), shipped(SHAPE)))
        .run();
}

#[test]
fn a_click_in_the_asset_browser_opens_the_same_form() {
    fn item(editor: &Editor) -> Option<&AssetItem> {
        let mut items = visible(ui(editor)).filter_map(|(_, it)| it.cast::<AssetItem>());
        items.find(|it| it.path.ends_with("standard.waves"))
    }
    Designer::new()
        .click("Asset Browser")
        .then(|editor| {
            editor
                .message_sender
                .send(fyroxed_base::Message::SetAssetBrowserCurrentDir(
                    "data/waves".into(),
                ))
        })
        .until("the browser lists it", |editor| item(editor).is_some())
        .then(|editor| {
            let corner = item(editor).unwrap().screen_position();
            editor
                .engine
                .user_interfaces
                .first_mut()
                .click(corner.add_scalar(15.0));
        })
        .until("the form shows", |editor| {
            words(editor, "entries[0].enemy") == "swarm"
        })
        .run();
}
