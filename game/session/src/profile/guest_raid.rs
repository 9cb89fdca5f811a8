//! Banks a raid played as a guest. The guest keeps the haul; the cleared floor and the fort belong to the host.

use super::campaign::{Banked, Profile};
use super::visit::GuestResult;
use assets::Assets;
use shadow_raiders::{Outcome, RaidMode};

impl Profile {
    /// `None` if that raid was banked before. A suspended raid of the player's own is left alone.
    pub fn bank_guest_raid(&mut self, assets: &Assets, result: &mut GuestResult) -> Option<Banked> {
        if self.visits.has_banked(result.raid) {
            return None;
        }
        self.visits.mark_banked(result.raid);
        result.limit(assets);
        let report = &result.report;
        if report.mode != RaidMode::Sandbox {
            let floor = self.progress.id_of(report.floor).cloned();
            self.add_to_history(report, floor, &result.difficulty, &result.oaths);
        }
        if report.mode != RaidMode::Campaign {
            return Some(Banked::default());
        }
        let lore = self.lore_earned(assets, report, &result.oaths, false);
        Some(self.bank_with_lore(assets, report, lore, |profile| {
            let has_won = matches!(report.outcome, Outcome::Extracted(_));
            let brought = result.salves_brought;
            let left = report.salves.min(if has_won { u32::MAX } else { brought });
            profile.salves = profile.salves(assets).saturating_sub(brought) + left;
            match has_won {
                true => profile.bank_haul(assets, report),
                false => Banked::default(),
            }
        }))
    }
}
