//! Read-only access to a raid, for the view, the HUD, the bot and tests.

use crate::director::{Director, RaidError, Run};
use crate::model::{ActorId, Figure, Phase};
use crate::scripts::{Alarm, Door, GoalKeeper, GoalProgress, Key, Lamp, Lever, Suspicion, Zone};
use crate::scripts::{Bell, Building, Container, Corruption, Enemy, Finale, GroundEffect, Hazard};
use crate::scripts::{Infantry, Mark, Nest, NoiseRing, Pickup, Projectile, Prop, Raider, Shooter};
use crate::scripts::{Shrine, Soundscape, WaveMob};
use crate::setup::{Fort, RaidSetup};
use crate::world::Light;
use crate::{snapshot::State, TICKS_PER_SECOND};
use assets::{Assets, GoalDef};
use base::{chance::Digest, grid::Grid, grid::Vec2};
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node, Scene};
use fyrox::script::ScriptTrait;
use std::sync::Arc;
use warren::Warren;

#[derive(Clone, Copy)]
pub struct Raid<'a> {
    pub(crate) run: &'a Run,
    graph: &'a Graph,
    pub(crate) host: &'a Raider,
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
            host: run.nodes.scripts(graph).next()?,
            corruption: run.nodes.scripts(graph).next()?,
            finale: run.nodes.scripts(graph).next()?,
            soundscape: run.nodes.scripts(graph).next()?,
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

    /// The floor's tiles, with standing cover, shut doors and the fences of standing gates.
    pub fn grid(&self) -> &'a Grid {
        &self.run.world.grid
    }

    pub fn ticks(&self) -> u32 {
        self.run.clock.ticks
    }

    pub fn seconds(&self) -> f32 {
        self.ticks() as f32 / TICKS_PER_SECOND as f32
    }

    /// The party, in the order of its seats, the dead included.
    pub fn raiders(&self) -> impl Iterator<Item = &'a Raider> {
        self.all()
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
    pub(crate) fn all<A: ScriptTrait>(&self) -> impl Iterator<Item = &'a A> {
        self.run.nodes.scripts(self.graph)
    }

    pub fn enemies(&self) -> impl Iterator<Item = &'a Enemy> {
        self.all()
    }

    /// The boss whose fight is on.
    pub fn boss(&self) -> Option<&'a Enemy> {
        self.enemies().find(|it| it.is_in_a_boss_fight())
    }

    /// The areas that bosses are about to attack.
    pub fn marks(&self) -> impl Iterator<Item = Mark<'a>> + 'a {
        let world = &self.run.world;
        self.enemies().flat_map(move |it| it.marks(world))
    }

    /// The share of a boss's wind-up that is done.
    pub fn wind_up(&self, boss: &Enemy) -> Option<f32> {
        boss.wind_up(&self.run.world)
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

    pub fn ground_effects(&self) -> impl Iterator<Item = &'a GroundEffect> {
        self.all()
    }

    /// All cover, the broken included.
    pub fn props(&self) -> impl Iterator<Item = &'a Prop> {
        self.all()
    }

    /// The rooms' own hazards.
    pub fn hazards(&self) -> impl Iterator<Item = &'a Hazard> {
        self.all()
    }

    pub fn bells(&self) -> impl Iterator<Item = &'a Bell> {
        self.all()
    }

    pub fn shrines(&self) -> impl Iterator<Item = &'a Shrine> {
        self.all()
    }

    pub fn lamps(&self) -> impl Iterator<Item = &'a Lamp> {
        self.all()
    }

    /// The light of lamps, of fires, and of creatures that carry one.
    pub fn lights(&self) -> &'a [Light] {
        &self.run.world.board.lights
    }

    pub fn is_in_shadow(&self, at: Vec2) -> bool {
        self.run.world.is_in_shadow(at)
    }

    /// `None` if the raid has no alarm levels.
    pub fn alarm(&self) -> Option<&'a Alarm> {
        self.all().next()
    }

    /// What a creature has noticed, and is reporting or walking to.
    pub fn suspicion(&self, enemy: &Enemy) -> Option<Suspicion> {
        enemy.suspicion(&self.run.world)
    }

    pub fn doors(&self) -> impl Iterator<Item = &'a Door> {
        self.all()
    }

    /// Whether the party has a key that would open this door now.
    pub fn has_key_to(&self, door: &Door) -> bool {
        door.opens_to_a_key(&self.run.world.board, true)
    }

    pub fn levers(&self) -> impl Iterator<Item = &'a Lever> {
        self.all()
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a Key> {
        self.all()
    }

    pub fn zones(&self) -> impl Iterator<Item = &'a Zone> {
        self.all()
    }

    /// The goals that were dealt, other than any whose file has been removed.
    pub fn goals(&self) -> impl Iterator<Item = (&'a GoalProgress, &'a GoalDef)> {
        let (all, defs) = (
            self.all::<GoalKeeper>().flat_map(|it| &it.goals),
            &self.assets().goals,
        );
        all.filter_map(move |it| Some((it, &**defs.get(&it.id)?)))
    }

    /// The time that has counted against the goals. Unlike the raid's clock, it stands still during a hit-stop.
    pub fn goal_seconds(&self) -> f32 {
        self.all::<GoalKeeper>()
            .next()
            .map_or(0.0, GoalKeeper::seconds)
    }

    /// Seconds for which a creature's body lies where it fell.
    pub fn body_time(&self, enemy: &Enemy) -> f32 {
        enemy.body_time(&self.run.world)
    }

    /// One for every slot, built on or not.
    pub fn buildings(&self) -> impl Iterator<Item = &'a Building> {
        self.all()
    }

    pub fn wave_mobs(&self) -> impl Iterator<Item = &'a WaveMob> {
        self.all()
    }

    pub fn wave_mobs_alive(&self) -> usize {
        self.run.world.board.wave_mobs.all.len()
    }

    /// Every creature and mob that is charging a shot.
    pub fn shooters(&self) -> impl Iterator<Item = Shooter<'a>> {
        self.enemies()
            .filter_map(Enemy::shooter)
            .chain(self.wave_mobs().filter_map(WaveMob::shooter))
    }

    pub fn infantry(&self) -> impl Iterator<Item = &'a Infantry> {
        self.all()
    }

    /// The figures of the actors that the view has no painter for.
    pub fn figures(&self) -> impl Iterator<Item = Figure> + 'a {
        let world = &self.run.world;
        self.run
            .nodes
            .actors(self.graph)
            .filter_map(move |actor| actor.figure(world))
    }

    /// One actor's script, if it is still there and of that type.
    pub fn actor<A: ScriptTrait>(&self, id: ActorId) -> Option<&'a A> {
        self.graph[self.node_of(id)?].try_get_script()
    }

    pub(crate) fn node_of(&self, id: ActorId) -> Option<Handle<Node>> {
        self.run.nodes.node_of(id)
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

    pub(crate) fn state(&self) -> State {
        let Run {
            clock,
            nodes,
            world,
            ..
        } = self.run;
        State {
            clock: clock.clone(),
            next_id: nodes.next_id,
            intents: world.intents,
            grid: world.grid.clone(),
            actors: nodes.actors(self.graph).map(|it| it.boxed()).collect(),
        }
    }

    /// A setup that resumes this raid exactly where it is.
    pub fn suspend(&self) -> RaidSetup {
        let mut setup = self.setup().clone();
        setup.fort = self.fort();
        setup.set_state(self.state(), self.assets());
        setup
    }

    /// A checksum that is cheap enough for every tick. It covers positions, health and a few other values.
    pub fn pulse(&self) -> u16 {
        let board = &self.run.world.board;
        let actors = self.run.nodes.actors(self.graph);
        let creatures = board
            .creatures
            .iter()
            .flat_map(|it| [it.body.hp, it.body.facing, it.alert]);
        let raiders = self
            .raiders()
            .flat_map(|it| [it.body.hp, it.body.facing, it.timber as f32, it.ammo as f32]);
        let figures = actors
            .flat_map(|actor| actor.place().to_array())
            .chain(creatures)
            .chain(board.nests.iter().map(|it| it.body.hp))
            .chain(raiders);
        // Adding 0 turns -0 into 0. `min` and `max` may return either zero, and their bits differ.
        Digest::of_words(figures.map(|figure| (figure + 0.0).to_bits())).to_u16()
    }

    /// A digest of all rule state, except display names. State gains fields over time, so digests
    /// are comparable only within one release.
    pub fn digest(&self) -> Digest {
        Digest::of(&self.state().without_names())
    }
}
