//! Starting a raid: building its setup from its origin, seating the party, and loading its scene.

use super::{Origin, Raids};
use crate::flow::{
    active_raid::ActiveRaid, driver::RaidSource, launch::LaunchError, shared::Shared,
};
use crate::ui::ScreenId;
use assets::{mods::ModLabel, say, text::Phrase};
use base::chance::Seed;
use fyrox::plugin::PluginContext;
use session::party::{Controller, Friend, Link};
use session::replay::Recording;
use shadow_raiders::{RaidMode, RaidSetup};

impl Raids {
    /// On an error, the profile and the screen stay as they were.
    pub fn start(
        &mut self,
        origin: Origin,
        ctx: &mut PluginContext,
        shared: &mut Shared,
    ) -> Result<(), LaunchError> {
        let (assets, mut profile) = (&shared.files.assets, shared.saves.profile.clone());
        let mut scene = shared.project.raid_scene();
        let mut seating = Default::default();
        let mut gather = |mut setup: RaidSetup, allies: u32| {
            let party = &mut shared.players.party;
            let guests = party.host().map_or(0, |it| it.guests());
            party.add_friends(&mut setup, (allies as usize).saturating_sub(guests), assets);
            let seats_here = setup.party().count();
            if let Some(host) = party.host() {
                seating = host.add_guests(&mut setup);
            }
            (setup, seats_here)
        };
        let (plan, seats_here) = match &origin {
            Origin::Campaign(floor) => {
                let (setup, seats_here) = match profile.suspended() {
                    Some(suspended) => (suspended.clone(), suspended.party().count()),
                    None => {
                        let own = assets
                            .rung(*floor)
                            .ok()
                            .and_then(|it| warren::own_seed(&it));
                        let seed = own.unwrap_or(shared.next_seed);
                        gather(profile.start_raid(assets, *floor, Some(seed))?, 0)
                    }
                };
                profile.set_current_raid(setup.clone());
                (RaidSource::Play(setup), seats_here)
            }
            Origin::Camp(floor, seed) => {
                let (setup, seats_here) =
                    gather(profile.practice_raid(assets, *floor, Some(*seed))?, 0);
                (RaidSource::Play(setup), seats_here)
            }
            Origin::Tutorial => {
                let setup = RaidSetup::tutorial(assets)
                    .unwrap_or_else(|| RaidSetup::practice(assets, Default::default(), None));
                (RaidSource::Play(setup?), 1)
            }
            Origin::CommandLine(practice) => {
                let setup;
                (setup, scene) = practice.set_up(&shared.project, assets)?;
                let (setup, seats_here) = gather(setup, practice.allies);
                let plan = if practice.is_autoplay {
                    RaidSource::Autoplay
                } else {
                    RaidSource::Play
                };
                (plan(setup), seats_here)
            }
            Origin::Replay(file) => (RaidSource::Replay(Recording::load(file)?.into()), 1),
            Origin::Watch(recording) => (RaidSource::Replay(recording.clone()), 1),
            Origin::Daily(day) => (RaidSource::Play(day.setup(assets)?), 1),
            Origin::TakenOver(setup) => {
                if setup.mode == RaidMode::Sandbox {
                    scene = shared.project.sandbox_scene();
                }
                (RaidSource::Play((**setup).clone()), setup.party().count())
            }
            Origin::Visit(invite) => {
                if invite.setup.mode == RaidMode::Sandbox {
                    scene = shared.project.sandbox_scene();
                }
                (RaidSource::Visit(invite.setup.clone(), invite.seat), 1)
            }
        };
        let mut active =
            ActiveRaid::begin(ctx, &shared.project, &scene, &shared.art, assets, plan)?;
        self.save_and_close(ctx.scenes, shared);
        shared.art.forget_pictures();
        let friends = &mut shared.players.party.friends;
        while 1 + friends.len() < seats_here {
            friends.push(Friend::new(Controller::StandIn));
        }
        active.is_shared = match (&mut shared.players.party.link, &origin) {
            (_, Origin::Tutorial | Origin::Daily(_)) => false,
            (Link::Hosting { host, .. }, _) => active
                .raid(ctx.scenes)
                .is_some_and(|it| host.start_raid(it.setup(), seating)),
            (Link::Visiting(guest), Origin::Visit(invite)) => {
                guest.enter_raid(invite);
                true
            }
            _ => false,
        };
        active.is_daily = matches!(origin, Origin::Daily(_));
        if let Origin::Campaign(_) = origin {
            (shared.saves.profile, shared.next_seed) = (profile, Seed::fresh());
            shared.save_profile();
        }
        let guests = shared.players.party.host().map_or(0, |it| it.guests());
        let are_guests_left = !active.is_shared && guests > 0;
        let recorded_mods = active.raid(ctx.scenes).map(|it| it.assets().mods.clone());
        let mut missing_mods = recorded_mods.unwrap_or_default();
        missing_mods.retain(|it| !it.is_among(&shared.files.assets.mods));
        (self.active, self.origin) = (Some(active), Some(origin));
        shared.players.clear_input();
        shared.sync_members();
        shared.screens.jump(ScreenId::Raid);
        if are_guests_left {
            shared.screens.toast(say!("hosting-guests-wait"));
        }
        if !missing_mods.is_empty() {
            let line = say!("replay-mods-missing", mods = ModLabel::list(&missing_mods));
            shared.screens.alert(say!("mods"), vec![line]);
        }
        Ok(())
    }

    /// Returns whether the raid started. If it did not, an alert shows why.
    pub fn try_to_start(
        &mut self,
        origin: Origin,
        ctx: &mut PluginContext,
        shared: &mut Shared,
    ) -> bool {
        let Err(error) = self.start(origin, ctx, shared) else {
            return true;
        };
        let lines = match error {
            LaunchError::Refused(refusal) => vec![refusal.phrase()],
            other => other.to_string().lines().map(Phrase::verbatim).collect(),
        };
        shared.screens.alert(say!("raid-cannot-start"), lines);
        false
    }
}
