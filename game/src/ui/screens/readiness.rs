//! The camp's word on whether the raider is ready for a floor.

use crate::assets::Rung;
use crate::profile::{Readiness, Verdict};
use crate::ui::elements::{column, Element, Skin};
use crate::ui::parts::note;
use crate::ui::theme::{BLOOD, GOLD, LEAD};
use crate::ui::Context;

pub(super) fn card(context: &Context, rung: &Rung) -> Element {
    let profile = context.profile;
    let it = Readiness::under(
        profile.loadout(),
        rung,
        &context.assets.terms(profile.difficulty(), profile.oaths()),
        context.assets,
    );
    let verdict = it.verdict.map(|verdict| match verdict {
        Verdict::Ready => context.amount("icon_check", LEAD, "You are ready", context.good()),
        Verdict::Stretched => context.amount("icon_alert", LEAD, "A hard fight", GOLD),
        Verdict::Outmatched => context.amount("icon_skull", LEAD, "Not ready yet", BLOOD),
    });
    let mut facts = Vec::new();
    if it.hits_to_die.is_finite() && it.seconds_to_kill.is_finite() {
        facts.push(format!(
            "About {} hits would fell you. A creature takes {:.1} s of shooting.",
            it.hits_to_die, it.seconds_to_kill
        ));
    }
    if let Some(power) = rung
        .floor
        .ready_power
        .filter(|_| it.verdict != Some(Verdict::Ready))
    {
        facts.push(format!("Upgrade or trade up to power {power}."));
    }
    column(2.0, verdict)
        .with([note(facts.join(" "))])
        .padding(12.0, 8.0)
        .skin(Skin::Well)
}
