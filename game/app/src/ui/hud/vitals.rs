//! Health, ammo, and the reload and looting rings, all drawn at the raider. Also the on-screen joystick.

use super::Hud;
use crate::ui::kit::*;
use crate::ui::theme::{fade, BLOOD, GOLD, INK, PARCHMENT, SLATE, TAG};
use base::grid::Vec2;
use shadow_raiders::Container;

/// World pixels from the raider's feet to just above the hood, and to the middle of the figure.
pub(crate) const ABOVE_HEAD: f32 = 46.0;
const MIDDLE: f32 = 18.0;
const HALO_RADIUS: f32 = 32.0;
const BAR: Vec2 = Vec2::new(42.0, 7.0);
const LOW_HEALTH: f32 = 0.35;

pub(crate) fn at_raider(hud: &Hud) -> Element {
    let (raid, raider) = (hud.live.raid, hud.live.raid.viewer());
    let mut shapes = Vec::new();
    if !raider.body.is_alive() {
        return stack([]);
    }
    let scale = raid.assets().config.ui.vitals_scale;
    let above = |height: f32| hud.project(hud.live.raider_at - Vec2::Y * height);
    let at = (above(ABOVE_HEAD) - Vec2::Y * 8.0 * scale).round();
    let size = BAR * scale;

    let cracking = raider.cracking.and_then(|id| raid.actor::<Container>(id));
    if let Some(container) = cracking {
        let radius = HALO_RADIUS * hud.live.lens.zoom() / hud.viewport.scale;
        shapes.extend([
            Shape::arc(above(MIDDLE), radius, 7.0, 1.0, fade(INK, 0.6)),
            Shape::arc(above(MIDDLE), radius, 4.0, container.progress, PARCHMENT),
        ]);
    }
    let pips = Vec2::new(at.x - size.x / 2.0, at.y + size.y / 2.0);
    let pitch = (size.x - 1.0) / raider.weapon.mag.max(1) as f32;
    shapes.push(Shape::Block(
        pips,
        Vec2::new(size.x, 5.0 * scale),
        fade(INK, 0.85),
    ));
    shapes.extend((0..raider.weapon.mag).map(|round| {
        // A spent round is drawn shorter, so that the count does not depend on colour alone.
        let (color, height) = if round < raider.ammo {
            (GOLD, 4.0)
        } else {
            (SLATE, 1.0)
        };
        let corner = pips + Vec2::new(1.0 + pitch * round as f32, (4.0 - height) * scale);
        Shape::Block(
            corner,
            Vec2::new(pitch - (pitch / 4.0).min(1.5), height * scale),
            color,
        )
    }));
    if let Some(share) = raider.reloading() {
        let centre = at + Vec2::new(size.x / 2.0 + 10.0 * scale, 2.0);
        shapes.extend([
            Shape::Disc(centre, 8.0 * scale, fade(INK, 0.85)),
            Shape::arc(centre, 5.2 * scale, 2.8 * scale, share, GOLD),
        ]);
    }
    let health = raider.body.health();
    let color = if health < LOW_HEALTH {
        BLOOD
    } else {
        hud.good_color()
    };
    let bar = stack([])
        .size(size.x, size.y)
        .skin(Skin::Meter(health, color));
    let number = stack([text(TAG, raider.body.hp.ceil())]).padding(4.0, 0.0);
    let number = number
        .skin(Skin::Flat(fade(INK, 0.8)))
        .pin(at - Vec2::Y * (size.y / 2.0 + 7.5));
    let number = (health < 1.0).then_some(number);
    stack([canvas(shapes), bar.pin(at)])
        .with(number)
        .with(super::stealth::light_icon(hud))
}

pub(crate) fn stick(hud: &Hud) -> Vec<Shape> {
    let rules = &hud.assets.config.action_input;
    let Some(stick) = hud
        .controls
        .stick
        .filter(|it| hud.live.is_played && !it.is_tap(rules))
    else {
        return Vec::new();
    };
    let (centre, radius) = (stick.anchor, rules.stick_radius);
    let knob = centre + stick.tilt(rules) * radius;
    vec![
        Shape::Disc(centre, radius, fade(INK, 0.35)),
        Shape::arc(centre, radius, 2.0, 1.0, fade(PARCHMENT, 0.45)),
        Shape::Disc(knob, radius * 0.42, fade(PARCHMENT, 0.4)),
        Shape::arc(knob, radius * 0.42, 2.0, 1.0, fade(GOLD, 0.9)),
    ]
}
