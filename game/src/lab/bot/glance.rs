//! All that the bot may know: what the screen shows, and what the map remembers.

use crate::assets::GameConfig;
use crate::grid::{Cell, Cone, Footprint, Grid, Tile, Vec2};
use crate::profile::{Item, Phase};
use crate::raid::{
    Building, Container, Enemy, Hazard, Nest, Offer, Pickup, Presence, Projectile, Raid, Raider,
    WaveMob,
};

pub(super) struct Glance<'a> {
    pub config: &'a GameConfig,
    pub raider: &'a Raider,
    pub phase: Phase,
    /// Living creatures in sight.
    pub creatures: Vec<&'a Enemy>,
    /// The drawn cones of those that have not seen the raider.
    pub cones: Vec<Cone>,
    pub mobs: Vec<&'a WaveMob>,
    pub shots: Vec<&'a Projectile>,
    pub hazards: Vec<&'a Hazard>,
    pub nests: Vec<&'a Nest>,
    pub front: Option<f32>,
    /// Once it has been found.
    pub pad: Option<Vec2>,
    /// For bumping into and for lines of sight within the light; routes use [`Self::is_known_open`].
    pub grid: &'a Grid,
    raid: Raid<'a>,
}

impl<'a> Glance<'a> {
    pub fn take(raid: &Raid<'a>) -> Self {
        let raider = raid.raider();
        let is_known = |at: Vec2| raider.explored.has(Cell::at(at));
        let lit: Vec<_> = raid
            .enemies()
            .filter(|it| it.body.is_alive() && raid.is_lit(it.body.at))
            .collect();
        Self {
            config: &raid.assets().config,
            raider,
            phase: raid.phase(),
            cones: lit
                .iter()
                .filter(|it| !it.has_eyes())
                .map(|it| raid.cone_of(it))
                .collect(),
            creatures: lit
                .into_iter()
                .filter(|it| raid.presence(it) == Presence::Seen)
                .collect(),
            mobs: raid
                .wave_mobs()
                .filter(|it| it.body.is_alive() && raid.is_lit(it.body.at))
                .collect(),
            shots: raid
                .projectiles()
                .filter(|it| it.is_hostile() && raid.is_lit(it.at))
                .collect(),
            hazards: raid.hazards().filter(|it| raid.is_lit(it.at)).collect(),
            nests: raid
                .nests()
                .filter(|it| it.body.is_alive() && is_known(it.body.at))
                .collect(),
            front: raid.corruption().front,
            pad: raid
                .warren()
                .chamber
                .map(|chamber| chamber.pad)
                .filter(|&pad| is_known(pad)),
            grid: raid.grid(),
            raid: *raid,
        }
    }

    pub fn at(&self) -> Vec2 {
        self.raider.body.at
    }

    pub fn feet(&self) -> Footprint {
        Footprint::friend(self.raider.body.radius * self.config.movement.wall_clearance)
    }

    pub fn is_known(&self, cell: Cell) -> bool {
        self.raider.explored.has(cell)
    }

    pub fn is_known_open(&self, cell: Cell) -> bool {
        self.is_known(cell) && !self.grid.is_wall(cell)
    }

    pub fn is_bush(&self, at: Vec2) -> bool {
        self.grid.tile_at(at) == Tile::Bush
    }

    /// Whether a cone would catch the raider at `at`, with `margin` pixels to spare.
    pub fn is_exposed(&self, at: Vec2, margin: f32) -> bool {
        /// A cone may turn before the next glance.
        const ANGLE_MARGIN: f32 = 0.2;
        let cover = if self.is_bush(at) {
            self.config.stealth.bush_detect_mult
        } else {
            1.0
        };
        let widened = |cone: &Cone| Cone {
            range: cone.range * cover + margin,
            half_angle: cone.half_angle + ANGLE_MARGIN,
            ..*cone
        };
        self.cones
            .iter()
            .any(|cone| widened(cone).covers(self.grid, at))
    }

    pub fn attackers(&self) -> impl Iterator<Item = &'a Enemy> + '_ {
        self.creatures.iter().copied().filter(|it| it.has_eyes())
    }

    pub fn is_fighting(&self) -> bool {
        self.attackers().next().is_some() || !self.mobs.is_empty()
    }

    /// Closed containers that have been seen.
    pub fn containers(&self) -> impl Iterator<Item = &'a Container> + '_ {
        self.raid
            .containers()
            .filter(|it| it.open_for.is_none() && self.is_known(Cell::at(it.at)))
    }

    /// Items that have been seen and can be carried.
    pub fn pickups(&self) -> impl Iterator<Item = &'a Pickup> + '_ {
        let has_room = self.raider.salves < self.config.player.potions_max;
        self.raid.pickups().filter(move |it| {
            self.is_known(Cell::at(it.at)) && (has_room || it.item != Item::Salve)
        })
    }

    /// The fort is the raider's own, and known as soon as the pad is.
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
    pub fn fixtures(&self) -> impl Iterator<Item = (Vec2, f32)> + '_ {
        let buildings = self
            .slots()
            .filter(|it| it.is_standing() && it.doorway.is_none())
            .map(|it| &it.body);
        let sentries = self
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
