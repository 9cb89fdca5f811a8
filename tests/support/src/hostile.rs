//! JSON with one value replaced by what an attacker might send.

use serde_json::{json, Value};

/// The JSON pointer of every value. Of a list, only the first two entries are entered.
pub fn pointers(json: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Array(items) => (0..2).map(|it| it.to_string()).zip(items).collect(),
        Value::Object(fields) => fields.iter().map(|it| (it.0.clone(), it.1)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| {
        let key = key.replace('~', "~0").replace('/', "~1");
        pointers(child)
            .into_iter()
            .map(move |it| format!("/{key}{it}"))
    });
    [String::new()].into_iter().chain(below).collect()
}

/// Copies of `json` with the value at `pointer` replaced, each with a description.
pub fn hostile_variants(json: &Value, pointer: &str) -> Vec<(String, Value)> {
    let values = match json.pointer(pointer).unwrap() {
        Value::Number(it) if it.is_f64() => vec![
            json!(0.0),
            json!(-1e6),
            json!(1e-30),
            json!(19_000.0),
            json!(9_000_000),
            json!(3e38),
        ],
        Value::Number(_) => vec![
            json!(0),
            json!(-1),
            json!(200),
            json!(999_999),
            json!(u32::MAX),
        ],
        Value::Bool(it) => vec![json!(!it)],
        Value::String(_) => vec![
            json!(""),
            json!("none\n\u{202e}"),
            json!("x".repeat(50_000)),
        ],
        Value::Array(items) => {
            let repeated = items.iter().take(1).cycle().take(500).cloned();
            vec![json!([]), Value::from_iter(repeated)]
        }
        Value::Object(_) => vec![json!({}), Value::Null],
        Value::Null => vec![json!(0), json!(999_999), json!({})],
    };
    let replace = |value: Value| {
        let (mut copy, label) = (
            json.clone(),
            format!("{pointer} = {:.40}", value.to_string()),
        );
        *copy.pointer_mut(pointer).unwrap() = value;
        (label, copy)
    };
    values.into_iter().map(replace).collect()
}
