//! `TagDef`, which sorts boons and creatures into families.

use crate::{kind::asset_type, table, values::Tint};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.tag` file.
    pub struct TagDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// Its colour on a card.
            colour: Tint,
            /// Whether its boons are about staying unseen. The bot prefers those when it sneaks.
            is_stealthy: bool,
        }
    }
}

asset_type! {
    TagDef, uuid: "e7b3591f-a4c6-40d8-86e2-1f9d3c7b5a84",
    heading: "Tags", icon: "tag", texts: [name],
    template: r##"
name = "{name}"
colour = "#7cbcff"
is_stealthy = false
"##
}
