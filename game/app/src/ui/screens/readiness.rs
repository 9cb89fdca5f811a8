//! The card that says whether the raider's gear is strong enough for a floor.

use crate::ui::kit::*;
use crate::ui::theme::{BLOOD, GOLD, LEAD};
use crate::{ui::context::Context, ui::parts::note};
use assets::{say, text::Phrase, Rung};
use session::profile::{Readiness, Verdict};

pub(super) fn card(context: &Context, rung: &Rung) -> Element {
    let profile = context.profile;
    let it = Readiness::under(
        profile.loadout(),
        rung,
        &context
            .assets
            .difficulty_with_oaths(profile.difficulty(), profile.oaths()),
        context.assets,
    );
    let verdict = it.verdict.map(|verdict| match verdict {
        Verdict::Ready => {
            context.amount("icon_check", LEAD, say!("ready-yes"), context.good_color())
        }
        Verdict::Stretched => context.amount("icon_alert", LEAD, say!("ready-stretched"), GOLD),
        Verdict::Outmatched => context.amount("icon_skull", LEAD, say!("ready-no"), BLOOD),
    });
    let mut facts = Vec::new();
    if it.hits_to_die.is_finite() && it.seconds_to_kill.is_finite() {
        facts.push(say!("ready-hits", count = it.hits_to_die));
        facts.push(say!(
            "ready-shooting",
            seconds = (it.seconds_to_kill * 10.0).round() / 10.0
        ));
    }
    if let Some(power) = rung
        .floor
        .ready_power
        .filter(|_| it.verdict != Some(Verdict::Ready))
    {
        facts.push(say!("ready-power", power = power));
    }
    column(2.0, verdict)
        .with([note(Phrase::sentences(facts))])
        .padding(12.0, 8.0)
        .skin(Skin::Well)
}
