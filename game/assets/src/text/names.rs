//! The names and descriptions of assets. Without a translation, the text in the asset's file is shown.

use super::phrase::Phrase;
use crate::*;
use crate::{contents::Feature, say};
use base::FloorNumber;

/// The id of an asset, which may have a name and a description for players to read.
pub trait Named: std::fmt::Display {
    const KIND: AssetKind;

    fn texts<'a>(&self, assets: &'a Assets) -> Vec<&'a str>;
}

macro_rules! named {
    ($($kind:ident: $file:ident::$def:ident, $id:ident, $map:ident;)*) => {
        $(impl Named for $id {
            const KIND: AssetKind = AssetKind::$kind;

            fn texts<'a>(&self, assets: &'a Assets) -> Vec<&'a str> {
                assets.$map.get(self).map(|it| it.texts()).unwrap_or_default()
            }
        })*

        impl Assets {
            /// Every text that a language can translate.
            pub(super) fn phrases(&self) -> Vec<Phrase> {
                let mut all = Vec::from_iter(Feature::ALL.iter().flat_map(|&it| self.sign_texts(it)));
                $(all.extend(self.$map.keys().flat_map(|id| [self.name(id), self.description(id)]));)*
                all.extend(self.spoken_lines());
                all.retain(|it| matches!(it, Phrase::Asset(.., written) if !written.is_empty()));
                all
            }
        }
    };
}
for_each_asset_type!(named);

pub(super) const DESCRIPTION: Option<&str> = Some("description");

/// A message id such as `asset-enemy-goblin`. A character that Fluent forbids in ids becomes its code point.
pub fn asset_message_id(kind: &str, id: &str) -> String {
    let mut message = format!("asset-{kind}-");
    for letter in id.chars() {
        match letter {
            'a'..='z' | '0'..='9' | '_' | '-' => message.push(letter),
            _ => message += &format!("U{:X}", u32::from(letter)),
        }
    }
    message
}

fn text_of(
    kind: &str,
    id: impl ToString,
    attribute: Option<&'static str>,
    written: &str,
) -> Phrase {
    let message = asset_message_id(kind, &id.to_string());
    Phrase::Asset(message, attribute, written.to_owned())
}

/// The words of a `say` deed. Their message id is made of those words, as in `asset-line-who_s_there`.
pub fn spoken_line(text: &str) -> Phrase {
    let lower = base::normalize_name(text);
    let words = lower.split(|it: char| !it.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|it| !it.is_empty()));
    text_of("line", words.join("_"), None, text)
}

impl Assets {
    fn spoken_lines(&self) -> Vec<Phrase> {
        let texts = self.deeds().into_iter().filter_map(|it| match it.3 {
            Deed::Say { text } => Some(text.as_str()),
            _ => None,
        });
        let texts = std::collections::BTreeSet::from_iter(texts);
        texts.into_iter().map(spoken_line).collect()
    }

    /// The asset's name, or its id if the file is missing.
    pub fn name<Id: Named>(&self, id: &Id) -> Phrase {
        let name = id
            .texts(self)
            .first()
            .map(|it| text_of(Id::KIND.extension(), id, None, it));
        name.unwrap_or_else(|| Phrase::verbatim(id))
    }

    pub fn description<Id: Named>(&self, id: &Id) -> Phrase {
        let written = id.texts(self).get(1).copied();
        written.map_or(Phrase::NOTHING, |it| {
            text_of(Id::KIND.extension(), id, DESCRIPTION, it)
        })
    }

    /// The name and the description of the asset that an effect comes from.
    pub fn origin_texts(&self, origin: &Origin) -> [Phrase; 2] {
        match origin {
            Origin::Boon(id) => [self.name(id), self.description(id)],
            Origin::Ability(id) => [self.name(id), self.description(id)],
            Origin::Affix(id) => [self.name(id), self.description(id)],
            Origin::Curse(id) => [self.name(id), self.description(id)],
            Origin::Zone(id) => [self.name(id), Phrase::NOTHING],
            Origin::Alarm(id) => [self.name(id), self.description(id)],
            Origin::Fitting(id) => [self.name(id), self.description(id)],
            Origin::Gear(id) => [self.name(id), self.description(id)],
            Origin::Creature(id) | Origin::Mind(id) => [self.name(id), Phrase::NOTHING],
            Origin::Hazard(id) => [self.name(id), Phrase::NOTHING],
            Origin::Attack(id) => [Phrase::verbatim(id), Phrase::NOTHING],
        }
    }

    /// The name and the description at a special room's door.
    pub fn sign_texts(&self, feature: Feature) -> [Phrase; 2] {
        let sign = self.config.sign(feature);
        [
            text_of("sign", feature, None, &sign.name),
            text_of("sign", feature, DESCRIPTION, &sign.description),
        ]
    }

    pub fn biome_name(&self, floor: FloorNumber) -> Phrase {
        self.biome_of(floor)
            .map_or(Phrase::NOTHING, |id| self.name(id))
    }

    pub fn floor_name(&self, floor: FloorNumber) -> Phrase {
        let id = || {
            self.biomes
                .get(self.biome_of(floor)?)?
                .floors
                .get(floor.floor.checked_sub(1)? as usize)
        };
        id().map_or(Phrase::NOTHING, |id| self.name(id))
    }

    fn biome_of(&self, floor: FloorNumber) -> Option<&BiomeId> {
        self.config
            .campaign
            .biomes
            .get(floor.biome.checked_sub(1)? as usize)
    }

    /// The name of the difficulty, with the same fallback to `normal` as [`Self::difficulty`].
    pub fn difficulty_name(&self, id: &DifficultyId) -> Phrase {
        let normal = DifficultyId::normal();
        let known = [id, &normal]
            .into_iter()
            .find(|it| self.difficulties.contains_key(it));
        known.map_or_else(|| say!("difficulty-normal"), |id| self.name(id))
    }

    /// Translates the name of a killer, which reports and saves store untranslated.
    pub fn killer_name(&self, written: &str) -> Phrase {
        let creature = || {
            self.enemies
                .iter()
                .find(|it| it.1.name == written)
                .map(|it| self.name(it.0))
        };
        let hazard = || {
            self.hazards
                .iter()
                .find(|it| it.1.name == written)
                .map(|it| self.name(it.0))
        };
        let zone = || {
            self.zones
                .iter()
                .find(|it| it.1.name == written)
                .map(|it| self.name(it.0))
        };
        let corruption = || (written == THE_CORRUPTION).then(|| say!("the-corruption"));
        creature()
            .or_else(hazard)
            .or_else(zone)
            .or_else(corruption)
            .unwrap_or_else(|| Phrase::verbatim(written))
    }
}

/// The killer's name that reports and saves store for the corruption.
pub const THE_CORRUPTION: &str = "The corruption";
