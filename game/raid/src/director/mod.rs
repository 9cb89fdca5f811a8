//! The director: the script that starts a raid, keeps its clock and carries out each tick's orders.

mod checkpoint;
mod nodes;
mod prefabs;
mod script;
mod settle;
#[cfg(test)]
mod tests;

pub use checkpoint::Checkpoint;
pub(crate) use nodes::Arrival;
pub use prefabs::Prefabs;
pub(crate) use script::{actor, update_actor};

use crate::actor::{Actor, Order, Outbox, Tick};
use crate::model::{ActorId, Blow, Cause, Intent, Outcome, RaidEvent};
use crate::setup::{InvalidSetup, RaidMode, RaidSetup, Seat};
use crate::world::{tile_maps, Catalog, World};
use assets::Assets;
use fyrox::core::{
    pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
};
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::{GameError, GameResult};
use fyrox::scene::{graph::Graph, node::Node, Scene};
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};
use nodes::ActorNodes;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RaidError {
    #[error("the scene has no node with a {0} script")]
    MissingScript(&'static str),
    #[error("the director's {0} prefab is not set, or has no {0} script")]
    BadPrefab(&'static str),
    #[error("the director's {0} prefab carries more than one actor's script")]
    CrowdedPrefab(&'static str),
    #[error(transparent)]
    InvalidSetup(#[from] InvalidSetup),
    #[error("{script} {} is at a position that is not a number", id.0)]
    LostActor { script: &'static str, id: ActorId },
    #[error("the node {node} has a {script} script but is no actor of the raid; only the director may add one")]
    StrayActor { script: &'static str, node: String },
    #[error("actors kept answering each other's messages without end")]
    EndlessOrders,
}

/// Runs the raid whose actors are this node's children.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a01")]
#[visit(optional)]
pub struct Director {
    /// Whether playing this scene starts in the chamber, with timber and no corruption.
    pub sandbox: bool,
    /// What each kind of actor is instantiated from.
    pub prefabs: Prefabs,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) catalog: Arc<Catalog>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) run: Option<Box<Run>>,
}

/// A raid's elapsed time and its outcome.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Clock {
    pub ticks: u32,
    /// The ticks that are left of a hit-stop.
    pub frozen_ticks: u32,
    pub outcome: Option<Outcome>,
}

/// A raid in progress.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub world: World,
    pub nodes: ActorNodes,
    pub clock: Clock,
    /// The engine discards a script's error, so a copy is kept here.
    pub fault: Option<RaidError>,
    outbox: Outbox,
    events: Vec<RaidEvent>,
    is_paused: bool,
    next_assets: Option<Arc<Assets>>,
}

impl Run {
    fn is_ticking(&self) -> bool {
        !self.is_paused && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.clock.outcome.is_some() || self.fault.is_some()
    }

    fn fail(&mut self, fault: RaidError) -> GameError {
        self.fault.get_or_insert(fault.clone());
        GameError::user(fault)
    }
}

/// Starts a raid on the scene's director. `populate` adds the first actors.
pub(crate) fn start_run(
    scene: &mut Scene,
    assets: Arc<Assets>,
    setup: RaidSetup,
    populate: fn(&mut Run, &mut Scene) -> Result<(), RaidError>,
) -> Result<(), RaidError> {
    let missing = RaidError::MissingScript("Director");
    if setup.allies.len() >= Seat::ALL.len() {
        return Err(InvalidSetup::PARTY_TOO_LARGE.into());
    }
    let node = Director::node_in(scene).ok_or(missing.clone())?;
    let Director {
        prefabs, catalog, ..
    } = Director::of(scene).ok_or(missing.clone())?.clone();
    // The view draws the ground from the grid, in the biome's art.
    let painted: Vec<_> = tile_maps(&scene.graph).map(|(map, _)| map).collect();
    for &map in &painted {
        scene.graph[map].set_visibility(false);
    }
    let is_hand_made = setup.mode == RaidMode::Scenario && !painted.is_empty();
    let mut run = Box::new(Run {
        nodes: ActorNodes::new(node, prefabs, is_hand_made, &mut scene.graph),
        world: World::new(assets, setup, catalog),
        clock: Clock::default(),
        fault: None,
        outbox: Vec::new(),
        events: Vec::new(),
        is_paused: false,
        next_assets: None,
    });
    populate(&mut run, scene)?;
    Director::of_mut(scene).ok_or(missing)?.run = Some(run);
    Ok(())
}

impl Director {
    pub(crate) fn node_in(scene: &Scene) -> Option<Handle<Node>> {
        scene
            .graph
            .pair_iter()
            .find(|(_, node)| node.has_script::<Self>())
            .map(|(handle, _)| handle)
    }

    pub fn of(scene: &Scene) -> Option<&Self> {
        scene.graph[Self::node_in(scene)?].try_get_script()
    }

    pub fn of_mut(scene: &mut Scene) -> Option<&mut Self> {
        let node = Self::node_in(scene)?;
        scene.graph[node].try_get_script_mut()
    }

    /// One raider's intent for the next tick. A press made during a hit-stop waits for its end.
    pub fn set_intent_of(&mut self, seat: Seat, intent: Intent) {
        if let Some(run) = self.run.as_mut().filter(|run| run.clock.outcome.is_none()) {
            let steer = if intent.steer.is_finite() {
                intent.steer.clamp_length_max(1.0)
            } else {
                Default::default()
            };
            let held = &mut run.world.intents[seat as usize];
            *held = Intent {
                steer,
                ..intent.with_presses_of(*held)
            };
        }
    }

    /// While paused, engine updates pass without a tick.
    pub fn set_paused(&mut self, is_paused: bool) {
        if let Some(run) = &mut self.run {
            run.is_paused = is_paused;
        }
    }

    /// Swaps the tuning at the end of the next tick.
    pub fn retune(&mut self, assets: Arc<Assets>) {
        if let Some(run) = &mut self.run {
            run.next_assets = Some(assets);
        }
    }

    /// Deals a fatal blow to `victim` on the next tick.
    pub fn strike_down(&mut self, victim: ActorId) {
        let by = ActorId::CORRUPTION;
        let blow = Blow::fatal(by, Default::default(), Cause::Cheat);
        self.queue(by, Order::Hurt(victim, blow));
    }

    /// Has `order` carried out on the next tick, as if `sender` had given it.
    pub(crate) fn queue(&mut self, sender: ActorId, order: Order) {
        if let Some(run) = &mut self.run {
            run.outbox.push((sender, order));
        }
    }

    /// Returns the events since the last call.
    pub fn take_events(&mut self) -> Vec<RaidEvent> {
        self.run
            .as_mut()
            .map(|run| std::mem::take(&mut run.events))
            .unwrap_or_default()
    }

    /// Stops the raid in `graph` and stores the error, since the engine reports it only under its own executor.
    pub(crate) fn fail(graph: &mut Graph, fault: RaidError) -> GameResult {
        let director = graph
            .linear_iter_mut()
            .find_map(|node| node.try_get_script_mut::<Self>());
        match director.and_then(|it| it.run.as_mut()) {
            Some(run) => Err(run.fail(fault)),
            None => Err(GameError::user(fault)),
        }
    }

    /// Whether the director added `node` as the actor `id`. Only the fixed ids are checked: a stray script has one.
    pub(crate) fn owns_actor(&self, id: ActorId, node: Handle<Node>) -> bool {
        id.floor_index().is_some()
            || self
                .run
                .as_ref()
                .is_none_or(|run| run.nodes.node_of(id) == Some(node))
    }

    pub(crate) fn run_turn<A: Actor>(&mut self, actor: &mut A) -> GameResult {
        let Some(run) = self
            .run
            .as_mut()
            .filter(|run| run.is_ticking() && run.clock.frozen_ticks == 0)
        else {
            return Ok(());
        };
        take_turn(actor, &run.world, &mut run.outbox).map_err(|fault| run.fail(fault))
    }

    /// Runs one tick without the engine's update, in half the time, whether or not the raid is paused. Nodes are
    /// not moved and non-actor scripts do not run, but the rules depend on neither.
    pub fn tick_rules(scene: &mut Scene) -> Option<()> {
        Self::with_run(scene, |run, scene| {
            if run.is_over() {
                return;
            }
            let (nodes, world, outbox) = (&run.nodes, &run.world, &mut run.outbox);
            let turns = match run.clock.frozen_ticks {
                0 => nodes.take_turns(&mut scene.graph, world, outbox),
                _ => Ok(()),
            };
            run.fault = turns.and_then(|()| run.end_tick(scene)).err();
        })
    }

    /// Takes the run out of the director's script for the length of `work`, so that both it and the scene can change.
    fn with_run<T>(scene: &mut Scene, work: impl FnOnce(&mut Run, &mut Scene) -> T) -> Option<T> {
        let node = Self::node_in(scene)?;
        let mut run = scene.graph[node].try_get_script_mut::<Self>()?.run.take()?;
        let result = work(&mut run, scene);
        scene.graph[node].try_get_script_mut::<Self>()?.run = Some(run);
        Some(result)
    }
}

#[inline]
pub(crate) fn take_turn(
    actor: &mut impl Actor,
    world: &World,
    outbox: &mut Outbox,
) -> Result<(), RaidError> {
    actor.act(&mut Tick::new(world, actor.id(), outbox));
    if let Some(body) = actor.body_mut() {
        body.statuses.wear_off();
    }
    match actor.place().is_finite() {
        true => Ok(()),
        false => Err(RaidError::LostActor {
            script: actor.kind().name,
            id: actor.id(),
        }),
    }
}

/// Fyrox delivers messages after all `on_update` calls, so this arrives once every actor has had its turn.
#[derive(Debug, ScriptMessagePayload)]
struct EndTick;

impl ScriptTrait for Director {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<EndTick>(ctx.handle);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_sender.send_to_target(ctx.handle, EndTick);
        Ok(())
    }

    fn on_message(
        &mut self,
        _: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        match self.run.as_mut().filter(|run| run.is_ticking()) {
            Some(run) => run.end_tick(ctx.scene).map_err(|fault| run.fail(fault)),
            None => Ok(()),
        }
    }
}
