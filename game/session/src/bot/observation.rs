//! All that the bot may know: what the screen shows, and what the map remembers.

use super::sighting::{Foe, Sighting};
use super::watcher::Watcher;
use assets::{GameConfig, HazardTrigger, Stat};
use base::grid::{Cell, Footprint, Grid, TileRect, Vec2, TILE};
use shadow_raiders::{Bell, Body, Building, Container, Enemy, Item, Nest, Offer, Phase, Pickup};
use shadow_raiders::{Hazard, HazardStage, Light, Raider, Shrine, Viewpoint};

pub(super) struct Observation<'a> {
    pub config: &'a GameConfig,
    pub raider: &'a Raider,
    pub phase: Phase,
    pub seen: Sighting,
    pub nests: Vec<&'a Nest>,
    /// The hazards that the bot has seen and must avoid, each with its tiles.
    pub hazards: Vec<(&'a Hazard, TileRect)>,
    /// The `y` of the corruption's front, or of the bot's own `deadline` where that is further up.
    front: f32,
    /// The extraction pad, once the bot has found it.
    pub pad: Option<Vec2>,
    /// For collisions and for lines of sight within the lit area. Pathfinding uses [`Self::is_known_open`].
    pub grid: &'a Grid,
    raid: Viewpoint<'a>,
}

impl<'a> Observation<'a> {
    pub fn new(raid: &Viewpoint<'a>, seen: Sighting) -> Self {
        let raider = raid.viewer();
        let is_known = |at: Vec2| raider.explored.has(Cell::at(at));

        Self {
            config: &raid.assets().config,
            raider,
            phase: raid.phase(),
            seen,
            nests: raid
                .nests()
                .filter(|it| it.body.is_alive() && is_known(it.body.at))
                .collect(),
            hazards: raid
                .hazards()
                .filter(|it| is_known(it.body.at))
                .filter_map(|it| Some((it, zone(it)?)))
                .collect(),
            front: raid
                .corruption()
                .front
                .filter(|_| raider.scale(Stat::CorruptionHarm) > 0.0)
                .unwrap_or(f32::INFINITY)
                .min(deadline(raid)),
            pad: raid
                .warren()
                .chamber
                .map(|chamber| chamber.pad)
                .filter(|&pad| is_known(pad)),
            grid: raid.grid(),
            raid: *raid,
        }
    }

    /// The raid itself. Whoever reads it must leave out what the raider has not seen.
    pub fn raid(&self) -> &Viewpoint<'a> {
        &self.raid
    }

    pub fn at(&self) -> Vec2 {
        self.raider.body.at
    }

    /// The distance from a point down to the corruption, or to the map's bottom edge before the corruption starts.
    pub fn corruption_lead(&self, at: Vec2) -> f32 {
        self.front - at.y
    }

    pub fn footprint(&self) -> Footprint {
        Footprint::friend(self.raider.body.radius * self.config.movement.wall_clearance)
    }

    pub fn is_known(&self, cell: Cell) -> bool {
        self.raider.explored.has(cell)
    }

    pub fn is_known_open(&self, cell: Cell) -> bool {
        self.is_known(cell) && !self.grid.is_wall(cell)
    }

    pub fn is_bush(&self, at: Vec2) -> bool {
        self.raid.is_in_a_bush(at)
    }

    /// The creatures in sight that have not seen the raider, and those that are only sensed.
    pub fn watchers(&self) -> impl Iterator<Item = &Watcher> {
        self.seen.watchers.iter().chain(&self.seen.sensed)
    }

    /// Whether a point is in light, or so near to it that a slip would be. Unexplored ground counts as shadow.
    pub fn is_in_light(&self, at: Vec2) -> bool {
        const MARGIN: f32 = 10.0;
        let reaches = |it: &Light| {
            it.at.distance_squared(at) < (it.radius + MARGIN).powi(2)
                && self.grid.clear_line(it.at, at)
        };
        !self.raid.warren().is_dark_at(at)
            || self.is_known(Cell::at(at)) && self.raid.lights().iter().any(reaches)
    }

    /// How far a creature with these ranges would see the raider at `at`.
    pub fn sight_at(&self, at: Vec2, range: f32, shadow_range: f32, sees_into_bushes: bool) -> f32 {
        let in_the_open = if shadow_range >= range || self.is_in_light(at) {
            range
        } else {
            shadow_range
        };
        match !sees_into_bushes && self.is_bush(at) {
            true => in_the_open.min(range * self.config.stealth.bush_detect_mult),
            false => in_the_open,
        }
    }

    /// Whether no explored wall is the first thing between a creature and a point.
    pub fn has_a_line(&self, creature: Vec2, at: Vec2) -> bool {
        let (direction, distance) = ((creature - at).normalize_or_zero(), creature.distance(at));
        let clear = self.grid.cast(at, direction, distance);
        clear >= distance || !self.is_known(Cell::at(at + direction * (clear + 0.5)))
    }

    /// Whether a creature in sight would catch the raider at `at` now.
    pub fn is_exposed(&self, at: Vec2) -> bool {
        self.seen.watchers.iter().any(|it| self.is_seen_by(it, at))
    }

    pub fn is_seen_by(&self, watcher: &Watcher, at: Vec2) -> bool {
        let Watcher {
            cone,
            shadow_range,
            sees_into_bushes,
            ..
        } = *watcher;
        cone.covers(self.grid, at)
            && cone.at.distance(at)
                < self.sight_at(at, cone.range, shadow_range, sees_into_bushes) + TILE / 4.0
    }

    /// The middles of the doorways that the bot has seen.
    pub fn doorways(&self) -> impl Iterator<Item = Vec2> + '_ {
        let warren = self.raid.warren();
        let all = warren
            .doors
            .iter()
            .map(|it| it.centre())
            .chain(warren.side_doors.iter().map(|it| it.centre()));
        all.filter(|it| self.is_known(Cell::at(*it)))
    }

    /// In pixels a second, on bare floor.
    pub fn walking_speed(&self) -> f32 {
        let rules = &self.config.movement;
        rules.base_move
            * (1.0 + rules.speed_gain * self.raider.stats.speed)
            * self.raider.weapon.pace
    }

    /// Every body in the way, each with its radius.
    pub fn bodies(&self) -> impl Iterator<Item = (Vec2, f32)> + '_ {
        self.obstacles().chain(
            self.seen
                .creatures
                .iter()
                .map(|it| (it.body.at, it.body.radius)),
        )
    }

    pub fn attackers(&self) -> impl Iterator<Item = &Foe> {
        self.seen.creatures.iter().filter(|it| it.is_attacker)
    }

    pub fn is_fighting(&self) -> bool {
        self.attackers().next().is_some() || !self.seen.mobs.is_empty()
    }

    /// Closed containers that have been seen.
    pub fn containers(&self) -> impl Iterator<Item = &'a Container> + '_ {
        self.raid
            .containers()
            .filter(|it| it.open_for.is_none() && self.is_known(Cell::at(it.at)))
    }

    /// Shrines that have been seen and that this raider has not used.
    pub fn shrines(&self) -> impl Iterator<Item = &'a Shrine> + '_ {
        self.raid.shrines().filter(|it| {
            self.is_known(Cell::at(it.at)) && !it.served.contains(&self.raider.body.id)
        })
    }

    pub fn party(&self) -> impl Iterator<Item = &'a Raider> {
        self.raid.raiders()
    }

    /// The next corner of the route to `goal`, or `goal` itself if there is none.
    pub fn next_corner(&self, goal: Vec2) -> Vec2 {
        let corners = self
            .grid
            .route(self.at(), goal, self.footprint())
            .unwrap_or_default();
        corners
            .into_iter()
            .find(|it| it.distance(self.at()) > TILE / 4.0)
            .unwrap_or(goal)
    }

    /// The boss whose health bar is on screen.
    pub fn boss(&self) -> Option<&'a Enemy> {
        self.raid.boss()
    }

    pub fn lair(&self) -> Option<TileRect> {
        self.raid.warren().lair()
    }

    /// A living boss on an explored tile. The lair's bars stay shut until it dies.
    pub fn waiting_boss(&self) -> Option<&'a Body> {
        let bosses = self
            .raid
            .enemies()
            .filter(|it| it.def.boss.is_some())
            .map(|it| &it.body);
        bosses
            .into_iter()
            .find(|it| it.is_alive() && self.is_known(Cell::at(it.at)))
    }

    pub fn bells(&self) -> impl Iterator<Item = &'a Bell> + '_ {
        self.raid
            .bells()
            .filter(|it| self.is_known(Cell::at(it.at)))
    }

    /// Items that have been seen and can be carried.
    pub fn pickups(&self) -> impl Iterator<Item = &'a Pickup> + '_ {
        let has_room = self.raider.salves < self.config.player.potions_max;
        self.raid.pickups().filter(move |it| {
            self.is_known(Cell::at(it.at)) && (has_room || it.item != Item::Salve)
        })
    }

    /// The fort's building slots. The fort is the raider's own, so all are known once the pad is found.
    pub fn slots(&self) -> impl Iterator<Item = &'a Building> + '_ {
        self.raid.buildings().filter(|_| self.pad.is_some())
    }

    pub fn offer(&self, slot: &Building) -> Option<Offer> {
        self.raid.offer(slot.slot)
    }

    pub fn slot_in_reach(&self) -> Option<&'a Building> {
        self.raid.slot_in_reach()
    }

    /// Bodies that never move out of the way, each with its radius.
    pub fn obstacles(&self) -> impl Iterator<Item = (Vec2, f32)> + '_ {
        let buildings = self
            .slots()
            .filter(|it| it.is_standing() && it.doorway.is_none())
            .map(|it| &it.body);
        let sentries = self
            .seen
            .creatures
            .iter()
            .filter(|it| it.def.stationary)
            .map(|it| &it.body);
        buildings
            .chain(sentries)
            .chain(self.nests.iter().map(|it| &it.body))
            .map(|body| (body.at, body.radius))
    }
}

/// The `y` of a line that rises over time from the map's bottom edge to the chamber. The bot treats it as corruption.
/// With a slow corruption or none, the bot would otherwise wait for ever for a sentry to look away.
fn deadline(raid: &Viewpoint) -> f32 {
    const STARTS_AFTER: f32 = 10.0;
    const TAKES: f32 = 300.0;
    let bottom = raid.grid().bounds().max().y;
    let top = raid.warren().chamber.map_or(0.0, |it| it.rect.max().y);
    bottom + (top - bottom) * ((raid.seconds() - STARTS_AFTER) / TAKES).clamp(0.0, 1.0)
}

/// The tiles that a hazard can hurt. `None` if it is spent or goes off only when hit.
pub(super) fn zone(hazard: &Hazard) -> Option<TileRect> {
    (hazard.def.set_off_by != HazardTrigger::Hit && hazard.stage != HazardStage::Spent)
        .then(|| hazard.def.zone(Cell::at(hazard.body.at)))
}
