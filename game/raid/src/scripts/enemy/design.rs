//! A creature's properties in the editor.

use crate::model::{Figure, Guide};
use crate::world::{radians, MapDraft, NodeContext, RoomContext, SceneError};
use assets::{EnemyDef, Fixture, FixtureKind, RoomItem, Wire};
use base::grid::{heading, Cell, Cone, Vec2, TILE};
use fyrox::asset::Resource;
use fyrox::core::algebra::Vector2;
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};
use warren::{PackId, PlacedEnemy};

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct EnemyDesign {
    /// What kind of creature it is: a file from data/enemies. In a drawn room it can be left empty, for one of
    /// the floor's roster or, beside a nest, of its brood.
    pub def: InheritableVariable<Option<Resource<EnemyDef>>>,
    /// Where it looks, in degrees: 0 is right, 90 down, 180 left. Rotating the node adds to this.
    #[reflect(step = 15.0)]
    pub facing: InheritableVariable<f32>,
    /// Whether it keeps its place and facing until something disturbs it. A route overrules this.
    pub post: InheritableVariable<bool>,
    /// Stops that it patrols in order, and then home again. Each is in tiles from the node:
    /// X to the right and Y down. With no route and no post, it wanders.
    pub route: InheritableVariable<Vec<Vector2<f32>>>,
    /// Creatures and nests with the same number answer each other's call.
    pub pack: InheritableVariable<Option<u32>>,
    /// In a drawn room, with no Def: whether it is one of the floor's heavies.
    pub heavy: InheritableVariable<bool>,
    /// The Wire of a door whose key hangs on it. A lurking raider lifts the key from behind, or takes it from its body.
    pub key: InheritableVariable<String>,
}

impl EnemyDesign {
    /// Returns `placed` with this design's non-default properties applied.
    pub(super) fn apply_to(
        &self,
        mut placed: PlacedEnemy,
        site: &NodeContext,
    ) -> Result<PlacedEnemy, SceneError> {
        placed.def = site.creature(&self.def)?.unwrap_or(placed.def);
        if *self.facing != 0.0 || site.turn != 0.0 {
            placed.facing = site.facing(*self.facing)?;
        }
        if !self.route.is_empty() {
            placed.route = self.stops(site.at, site.turn).chain([site.at]).collect();
        }
        placed.posted = (placed.posted || *self.post) && placed.route.is_empty();
        placed.pack = self.pack.map(PackId).or(placed.pack);
        Ok(placed)
    }

    fn key_wire(&self) -> Option<Wire> {
        Some(Wire::named(&self.key)).filter(|it| !it.is_blank())
    }

    fn stops(&self, home: Vec2, turn: f32) -> impl Iterator<Item = Vec2> + '_ {
        let turned = move |stop: &Vector2<f32>| heading(turn).rotate(Vec2::new(stop.x, stop.y));
        self.route
            .iter()
            .map(move |stop| home + turned(stop) * TILE)
    }

    pub(super) fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        self.def.as_ref().ok_or(SceneError::NoDef)?;
        let placed = self.apply_to(
            PlacedEnemy {
                at: site.at,
                ..Default::default()
            },
            site,
        )?;
        map.check_floor(site.at)?;
        map.check_route(site.at, &placed.route)?;
        map.warren.enemies.push(placed);
        map.warren
            .fixtures
            .extend(self.key_wire().map(|wire| Fixture {
                kind: FixtureKind::Key { is_carried: true },
                cell: Cell::at(site.at),
                wire,
            }));
        Ok(())
    }

    pub(super) fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        let facing = Some(radians(*self.facing) + spot.turn)
            .filter(|it| it.is_finite())
            .ok_or(SceneError::FacingIsNoNumber)?;
        let home = (!self.route.is_empty()).then_some(spot.at);
        Ok(RoomItem::Creature {
            def: spot.catalog.name(&self.def)?,
            is_heavy: *self.heavy,
            facing,
            is_posted: *self.post && home.is_none(),
            route: self
                .stops(spot.at, spot.turn)
                .chain(home)
                .map(Cell::at)
                .collect(),
            pack: *self.pack,
            key: self.key_wire(),
        })
    }

    pub(super) fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let own = site.creature(&self.def).ok().flatten();
        let stand_in = || {
            site.assets
                .enemies
                .values()
                .filter(|def| def.rank_and_file && (def.tier > 1) == *self.heavy)
                .min_by_key(|def| def.intro_step)
        };
        let def = own
            .as_ref()
            .map_or_else(stand_in, |id| site.assets.enemies.get(id))?;
        let facing = radians(*self.facing) + site.turn;
        let cone = Cone::of_degrees(site.at, facing, def.vis_a, def.vis_r);
        let figure = Figure::new(def.sprite.as_str(), site.at).facing(facing);
        Some(
            figure
                .with(Guide::Cone(cone))
                .with(Guide::Route(self.stops(site.at, site.turn).collect())),
        )
    }
}
