//! The sprite sheets that the code refers to directly. All other sheets are named by assets.

use strum_macros::VariantNames;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Builtin {
    Raider,
    Infantry,
    ChamberFloor,
    Pad,
    Torch,
    Coin,
    Blueprint,
    Salve,
    #[expect(
        dead_code,
        reason = "a projectile names it; the list makes it required"
    )]
    Arrow,
    #[expect(
        dead_code,
        reason = "a projectile names it; the list makes it required"
    )]
    TowerArrow,
    FirePatch,
    WebSplat,
    Explosion,
    Slash,
    HitSpark,
    Puff,
    BirthTell,
    Spike,
    Corruption,
    CorruptionEdge,
    Shard,
    Leaf,
    Shadow,
    Glow,
    Mote,
    Base,
    Tower,
    Barracks,
    GatePost,
    #[strum(serialize = "gate_rail_h")]
    GateRailAcross,
    #[strum(serialize = "gate_rail_v")]
    GateRailDown,
    Rubble,
    #[strum(serialize = "icon_alert")]
    Alert,
    #[strum(serialize = "icon_search")]
    Search,
    #[strum(serialize = "icon_dagger")]
    Dagger,
}
