//! What a campaign keeps whatever a raid's outcome: its lore, the camp that it has grown, and its oaths.

use super::campaign::Profile;
use assets::{Assets, BoonId, MilestoneDef, MilestoneId, OathId};
use shadow_raiders::{Outcome, RaidReport};

impl Profile {
    /// A campaign from before there was lore has what its totals come to.
    pub fn lore(&self, assets: &Assets) -> u32 {
        let rules = &assets.config.lore;
        let total = &self.figures;
        let deeds = [
            (total.raids, rules.raid),
            (total.wins, rules.win),
            (self.floors_cleared, rules.floor),
            (total.backstabs, rules.backstab),
        ];
        self.lore.unwrap_or_else(|| worth(deeds))
    }

    /// What a raid that is being banked adds. It `is_new` on the lowest floor of this ladder that is not cleared.
    pub(super) fn lore_of(
        &self,
        assets: &Assets,
        report: &RaidReport,
        oaths: &[OathId],
        is_new: bool,
    ) -> u32 {
        let rules = &assets.config.lore;
        let has_won = matches!(report.outcome, Outcome::Extracted(_));

        let plain = worth([
            ((report.outcome != Outcome::Abandoned).into(), rules.raid),
            (has_won.into(), rules.win),
            ((has_won && is_new).into(), rules.floor),
            (report.tally.bosses, rules.boss),
            (report.tally.backstabs, rules.backstab),
        ]);
        (plain as f32 * assets.under_oaths(oaths, |it| it.reward)).round() as u32
    }

    /// `None` where no lore can be earned, so that no boon stays out of reach.
    pub(super) fn lore_for_offers(&self, assets: &Assets) -> Option<u32> {
        (assets.config.lore.can_be_earned()).then(|| self.lore(assets))
    }

    /// The boons that its raids can be offered.
    pub fn known_boons<'a>(&self, assets: &'a Assets) -> impl Iterator<Item = &'a BoonId> {
        let lore = self.lore_for_offers(assets);
        assets
            .boons
            .iter()
            .filter(move |(_, it)| it.is_known_at(lore))
            .map(|(id, _)| id)
    }

    pub fn has_grown(&self, milestone: &MilestoneDef, assets: &Assets) -> bool {
        self.floors_cleared >= milestone.floors && self.lore(assets) >= milestone.lore
    }

    /// What stands in its camp.
    pub fn milestones<'a>(&'a self, assets: &'a Assets) -> impl Iterator<Item = &'a MilestoneId> {
        assets
            .milestones
            .iter()
            .filter(|(_, it)| self.has_grown(it, assets))
            .map(|(id, _)| id)
    }

    /// Those that its next raid is under.
    pub fn oaths(&self) -> &[OathId] {
        &self.oaths
    }

    /// Swears an oath, or takes it back. Before the victory nothing happens.
    pub fn toggle_oath(&mut self, oath: &OathId, assets: &Assets) {
        match self.oaths.iter().position(|it| it == oath) {
            Some(place) => drop(self.oaths.remove(place)),
            None if self.is_victorious(assets) => self.oaths.push(oath.clone()),
            None => {}
        }
    }
}

/// Of some deeds, each with how often it was done.
fn worth<const N: usize>(deeds: [(u32, u32); N]) -> u32 {
    deeds.iter().fold(0, |sum, (count, each)| {
        count.saturating_mul(*each).saturating_add(sum)
    })
}
