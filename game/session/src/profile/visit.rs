//! Banks a raid played as a guest. The guest keeps the haul; the cleared floor and the fort belong to the host.

use super::campaign::{Banked, Profile};
use assets::Assets;
use shadow_raiders::{Outcome, RaidMode, RaidReport, RaidSetup, Seat};

impl Profile {
    /// Ends a raid in which this player had `seat`. A suspended raid of their own is left alone.
    pub fn bank_guest_raid(
        &mut self,
        assets: &Assets,
        report: &RaidReport,
        raid: &RaidSetup,
        seat: Seat,
    ) -> Banked {
        let floor = self.progress.id_of(report.floor).cloned();
        self.add_to_history(report, floor, &raid.difficulty, &raid.oaths);
        if report.mode != RaidMode::Campaign {
            return Banked::default();
        }
        let lore = self.lore_earned(assets, report, &raid.oaths, false);
        self.bank_with_lore(assets, report, lore, |profile| {
            let has_won = matches!(report.outcome, Outcome::Extracted(_));
            let brought = raid.kit_of(seat).salves;
            let left = if has_won {
                report.salves
            } else {
                report.salves.min(brought)
            };
            profile.salves = profile.salves(assets).saturating_sub(brought) + left;
            if has_won {
                profile.bank_haul(assets, report)
            } else {
                Banked::default()
            }
        })
    }
}
