//! Creates a raid's first actors, from a new floor or from a snapshot.

use crate::actor::{some_actor, Actor, ActorList};
use crate::director::{start_run, Arrival, RaidError, Run};
use crate::scripts::{centrepieces, Building, Container, Corruption, Enemy, Finale, Hazard, Nest};
use crate::scripts::{fixtures, Alarm, GoalKeeper, Lamp, Pickup, Prop, Raider, Shrine, Soundscape};
use crate::setup::{InvalidSetup, RaidSetup};
use crate::snapshot::{tuning_digest, Snapshot};
use crate::world::World;
use assets::Assets;
use fyrox::scene::Scene;
use std::sync::Arc;
use warren::PlacedEnemy;

/// Fills a freshly loaded raid scene with its actors.
pub fn begin(scene: &mut Scene, assets: Arc<Assets>, setup: RaidSetup) -> Result<(), RaidError> {
    start_run(scene, assets, setup, Run::open)
}

impl Run {
    fn open(&mut self, scene: &mut Scene) -> Result<(), RaidError> {
        match self.world.setup.open_snapshot()? {
            Some(snapshot) => self.restore(snapshot, scene)?,
            None => self.add_actors(initial_actors(&self.world)?, Arrival::New, scene)?,
        }
        self.nodes.discard_unused(&mut scene.graph);
        self.nodes.publish(&scene.graph, &mut self.world);
        Ok(())
    }

    fn add_actors(
        &mut self,
        cast: ActorList,
        arrival: Arrival,
        scene: &mut Scene,
    ) -> Result<(), RaidError> {
        for actor in cast {
            match actor {
                Some(actor) => self.nodes.add_actor(actor, arrival, scene, &self.world)?,
                None => self.nodes.skip_id(),
            }
        }
        Ok(())
    }

    fn restore(
        &mut self,
        Snapshot { tuning, state, .. }: Snapshot,
        scene: &mut Scene,
    ) -> Result<(), RaidError> {
        (self.clock, self.nodes.next_id) = (state.clock, state.next_id);
        (self.world.grid, self.world.intents) = (state.grid, state.intents);
        self.world.mark_hazards();
        self.add_actors(
            state.actors.into_iter().map(Some).collect(),
            Arrival::Restored,
            scene,
        )?;
        if tuning != tuning_digest(&self.world.assets, &self.world.setup) {
            self.nodes.retune(&mut scene.graph, &self.world);
        }
        Ok(())
    }
}

/// The order of this list must match the fixed ids of [`ActorId`].
fn initial_actors(world: &World) -> Result<ActorList, InvalidSetup> {
    let (setup, warren) = (&world.setup, &world.setup.warren);
    let mut party = setup
        .party()
        .map(|(seat, kit)| some_actor(Raider::new(seat, kit.salves, world)));
    let mut cast = vec![
        party.next().flatten(),
        some_actor(Corruption::after(0, world)),
        some_actor(Finale::new(world)),
        some_actor(Soundscape::default()),
    ];
    cast.extend(warren.enemies.iter().map(|it| creature(it, world)));
    cast.extend(
        warren
            .containers
            .iter()
            .map(|&it| some_actor(Container::new(it))),
    );
    cast.extend(warren.props.iter().map(|it| some_actor(Prop::new(it))));
    cast.extend(
        warren
            .hazards
            .iter()
            .map(|it| some_actor(Hazard::new(it, world)?)),
    );
    cast.extend(fixtures(world));
    cast.extend(warren.lamps.iter().map(Lamp::new).map(some_actor));
    cast.extend(Building::on_every_slot(world).map(some_actor));
    cast.extend(warren.pickups.iter().map(Pickup::placed).map(some_actor));
    cast.extend(setup.extras()?.into_iter().map(Some));
    cast.extend(Shrine::of_floor(world).into_iter().map(some_actor));
    cast.extend(centrepieces(world));
    cast.extend(GoalKeeper::of_floor(world).map(some_actor));
    cast.extend(Alarm::of_floor(world).map(some_actor));
    cast.extend(party);
    Ok(cast)
}

/// `None` where its def has been removed since the floor was built.
fn creature(placed: &PlacedEnemy, world: &World) -> Option<Box<dyn Actor>> {
    match placed.brood {
        Some(_) => some_actor(Nest::new(placed, world)?),
        None => some_actor(Enemy::new(placed, world)?),
    }
}
