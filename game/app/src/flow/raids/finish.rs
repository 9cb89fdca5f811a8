//! Finishing a raid: banking its result in the profile, and showing the result screen.

use super::{keep_recording, Origin, Raids};
use crate::flow::{daily_board, recordings::Category, saves::forget_picked_floor, shared::Shared};
use crate::ui::ResultScreen;
use fyrox::scene::SceneContainer;
use session::profile::{Banked, Daily, GuestResult, Hint};
use shadow_raiders::{Outcome, RaidMode, RaidReport};

const TAUGHT_BY_THE_TUTORIAL: [Hint; 7] = [
    Hint::Move,
    Hint::Shadow,
    Hint::Lurk,
    Hint::Lamp,
    Hint::Crack,
    Hint::Build,
    Hint::Pad,
];

impl Raids {
    /// Abandons the raid on screen or, at camp, the suspended raid.
    pub fn abandon(&mut self, scenes: &SceneContainer, shared: &mut Shared) {
        if let Some(raid) = self.raid(scenes) {
            return self.finish(raid.abandon(), shared);
        }
        if let Some(report) = shared.saves.profile.abandon(&shared.files.assets) {
            self.origin = Some(Origin::Campaign(report.floor));
            shared.save_profile();
            self.show_result(report, Banked::default(), shared);
        }
    }

    pub(super) fn finish(&mut self, report: RaidReport, shared: &mut Shared) {
        self.stop_sharing(shared);
        let category = match (&self.origin, report.mode) {
            (Some(Origin::Campaign(_)), RaidMode::Campaign) => Category::Campaign,
            (Some(Origin::Camp(..) | Origin::Daily(_)), RaidMode::Practice) => Category::Practice,
            _ => Category::Unlisted,
        };
        let recorded = self.active.as_mut().and_then(|it| it.take_recording());
        let recording = recorded
            .as_ref()
            .and_then(|it| keep_recording(it, category, shared));
        if let (Some(Origin::Daily(day)), Some(recorded), Outcome::Extracted(_)) =
            (&self.origin, recorded, &report.outcome)
        {
            daily_board::post(*day, recorded, shared);
        }
        let (assets, profile) = (&shared.files.assets, &mut shared.saves.profile);
        let banked = match &self.origin {
            Some(Origin::Campaign(_) | Origin::Camp(..) | Origin::Daily(_)) => {
                Some(profile.bank(assets, &report))
            }
            _ => None,
        };
        if banked.is_some() {
            if let Some(name) = recording {
                shared.saves.profile.set_last_recording(&name);
            }
            shared.save_profile();
        }
        if matches!(
            (&self.origin, &report.outcome),
            (Some(Origin::Tutorial), Outcome::Extracted(_))
        ) {
            shared.saves.profile.end_tutorial();
            shared
                .saves
                .settings
                .hints_seen
                .extend(TAUGHT_BY_THE_TUTORIAL);
            shared.save_profile();
        }
        self.show_result(report, banked.unwrap_or_default(), shared);
    }

    /// Banks and shows a shared raid's result, unless it was banked before. The raid need not be on screen.
    pub fn finish_as_guest(&mut self, mut result: GuestResult, shared: &mut Shared) {
        let profile = &mut shared.saves.profile;
        let Some(banked) = profile.bank_guest_raid(&shared.files.assets, &mut result) else {
            return;
        };
        if self.is_shared()
            && matches!(&self.origin, Some(Origin::Visit(it)) if it.raid == result.raid)
        {
            self.stop_sharing(shared);
            let category = match result.report.mode {
                RaidMode::Campaign => Category::Campaign,
                RaidMode::Practice => Category::Practice,
                _ => Category::Unlisted,
            };
            let name = self.save_recording(category, shared);
            if let Some(name) = name.filter(|_| result.report.mode != RaidMode::Sandbox) {
                shared.saves.profile.set_last_recording(&name);
            }
        }
        shared.save_profile();
        let screen = ResultScreen {
            report: result.report,
            banked,
            is_replay: false,
            is_guest: true,
            daily_score: None,
        };
        self.show(screen, shared);
    }

    fn show_result(&mut self, report: RaidReport, banked: Banked, shared: &mut Shared) {
        let is_replay = matches!(self.origin, Some(Origin::Replay(_) | Origin::Watch(_)));
        let is_daily = matches!(self.origin, Some(Origin::Daily(_)));
        let screen = ResultScreen {
            daily_score: Daily::score(&report, &shared.files.assets).filter(|_| is_daily),
            report,
            banked,
            is_replay,
            is_guest: false,
        };
        self.show(screen, shared);
    }

    fn show(&mut self, screen: ResultScreen, shared: &mut Shared) {
        if screen.banked.unlocked.is_some() {
            forget_picked_floor(&mut shared.screens);
        }
        (self.unseen_milestones).extend(screen.banked.milestones.iter().cloned());
        shared.screens.interrupt();
        shared.screens.show(Box::new(screen));
    }
}
