//! Sheet lookups for containers and pickups, and drop shadows.

use crate::atlas::{Atlas, Builtin, Sheet};
use crate::canvas::{rgb, Canvas, Ink, Layer, Pose};
use assets::{BiomeArt, ContainerKind, PickupKind};
use base::grid::Vec2;

/// Pickup sheets are the size of UI icons, so they are scaled down in the world.
pub(crate) const PICKUP_SCALE: f32 = 0.75;

pub(crate) fn container_sheet<'a>(
    atlas: &'a Atlas,
    art: &BiomeArt,
    kind: ContainerKind,
) -> &'a Sheet {
    atlas.named(match kind {
        ContainerKind::Chest => art.chest.as_str(),
        ContainerKind::Crate => art.timber_crate.as_str(),
        ContainerKind::Keg => art.keg.as_str(),
    })
}

pub(crate) fn pickup_sheet<'a>(atlas: &'a Atlas, art: &BiomeArt, kind: PickupKind) -> &'a Sheet {
    match kind {
        PickupKind::Timber => atlas.named(art.timber.as_str()),
        PickupKind::Coin => atlas.builtin(Builtin::Coin),
        PickupKind::Blueprint => atlas.builtin(Builtin::Blueprint),
        PickupKind::Salve => atlas.builtin(Builtin::Salve),
    }
}

pub(crate) fn shadow(canvas: &mut Canvas, atlas: &Atlas, at: Vec2, radius: f32, opacity: f32) {
    let sprite = atlas.builtin(Builtin::Shadow).still();
    let pose = Pose::at(at).scaled(3.0 * radius / sprite.size().x);
    let ink = Ink::of(rgb(0x05040c)).fogged().faded(0.5 * opacity);
    canvas.sprite(Layer::Marks, sprite, pose, ink);
}
