//! Arrows that point to unseen threats: alerted creatures, and wave mobs that are off screen.

use super::Hud;
use crate::ui::kit::*;
use crate::ui::theme::{fade, BLOOD, GOLD};
use base::grid::Vec2;
use shadow_raiders::{EnemyState, Presence};
use std::f32::consts::TAU;

/// Mobs in the same sector share an arrow, which grows with their number.
const SECTORS: usize = 32;
const EDGE_INSET: f32 = 22.0;
/// Threat arrows circle the raider at this distance, in world pixels.
const THREAT_RING: f32 = 84.0;

pub(crate) fn all(hud: &Hud) -> Element {
    canvas(threats(hud).into_iter().chain(wave_mobs(hud)).collect())
}

/// A creature that sees the raider gets a large red arrow; one that searches, a small gold one.
fn threats(hud: &Hud) -> Vec<Shape> {
    let (raid, from) = (hud.live.raid, hud.live.raider_at);
    let step = raid
        .assets()
        .rung(raid.warren().floor)
        .map_or(0, |rung| rung.step);
    if step < raid.assets().config.ui.arrows_from_step {
        return Vec::new();
    }
    let arrows = raid.enemies().filter_map(|enemy| {
        let (height, color) = match enemy.state() {
            EnemyState::Chase => (28.0, BLOOD),
            EnemyState::Search => (19.0, fade(GOLD, 0.8)),
            _ => return None,
        };
        let is_in_view = raid.presence(enemy) == Presence::Seen && hud.is_on_screen(enemy.body.at);
        let heading = (enemy.body.at - from)
            .try_normalize()
            .filter(|_| !is_in_view)?;
        Some(Shape::Sprite {
            picture: hud.art.sprite("icon_arrow"),
            centre: hud.project(from + heading * THREAT_RING),
            height,
            heading,
            color,
        })
    });
    arrows.collect()
}

fn wave_mobs(hud: &Hud) -> Vec<Shape> {
    let middle = hud.viewport.size / 2.0;
    let mut sectors = [(Vec2::ZERO, 0.0_f32); SECTORS];
    let mobs = hud.live.raid.wave_mobs().map(|mob| &mob.body);
    for mob in mobs.filter(|mob| mob.is_alive() && !hud.is_on_screen(mob.at)) {
        let offset = hud.project(mob.at) - middle;
        let sector = (offset.to_angle().rem_euclid(TAU) / TAU * SECTORS as f32) as usize;
        let (sum, count) = &mut sectors[sector % SECTORS];
        (*sum, *count) = (*sum + offset, *count + 1.0);
    }
    let arrows = sectors.into_iter().filter_map(|(sum, count)| {
        let heading = sum.try_normalize()?;
        let reach = ((middle - EDGE_INSET) / heading.abs()).min_element();
        Some(Shape::Sprite {
            picture: hud.art.sprite("icon_arrow"),
            centre: middle + heading * reach,
            height: (22.0 + 5.0 * count.sqrt()).min(44.0),
            heading,
            color: BLOOD,
        })
    });
    arrows.collect()
}
