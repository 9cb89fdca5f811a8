//! The read-only face of a raid, for the view, the HUD, the bot and tests.

use super::director::Run;
use super::*;
use crate::assets::Assets;
use crate::chance::Digest;
use crate::grid::{Cone, Grid, Vec2};
use crate::profile::{Delta, Fort, Outcome, Phase, RaidReport, RaidSetup, SlotId};
use crate::warren::Warren;
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node, Scene};
use fyrox::script::ScriptTrait;
use std::sync::Arc;

/// How much the raider knows of a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Seen,
    /// In the light but hidden by a bush: its cone shows, its body does not.
    Concealed,
    /// Out of sight but close: a blip.
    Echo,
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Raid<'a> {
    run: &'a Run,
    graph: &'a Graph,
    raider: &'a Raider,
    corruption: &'a Corruption,
    finale: &'a Finale,
    soundscape: &'a Soundscape,
}

impl<'a> Raid<'a> {
    /// `None` until the raid has begun.
    pub fn of(scene: &'a Scene) -> Option<Self> {
        let (run, graph) = (Director::of(scene)?.run.as_deref()?, &scene.graph);
        Some(Self {
            run,
            graph,
            raider: run.troupe.scripts(graph).next()?,
            corruption: run.troupe.scripts(graph).next()?,
            finale: run.troupe.scripts(graph).next()?,
            soundscape: run.troupe.scripts(graph).next()?,
        })
    }

    pub fn assets(&self) -> &'a Arc<Assets> {
        &self.run.world.assets
    }

    /// How the raid began.
    pub fn setup(&self) -> &'a RaidSetup {
        &self.run.world.setup
    }

    pub fn warren(&self) -> &'a Warren {
        &self.setup().warren
    }

    /// The floor's tiles, with the fences of standing gates.
    pub fn grid(&self) -> &'a Grid {
        &self.run.world.grid
    }

    pub fn ticks(&self) -> u32 {
        self.run.ticks
    }

    pub fn seconds(&self) -> f32 {
        self.ticks() as f32 / TICKS_PER_SECOND as f32
    }

    pub fn raider(&self) -> &'a Raider {
        self.raider
    }

    pub fn corruption(&self) -> &'a Corruption {
        self.corruption
    }

    pub fn finale(&self) -> &'a Finale {
        self.finale
    }

    pub fn phase(&self) -> Phase {
        self.finale.phase
    }

    pub fn noise_rings(&self) -> &'a [NoiseRing] {
        &self.soundscape.rings
    }

    /// Every script of one type, in order of id, the dying included.
    fn all<A: ScriptTrait>(&self) -> impl Iterator<Item = &'a A> {
        self.run.troupe.scripts(self.graph)
    }

    pub fn enemies(&self) -> impl Iterator<Item = &'a Enemy> {
        self.all()
    }

    pub fn nests(&self) -> impl Iterator<Item = &'a Nest> {
        self.all()
    }

    pub fn containers(&self) -> impl Iterator<Item = &'a Container> {
        self.all()
    }

    pub fn pickups(&self) -> impl Iterator<Item = &'a Pickup> {
        self.all()
    }

    pub fn projectiles(&self) -> impl Iterator<Item = &'a Projectile> {
        self.all()
    }

    pub fn hazards(&self) -> impl Iterator<Item = &'a Hazard> {
        self.all()
    }

    /// One for every slot, built on or not.
    pub fn buildings(&self) -> impl Iterator<Item = &'a Building> {
        self.all()
    }

    pub fn wave_mobs(&self) -> impl Iterator<Item = &'a WaveMob> {
        self.all()
    }

    pub fn infantry(&self) -> impl Iterator<Item = &'a Infantry> {
        self.all()
    }

    /// One actor's script, if it is still there and of that type.
    pub fn actor<A: ScriptTrait>(&self, id: ActorId) -> Option<&'a A> {
        self.graph[self.node_of(id)?].try_get_script()
    }

    pub(crate) fn node_of(&self, id: ActorId) -> Option<Handle<Node>> {
        self.run.troupe.node_of(id)
    }

    /// Whether a point lies in the raider's sight now.
    pub fn is_lit(&self, point: Vec2) -> bool {
        self.run
            .world
            .is_lit(self.raider.body.at, self.raider.sight, point)
    }

    pub fn presence(&self, enemy: &Enemy) -> Presence {
        let (world, eye) = (&self.run.world, self.raider.body.at);
        let is_concealed = || {
            world
                .board
                .creature(enemy.body.id)
                .is_some_and(|seen| world.conceals(seen, eye))
        };
        match self.is_lit(enemy.body.at) {
            true if is_concealed() => Presence::Concealed,
            true => Presence::Seen,
            false
                if enemy.body.is_alive()
                    && enemy.body.at.distance(eye) <= world.config().fog.sense_radius =>
            {
                Presence::Echo
            }
            false => Presence::Unknown,
        }
    }

    /// Exactly where `enemy` would see the raider, bushes and the dash aside.
    pub fn cone_of(&self, enemy: &Enemy) -> Cone {
        enemy.view(
            self.raider.sight_mult(&self.run.world),
            self.run.world.config(),
        )
    }

    /// The cone to draw; `None` while facing tells nothing.
    pub fn drawn_cone(&self, enemy: &Enemy) -> Option<Cone> {
        let is_hidden = enemy.has_eyes() && self.assets().config.stealth.hide_locked_cones;
        (enemy.body.is_alive() && !is_hidden).then(|| self.cone_of(enemy))
    }

    /// What buying at a slot would do now.
    pub fn offer(&self, slot: SlotId) -> Option<Offer> {
        let building = self.buildings().find(|building| building.slot == slot)?;
        Some(building.offer(self.raider.timber, &self.run.world))
    }

    /// The slot that the build press would buy.
    pub fn slot_in_reach(&self) -> Option<&'a Building> {
        self.actor(self.raider.slot_in_reach(&self.run.world)?)
    }

    pub fn fort(&self) -> Fort {
        let mut fort = self.setup().fort.clone();
        self.buildings()
            .for_each(|building| fort.set(building.slot, building.level, building.paid));
        fort
    }

    /// The error that stopped the scripts, if one did.
    pub fn fault(&self) -> Option<&'a RaidError> {
        self.run.fault.as_ref()
    }

    /// `None` until the raid has ended.
    pub fn report(&self) -> Option<RaidReport> {
        self.run
            .outcome
            .clone()
            .map(|outcome| self.report_as(outcome))
    }

    /// The report of walking away now.
    pub fn abandon(&self) -> RaidReport {
        self.report_as(Outcome::Abandoned)
    }

    fn report_as(&self, outcome: Outcome) -> RaidReport {
        RaidReport {
            floor: self.warren().floor,
            seed: self.warren().seed,
            mode: self.setup().mode,
            outcome,
            seconds: self.seconds(),
            haul: self.raider.haul.clone(),
            fort: self.fort(),
            salves: self.raider.salves,
            tally: self.raider.tally.clone(),
        }
    }

    fn delta(&self) -> Delta {
        let mut delta = Delta::untouched(self.warren());
        delta.ticks = self.ticks();
        self.run
            .troupe
            .actors(self.graph)
            .for_each(|actor| actor.save(&mut delta));
        delta
    }

    /// The setup from which this raid carries on.
    pub fn suspend(&self) -> RaidSetup {
        let mut setup = self.setup().clone();
        setup.fort = self.fort();
        setup.delta = Some(self.delta());
        setup
    }

    /// A check that is cheap enough for every tick: where everyone is, and how they fare.
    pub(crate) fn pulse(&self) -> u16 {
        let board = &self.run.world.board;
        let actors = self.run.troupe.actors(self.graph);
        let creatures = board
            .creatures
            .iter()
            .flat_map(|it| [it.body.hp, it.body.facing, it.alert]);
        let raider = [
            self.raider.body.hp,
            self.raider.body.facing,
            self.raider.timber as f32,
            self.raider.ammo as f32,
        ];
        let figures = actors
            .flat_map(|actor| actor.place().to_array())
            .chain(creatures)
            .chain(board.nests.iter().map(|it| it.body.hp))
            .chain(raider);
        // Adding 0 turns -0 into 0, which `min` and `max` may pick between as they like.
        Digest::of_words(figures.map(|figure| (figure + 0.0).to_bits())).shortened()
    }

    /// A fingerprint of the gameplay state: what a save keeps, and where every actor is.
    pub fn digest(&self) -> Digest {
        let places: Vec<_> = self
            .run
            .troupe
            .actors(self.graph)
            .map(|actor| (actor.id(), actor.place()))
            .collect();
        Digest::of(&(self.delta(), self.fort(), places))
    }
}
