//! Executes the commands of the replay viewer.

use super::raids::{Origin, Raids};
use super::{active_raid::ActiveRaid, shared::Shared};
use crate::ui::{ScreenId, Viewing};
use assets::{say, text::Phrase};
use base::files::{disk, Problem, Problems};
use fyrox::{plugin::PluginContext, scene::SceneContainer};
use shadow_raiders::{lab::Moment, RaidMode, Seat, Viewpoint};
use std::path::PathBuf;

pub(super) fn execute(
    command: Viewing,
    ctx: &mut PluginContext,
    raids: &mut Raids,
    shared: &mut Shared,
) {
    if matches!(command, Viewing::TakeOver | Viewing::SaveScenario) {
        raids.finish_seek(ctx.scenes, shared);
    }
    let Some(active) = &mut raids.active else {
        return;
    };
    let Some((raid, viewer)) = active.raid(ctx.scenes).zip(active.viewer()) else {
        return;
    };
    let (now, timeline) = (viewer.tick(&raid), &viewer.timeline);
    match command {
        Viewing::Scrub => {}
        Viewing::SeekTo(share) => active.seek(timeline.tick_at(share)),
        Viewing::StepBack => active.seek(now.saturating_sub(1)),
        Viewing::NextMark => active.seek(timeline.mark_after(now)),
        Viewing::PreviousMark => active.seek(timeline.mark_before(now)),
        Viewing::Return => {
            active.seek(timeline.mark_before(now));
            shared.screens.jump(ScreenId::Raid);
        }
        Viewing::Inspect(point) => {
            (active.viewer_mut().into_iter()).for_each(|it| it.inspect(point, &raid))
        }
        Viewing::NextSeat => {
            let next = raid
                .raiders()
                .map(|it| it.seat)
                .find(|&it| it as usize > active.seat as usize);
            active.seat = next.unwrap_or(Seat::Host);
            active.restart_view(ctx.scenes);
        }
        Viewing::ToggleFog => {
            (active.viewer_mut().into_iter()).for_each(|it| it.is_fog_lifted ^= true);
            active.restart_view(ctx.scenes);
        }
        Viewing::TakeOver if raid.report().is_some() => shared.refuse(say!("replay-ended")),
        Viewing::TakeOver if shared.players.party.is_visiting() => {
            shared.refuse(say!("guest-cannot-choose"))
        }
        Viewing::TakeOver => {
            let mut setup = raid.suspend();
            if setup.mode == RaidMode::Campaign {
                setup.mode = RaidMode::Practice;
            }
            raids.try_to_start(Origin::TakenOver(setup.into()), ctx, shared);
        }
        Viewing::SaveScenario => save_scenario(active, ctx.scenes, shared),
    }
}

fn save_scenario(active: &mut ActiveRaid, scenes: &SceneContainer, shared: &mut Shared) {
    active.is_frozen = true;
    let Some((raid, viewer)) = active.raid(scenes).zip(active.viewer()) else {
        return;
    };
    let moment = viewer.playback.moment(&raid, Moment::SECONDS);
    let file = scenario_file(&raid, shared);
    let folder = file.with_file_name("");
    let written = disk::create_folders(&folder)
        .map_err(|error| Problems::from(Problem::unwritable(&folder, error)))
        .and_then(|()| moment.write_scenario(&file, &shared.project, &shared.files.assets));
    match written {
        Ok(()) => (shared.screens).alert(
            say!("replay-test-saved"),
            vec![Phrase::verbatim(file.display())],
        ),
        Err(problems) => (shared.screens).alert(
            say!("replay-test-not-saved"),
            problems.0.iter().map(Phrase::verbatim).collect(),
        ),
    }
}

/// Among the project's scenarios, where they are run with the others. A game without any uses the profile's folder.
fn scenario_file(raid: &Viewpoint, shared: &Shared) -> PathBuf {
    let folder = match shared.project.scenarios() {
        own if disk::is_folder(&own) => own.join("moments"),
        _ => shared.recordings.folder().with_file_name("scenarios"),
    };
    let warren = raid.warren();
    folder.join(format!(
        "{}_{}_tick-{}.toml",
        warren.floor,
        warren.seed,
        raid.ticks()
    ))
}
