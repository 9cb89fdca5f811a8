//! The kinds of room, container and pickup, shared by hand-drawn rooms and generated floors.

use crate::choice;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

choice! {
    /// What makes a plain room special. A lair is an extra room, placed after the rooms that the shape counts.
    pub enum Feature {
        Elite = "elite",
        Shrine = "shrine",
        Survive = "survive",
        Cursed = "cursed",
        Lair = "lair",
    }
}

choice! {
    pub enum RoomKind {
        Plain = "plain",
        Loot = "loot",
        Nest = "nest",
    }
}

choice! {
    pub enum ContainerKind {
        Chest = "chest",
        Crate = "crate",
        Keg = "keg",
    }
}

choice! {
    pub enum PickupKind {
        Timber = "timber",
        Coin = "coin",
        Blueprint = "blueprint",
        Salve = "salve",
    }
}

// The Inspector's drop-down lists identify a type by its UUID.
fyrox::core::uuid_provider!(ContainerKind = "7c1e40d2-93b5-4f6a-8d21-5a0b3e9c6f01");
fyrox::core::uuid_provider!(PickupKind = "7c1e40d2-93b5-4f6a-8d21-5a0b3e9c6f02");
fyrox::core::uuid_provider!(RoomKind = "7c1e40d2-93b5-4f6a-8d21-5a0b3e9c6f04");
