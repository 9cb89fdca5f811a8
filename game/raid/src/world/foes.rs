//! Finds the targets of an area effect.

use super::World;
use crate::model::{ActorId, Collider, Faction};
use base::grid::{Cone, Vec2};

/// The foes of `side` inside a cone or a circle, with their positions. Walls block the effect.
///
/// A raider's centre must be inside, so that the drawn circle matches the danger. For other bodies, the edge is enough.
pub(crate) fn foes_in(
    cone: Cone,
    side: Faction,
    world: &World,
) -> impl Iterator<Item = (ActorId, Vec2)> + '_ {
    let board = &world.board;
    let reaches = move |at: Vec2, edge: f32| {
        cone.spans(at - cone.at) && world.is_in_view(cone.at, cone.range + edge, at)
    };
    let touches = move |it: &&Collider| reaches(it.at, it.radius);
    let (is_ours, is_nobodys) = (side == Faction::Raiders, side == Faction::Hazards);

    let raiders = board
        .raiders
        .iter()
        .map(|it| (it.body.id, it.body.at))
        .filter(move |it| !is_ours && reaches(it.1, 0.0));
    // A gate has a body on each of its tiles, but must be listed only once.
    let mut last = None;
    let fort = board
        .fort()
        .take_while(move |_| side == Faction::Waves)
        .filter(touches)
        .filter(move |it| last.replace(it.id) != Some(it.id));
    let crowds = [&board.creature_crowd, &board.wave_mobs]
        .into_iter()
        .filter(move |_| is_ours || is_nobodys);
    let creatures = crowds
        .flat_map(move |it| it.touching(cone.at, cone.range))
        .filter(touches);
    raiders.chain(fort.chain(creatures).map(|it| (it.id, it.at)))
}

/// The friends of `side` inside a cone or a circle, with their positions. Hazards have none.
pub(crate) fn friends_in(
    cone: Cone,
    side: Faction,
    world: &World,
) -> impl Iterator<Item = (ActorId, Vec2)> + '_ {
    let opponent = match side {
        Faction::Raiders => Some(Faction::Warren),
        Faction::Warren | Faction::Waves => Some(Faction::Raiders),
        Faction::Hazards => None,
    };
    opponent
        .into_iter()
        .flat_map(move |it| foes_in(cone, it, world))
}
