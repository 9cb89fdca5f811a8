use crate::model::{EventKind, Phase, Refusal};
use crate::testing::*;
use assets::{FittingId, Origin};

fn index_of(play: &Play, fitting: &str) -> Option<u32> {
    (0..)
        .zip(play.raid().assets().fittings.keys())
        .find(|it| it.1.as_str() == fitting)
        .map(|it| it.0)
}

/// Returns what the building answers.
fn fit(play: &mut Play, slot: u32, fitting: &str) -> EventKind {
    let (body, fit) = (play.building(slot).body, index_of(play, fitting));
    let at = body.at - play.origin;
    play.put(at - at.normalize() * 42.0)
        .run(0.1)
        .press(|it| it.fit = fit);
    play.events
        .iter()
        .rfind(|it| it.who == body.id)
        .unwrap()
        .what
        .clone()
}

#[test]
fn a_standing_building_of_the_right_kind_takes_one_fitting_for_its_timber() {
    let mut play = RaidBuilder::new().built(BASE, 1).built(TOWER, 1).sandbox();
    let cost = play.raid().assets().fittings[&"frost_tips".into()].cost;
    let refused = |why| EventKind::Refused { why };
    assert_eq!(
        fit(&mut play, BASE, "frost_tips"),
        refused(Refusal::DoesNotFit)
    );
    assert_eq!(
        fit(&mut play, TOWER + 1, "frost_tips"),
        refused(Refusal::DoesNotFit)
    );
    play.raider_mut().timber = cost - 1;
    assert_eq!(
        fit(&mut play, TOWER, "frost_tips"),
        refused(Refusal::Timber(1))
    );
    play.raider_mut().timber = 2 * cost;
    assert!(matches!(
        fit(&mut play, TOWER, "frost_tips"),
        EventKind::Fitted { .. }
    ));
    assert_eq!(
        fit(&mut play, TOWER, "acid_vat"),
        refused(Refusal::DoesNotFit)
    );
    assert_eq!(play.raider().timber, cost);
    assert_eq!(
        play.resumed().building(TOWER).fitting(),
        Some(&"frost_tips".into())
    );
}

#[test]
fn nothing_is_fitted_once_extraction_is_called() {
    let mut play = RaidBuilder::new().hardy().built(BASE, 1).sandbox();
    play.call_extraction();
    assert_eq!(
        fit(&mut play, BASE, "pitch_pots"),
        EventKind::Refused {
            why: Refusal::ExtractionCalled
        }
    );
}

/// The damage that a fitting does in six seconds to a mob that comes at its building.
fn damage_to(mob: &str, fitting: &FittingId) -> f32 {
    let is_on_a_tower = shipped().fittings[fitting]
        .fits
        .contains(&assets::BuildingKind::Tower);
    let slot = if is_on_a_tower { TOWER } else { BASE };
    let field = RaidBuilder::new()
        .unarmed()
        .hardy()
        .def(mob, |it| it.hp = 1e5);
    let mut play = field.built(slot, 3).sandbox();
    fit(&mut play, slot, fitting.as_str());
    let beside = play.building(slot).body.at + base::grid::Vec2::NEG_X * 90.0;
    let mut play = play.put([330.0, 220.0]).resumed_with(|raid| {
        raid.set_phase(Phase::Finale);
        raid.add_wave_mob(mob, beside);
    });
    let source = Some(Origin::Fitting(fitting.clone()));
    let own = play.run(6.0).events.iter().filter(|it| it.source == source);
    own.map(|it| {
        if let EventKind::Hit { damage, .. } = it.what {
            damage
        } else {
            0.0
        }
    })
    .sum()
}

#[test]
fn each_shipped_fitting_answers_a_threat_of_its_own_and_does_most_against_that() {
    let assets = shipped();
    assert!(assets.fittings.len() >= 8);
    for (id, fitting) in &assets.fittings {
        let rivals = assets
            .fittings
            .values()
            .filter(|it| it.answers == fitting.answers);
        assert_eq!(rivals.count(), 1, "{id}");
        let meant = assets
            .enemies
            .iter()
            .find(|it| fitting.is_meant_for(it.1))
            .unwrap()
            .0;
        let other = if meant.as_str() == "brute" {
            "wraith"
        } else {
            "brute"
        };
        let (to_meant, to_other) = (damage_to(meant.as_str(), id), damage_to(other, id));
        assert!(to_meant > 2.0 * to_other, "{id}: {to_meant} and {to_other}");
    }
}
