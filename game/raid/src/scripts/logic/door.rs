//! A door. Shut, it stops movement, sight and shots. A key, a lever, a rule or a guard opens it.

use super::fixture;
use crate::actor::{Actor, Message, Order, Tick};
use crate::model::{reached, ActorId, Body, EventKind, Figure, Guide, NoiseKind, Timer};
use crate::world::{
    Board, DoorInfo, MapDraft, NodeContext, RaiderInfo, RoomContext, SceneError, World,
};
use crate::{director::actor, DT};
use assets::{DoorMove, Doors, Fixture, FixtureKind, RoomItem, Wire};
use base::grid::{Cell, Grid, Vec2, TILE};
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct DoorDesign {
    /// Any name. The keys, levers and zones of this room or map that have the same name work this door.
    pub wire: InheritableVariable<String>,
    /// Whether it is open when the raid begins.
    pub starts_open: InheritableVariable<bool>,
    /// Whether it opens for any creature that comes to it, and shuts behind. A raider can slip through, or force it.
    pub opens_for_guards: InheritableVariable<bool>,
}

impl DoorDesign {
    fn fixture(&self, at: Vec2) -> Fixture {
        let (starts_open, opens_for_guards) = (*self.starts_open, *self.opens_for_guards);
        fixture(
            FixtureKind::Door {
                starts_open,
                opens_for_guards,
            },
            at,
            &self.wire,
        )
    }
}

actor! {
    /// A door, which fills one tile.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a17", design = DoorDesign)]
    #[located(id, at)]
    pub struct Door {
        pub id: ActorId,
        pub at: Vec2,
        pub wire: Wire,
        pub is_open: bool,
        starts_open: bool,
        opens_for_guards: bool,
        has_been_open: bool,
        /// It stays open whether or not a guard is near.
        is_held_open: bool,
        /// While this runs, it is open for a guard.
        linger: Timer,
        /// The share of forcing it that is done.
        forced: f32,
        /// A raider was at the shut door on the last tick.
        has_a_visitor: bool,
    }
}

/// The frames of a door's sheet, for a wall that runs across the screen. The same three follow for the other direction.
#[derive(Clone, Copy, PartialEq)]
enum Frame {
    Shut,
    Open,
    Locked,
}

fn figure_of(frame: Frame, at: Vec2, walls: Option<&Grid>, rules: &Doors) -> Figure {
    const FRAMES: u32 = 3;
    let cell = Cell::at(at);
    let solid = |dx, dy| {
        walls.map_or(0, |it| {
            [1, -1]
                .into_iter()
                .filter(|way| it.is_wall(cell.offset(way * dx, way * dy)))
                .count()
        })
    };
    Figure {
        variant: frame as u32 + FRAMES * u32::from(solid(0, 1) > solid(1, 0)),
        lies_flat: frame == Frame::Open,
        ..Figure::new(rules.door_sprite.as_str(), cell.centre())
    }
}

impl Door {
    pub(super) fn new(at: Vec2, wire: Wire, starts_open: bool, opens_for_guards: bool) -> Self {
        Self {
            at,
            wire,
            starts_open,
            opens_for_guards,
            is_open: starts_open,
            is_held_open: starts_open,
            has_been_open: starts_open,
            ..Default::default()
        }
    }

    /// This is what keeps a raider from ever being shut in.
    pub fn can_be_forced(&self) -> bool {
        !self.is_open && (self.has_been_open || self.opens_for_guards)
    }

    /// A key opens a door only for the first time.
    pub(crate) fn opens_to_a_key(&self, board: &Board, must_be_taken: bool) -> bool {
        let mut keys = board.keys.iter().filter(|it| it.is_taken || !must_be_taken);
        !self.is_held_open
            && (!self.has_been_open || self.opens_for_guards)
            && keys.any(|it| it.wire == self.wire)
    }

    fn hold_open(&mut self, is_held: bool) {
        (self.is_held_open, self.linger) = (is_held, Timer::default());
        self.has_been_open |= is_held;
    }

    fn answer_raiders(&mut self, tick: &mut Tick) {
        let (board, rules) = (&tick.world.board, &tick.world.config().doors);
        let at = self.at;
        let visitors = || {
            board
                .raiders
                .iter()
                .filter(move |it| it.body.at.distance(at) <= rules.reach)
        };
        let has_a_visitor = visitors().next().is_some();
        let is_news = !std::mem::replace(&mut self.has_a_visitor, has_a_visitor) && has_a_visitor;
        if has_a_visitor && self.opens_to_a_key(board, true) {
            return self.hold_open(true);
        }
        if is_news && !self.is_open && !self.can_be_forced() {
            let needs_a_key = self.opens_to_a_key(board, false);
            tick.report(at, EventKind::DoorLocked { needs_a_key });
        }
        let pushes = |it: &RaiderInfo| {
            it.body.velocity == Vec2::ZERO
                && !board
                    .creatures
                    .iter()
                    .any(|guard| guard.has_eyes_on(it.body.id))
        };
        self.forced = match self.can_be_forced() && visitors().any(pushes) {
            true => self.forced + DT / rules.force_time,
            false => 0.0,
        };
        if reached(self.forced, 1.0) {
            self.hold_open(true);
            tick.tell(
                ActorId::SOUNDSCAPE,
                Message::Noise(NoiseKind::Lure, at, rules.force_noise),
            );
        }
    }

    /// An open door waits for any body that is near it. One that has shut on a body all the same opens again.
    fn is_obstructed(&self, world: &World) -> bool {
        /// More than a dash covers in one tick, beyond a raider's radius.
        const MARGIN: f32 = TILE / 4.0;
        let (board, tile) = (&world.board, Cell::at(self.at).around(0));
        let is_in_it = |it: &Body| {
            let reach = if self.is_open {
                it.radius + MARGIN
            } else {
                world.foe_footprint(it.radius).half() - 0.1
            };
            tile.contains_inset(it.at, -reach)
        };
        let mut raiders = board
            .party()
            .filter(|it| it.body.is_alive() || it.is_downed);
        raiders.any(|it| is_in_it(&it.body)) || board.creatures.iter().any(|it| is_in_it(&it.body))
    }

    fn swing(&mut self, tick: &mut Tick) {
        let (board, cell) = (&tick.world.board, Cell::at(self.at));
        self.is_open = !self.is_open;
        let (order, event) = match self.is_open {
            true => (
                Order::Clear(cell),
                EventKind::DoorOpened {
                    for_a_guard: !self.is_held_open,
                },
            ),
            false => (
                Order::Block(cell, warren::shut_door_tile(self.opens_for_guards)),
                EventKind::DoorShut,
            ),
        };
        tick.order(order);
        tick.report(self.at, event);
        // Creatures plan through a door that opens for them, so their routes stay valid.
        let creatures = board
            .creatures
            .iter()
            .filter(|_| !self.opens_for_guards)
            .map(|it| it.body.id);
        for id in creatures.chain(board.raiders.iter().map(|it| it.body.id)) {
            tick.tell(id, Message::GroundChanged);
        }
    }
}

impl Actor for Door {
    fn act(&mut self, tick: &mut Tick) {
        let (board, rules) = (&tick.world.board, &tick.world.config().doors);
        self.answer_raiders(tick);
        let mut guards = board.creatures.iter().filter(|it| !it.is_stationary);
        if self.opens_for_guards && guards.any(|it| it.body.at.distance(self.at) <= rules.reach) {
            self.linger = Timer(rules.linger);
        }
        let should_be_open = !self.linger.tick() || self.is_held_open;
        if self.is_open != (should_be_open || self.is_obstructed(tick.world)) {
            self.swing(tick);
        }
    }

    fn receive(&mut self, _: ActorId, message: Message, _: &mut Tick) {
        match message {
            Message::Switch(DoorMove::Open) => self.hold_open(true),
            Message::Switch(DoorMove::Shut) => self.hold_open(false),
            Message::Switch(DoorMove::Toggle) => self.hold_open(!self.is_held_open),
            _ => {}
        }
    }

    fn publish(&self, board: &mut Board, _: &World) {
        board.doors.push(DoorInfo {
            id: self.id,
            at: self.at,
            wire: self.wire.clone(),
            is_ajar: self.is_open && self.is_held_open && !self.starts_open,
            has_been_open: self.has_been_open,
        });
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        map.add_fixture(self.design.fixture(site.at))
    }

    fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Fixture(self.design.fixture(spot.at)))
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let frame = if *self.design.starts_open {
            Frame::Open
        } else {
            Frame::Shut
        };
        Some(figure_of(
            frame,
            site.at,
            site.walls,
            &site.assets.config.doors,
        ))
    }

    fn figure(&self, world: &World) -> Option<Figure> {
        let rules = &world.config().doors;
        let frame = match self.is_open {
            true => Frame::Open,
            false if self.opens_to_a_key(&world.board, false) => Frame::Locked,
            false => Frame::Shut,
        };
        let mut figure = figure_of(frame, self.at, Some(&world.grid), rules);
        if self.can_be_forced() && self.has_a_visitor {
            let (radius, share) = (rules.reach, self.forced);
            figure.guides = vec![Guide::Reach(radius), Guide::Gauge { radius, share }];
        }
        Some(figure)
    }
}
