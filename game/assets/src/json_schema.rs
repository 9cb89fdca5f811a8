//! JSON Schemas of the asset files, with which a text editor completes and checks keys.

use crate::kind::AssetKind;
use crate::mods::manifest_schema;
use crate::read::{ADD, MAX_LIST_LENGTH, REMOVE, UNSET};
use crate::schema::{Key, Kind};
use serde_json::{json, Map, Value as Json};
use strum::VariantArray;

/// How much of a table a file must write.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// Every key that has no default: an entry of a list.
    Whole,
    /// Any of its keys, since it may change the values of another file.
    Change,
    /// Any of its keys, to pick the entries that are removed from a list.
    Pattern,
}

/// A schema for each asset type, named by its extension, and one named `mod` for a mod's manifest.
pub fn json_schemas() -> Vec<(&'static str, Json)> {
    let of_asset = |&kind: &AssetKind| {
        let mut keys = kind
            .schema()
            .keys(|_| None)
            .unwrap_or_default()
            .into_owned();
        keys.extend((kind != AssetKind::Config).then(|| kind.based_on_key()));
        (kind.extension(), table(&keys, Form::Change))
    };
    let of_manifest = ("mod", value(&manifest_schema(), None, Form::Whole));
    let mut all = Vec::from_iter(
        AssetKind::VARIANTS
            .iter()
            .map(of_asset)
            .chain([of_manifest]),
    );
    for (name, schema) in &mut all {
        schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
        schema["title"] = json!(format!("Shadow Raiders {name}"));
    }
    all
}

fn table(keys: &[Key], form: Form) -> Json {
    let properties = Map::from_iter(keys.iter().map(|it| (it.name.to_owned(), member(it, form))));
    let required = keys
        .iter()
        .filter(|it| form == Form::Whole && it.when_absent().is_none());
    json!({
        "type": "object",
        "properties": properties,
        "required": Vec::from_iter(required.map(|it| it.name)),
        "additionalProperties": false,
    })
}

fn member(key: &Key, form: Form) -> Json {
    let mut schema = value(&key.kind, key.limits, form);
    if form == Form::Change && key.when_absent().is_some() {
        let unset = json!({ "type": "object", "properties": { UNSET: { "const": true } }, "required": [UNSET], "additionalProperties": false });
        schema = json!({ "anyOf": [schema, unset] });
    }
    schema["description"] = json!(format!(
        "{} Allowed: {}.",
        key.doc,
        key.kind.describe(key.limits)
    ));
    if let Some(default) = key
        .default
        .as_ref()
        .filter(|it| !it.is_object() && !it.is_null())
    {
        schema["default"] = default.clone();
    }
    schema
}

fn value(kind: &Kind, limits: Option<(f64, f64)>, form: Form) -> Json {
    let number = |kind: &str| match limits {
        Some((min, max)) => json!({ "type": kind, "minimum": min, "maximum": max }),
        None => json!({ "type": kind }),
    };
    let pair = |kind: &str| json!({ "type": "array", "items": number(kind), "minItems": 2, "maxItems": 2 });
    match kind {
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Whole => number("integer"),
        Kind::Number => number("number"),
        Kind::WholeRange => pair("integer"),
        Kind::NumberRange | Kind::Point => pair("number"),
        Kind::Text => json!({ "type": ["string", "integer"] }),
        Kind::Tint => json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" }),
        Kind::Choice(words) => json!({ "enum": words }),
        Kind::Reference(_) | Kind::Sprite | Kind::Sound | Kind::Map | Kind::Name => {
            json!({ "type": "string" })
        }
        Kind::Optional(inner) => value(inner, limits, form),
        Kind::Table(keys) => table(keys, form),
        Kind::List(inner) => {
            let list = |form| json!({ "type": "array", "items": value(inner, limits, form), "maxItems": MAX_LIST_LENGTH });
            match form {
                Form::Change => {
                    let lists = json!({ ADD: list(Form::Whole), REMOVE: list(Form::Pattern) });
                    json!({ "anyOf": [list(Form::Whole), { "type": "object", "properties": lists, "additionalProperties": false }] })
                }
                _ => list(form),
            }
        }
        Kind::Union { tag, cases } => {
            // A union is replaced as a whole.
            let form = if form == Form::Change {
                Form::Whole
            } else {
                form
            };
            let case = |case: &Key| {
                let mut then = table(&kind.keys(|_| Some(case.name)).unwrap_or_default(), form);
                then["description"] = json!(case.doc);
                json!({ "if": { "properties": { tag.name: { "const": case.name } }, "required": [tag.name] }, "then": then })
            };
            json!({
                "type": "object",
                "properties": { tag.name: member(tag, Form::Whole) },
                "required": [tag.name],
                "allOf": Vec::from_iter(cases.iter().map(case)),
            })
        }
    }
}
