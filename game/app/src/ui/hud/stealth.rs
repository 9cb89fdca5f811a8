//! What the HUD says of sneaking: light or shadow, the alarm, and the key that asks for a shot.

use super::{vitals::ABOVE_HEAD, Hud};
use crate::ui::kit::*;
use crate::ui::parts::keycap;
use crate::ui::stealth::alarm_cause;
use crate::ui::theme::{BLOOD, MIST, PARCHMENT, SLATE, TAG, TEAL};
use assets::{say, text::Phrase};
use base::grid::Vec2;
use session::input::{Action, Device};
use shadow_raiders::{Phase, RaidMode};

/// A sun or a moon beside the raider's health bar, wherever there can be shadow.
pub(super) fn light_icon(hud: &Hud) -> Option<Element> {
    let (raid, at) = (hud.live.raid, hud.live.raid.viewer().body.at);
    let sheet = if raid.is_in_shadow(at) {
        "icon_shadow"
    } else {
        "icon_light"
    };
    let scale = raid.assets().config.ui.vitals_scale;
    let place =
        hud.project(hud.live.raider_at - Vec2::Y * ABOVE_HEAD) - Vec2::new(34.0, 6.0) * scale;
    (raid.warren().is_dark_at(at)).then(|| hud.art.icon(sheet, 22.0 * scale).pin(place.round()))
}

/// While the bow waits, the key that would ask for a shot, under the target that the raider stands facing.
pub(super) fn shot_prompt(hud: &Hud) -> Option<Element> {
    let (raid, raider) = (hud.live.raid, hud.live.raid.viewer());
    let is_ready = hud.live.is_played
        && raid.setup().mode != RaidMode::Tutorial
        && matches!(hud.controls.device, Device::Keyboard | Device::Pad)
        && raider.body.is_alive()
        && raider.body.velocity == Vec2::ZERO
        && !raider.is_lurking
        && raider.target.is_none()
        && raider.mark().is_none();
    let (_, at) = raid.faced_target().filter(|_| is_ready)?;
    let prompt = row(
        3.0,
        [
            keycap(hud.cap(Action::Build)?),
            hud.art.icon("short_bow", 20.0),
        ],
    );
    Some(prompt.pin(hud.project(at + Vec2::Y * 22.0)))
}

/// A bell for each level of the alarm, how near the next level is, and in words where the raider stands.
pub(super) fn alarm(hud: &Hud) -> Option<Element> {
    let (raid, assets) = (hud.live.raid, hud.raid_assets());
    let alarm = raid
        .alarm()
        .filter(|_| matches!(raid.phase(), Phase::Idle { .. }))?;
    let rules = &assets.config.alarm;
    let bell = |level| {
        hud.art
            .icon(rules.sprite.as_str(), 18.0)
            .opacity(if level <= alarm.level { 1.0 } else { 0.22 })
    };
    let (words, color) = match alarm.def(assets) {
        Some((id, _)) => (
            Phrase::dotted(
                [assets.name(id)]
                    .into_iter()
                    .chain(alarm.cause.map(alarm_cause)),
            ),
            PARCHMENT,
        ),
        None if raid.viewer().times_seen() == 0 => (say!("alarm-unseen"), TEAL),
        None => (say!("alarm-none"), MIST),
    };
    let progress = alarm.progress(assets);
    let meter = (progress > 0.0).then(|| {
        stack([])
            .size(26.0, 6.0)
            .skin(Skin::Meter(progress, BLOOD))
            .centre()
    });
    let line = row(5.0, [row(0.0, (1..=rules.levels.len() as u32).map(bell))])
        .with(meter)
        .with([text(TAG, words).color(color)]);
    Some(
        line.padding(7.0, 3.0)
            .skin(Skin::Chip(if alarm.level > 0 { BLOOD } else { SLATE }))
            .align(0.0, 0.0),
    )
}
