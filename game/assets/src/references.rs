//! Where a file names other assets, sprites and sounds, for tools that rename or remove them.

use crate::read::{get_ignoring_case, parse, ADD, BASED_ON, REMOVE};
use crate::{kind::AssetKind, schema::Key, schema::Kind};
use base::{files::Source, normalize_name};
use std::ops::Range;
use toml_edit::Item;

/// One mention of an asset, a sprite or a sound in a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    /// [`Kind::Reference`], [`Kind::Sprite`] or [`Kind::Sound`].
    pub kind: Kind,
    pub name: String,
    /// Its key, as a JSON pointer: `/entries/2/enemy`.
    pub pointer: String,
    /// The byte range of the name, without the quotes.
    pub span: Range<usize>,
}

impl AssetKind {
    /// The key with which a file of this kind names the asset that it is based on.
    pub(crate) fn based_on_key(self) -> Key {
        Key {
            name: BASED_ON,
            doc: "The asset whose values this one starts from. The file then needs only the keys that differ.",
            takes_effect: "At once.",
            limits: None,
            default: None,
            kind: Kind::Optional(Box::new(Kind::Reference(self))),
        }
    }

    /// Like [`Kind::references_in`], and also the asset that the file is based on.
    pub fn references_in(self, source: &Source) -> Vec<Reference> {
        let mut keys = self
            .schema()
            .keys(|_| None)
            .unwrap_or_default()
            .into_owned();
        keys.push(self.based_on_key());
        Kind::Table(keys).references_in(source)
    }
}

impl Kind {
    /// The references in `source`, in file order. Empty if the file is not valid TOML.
    pub fn references_in(&self, source: &Source) -> Vec<Reference> {
        let mut found = self.strings_in(source);
        found.retain(|it| matches!(it.kind, Kind::Reference(_) | Kind::Sprite | Kind::Sound));
        found
    }

    /// Every quoted value under a known key.
    pub fn strings_in(&self, source: &Source) -> Vec<Reference> {
        let mut found = Vec::new();
        if let Ok(document) = parse(source) {
            gather(
                &source.text,
                document.as_item(),
                self,
                String::new(),
                &mut found,
            );
        }
        found.sort_by_key(|it| it.span.start);
        found
    }
}

fn gather(text: &str, item: &Item, kind: &Kind, pointer: String, found: &mut Vec<Reference>) {
    match (kind, item.as_str().zip(item.span())) {
        (Kind::Optional(inner), _) => gather(text, item, inner, pointer, found),
        (Kind::List(_), _) if item.is_table_like() => {
            let lists = [ADD, REMOVE].map(|it| get_ignoring_case(item.as_table_like()?, it));
            for list in lists.into_iter().flatten().filter(|it| !it.is_table_like()) {
                gather(text, list, kind, pointer.clone(), found);
            }
        }
        (Kind::List(inner), _) => {
            for (index, entry) in (0..).map_while(|index: usize| item.get(index)).enumerate() {
                gather(text, entry, inner, format!("{pointer}/{index}"), found);
            }
        }
        (Kind::Table(_) | Kind::Union { .. }, _) => {
            let keys = kind
                .keys(|tag| get_ignoring_case(item.as_table_like()?, tag)?.as_str())
                .unwrap_or_default();
            for (written, item) in item.as_table_like().into_iter().flat_map(|it| it.iter()) {
                if let Some(key) = keys
                    .iter()
                    .find(|key| key.name.eq_ignore_ascii_case(written))
                {
                    gather(
                        text,
                        item,
                        &key.kind,
                        format!("{pointer}/{}", key.name),
                        found,
                    );
                }
            }
        }
        (_, Some((word, span))) => {
            let is_long = ["\"\"\"", "'''"]
                .iter()
                .any(|it| text[span.clone()].starts_with(it));
            let quotes = if is_long { 3 } else { 1 };
            let span = span.start + quotes..span.end - quotes;
            found.push(Reference {
                kind: kind.clone(),
                name: normalize_name(word),
                pointer,
                span,
            });
        }
        (_, None) => {}
    }
}
