//! The small value types that assets are made of: ranges, colours, rarities and typed names.

use crate::kind::{for_each_asset_type, AssetKind};
use crate::schema::{Kind, Schema};
use crate::{choice, table};
use base::normalize_name;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! names {
    ($($(#[$meta:meta])* $name:ident => $kind:expr;)*) => {$(
        $(#[$meta])*
        #[derive(
            Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Reflect,
        )]
        #[serde(transparent)]
        pub struct $name(String);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(name: &str) -> Self {
                Self(normalize_name(name))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(&self.0)
            }
        }

        impl Schema for $name {
            fn kind() -> Kind {
                $kind
            }
        }
    )*};
}

macro_rules! declare_ids {
    ($($kind:ident: $file:ident::$def:ident, $id:ident, $map:ident;)*) => {
        names! {$(
            #[doc = concat!("The name of a `.", stringify!($file), "` file.")]
            $id => Kind::Reference(AssetKind::$kind);
        )*}
    };
}
for_each_asset_type!(declare_ids);

names! {
    /// The name of a scene in `rooms/`.
    RoomId => Kind::Text;
    /// The name of a scene in `maps/`.
    MapId => Kind::Map;
    /// The name that connects doors to their keys, levers and zones.
    WireName => Kind::Name;
    /// The name of a sheet in `art/sprites.toml`.
    SpriteId => Kind::Sprite;
    /// The name of a file in `sound/`.
    SoundId => Kind::Sound;
    /// A colour, `#rrggbb`.
    Tint => Kind::Tint;
}

impl Tint {
    /// Red, green and blue, or `None` if the text is not `#rrggbb`.
    pub fn rgb(&self) -> Option<[u8; 3]> {
        let &[b'#', r1, r0, g1, g0, b1, b0] = self.0.as_bytes() else {
            return None;
        };
        let digit = |it: u8| char::from(it).to_digit(16);
        let byte = |high, low| Some((digit(high)? * 16 + digit(low)?) as u8);
        Some([byte(r1, r0)?, byte(g1, g0)?, byte(b1, b0)?])
    }
}

choice! {
    /// How good a chest, a nest's payout or a piece of gear is.
    pub enum Rarity {
        Common = "common",
        Rare = "rare",
        Epic = "epic",
        Legendary = "legendary",
    }
}

fyrox::core::uuid_provider!(Rarity = "7c1e40d2-93b5-4f6a-8d21-5a0b3e9c6f03");

table! {
    /// A multiplier for each rarity.
    pub struct ByRarity {
        "At once." => {
            /// Multiplier for common things.
            common: f32 [0.01, 100.0],
            /// Multiplier for rare things.
            rare: f32 [0.01, 100.0],
            /// Multiplier for epic things.
            epic: f32 [0.01, 100.0],
            /// Multiplier for legendary things.
            legendary: f32 [0.01, 100.0],
        }
    }
}

impl ByRarity {
    pub fn of(&self, rarity: Rarity) -> f32 {
        match rarity {
            Rarity::Common => self.common,
            Rarity::Rare => self.rare,
            Rarity::Epic => self.epic,
            Rarity::Legendary => self.legendary,
        }
    }
}
