//! What the page says while the game is not running, in every language.

use crate::Outcome;
use assets::text::Languages;
use base::files::{Layers, Problems};
use serde_json::{json, Value};
use std::collections::BTreeMap;

pub fn page_texts(layers: &Layers) -> Outcome<Value> {
    let (languages, problems) = Languages::load(layers);
    Problems::check_empty(problems)?;
    let phrases = app::page_texts();
    let texts = languages.listings().map(|it| {
        let translator = languages.translator(Some(it.code));
        let spelled = phrases
            .iter()
            .map(|(key, phrase)| (key, translator.spell(phrase)));
        (it.code.to_string(), BTreeMap::from_iter(spelled))
    });
    Ok(json!(BTreeMap::from_iter(texts)))
}
