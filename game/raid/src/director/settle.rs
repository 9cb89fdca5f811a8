//! The end of a tick: orders are carried out in order of actor id, then every actor publishes to the board.

use super::{nodes::Arrival, RaidError, Run};
use crate::actor::{afflict, deliver, Message, Order, Tick};
use crate::model::{ActorId, EventKind, Intent, RaidEvent};
use crate::DT;
use assets::EnemyDef;
use base::grid::{Tile, Vec2};
use fyrox::scene::Scene;
use std::sync::Arc;

/// Orders can cause more orders: a blow, then a death, then a noise. Without rules, such chains are far shorter.
const PLAIN_ROUNDS: u32 = 32;
/// Each rule that triggers another needs one round for a blow and one for an `RuleEvent`.
const ROUNDS_FOR_A_RULE: u32 = 2;

impl Run {
    pub(crate) fn end_tick(&mut self, scene: &mut Scene) -> Result<(), RaidError> {
        self.clock.ticks = self.clock.ticks.saturating_add(1);
        if self.clock.frozen_ticks > 0 {
            self.clock.frozen_ticks -= 1;
            return Ok(());
        }
        let depth = self.world.config().effects.most_depth;
        for _ in 0..PLAIN_ROUNDS + ROUNDS_FOR_A_RULE * depth {
            let mut orders = std::mem::take(&mut self.outbox);
            // Stable, so that one actor's orders keep their sequence.
            orders.sort_by_key(|(sender, _)| *sender);
            for (sender, order) in orders {
                self.execute(sender, order, scene)?;
            }
            if self.outbox.is_empty() {
                self.finish_tick(scene);
                return Ok(());
            }
        }
        Err(RaidError::EndlessOrders)
    }

    fn finish_tick(&mut self, scene: &mut Scene) {
        if let Some(assets) = self.next_assets.take() {
            self.world.retune(assets);
            self.nodes.retune(&mut scene.graph, &self.world);
        }
        self.world.intents = self.world.intents.map(Intent::held);
        self.nodes.publish(&scene.graph, &mut self.world);
    }

    /// `None` unless the actor is a creature, a nest or a wave mob.
    fn def_of(&self, id: ActorId, scene: &mut Scene) -> Option<Arc<EnemyDef>> {
        self.nodes
            .actor_mut(&mut scene.graph, id)?
            .afflictable()?
            .def
            .cloned()
    }

    fn execute(
        &mut self,
        sender: ActorId,
        order: Order,
        scene: &mut Scene,
    ) -> Result<(), RaidError> {
        match order {
            Order::Tell(whom, message) => {
                if let Some(actor) = self.nodes.actor_mut(&mut scene.graph, whom) {
                    actor.receive(
                        sender,
                        message,
                        &mut Tick::new(&self.world, whom, &mut self.outbox),
                    );
                }
            }
            Order::TellAll(message) => self.nodes.each_actor(&mut scene.graph, |actor| {
                let mut tick = Tick::new(&self.world, actor.id(), &mut self.outbox);
                actor.receive(sender, message.clone(), &mut tick);
                Ok::<(), RaidError>(())
            })?,
            Order::Hurt(whom, blow) => {
                if let Some(victim) = self.nodes.actor_mut(&mut scene.graph, whom) {
                    deliver(
                        blow,
                        victim,
                        &mut Tick::new(&self.world, whom, &mut self.outbox),
                    );
                }
            }
            Order::Afflict(whom, affliction, attack) => {
                if let Some(it) = self
                    .nodes
                    .actor_mut(&mut scene.graph, whom)
                    .and_then(|it| it.afflictable())
                {
                    afflict(
                        it,
                        affliction,
                        attack,
                        &mut Tick::new(&self.world, whom, &mut self.outbox),
                    );
                }
            }
            Order::Occur(raider, mut occasion) => {
                let target = occasion
                    .target
                    .as_ref()
                    .and_then(|it| self.nodes.actor_mut(&mut scene.graph, it.id)?.afflictable());
                target
                    .into_iter()
                    .for_each(|it| occasion.describe_target(it));
                self.execute(
                    sender,
                    Order::Tell(raider, Message::RuleEvent(occasion)),
                    scene,
                )?;
            }
            Order::Report {
                who,
                at,
                what,
                cause,
                source,
            } => {
                let event = RaidEvent {
                    tick: self.clock.ticks,
                    who,
                    at,
                    what,
                    cause,
                    source,
                };
                if let Some(keeper) = self.world.board.goal_keeper {
                    let message =
                        Message::Happened(Box::new(event.clone()), self.def_of(who, scene));
                    self.execute(sender, Order::Tell(keeper, message), scene)?;
                }
                self.events.push(event);
            }
            Order::IfTagged(whom, tag, order) => {
                if self
                    .def_of(whom, scene)
                    .is_some_and(|it| it.tags.contains(&tag))
                {
                    self.execute(sender, *order, scene)?;
                }
            }
            Order::Spawn(actor) => self
                .nodes
                .add_actor(actor, Arrival::New, scene, &self.world)?,
            Order::Leave => self.nodes.remove_actor(&mut scene.graph, sender),
            Order::Fence { tiles, stands } => self
                .world
                .set_tiles(tiles, if stands { Tile::Fence } else { Tile::Floor }),
            Order::Clear(cell) => self
                .world
                .set_tiles(cell.around(0), self.world.setup.warren.grid.tile(cell)),
            Order::Block(cell, tile) => self.world.set_tiles(cell.around(0), tile),
            Order::HitStop(seconds) => self.clock.frozen_ticks = (seconds / DT).round() as u32,
            Order::End(outcome) if self.clock.outcome.is_none() => {
                self.clock.outcome = Some(outcome.clone());
                Tick::new(&self.world, sender, &mut self.outbox)
                    .report(Vec2::ZERO, EventKind::Ended { outcome });
            }
            Order::End(_) => {}
        }
        Ok(())
    }
}
