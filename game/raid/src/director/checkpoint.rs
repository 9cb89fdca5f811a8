//! Checkpoints: copies of a raid's state in memory, which the same scene can return to.

use super::{Director, RaidError, Run};
use crate::{reader::Raid, snapshot::State};
use assets::Assets;
use fyrox::scene::Scene;
use std::sync::Arc;

/// A raid between two ticks. It is much cheaper than a snapshot, because nothing is serialized.
pub struct Checkpoint {
    state: State,
    assets: Arc<Assets>,
    /// A change of tuning that waits for a hit-stop to end.
    next_assets: Option<Arc<Assets>>,
}

impl Raid<'_> {
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            state: self.state(),
            assets: self.assets().clone(),
            next_assets: self.run.next_assets.clone(),
        }
    }

    /// How many actors there are. The cost of a tick and the size of a checkpoint both grow with it.
    pub fn actor_count(&self) -> usize {
        self.run.world.board.actors
    }
}

impl Director {
    /// Puts the raid back, or forward, to one of its own checkpoints.
    pub fn return_to(scene: &mut Scene, checkpoint: &Checkpoint) -> Result<(), RaidError> {
        Self::with_run(scene, |run, scene| run.return_to(checkpoint, scene))
            .unwrap_or(Err(RaidError::MissingScript("Director")))
    }

    /// Moves each actor's node to the actor's position, which [`Self::tick_rules`] leaves undone.
    pub fn place_nodes(scene: &mut Scene) {
        Self::with_run(scene, |run, scene| run.nodes.place(&mut scene.graph));
    }
}

impl Run {
    fn return_to(&mut self, checkpoint: &Checkpoint, scene: &mut Scene) -> Result<(), RaidError> {
        let state = &checkpoint.state;
        (self.clock, self.nodes.next_id) = (state.clock.clone(), state.next_id);
        (self.world.grid, self.world.intents) = (state.grid.clone(), state.intents);
        self.world.retune(checkpoint.assets.clone());
        (self.next_assets, self.fault) = (checkpoint.next_assets.clone(), None);
        self.outbox.clear();
        self.events.clear();
        self.nodes
            .replace_actors(&state.actors, scene, &self.world)?;
        self.nodes.publish(&scene.graph, &mut self.world);
        Ok(())
    }
}
