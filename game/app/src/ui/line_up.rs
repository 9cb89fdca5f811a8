//! Shows a wave before it comes: its kinds of mob, how many of each, and how strong they are.

use super::theme::{of_tint, BLOOD, MIST, TAG};
use super::{context::Context, kit::*, parts::caption};
use assets::{say, text::Phrase, TagId};
use shadow_raiders::WavePlan;

const MOST_KINDS: usize = 8;

impl Context<'_> {
    /// What makes the wave worse than its mobs' defs say, if anything does.
    pub(super) fn wave_warnings(&self, wave: &WavePlan) -> Option<Phrase> {
        let (strength, share) = (wave.strength, self.raid_assets().config.defense.hunt.share);
        let tenths = |it: f32| (10.0 * it).round() / 10.0;
        let stronger = (strength.health * strength.attack >= 1.1).then(|| {
            say!(
                "line-up-strength",
                health = tenths(strength.health),
                attack = tenths(strength.attack)
            )
        });
        let hunters = (share > 0.0).then(|| say!("line-up-hunters", count = (1.0 / share).round()));
        let warnings = Vec::from_iter(stronger.into_iter().chain(hunters));
        (!warnings.is_empty()).then(|| Phrase::dotted(warnings))
    }

    pub(super) fn tag_label(&self, id: &TagId) -> Option<Element> {
        let assets = self.raid_assets();
        Some(text(TAG, assets.name(id)).color(of_tint(&assets.tags.get(id)?.colour)))
    }

    /// Each kind's picture over its expected number and, if `is_tagged`, the first of its tags that a fitting answers.
    pub(super) fn line_up(&self, wave: &WavePlan, side: f32, is_tagged: bool) -> Element {
        let assets = self.raid_assets();
        let is_answered =
            |tag: &&TagId| is_tagged && assets.fittings.values().any(|it| it.answers.contains(tag));
        let kinds = wave
            .line_up()
            .into_iter()
            .take(MOST_KINDS)
            .filter_map(|(id, heads, _)| {
                let def = assets.enemies.get(id)?;
                let lines = [
                    stack([self.art.icon(def.sprite.as_str(), side)]).size(side, side),
                    text(TAG, heads.round().max(1.0)),
                ];
                let tag = def
                    .tags
                    .iter()
                    .find(is_answered)
                    .and_then(|it| self.tag_label(it));
                Some(column(0.0, lines.into_iter().chain(tag).map(Element::centre)).align(0.5, 0.0))
            });
        row(if is_tagged { 6.0 } else { 2.0 }, kinds).centre()
    }

    /// The small form, for the HUD.
    pub(super) fn line_up_strip(&self, wave: &WavePlan) -> Element {
        let warnings = self
            .wave_warnings(wave)
            .map(|it| text(TAG, it).color(MIST).wrap().centre_lines());
        (column(
            2.0,
            [
                caption(say!("line-up-title")).centre(),
                self.line_up(
                    wave,
                    (230.0 / wave.line_up().len() as f32).clamp(28.0, 40.0),
                    false,
                ),
            ],
        )
        .with(warnings))
        .padding(8.0, 6.0)
        .width(260.0)
        .skin(Skin::Chip(BLOOD))
        .centre()
    }
}
