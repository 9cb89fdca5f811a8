//! Behaviours: their order, what they notice, where they go and what they then do.

use super::*;

const USUAL: &str = "chase search investigate patrol";
const SAY: &str = "then = [{ do = 'say', text = 'Hm' }]";
/// Out of every creature's sight.
const FAR: [f32; 2] = [400.0, 0.0];

fn following(play: &Play) -> Option<&'static str> {
    play.enemy(0).following().map(|it| it.1.act())
}

#[test]
fn the_default_list_written_out_plays_exactly_as_no_list() {
    let pulses = |is_written: bool| {
        let mut field = RaidBuilder::new().hardy();
        for def in field
            .assets
            .enemies
            .values_mut()
            .filter(|it| is_written && it.behaviour.is_empty())
        {
            std::sync::Arc::make_mut(def).behaviour = def.behaviours().cloned().collect();
        }
        let field = field
            .enemy("scout", [120.0, 0.0])
            .guard("owl", [0.0, 150.0], AWAY);
        let mut play = field
            .enemy("sleeper", [-90.0, 0.0])
            .enemy("goblin", [500.0, 0.0])
            .play();
        let mut pulses = Vec::new();
        play.watch(12.0, |it| pulses.push(it.raid().pulse()));
        assert!(play.saw(is!(Spotted)));
        pulses
    };
    assert_eq!(pulses(true), pulses(false));
}

#[test]
fn the_first_behaviour_that_applies_has_the_turn() {
    let flee = react("only_if = [{ is = 'health', share = [0, 0.5] }]; notices = 'raider'; go = 'away'; reach = 140");
    let after = |hp: u32| {
        field_with(&(flee.clone() + &acts(USUAL)))
            .enemy("own", [80.0, 0.0])
            .with(&format!("hp = {hp}"))
            .after(2.0)
    };
    let (hurt, whole) = (after(50), after(51));
    assert_eq!(
        (following(&hurt), following(&whole)),
        (Some("react"), Some("chase"))
    );
    assert!(hurt.enemy_at(0).length() >= 140.0 && hurt.hits_on(RAIDER).is_empty());
    assert!(!whole.hits_on(RAIDER).is_empty());
}

#[test]
fn deeds_come_after_the_wind_up_and_again_after_the_rest() {
    let mind = react(&format!("wind_up = 1.0; rest = 2.0; {SAY}"));
    let play = field_with(&mind).enemy("own", FAR).after(7.5);
    on_time(
        play.times(is!(Said { .. }))[0] - play.times(is!(Arrived { .. }))[0],
        1.0,
    );
    assert_eq!(play.count(is!(Acted { behaviour: 0 })), 3);
    about(play.gaps(is!(Said { .. }))[0], 3.0, 2.0 * DT);
}

#[test]
fn a_stagger_cancels_a_wind_up() {
    let mut play = field_with(&react(&format!("wind_up = 1.0; {SAY}")))
        .enemy("own", FAR)
        .after(0.8);
    about(
        play.enemy(0).reaction().unwrap().wind_up.unwrap(),
        0.8,
        0.03,
    );
    play.enemy_mut(0).ailments.stagger.0 = 0.1;
    play.enemy_mut(0).ailments.respite.0 = 0.1;
    assert!(play.until(is!(Said { .. })) > 1.85);
}

#[test]
fn a_thing_is_noticed_within_the_range_or_else_in_the_cone() {
    let notices = |keys: &str, coin: [f32; 2]| {
        let field = field_with(&react(&format!("notices = 'pickup'; {keys}{SAY}")))
            .def("own", |it| it.vis_a = 90.0);
        let field = field
            .walls(11..=11, 1..=4)
            .guard("own", FAR, AWAY)
            .pickup("coin", coin);
        field.after(0.5).saw(is!(Found { .. }))
    };
    assert!(notices("", [549.0, 0.0]) && !notices("", [551.0, 0.0]));
    assert!(!notices("", [300.0, 0.0]) && notices("within = 101; ", [300.0, 0.0]));
    assert!(!notices("within = 99; ", [300.0, 0.0]));
    assert!(!notices("", [480.0, 70.0]) && notices("within = 150; ", [480.0, 70.0]));
}

#[test]
fn a_thing_out_of_reach_is_given_up_for_one_in_reach() {
    let thief = react(
        "notices = 'pickup'; within = 400; go = 'toward'; reach = 20; then = [{ do = 'steal' }]",
    );
    let field = field_with(&(thief + &acts("patrol")))
        .walls(11..=13, -1..=-1)
        .walls(11..=13, 1..=1);
    let field = field
        .walls(11..=11, 0..=0)
        .walls(13..=13, 0..=0)
        .guard("own", FAR, AWAY);
    let play = field
        .pickup("coin", [480.0, 0.0])
        .pickup("timber", [400.0, 200.0])
        .after(5.0);
    assert_eq!(
        (play.enemy(0).loot().len(), play.raid().pickups().count()),
        (1, 1)
    );
}

#[test]
fn a_thing_that_it_has_dealt_with_is_overlooked_for_a_while() {
    let mind = react(&format!(
        "notices = 'pickup'; wind_up = 0.1; rest = 0.1; overlook = 3.0; {SAY}"
    ));
    let play = field_with(&mind)
        .guard("own", FAR, AWAY)
        .pickup("coin", [450.0, 0.0])
        .after(4.0);
    assert_eq!(play.count(is!(Said { .. })), 2);
    about(play.gaps(is!(Said { .. }))[0], 3.15, 0.1);
}

#[test]
fn a_hurt_creature_can_fetch_its_friends_and_come_back_with_them() {
    let fetch = react("only_if = [{ is = 'health', share = [0, 0.5] }, { is = 'roused' }]; notices = 'calm_friend'; within = 900; go = 'toward'; then = [{ do = 'alarm', radius = 120 }]; rest = 60");
    let field = field_with(&(fetch + &acts(USUAL))).tune(|it| it.mob.call_radius = 0.0);
    let mut play = field
        .enemy("own", [100.0, 0.0])
        .with("hp = 40")
        .guard("goblin", [700.0, 0.0], AWAY)
        .play();
    play.until(is!(Alarmed));
    assert!(play.enemy_at(0).x > 600.0 && play.hits_on(RAIDER).is_empty());
    play.until(is!(Spotted, foe(1)));
    play.until_so(|it| it.enemy_at(0).length() < 60.0);
}

#[test]
fn a_creature_goes_home_or_along_its_route() {
    let mut play = field_with(&react("go = 'home'; reach = 10"))
        .enemy("own", FAR)
        .play();
    play.enemy_mut(0).body.at.y += 200.0;
    assert!(play.run(3.0).enemy_at(0).distance(FAR.into()) <= 10.0);

    let mind = react(&format!(
        "go = 'route'; reach = 10; wind_up = 0.1; rest = 0.1; {SAY}"
    ));
    let play = field_with(&mind)
        .enemy("own", FAR)
        .with("route = [[1220, 720], [1320, 720]]")
        .after(2.6);
    let stops = play
        .events
        .iter()
        .filter(|it| is!(Said { .. })(it))
        .map(|it| (it.at / 100.0).round());
    assert_eq!(
        Vec::from_iter(stops),
        [Vec2::new(12.0, 7.0), Vec2::new(13.0, 7.0)]
    );
}

#[test]
fn a_creature_that_cannot_chase_or_search_watches_and_then_forgets() {
    let mut play = field_with(&acts("patrol"))
        .guard("own", [100.0, 0.0], AWAY)
        .after(2.0);
    assert_eq!(
        (following(&play), play.enemy_at(0)),
        (None, Vec2::new(100.0, 0.0))
    );
    play.put([-400.0, 0.0]).until(is!(GaveUp));
    assert_eq!(
        (following(play.run(0.1)), play.enemy(0).alert()),
        (Some("patrol"), 0.0)
    );
}

#[test]
fn a_body_is_found_only_while_it_lies_there() {
    let finds = |delay: f32| {
        let mind = react(&format!(
            "only_if = [{{ is = 'health', share = [0, 0.5] }}]; notices = 'body'; {SAY}"
        ));
        let field = field_with(&mind)
            .tune(|it| it.mob.body_time = 5.0)
            .guard("own", FAR, AWAY);
        let mut play = field
            .rooted("own")
            .guard("goblin", [480.0, 0.0], AWAY)
            .play();
        play.strike_down(foe(1)).run(delay).enemy_mut(0).body.hp = 1.0;
        play.run(0.2).saw(is!(Found { .. }))
    };
    assert!(finds(4.8) && !finds(5.1));
}

#[test]
fn an_earlier_reaction_keeps_a_sleeper_awake_and_a_later_one_does_not() {
    let (doze, watch) = (
        "[doze]\nasleep = 1\nstirring = 0.1\nawake = 1\n",
        react("notices = 'pickup'; within = 100"),
    );
    let sleeps = |list: String| {
        let mut play = field_with(&(doze.to_owned() + &list))
            .guard("own", FAR, AWAY)
            .pickup("coin", [450.0, 0.0])
            .after(0.2);
        let mut has_slept = false;
        play.watch(4.0, |it| has_slept |= following(it) == Some("doze"));
        has_slept
    };
    assert!(!sleeps(watch.clone() + &acts("doze")) && sleeps(acts("doze") + &watch));
}

#[test]
fn an_edit_to_the_list_reaches_a_creature_in_the_middle_of_a_reaction() {
    let mut play = field_with(&react(&format!("wind_up = 2.0; {SAY}")))
        .enemy("own", FAR)
        .after(1.0);
    play.rig.retune(field_with(&acts("patrol")).assets.into());
    assert_eq!(following(play.run(2.0)), Some("patrol"));
    assert!(!play.saw(is!(Said { .. })));
}
