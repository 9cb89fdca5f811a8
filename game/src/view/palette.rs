//! The colours of tells and effects. A colour never speaks alone: each has a shape of its own.

use super::canvas::rgb;
use crate::assets::Rarity;
use glam::Vec3;

pub(super) const WHITE: Vec3 = Vec3::ONE;
pub(super) const NIGHT: Vec3 = rgb(0x0c0a14);
pub(super) const CALM: Vec3 = rgb(0xfff0b0);
pub(super) const GAZE: Vec3 = rgb(0xffd23c);
pub(super) const WARY: Vec3 = rgb(0xffa030);
pub(super) const DANGER: Vec3 = rgb(0xff4238);
pub(super) const PEACE: Vec3 = rgb(0x78c4ff);
pub(super) const GOLD: Vec3 = rgb(0xffd04a);
pub(super) const BRASS: Vec3 = rgb(0xc8a860);
pub(super) const FIRE: Vec3 = rgb(0xff8a2a);
pub(super) const HEALTH: Vec3 = rgb(0x62e07a);
pub(super) const PORTAL: Vec3 = rgb(0x58dcff);
pub(super) const CORRUPTION: Vec3 = rgb(0xb050ff);
pub(super) const BROOD: Vec3 = rgb(0xb8e040);
pub(super) const ROT: Vec3 = rgb(0x4a1230);
pub(super) const DUST: Vec3 = rgb(0xcfc4b4);

pub(super) fn of_rarity(rarity: Rarity) -> Vec3 {
    rgb(match rarity {
        Rarity::Common => 0xf0dcb0,
        Rarity::Rare => 0x48a4ff,
        Rarity::Epic => 0xc05cff,
        Rarity::Legendary => 0xffb020,
    })
}
