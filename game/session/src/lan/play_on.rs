//! Finishes a raid whose host vanished in its last moments.

use crate::profile::{GuestResult, RaidId};
use shadow_raiders::{lab::Rig, Intent, Outcome, Project, Seat, Viewpoint, TICKS_PER_SECOND};

/// Longer than the turns that can have been under way when the host vanished.
const TICKS: u32 = 3 * TICKS_PER_SECOND;

/// Plays a copy of the raid a little further, and returns the result if it ends in an extraction. The host may have
/// reached that end, with its last turns lost. `pending` are the guest's own intents that got no answer, of which a
/// second's worth is used. After those, everyone stands still.
pub fn play_on_alone(
    id: RaidId,
    raid: &Viewpoint,
    pending: &[Intent],
    project: &Project,
) -> Option<GuestResult> {
    let (seat, assets) = (raid.viewer().seat, raid.assets().clone());
    let mut rig = Rig::new(project, assets, raid.suspend()).ok()?;
    let mut pending = pending.iter().take(TICKS_PER_SECOND as usize);
    for _ in 0..TICKS {
        Seat::ALL
            .into_iter()
            .for_each(|it| rig.set_intent_of(it, Intent::default()));
        rig.set_intent_of(seat, pending.next().copied().unwrap_or_default());
        rig.tick_rules(Intent::default()).ok()?;
        if let Some(result) = GuestResult::of(id, &rig.raid().seen_by(seat)?) {
            return matches!(result.report.outcome, Outcome::Extracted(_)).then_some(result);
        }
    }
    None
}
