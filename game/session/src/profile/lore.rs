//! Progress that a campaign keeps whatever a raid's outcome: lore, camp milestones and oaths.

use super::campaign::Profile;
use assets::{Assets, BoonId, MilestoneDef, MilestoneId, OathId};
use shadow_raiders::{Outcome, RaidReport};

impl Profile {
    /// If the save stores no lore, it is computed from the campaign's totals.
    pub fn lore(&self, assets: &Assets) -> u32 {
        let rules = &assets.config.lore;
        let total = &self.figures;
        let deeds = [
            (total.raids, rules.raid),
            (total.wins, rules.win),
            (self.floors_cleared, rules.floor),
            (total.backstabs, rules.backstab),
        ];
        self.lore.unwrap_or_else(|| total_lore(deeds))
    }

    /// The lore that a raid earns. `is_new` means that the raid's floor had not been cleared before.
    pub(super) fn lore_earned(
        &self,
        assets: &Assets,
        report: &RaidReport,
        oaths: &[OathId],
        is_new: bool,
    ) -> u32 {
        let rules = &assets.config.lore;
        let has_won = matches!(report.outcome, Outcome::Extracted(_));

        let plain = total_lore([
            ((report.outcome != Outcome::Abandoned).into(), rules.raid),
            (has_won.into(), rules.win),
            ((has_won && is_new).into(), rules.floor),
            (report.tally.bosses, rules.boss),
            (report.tally.backstabs, rules.backstab),
        ]);
        (plain as f32 * assets.oath_multiplier(oaths, |it| it.reward)).round() as u32
    }

    /// `None` if the config gives no way to earn lore. All boons are then unlocked.
    pub(super) fn lore_for_offers(&self, assets: &Assets) -> Option<u32> {
        (assets.config.lore.can_be_earned()).then(|| self.lore(assets))
    }

    /// The boons that this campaign has unlocked.
    pub fn known_boons<'a>(&self, assets: &'a Assets) -> impl Iterator<Item = &'a BoonId> {
        let lore = self.lore_for_offers(assets);
        assets
            .boons
            .iter()
            .filter(move |(_, it)| it.is_unlocked_at(lore))
            .map(|(id, _)| id)
    }

    pub fn has_milestone(&self, milestone: &MilestoneDef, assets: &Assets) -> bool {
        self.floors_cleared >= milestone.floors && self.lore(assets) >= milestone.lore
    }

    /// The camp milestones that this campaign has reached.
    pub fn milestones<'a>(&'a self, assets: &'a Assets) -> impl Iterator<Item = &'a MilestoneId> {
        assets
            .milestones
            .iter()
            .filter(|(_, it)| self.has_milestone(it, assets))
            .map(|(id, _)| id)
    }

    /// The oaths that apply to the next raid.
    pub fn oaths(&self) -> &[OathId] {
        &self.oaths
    }

    /// Swears an oath, or withdraws it. An oath can be sworn only after the victory.
    pub fn toggle_oath(&mut self, oath: &OathId, assets: &Assets) {
        match self.oaths.iter().position(|it| it == oath) {
            Some(place) => drop(self.oaths.remove(place)),
            None if self.is_victorious(assets) => self.oaths.push(oath.clone()),
            None => {}
        }
    }
}

/// Sums `count * lore each` over the pairs, saturating.
fn total_lore<const N: usize>(deeds: [(u32, u32); N]) -> u32 {
    deeds.iter().fold(0, |sum, (count, each)| {
        count.saturating_mul(*each).saturating_add(sum)
    })
}
