//! Checks the Fluent files against the messages that the code and the assets use.

use super::catalog::{Catalog, DecimalMark};
use super::definition::{Definition, Reference};
use super::languages::{font_files, Languages};
use super::phrase::{Phrase, Usage};
use super::translator::ENGLISH;
use crate::Assets;
use base::{
    files::{Layers, Problem},
    suggest,
};
use elements::Fonts;
use fluent_bundle::FluentArgs;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

use std::sync::Arc;

/// The maximum number of placeables (`{ ... }`) that Fluent resolves in one message.
const MAX_PLACEABLES: usize = 100;

/// The result of auditing an assets folder's translations. Only `problems` are errors.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextReport {
    pub problems: Vec<Problem>,
    /// Untranslated messages, which fall back to English or to the asset's own text.
    pub missing: Vec<LanguageMessage>,
    /// Messages that the game never shows.
    pub unused: Vec<LanguageMessage>,
}

/// A message that is missing or unused in one language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct LanguageMessage {
    pub language: String,
    pub id: String,
}

/// For each message, the variables that all of its call sites pass.
type Usages = BTreeMap<&'static str, Vec<&'static str>>;

fn usages() -> Usages {
    let mut all = Usages::new();
    for usage in inventory::iter::<Usage> {
        let variables = all
            .entry(usage.id)
            .or_insert_with(|| usage.variables.to_vec());
        variables.retain(|it| usage.variables.contains(it));
    }
    all
}

pub fn audit(layers: &Layers, assets: &Assets) -> TextReport {
    let (languages, problems) = Languages::load(layers);
    let (files, usages, phrases) = (font_files(layers), usages(), assets.phrases());
    let mut report = TextReport {
        problems,
        ..Default::default()
    };
    let damaged = files
        .iter()
        .filter_map(|it| Some(Problem::in_file(it, Fonts::read(it).err()?)));
    report.problems.extend(damaged);
    let fonts = Fonts::new(&files);
    for catalog in &languages.0 {
        let gap = |id: String| LanguageMessage {
            language: catalog.code.to_string(),
            id,
        };
        let related = languages.related(&catalog.code);
        (report.missing).extend(missing(&related, &usages, &phrases).into_iter().map(gap));
        (report.unused).extend(unused(catalog, &usages, &phrases).into_iter().map(gap));
        report.problems.extend(faults(catalog, &usages, &phrases));
        // One missing letter is enough to report that the language needs a font.
        report
            .problems
            .extend(catalog.entries.values().find_map(|definition| {
                let letter = definition.letters().find(|&it| !fonts.has(it))?;
                Some(definition.problem(format!(
                    "uses `{letter}`, which no font has; add one that does to the fonts folder"
                )))
            }));
    }
    report
}

/// The messages that none of the `related` catalogs (a language and its regional variants) defines.
fn missing(related: &[&Arc<Catalog>], usages: &Usages, phrases: &[Phrase]) -> Vec<String> {
    let is_english = related.iter().any(|it| it.code == ENGLISH.code);
    let has = |id: &str| {
        let built_in = is_english.then_some(&*ENGLISH);
        (related.iter().copied().chain(built_in)).any(|it| it.entries.contains_key(id))
    };
    let messages = usages.keys().filter(|it| !has(it)).map(|it| it.to_string());
    let untranslated = phrases
        .iter()
        .filter(|phrase| !is_english && related.iter().all(|it| it.format_plain(phrase).is_none()));
    let of_assets = untranslated
        .filter_map(reference_to)
        .map(|it| it.to_string());
    messages.chain(of_assets).collect()
}

fn reference_to(phrase: &Phrase) -> Option<Reference> {
    let (id, attribute) = phrase.message()?;
    Some(Reference {
        id: id.to_owned(),
        attribute: attribute.map(str::to_owned),
    })
}

fn unused(catalog: &Catalog, usages: &Usages, phrases: &[Phrase]) -> Vec<String> {
    let mut used = BTreeSet::from_iter(usages.keys().copied().chain(asset_ids(phrases)));
    used.extend(
        catalog
            .entries
            .values()
            .flat_map(Definition::references)
            .map(|it| it.id.as_str()),
    );
    catalog
        .entries
        .keys()
        .filter(|it| !used.contains(it.as_str()))
        .cloned()
        .collect()
}

fn asset_ids(phrases: &[Phrase]) -> impl Iterator<Item = &str> {
    phrases.iter().filter_map(|it| Some(it.message()?.0))
}

/// Problems with messages that are used and that the language defines, but that cannot be formatted.
fn faults(catalog: &Catalog, usages: &Usages, phrases: &[Phrase]) -> Vec<Problem> {
    let of_game = usages.iter().map(|(id, given)| ((*id, None), &given[..]));
    let of_assets = phrases
        .iter()
        .filter_map(|it| Some((it.message()?, &[][..])));
    let fault = |((id, attribute), given): ((&str, Option<&str>), &[&str])| {
        let definition = catalog.entries.get(id)?;
        let wanted = Reference {
            id: id.to_owned(),
            attribute: attribute.map(str::to_owned),
        };
        if !definition.parts.contains_key(&wanted.attribute) {
            let no_value = || definition.problem("has an attribute, but no text after its `=`");
            return attribute.is_none().then(no_value);
        }
        let mut tracer = ReferenceWalker {
            catalog,
            path: Vec::new(),
            steps: 0,
        };
        if let Err(cause) = tracer.follow(&wanted, Some(given)) {
            return Some(definition.problem(cause));
        }
        // Faults in a definition itself were already reported when its file was read.
        let is_faulty = catalog
            .dependencies(id)
            .flatten()
            .any(|it| !it.faults.is_empty());
        let variables = FluentArgs::from_iter(given.iter().map(|it| (*it, 1)));
        let said = catalog.format(id, attribute, Some(&variables), DecimalMark::Point);
        (said.is_none() && !is_faulty).then(|| definition.problem(too_many_placeables()))
    };
    let mut problems = Vec::from_iter(of_game.chain(of_assets).filter_map(fault));
    problems.dedup();
    problems
}

fn too_many_placeables() -> String {
    format!("fills in more than the limit of {MAX_PLACEABLES} values and quotes")
}

/// Follows every reference to another message or term, through all variants of a text.
struct ReferenceWalker<'a> {
    catalog: &'a Catalog,
    /// The chain of references that led here, for detecting cycles.
    path: Vec<Reference>,
    steps: usize,
}

impl ReferenceWalker<'_> {
    /// `given` lists the available variables. It is `None` inside a term, whose variables are optional.
    fn follow(&mut self, to: &Reference, given: Option<&[&str]>) -> Result<(), String> {
        if self.path.contains(to) {
            return Err(format!("quotes `{to}` in a circle"));
        }
        self.steps += 1;
        if self.steps > MAX_PLACEABLES {
            return Err(too_many_placeables());
        }
        let part = (self.catalog.entries.get(&to.id))
            .and_then(|it| it.parts.get(&to.attribute))
            .ok_or_else(|| format!("quotes `{to}`, which this language lacks"))?;
        let given = given.filter(|_| !to.id.starts_with('-'));
        if let Some(given) = given {
            if let Some(variable) = part
                .variables
                .iter()
                .find(|it| !given.contains(&it.as_str()))
            {
                let advice = suggest(variable, given.iter().copied());
                return Err(format!(
                    "`${variable}` is not one of its variables; {advice}"
                ));
            }
        }
        self.path.push(to.clone());
        (part.references.iter()).try_for_each(|it| self.follow(it, given))?;
        self.path.pop();
        Ok(())
    }
}
