//! The board: what each actor published at the end of the last tick. Actors know nothing else about each other.

use super::light::{Eyes, Light};
use crate::model::{ActorId, Body, Collider, Crowd, Phase, Triggers};
use crate::setup::{Seat, SlotId};
use assets::{BoonId, BuildingKind, Clue, ContainerKind, PatchKind, Trigger, WaveStream, Wire};
use base::grid::{first_contact, Cell, Cone, TileRect, Vec2};
use warren::{PackId, Side};

#[derive(Clone, Copy, Debug)]
pub struct RaiderInfo {
    pub seat: Seat,
    pub body: Body,
    pub thicket: Option<u16>,
    /// Multiplier on the sight of anything that looks for this raider.
    pub sight_mult: f32,
    pub eyes: Eyes,
    pub invulnerable_for: f32,
    /// A press on the next tick would start a dash.
    pub can_dash: bool,
    pub salves_full: bool,
    /// At zero health, and can still be revived.
    pub is_downed: bool,
    /// The raider stands in a bush that a rule created.
    pub is_sheltered: bool,
    pub is_in_shadow: bool,
    pub is_lurking: bool,
    pub awaits: Triggers,
    /// The raider's hits pull creatures closer instead of pushing them away.
    pub pulls: bool,
    /// An offer of boons is open.
    pub is_choosing: bool,
    /// What the player has asked the bow to shoot.
    pub mark: Option<ActorId>,
}

#[derive(Clone, Copy, Debug)]
pub struct CreatureInfo {
    pub body: Body,
    pub cone: Cone,
    pub thicket: Option<u16>,
    pub alert: f32,
    pub sees: bool,
    pub has_eyes: bool,
    /// The raider that `alert` and `has_eyes` refer to.
    pub quarry: Option<ActorId>,
    pub is_stationary: bool,
    pub pack: Option<PackId>,
    pub nest: Option<ActorId>,
    pub leash: Option<TileRect>,
    /// The sound that it is walking to.
    pub investigating: Option<Vec2>,
}

impl CreatureInfo {
    pub fn has_eyes_on(&self, raider: ActorId) -> bool {
        self.has_eyes && self.quarry == Some(raider)
    }

    pub fn is_locked_on(&self, raider: ActorId) -> bool {
        (self.has_eyes || self.alert >= 1.0) && self.quarry == Some(raider)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BossInfo {
    pub lair: Option<TileRect>,
    /// The raiders' sight range during the fight, once the boss is awake.
    pub sight: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct NestInfo {
    pub body: Body,
    pub is_woken: bool,
    pub pack: Option<PackId>,
    /// How far its war zone reaches, once it has one.
    pub war_zone: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct ContainerInfo {
    pub id: ActorId,
    pub at: Vec2,
    pub kind: ContainerKind,
}

#[derive(Clone, Copy, Debug)]
pub struct SlotInfo {
    pub id: ActorId,
    pub at: Vec2,
    pub kind: BuildingKind,
    /// 0 if the slot is empty or its building is destroyed.
    pub standing_level: u32,
}

#[derive(Clone, Debug)]
pub struct DoorInfo {
    pub id: ActorId,
    pub at: Vec2,
    pub wire: Wire,
    /// It is open, and was shut when the raid began.
    pub is_ajar: bool,
    pub has_been_open: bool,
}

#[derive(Clone, Debug)]
pub struct KeyInfo {
    pub wire: Wire,
    /// The party has it.
    pub is_taken: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct LampInfo {
    pub body: Collider,
    pub is_lit: bool,
}

/// A body, a hurt creature, or a lamp that is out.
#[derive(Clone, Copy, Debug)]
pub struct ClueInfo {
    pub id: ActorId,
    pub at: Vec2,
    pub clue: Clue,
    /// Seconds since the blow. `None` for a lamp.
    pub age: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct AlarmInfo {
    pub id: ActorId,
    /// The multiplier on the hold-out's budget.
    pub hold_out: f32,
}

/// A hazard that a hit would set off.
#[derive(Clone, Copy, Debug)]
pub struct KegInfo {
    pub body: Collider,
    pub reach: f32,
}

/// Lists only living actors, except in `fallen`. A dying actor at once stops blocking, taking shots and being counted.
#[derive(Clone, Debug, Default)]
pub struct Board {
    pub raiders: Vec<RaiderInfo>,
    /// The raiders at zero health. Nothing targets them, but their shots, patches and rewards still need them.
    pub fallen: Vec<RaiderInfo>,
    /// A raider is downed, or a raider's death animation is still playing.
    pub is_a_raider_dying: bool,
    /// The boons of each raider of a party.
    pub boons: Vec<(Seat, BoonId)>,
    pub creatures: Vec<CreatureInfo>,
    pub nests: Vec<NestInfo>,
    /// Each boss is also in `creatures`.
    pub bosses: Vec<BossInfo>,
    /// Creatures and nests together.
    pub creature_crowd: Crowd,
    pub wave_mobs: Crowd,
    /// How many of `wave_mobs` belong to each stream.
    pub mobs_by_stream: ByStream<u64>,
    pub infantry: Vec<(SlotId, Collider)>,
    /// The containers that are still closed.
    pub containers: Vec<ContainerInfo>,
    pub slots: Vec<SlotInfo>,
    /// Standing buildings other than gates.
    pub buildings: Vec<Collider>,
    /// What a crowd walks around, other than its own members: raiders, buildings and infantry.
    pub obstacles: Vec<Collider>,
    pub gates: Vec<(Side, ActorId)>,
    /// A body for each tile of those gates, for shots to collide with.
    pub gate_tiles: Vec<Collider>,
    /// All below this `y` is corrupted.
    pub corruption_front: Option<f32>,
    pub phase: Phase,
    /// The bushes, smoke and decoys that rules have created, each with its position and radius.
    pub patches: Vec<(PatchKind, Vec2, f32)>,
    /// The number of shots, patches and familiars that rules have created.
    pub effects_alive: u32,
    /// The creatures, hazards and zones that have rules, in order of id, each with the triggers of those rules.
    pub rule_owners: Vec<(ActorId, Triggers)>,
    pub kegs: Vec<KegInfo>,
    /// The props that can be broken, and still stand.
    pub frail_cover: Vec<Collider>,
    pub clues: Vec<ClueInfo>,
    pub lamps: Vec<LampInfo>,
    /// The light of lamps, of fires, and of creatures that carry one.
    pub lights: Vec<Light>,
    /// `None` if the config lists no alarm levels.
    pub alarm: Option<AlarmInfo>,
    /// The pickups that lie on the ground.
    pub pickups: Vec<(ActorId, Vec2)>,
    pub doors: Vec<DoorInfo>,
    pub keys: Vec<KeyInfo>,
    /// The actor that counts events for the goals, while any is undecided.
    pub goal_keeper: Option<ActorId>,
    pub corruption_waits: bool,
    /// The multiplier on the health of the wave's mobs.
    pub wave_strength: f32,
    /// How many actors there are, corpses included.
    pub actors: usize,
}

impl Board {
    pub fn clear(&mut self) {
        self.raiders.clear();
        self.fallen.clear();
        self.is_a_raider_dying = false;
        self.boons.clear();
        self.creatures.clear();
        self.nests.clear();
        self.bosses.clear();
        self.creature_crowd.all.clear();
        self.wave_mobs.all.clear();
        self.mobs_by_stream = Default::default();
        self.infantry.clear();
        self.containers.clear();
        self.slots.clear();
        self.buildings.clear();
        self.gates.clear();
        self.gate_tiles.clear();
        self.corruption_front = None;
        self.patches.clear();
        self.effects_alive = 0;
        self.rule_owners.clear();
        self.kegs.clear();
        self.frail_cover.clear();
        self.clues.clear();
        self.lamps.clear();
        self.lights.clear();
        self.alarm = None;
        self.pickups.clear();
        self.doors.clear();
        self.keys.clear();
        self.goal_keeper = None;
        self.corruption_waits = false;
    }

    /// Called once everyone has published.
    pub fn index(&mut self) {
        self.obstacles.clear();
        self.obstacles.extend(
            self.raiders
                .iter()
                .map(|raider| raider.body.fixed_collider()),
        );
        self.obstacles.extend(
            self.buildings
                .iter()
                .chain(self.infantry.iter().map(|(_, soldier)| soldier)),
        );
        self.creature_crowd.index();
        self.wave_mobs.index();
    }

    /// The raiders' allies: buildings, gates and infantry.
    pub fn fort(&self) -> impl Iterator<Item = &Collider> {
        let soldiers = self.infantry.iter().map(|(_, soldier)| soldier);
        self.buildings
            .iter()
            .chain(&self.gate_tiles)
            .chain(soldiers)
    }

    pub fn raider(&self, id: ActorId) -> Option<&RaiderInfo> {
        self.raiders.iter().find(|raider| raider.body.id == id)
    }

    /// Every raider, standing or not.
    pub fn party(&self) -> impl Iterator<Item = &RaiderInfo> {
        self.raiders.iter().chain(&self.fallen)
    }

    /// A raider, standing or not.
    pub fn party_member(&self, id: ActorId) -> Option<&RaiderInfo> {
        self.party().find(|raider| raider.body.id == id)
    }

    pub fn creature(&self, id: ActorId) -> Option<&CreatureInfo> {
        self.creatures
            .iter()
            .find(|creature| creature.body.id == id)
    }

    /// Whether an actor other than a raider has a rule with this trigger.
    pub fn has_a_rule(&self, owner: ActorId, trigger: Trigger) -> bool {
        let first = self.rule_owners.partition_point(|it| it.0 < owner);
        let mut own = self.rule_owners[first..]
            .iter()
            .take_while(|it| it.0 == owner);
        own.any(|it| it.1.has(trigger))
    }

    pub fn doors_of<'a>(&'a self, wire: &'a Wire) -> impl Iterator<Item = &'a DoorInfo> {
        self.doors.iter().filter(move |it| it.wire == *wire)
    }

    /// What a blow can set off or break.
    pub fn breakables(&self) -> impl Iterator<Item = &Collider> {
        self.kegs.iter().map(|it| &it.body).chain(&self.frail_cover)
    }

    pub fn frail_cover_on(&self, cell: Cell) -> Option<ActorId> {
        self.frail_cover
            .iter()
            .find(|it| Cell::at(it.at) == cell)
            .map(|it| it.id)
    }

    /// Whether no raider is within the blast of this keg, or of any keg in its chain reaction.
    pub fn is_safe_to_set_off(&self, keg: &KegInfo) -> bool {
        let reaches =
            |keg: &KegInfo, at: Vec2, radius: f32| keg.body.at.distance(at) <= keg.reach + radius;
        let neighbours = |&index: &usize| {
            (0..self.kegs.len()).filter(move |&it| {
                reaches(
                    &self.kegs[index],
                    self.kegs[it].body.at,
                    self.kegs[it].body.radius,
                )
            })
        };
        let first = self.kegs.iter().position(|it| it.body.id == keg.body.id);
        let mut chain = first
            .into_iter()
            .flat_map(|it| pathfinding::prelude::bfs_reach(it, neighbours));
        !chain.any(|index| {
            self.raiders
                .iter()
                .any(|it| reaches(&self.kegs[index], it.body.at, it.body.radius))
        })
    }

    pub fn is_corrupted(&self, at: Vec2) -> bool {
        self.corruption_front.is_some_and(|front| at.y > front)
    }

    /// The centres of the patches of this kind that cover `at`.
    pub fn patches_over(&self, at: Vec2, kind: PatchKind) -> impl Iterator<Item = Vec2> + '_ {
        self.patches
            .iter()
            .filter(move |it| it.0 == kind && it.1.distance(at) <= it.2)
            .map(|it| it.1)
    }

    /// The distance from `from` to the first smoke on the line to `to`. `None` if there is no smoke.
    pub fn smoke_between(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let clouds = self.patches.iter().filter(|it| it.0 == PatchKind::Smoke);
        clouds
            .filter_map(|it| {
                first_contact(
                    from,
                    (to - from).normalize_or_zero(),
                    from.distance(to),
                    it.1,
                    it.2,
                )
            })
            .min_by(f32::total_cmp)
    }

    pub fn base_level(&self) -> u32 {
        self.slots
            .iter()
            .find(|slot| slot.kind == BuildingKind::Base)
            .map_or(0, |base| base.standing_level)
    }
}

/// The nearest of `items` within `reach` of `at`. The first one wins a tie.
pub(crate) fn nearest<T>(
    items: impl IntoIterator<Item = T>,
    at: Vec2,
    reach: f32,
    place: impl Fn(&T) -> Vec2,
) -> Option<T> {
    let mut best: Option<(f32, T)> = None;
    for item in items {
        let distance = place(&item).distance_squared(at);
        if distance <= reach * reach && best.as_ref().is_none_or(|(least, _)| distance < *least) {
            best = Some((distance, item));
        }
    }
    best.map(|(_, item)| item)
}

/// One value for each wave stream.
pub(crate) type ByStream<T> = [T; WaveStream::ALL.len()];
