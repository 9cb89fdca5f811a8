//! Turns a floor, and what has already been done to it, into the raid's first actors.

use super::troupe::Troupe;
use super::RaidError;
use crate::profile::{CreatureDelta, Delta, SlotId};
use crate::raid::order::Newcomer;
use crate::raid::world::World;
use crate::raid::*;
use crate::warren::PlacedEnemy;
use fyrox::scene::Scene;

/// The order here gives the fixed ids of [`ActorId`].
pub(super) fn cast(troupe: &mut Troupe, scene: &mut Scene, world: &World) -> Result<(), RaidError> {
    let (warren, delta) = (&world.setup.warren, world.setup.delta.as_ref());
    troupe.spawn(Newcomer::Raider(Box::new(Raider::new(world))), scene, world)?;
    troupe.adopt(Corruption::new(world), &mut scene.graph, world)?;
    troupe.adopt(Finale::new(world), &mut scene.graph, world)?;
    troupe.adopt(Soundscape::default(), &mut scene.graph, world)?;

    for (index, placed) in warren.enemies.iter().enumerate() {
        let survivor = match delta.map(|delta| &delta.enemies[index]) {
            Some(None) => None,
            saved => creature(placed, saved.and_then(Option::as_ref), world),
        };
        match survivor {
            Some(newcomer) => troupe.spawn(newcomer, scene, world)?,
            None => troupe.skip_id(),
        }
    }

    let containers = warren
        .containers
        .iter()
        .enumerate()
        .map(|(index, placed)| Newcomer::Container(Container::new(placed, index, delta)));
    let slots = (0..).map(SlotId).zip(&world.config().defense.slots);
    let buildings = slots
        .filter_map(|(id, slot)| Building::new(id, slot, world))
        .map(Newcomer::Building);
    let loose = match delta {
        Some(delta) => left_over(delta, world),
        None => warren
            .pickups
            .iter()
            .map(|placed| Newcomer::Pickup(Pickup::placed(placed)))
            .collect(),
    };
    containers
        .chain(buildings)
        .chain(loose)
        .try_for_each(|newcomer| troupe.spawn(newcomer, scene, world))
}

/// `None` where its def has been removed since the floor was built.
fn creature(
    placed: &PlacedEnemy,
    saved: Option<&CreatureDelta>,
    world: &World,
) -> Option<Newcomer> {
    match placed.brood {
        Some(_) => Nest::new(placed, saved, world).map(|nest| Newcomer::Nest(Box::new(nest))),
        None => Enemy::new(placed, saved, world).map(|enemy| Newcomer::Enemy(Box::new(enemy))),
    }
}

/// What a suspended raid had that its floor did not start with.
fn left_over(delta: &Delta, world: &World) -> Vec<Newcomer> {
    let ground = delta
        .ground
        .iter()
        .map(|(at, item)| Newcomer::Pickup(Pickup::lying(*at, item.clone())));
    let brood = delta.brood.iter().filter_map(|brood| {
        let placed = nest::newborn(&world.setup.warren, brood.nest, brood.creature.at)?;
        creature(&placed, Some(&brood.creature), world)
    });
    let mobs = delta
        .defense
        .mobs
        .iter()
        .filter_map(|saved| WaveMob::restored(saved, world))
        .map(Newcomer::WaveMob);
    let infantry = delta
        .defense
        .infantry
        .iter()
        .map(|saved| Newcomer::Infantry(Infantry::restored(saved, world)));
    ground.chain(brood).chain(mobs).chain(infantry).collect()
}
