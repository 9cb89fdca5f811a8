//! The on-screen action buttons. Each also shows its key binding.

use super::Hud;
use crate::ui::kit::*;
use crate::ui::theme::{fade, of_tint, TextStyle, GOLD, HEADING, INK, STRONG, TEAL};
use crate::{
    ui::command::Command,
    ui::feed::{is_attack_coming, is_in_chamber},
    ui::parts::keycap,
};
use assets::{say, Stat};
use base::grid::Vec2;
use session::input::Action;
use shadow_raiders::Phase;

const DASH_SIDE: f32 = 92.0;
const ABILITY_SIDE: f32 = 76.0;
const SALVE_SIDE: f32 = 64.0;

fn round_button(hud: &Hud, action: Action, side: f32, face: [Element; 2]) -> Element {
    let cap = hud
        .cap(action)
        .map(|cap| keycap(cap).pin(Vec2::new(side / 2.0, side - 2.0)));
    (stack(face).with(cap).size(side, side))
        .skin(Skin::Orb)
        .on(Command::Act(action))
}

pub(crate) fn pause(hud: &Hud) -> Element {
    (stack([hud.art.icon("icon_pause", 24.0)]).size(44.0, 44.0))
        .skin(Skin::Orb)
        .on(Command::Act(Action::Pause))
}

pub(crate) fn actions(hud: &Hud) -> Element {
    if hud.live.replay.is_some() {
        return stack([]);
    }
    let right = column(16.0, ability(hud).map(|it| it.align(1.0, 0.5))).with([dash(hud)]);
    // Nobody hides in the chamber, and its buttons need the room.
    let may_lurk = !is_in_chamber(&hud.live.raid) || hud.live.raid.viewer().is_lurking;
    let left = column(16.0, may_lurk.then(|| lurk(hud))).with([salve(hud)]);
    row(14.0, [left.align(0.5, 1.0), right]).padding(8.0, 8.0)
}

fn ability(hud: &Hud) -> Option<Element> {
    let raider = hud.live.raid.viewer();
    let def = hud.live.raid.assets().abilities.get(raider.ability()?)?;
    let readiness = 1.0
        - raider.ability_cooldown()
            / (def.cooldown * raider.scale(Stat::AbilityCooldown)).max(f32::EPSILON);
    let ring = Shape::arc(
        Vec2::splat(ABILITY_SIDE / 2.0),
        ABILITY_SIDE / 2.0 - 6.0,
        3.5,
        readiness,
        of_tint(&def.colour),
    );
    let icon = hud
        .art
        .icon(def.sprite.as_str(), 46.0)
        .opacity(if readiness < 1.0 { 0.4 } else { 1.0 });
    Some(round_button(
        hud,
        Action::Ability,
        ABILITY_SIDE,
        [canvas(vec![ring]), icon],
    ))
}

/// While the raider lurks, the button has a ring.
fn lurk(hud: &Hud) -> Element {
    let is_on = hud.live.raid.viewer().is_lurking;
    let ring = Shape::arc(
        Vec2::splat(SALVE_SIDE / 2.0),
        SALVE_SIDE / 2.0 - 5.0,
        4.0,
        1.0,
        TEAL,
    );
    let icon = hud
        .art
        .icon("icon_lurk", 40.0)
        .opacity(if is_on { 1.0 } else { 0.7 });
    round_button(
        hud,
        Action::Lurk,
        SALVE_SIDE,
        [canvas(Vec::from_iter(is_on.then_some(ring))), icon],
    )
}

fn salve(hud: &Hud) -> Element {
    let raider = hud.live.raid.viewer();
    let is_usable = raider.salves > 0 && raider.body.health() < 1.0;
    let icon = hud
        .art
        .icon("salve", 40.0)
        .opacity(if is_usable { 1.0 } else { 0.45 });
    let count = text(STRONG.shadowed(), raider.salves).align(0.86, 0.7);
    round_button(hud, Action::Salve, SALVE_SIDE, [icon, count])
}

fn dash(hud: &Hud) -> Element {
    let (raid, raider) = (hud.live.raid, hud.live.raid.viewer());
    let (centre, radius) = (Vec2::splat(DASH_SIDE / 2.0), DASH_SIDE / 2.0);
    let cooldown = raid.assets().config.action_input.dash_cd.max(f32::EPSILON);
    let readiness = 1.0 - raider.dash_cooldown() / cooldown;
    let mut rings = vec![Shape::arc(centre, radius - 6.0, 3.5, readiness, TEAL)];
    let mut side = 54.0;
    if raider.can_dash() && is_attack_coming(&raid) {
        let swell = hud.pulse(3.5);
        side += 10.0 * swell;
        rings.extend([
            Shape::Disc(centre, radius, fade(GOLD, 0.3 * swell)),
            Shape::arc(centre, radius + 3.0 + 7.0 * swell, 5.0, 1.0, GOLD),
        ]);
    }
    let icon = hud.art.icon("icon_dash", side);
    let icon = icon.opacity(if raider.can_dash() { 1.0 } else { 0.4 });
    round_button(hud, Action::Dash, DASH_SIDE, [canvas(rings), icon])
}

pub(crate) fn spikes(hud: &Hud) -> Element {
    const SHOUT: TextStyle = TextStyle {
        has_shadow: false,
        ..HEADING
    };
    if hud.live.raid.phase() != Phase::Finale || !hud.live.raid.viewer().body.is_alive() {
        return stack([]);
    }
    let icon = hud.art.icon("icon_spikes", 38.0 + 6.0 * hud.pulse(2.0));
    let face = [
        stack([icon]).size(44.0, 44.0),
        text(SHOUT, say!("spikes-button")).color(INK),
    ];
    (row(10.0, face)
        .with(hud.cap(Action::Spikes).map(keycap))
        .padding(26.0, 9.0))
    .skin(Skin::Primary)
    .on(Command::Act(Action::Spikes))
    .centre()
}
