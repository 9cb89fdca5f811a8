//! Builds a raid's actors from a delta. State that the delta lacks gets its initial value.

use super::delta::{BroodDelta, CreatureDelta, DefenseDelta, Delta, RaiderDelta};
use crate::actor::{some_actor, Actor, ActorList};
use crate::model::{ActorId, Timer};
use crate::scripts::{newborn, Building, Container, Corruption, Enemy, Finale, Hazard, Infantry};
use crate::scripts::{Nest, Pickup, Prop, Raider, Soundscape, WaveMob};
use crate::setup::{Seat, SlotId};
use crate::{world::World, DT};
use base::grid::{TileSet, TILE};
use warren::{PlacedEnemy, PlacedProp};

/// `delta` must fit the world's floor.
pub(super) fn from_delta(delta: &Delta, world: &World) -> ActorList {
    let (warren, defense) = (&world.setup.warren, &delta.defense);
    let mut finale = Finale::new(world);
    finale.skip_to(defense.phase, &defense.packets, world);
    let mut cast = vec![
        some_actor(host(&delta.raider, world)),
        some_actor(Corruption::after(
            (delta.corruption_clock / DT).round() as u32,
            world,
        )),
        some_actor(finale),
        some_actor(Soundscape::default()),
    ];
    let survivors = warren.enemies.iter().zip(&delta.enemies);
    cast.extend(survivors.map(|(placed, saved)| creature(placed, saved.as_ref()?, world)));
    cast.extend(
        (0..warren.containers.len()).map(|index| some_actor(container(index, delta, world))),
    );
    cast.extend(warren.props.iter().map(|it| some_actor(prop(it, delta))));
    cast.extend(
        warren
            .hazards
            .iter()
            .map(|it| some_actor(Hazard::new(it, world)?)),
    );
    cast.extend(Building::on_every_slot(world).map(|it| some_actor(building(it, defense))));

    let ground = delta
        .ground
        .iter()
        .map(|(at, item)| some_actor(Pickup::on_ground(*at, item.clone())));
    let brood = delta.brood.iter().map(
        |BroodDelta {
             nest,
             creature: saved,
         }| {
            creature(
                &newborn(&warren.enemies[*nest as usize], *nest, saved.at)?,
                saved,
                world,
            )
        },
    );
    let mobs = defense.mobs.iter().map(|saved| {
        let entry = world
            .rung
            .waves
            .entries
            .iter()
            .find(|it| it.enemy == saved.def);
        let stream = entry.map(|it| it.stream).unwrap_or_default();
        let mut mob = WaveMob::new(&saved.def, saved.at, saved.door, stream, world)?;
        mob.body.hp = saved.hp.min(mob.body.max_hp);
        some_actor(mob)
    });
    let infantry = defense.infantry.iter().map(|saved| {
        let level = world.setup.fort.level(saved.barracks).max(1);
        let mut soldier = Infantry::new(saved.barracks, level, saved.at, world);
        soldier.body.hp = saved.hp.min(soldier.body.max_hp);
        some_actor(soldier)
    });
    cast.extend(
        ground
            .chain(brood)
            .chain(mobs)
            .chain(infantry)
            .filter(Option::is_some),
    );
    cast.extend(world.setup.extras().into_iter().flatten().map(Some));
    let allies = world.setup.party().skip(1);
    cast.extend(allies.map(|(seat, kit)| some_actor(Raider::new(seat, kit.salves, world))));
    cast
}

fn host(saved: &RaiderDelta, world: &World) -> Raider {
    let mut raider = Raider::equipped(Seat::Host, saved.salves, world);
    (raider.body.at, raider.body.facing) = (saved.at, saved.facing);
    raider.body.hp = saved.hp.min(raider.body.max_hp);
    raider.ammo = saved.ammo.min(raider.weapon.mag);
    (raider.timber, raider.killer) = (saved.timber, saved.killer.clone());
    (raider.haul, raider.tally) = (saved.haul.clone(), saved.tally.clone());
    raider.retune(world);
    raider.arrive(world);
    // Replaces what `arrive` has just revealed, so that exactly the saved tiles are explored.
    raider.explored = TileSet::from_bits(&world.grid, &saved.explored).unwrap_or(raider.explored);
    raider
}

fn creature(placed: &PlacedEnemy, saved: &CreatureDelta, world: &World) -> Option<Box<dyn Actor>> {
    if placed.brood.is_some() {
        let mut nest = Nest::new(placed, world)?;
        nest.body.set_health(saved.health);
        (nest.is_woken, nest.next_birth) = (saved.alert > 0.0, Timer(saved.next_birth));
        return some_actor(nest);
    }
    let mut enemy = Enemy::new(placed, world)?;
    (enemy.body.at, enemy.body.facing) = (saved.at, saved.facing);
    enemy.body.set_health(saved.health);
    if let Some(last_seen) = saved.last_seen {
        enemy.hunt(
            ActorId::HOST,
            last_seen,
            saved.alert.clamp(f32::MIN_POSITIVE, 1.0),
        );
    }
    enemy.move_out_of_walls(world);
    some_actor(enemy)
}

/// A delta does not record destroyed cover, so a breakable prop with an actor or an item on its tile is destroyed.
fn prop(placed: &PlacedProp, delta: &Delta) -> Prop {
    let creatures = delta
        .enemies
        .iter()
        .flatten()
        .chain(delta.brood.iter().map(|it| &it.creature));
    let mut places = creatures
        .map(|it| it.at)
        .chain(delta.ground.iter().map(|it| it.0))
        .chain([delta.raider.at]);
    let mut prop = Prop::new(placed);
    prop.damage = f32::from(
        placed.breaks && places.any(|it| (it - placed.at).abs().max_element() < 0.75 * TILE),
    );
    prop
}

fn container(index: usize, delta: &Delta, world: &World) -> Container {
    let mut container = Container::new(world.setup.warren.containers[index]);
    if let Some((_, share)) = delta.cracks.iter().find(|crack| crack.0 == index) {
        (container.progress, container.was_cracked) = (share.clamp(0.0, 1.0), true);
    }
    container.open_for = delta.opened[index].then_some(f32::MAX);
    container
}

fn building(mut building: Building, saved: &DefenseDelta) -> Building {
    let id = building.slot;
    let own = |all: &[(SlotId, f32)]| Some(all.iter().find(|(slot, _)| *slot == id)?.1);
    building.body.set_health(own(&saved.damaged).unwrap_or(1.0));
    building.cooldown = Timer(own(&saved.cooldowns).unwrap_or(0.0));
    building
}
