//! Nests: the two ways to wake one, its births, its war zone, its exemptions and its payout.

use super::Nest;
use crate::testing::*;
use crate::{model::Item, scripts::enemy::Enemy, scripts::raider::Engagement};
use assets::{EnemyDef, Rarity};

/// A nest of blind brood at 100 px, in a room of its own, and one arrow in it.
fn woken(builder: RaidBuilder) -> Play {
    let mut play = builder
        .def("goblin", |def| def.vis_r = 0.0)
        .bow(|bow| bow.fire_cd = 600.0)
        .tune(|config| config.combat.melee_reach = -100.0)
        .enemy("nest", [100.0, 0.0])
        .with("brood = 'goblin'\npack = 1")
        .leash(2..=8, -3..=3)
        .play();
    play.until(is!(NestWoke));
    play
}

#[test]
fn a_nest_has_no_senses_and_a_sleeping_one_gives_no_birth() {
    let builder = RaidBuilder::new()
        .without_bow()
        .enemy("nest", [40.0, 0.0])
        .with("pack = 1");
    let play = builder
        .guard("goblin", [-40.0, 0.0], 180.0)
        .with("pack = 1")
        .after(8.0);
    assert!(play.saw(is!(Died, foe(1))) && play.saw(is!(Noise { .. })));
    assert!(!play.nest().is_woken && !play.saw(is!(BirthTold)));
}

#[test]
fn a_hit_wakes_a_nest_once_and_rallies_its_room_but_no_outsider() {
    let mut play = RaidBuilder::new()
        .target_nest()
        .with("pack = 1")
        .guard("goblin", [700.0, 0.0], AWAY)
        .with("pack = 1")
        .guard("goblin", [0.0, 320.0], 90.0)
        .with("pack = 2")
        .play();
    assert_eq!(play.until(is!(NestWoke)), play.times(is!(Hit { .. }))[0]);
    assert_eq!((play.enemy(1).alert(), play.enemy(2).alert()), (1.0, 0.0));
    assert_eq!(play.run(2.0).count(is!(NestWoke)), 1);
}

#[test]
fn only_its_own_packs_alarm_wakes_a_nest() {
    for (nest, guard, wakes) in [
        ("pack = 1", "pack = 1", true),
        ("pack = 1", "pack = 2", false),
        ("pack = 1", "", false),
        ("", "", false),
    ] {
        let builder = RaidBuilder::new()
            .unarmed()
            .enemy("nest", [200.0, 0.0])
            .with(nest);
        let play = builder
            .guard("goblin", [100.0, 0.0], TOWARD)
            .with(guard)
            .after(0.5);
        assert_eq!(play.nest().is_woken, wakes, "{nest}, {guard}");
    }
}

#[test]
fn births_are_told_come_at_their_interval_and_stop_at_the_cap() {
    for seed in 0..3 {
        let mut play = woken(RaidBuilder::new().seed(seed));
        let woke = play.now();
        let told = play.run(30.0).times(is!(BirthTold));
        assert_eq!(told.len(), 4);
        assert!((1.75..3.02).contains(&(told[0] - woke)), "{told:?}");
        assert!(play
            .gaps(is!(BirthTold))
            .iter()
            .all(|gap| (3.5..6.02).contains(gap)));
        for (told, born) in told.into_iter().zip(play.times(is!(Born))) {
            on_time(born, told + 0.9);
        }
    }
}

#[test]
fn the_cap_counts_births_that_are_only_told_and_a_death_makes_room() {
    let eager = |def: &mut EnemyDef| def.nest.as_mut().unwrap().interval = [0.1, 0.1].into();
    let mut play = woken(RaidBuilder::new().def("nest", eager));
    assert_eq!(play.run(0.8).nest().births.len(), 4);
    assert_eq!(play.run(2.0).count(is!(Born)), 4);

    let first = play.raid().enemies().next().unwrap().body.id;
    play.rig.script_mut::<Enemy>(first).unwrap().body.hp = 0.0;
    assert_eq!(play.run(2.0).count(is!(Born)), 5);
}

#[test]
fn brood_from_the_start_counts_toward_the_cap() {
    let builder = RaidBuilder::new()
        .unarmed()
        .hardy()
        .tune(|config| (config.corruption.enabled, config.rooms.drawn_share) = (false, 0.0));
    let mut play = builder.raid("2-1", |_| {});
    let (id, at) = (play.nest().body.id, play.nest().body.at);
    let warren = play.raid().warren();
    let is_its_own = |nest: Option<u32>| nest.is_some_and(|index| foe(index as usize) == id);
    let present = warren
        .enemies
        .iter()
        .filter(|it| is_its_own(it.nest))
        .count();
    play.rig.script_mut::<Nest>(id).unwrap().is_woken = true;
    play.raider_mut().body.at = at;
    assert!(present > 0);
    assert_eq!(play.run(20.0).count(is!(Born, id)), 4 - present);
}

#[test]
fn births_pause_while_the_raider_is_out_of_range() {
    let first_birth = |away: f32| {
        let mut play = woken(RaidBuilder::new());
        play.run(1.0)
            .put([100.0 - away, 0.0])
            .run(0.5)
            .put([0.0, 0.0]);
        play.until(is!(BirthTold))
    };
    assert_eq!(first_birth(459.0), first_birth(100.0));
    on_time(first_birth(461.0), first_birth(100.0) + 0.5);
}

#[test]
fn brood_is_born_calm_on_the_floor_of_its_room() {
    let teeming = |def: &mut EnemyDef| {
        let nest = def.nest.as_mut().unwrap();
        (nest.interval, nest.live_cap) = ([0.1, 0.1].into(), 30);
    };
    let mut play = woken(RaidBuilder::new().def("nest", teeming).walls(5..=7, -2..=2));
    play.run(4.0);
    let births = play.events.iter().filter(|event| is!(Born)(event));
    let places: Vec<_> = births.map(|event| event.at - play.origin).collect();
    assert_eq!(places.len(), 30);
    for at in places {
        assert!(
            (at - Vec2::X * 200.0).abs().max_element() <= 140.0 - 12.0,
            "{at}"
        );
        assert!(
            !((180.0..300.0).contains(&at.x) && at.y.abs() < 100.0),
            "{at}"
        );
    }
    assert!(play
        .raid()
        .enemies()
        .all(|brood| brood.state() == EnemyState::Patrol));
}

#[test]
fn a_nests_death_cancels_a_told_birth() {
    let slow = |def: &mut EnemyDef| {
        let nest = def.nest.as_mut().unwrap();
        (nest.first_interval_mult, def.hp) = (0.0, 40.0);
    };
    let play = RaidBuilder::new()
        .def("nest", slow)
        .enemy("nest", [100.0, 0.0])
        .after(3.0);
    assert!(play.saw(is!(BirthTold)) && play.saw(is!(NestDestroyed)) && !play.saw(is!(Born)));
}

#[test]
fn brood_dies_silently_and_drops_nothing_unless_its_nest_says_so() {
    for spawn_drops in [false, true] {
        let builder = RaidBuilder::new().def("nest", |def| {
            def.nest.as_mut().unwrap().spawn_drops = spawn_drops
        });
        let builder = builder.tune(|config| config.loot.t1_material_chance = 1.0);
        let mut play = woken(builder.def("goblin", |def| def.hp = 1.0));
        play.until(is!(Born));
        let behind = play.raid().enemies().next().unwrap().body.at - Vec2::X * 30.0;
        play.raider_mut().body.at = behind;
        let mut armed = (**play.raid().assets()).clone();
        armed.config.combat.melee_reach = 25.0;
        play.rig.retune(armed.into());
        play.events.clear();
        play.until(is!(Died));
        assert!(!play.saw(is!(Noise { .. })));
        assert_eq!(play.raid().pickups().count(), usize::from(spawn_drops));
    }
}

#[test]
fn a_nest_dies_silently_and_pays_gear_as_good_as_its_room() {
    let mut play = RaidBuilder::new()
        .enemy("nest", [150.0, 0.0])
        .with("hp = 1\nrarity = 'rare'")
        .play();
    play.until(is!(NestDestroyed));
    assert!(!play.saw(is!(Noise { .. }, foe(0))));
    let items: Vec<_> = play.raid().pickups().map(|pickup| &pickup.item).collect();
    assert!(matches!(items[0], Item::Gear(gear) if gear.rarity == Rarity::Rare));
    assert!((7..=12).contains(&items.len()));
}

#[test]
fn a_sleeping_nest_needs_the_plant_and_engage_range_but_no_draw() {
    let builder = |distance: f32| RaidBuilder::new().enemy("nest", [distance, 0.0]);
    on_time(builder(159.0).play().until(is!(Shot { .. })), 0.25);
    assert!(!builder(161.0).after(2.0).saw(is!(Shot { .. })));
    assert!(!builder(100.0)
        .play()
        .steer([0.0, 0.3], 2.0)
        .saw(is!(Shot { .. })));
}

#[test]
fn a_woken_nest_is_a_target_as_far_as_the_bow_reaches_and_in_sight() {
    let mut play = woken(RaidBuilder::new().walls(2..=3, 2..=2).bushes(2..=3, 0..=0));
    assert_eq!(play.put([-219.0, 0.0]).run(0.1).target(), Some(foe(0)));
    assert!(play.raider().target.unwrap().is_woken_nest);
    assert_eq!(play.put([-221.0, 0.0]).run(0.1).target(), None);
    assert_eq!(play.put([100.0, 140.0]).run(0.1).target(), None);
}

#[test]
fn its_war_zone_is_war_without_being_hunted() {
    let mut play = woken(RaidBuilder::new().walls(2..=3, 2..=2));
    let mut engagement_at = |at: [f32; 2]| {
        assert!(!play.put(at).run(0.1).raider().is_hunted);
        play.raider().engagement
    };
    assert_eq!(engagement_at([-359.0, 0.0]), Engagement::War);
    assert_eq!(engagement_at([-361.0, 0.0]), Engagement::Peace);
    assert_eq!(engagement_at([100.0, 140.0]), Engagement::Peace);

    let mut peaceful =
        woken(RaidBuilder::new().def("nest", |def| def.nest.as_mut().unwrap().war_zone = false));
    assert_eq!(
        peaceful.steer([-1.0, 0.0], 0.1).raider().engagement,
        Engagement::Peace
    );
}

#[test]
fn in_a_war_zone_a_blind_creature_needs_no_draw() {
    let builder = RaidBuilder::new()
        .target_nest()
        .guard("goblin", [450.0, 0.0], AWAY);
    let mut play = builder.after(1.0);
    play.put([350.0, 0.0]).steer([0.0, 0.2], 0.5);
    assert!(play.saw(is!(Hit { .. }, foe(1))) && !play.saw(is!(Drawing)));
}

#[test]
fn a_nest_is_never_stabbed_crit_or_met_with_the_blade() {
    let play = RaidBuilder::new().enemy("nest", [35.0, 0.0]).after(1.0);
    assert_eq!(play.hits_on(foe(0)), [20.0; 2]);
    assert!(!play.raider().is_in_melee() && play.raider().stab_tells.is_empty());
}

#[test]
fn pressing_into_a_woken_nest_keeps_the_arrows_on_it_and_backing_off_turns_them() {
    let builder = RaidBuilder::new()
        .target_nest()
        .with("pack = 1")
        .rooted("goblin")
        .guard("goblin", [200.0, 0.0], TOWARD);
    let mut play = builder
        .with("hp = 5000\npack = 1")
        .def("goblin", |def| def.vis_r = 250.0)
        .after(1.0);
    assert!(play.raider().is_hunted);
    assert_eq!(play.target(), Some(foe(0)));
    assert_eq!(play.put([110.0, 0.0]).run(0.1).target(), Some(foe(1)));
}
