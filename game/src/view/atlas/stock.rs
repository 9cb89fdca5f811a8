//! The sheets that the view asks for itself. Assets name all the others.

macro_rules! stock {
    ($($variant:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Stock {
            $($variant,)*
        }

        impl Stock {
            pub(super) const ALL: &[(Self, &str)] = &[$((Self::$variant, $name),)*];
        }
    };
}

stock! {
    Raider = "raider",
    Infantry = "infantry",
    ChamberFloor = "chamber_floor",
    Pad = "pad",
    Torch = "torch",
    Coin = "coin",
    Blueprint = "blueprint",
    Salve = "salve",
    Arrow = "arrow",
    TowerArrow = "tower_arrow",
    FirePatch = "fire_patch",
    WebSplat = "web_splat",
    Explosion = "explosion",
    Slash = "slash",
    HitSpark = "hit_spark",
    Puff = "puff",
    BirthTell = "birth_tell",
    Spike = "spike",
    Corruption = "corruption",
    CorruptionEdge = "corruption_edge",
    Shard = "shard",
    Leaf = "leaf",
    Shadow = "shadow",
    Glow = "glow",
    Mote = "mote",
    Base = "base",
    Tower = "tower",
    Barracks = "barracks",
    GatePost = "gate_post",
    GateRailAcross = "gate_rail_h",
    GateRailDown = "gate_rail_v",
    Rubble = "rubble",
    Alert = "icon_alert",
    Search = "icon_search",
    Dagger = "icon_dagger",
}
