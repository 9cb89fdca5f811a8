//! Assigns room kinds. Nests get the largest rooms and caches the next largest. No two of a kind are adjacent.

use crate::floor::{Room, Warren};
use crate::{carve::CarvedRoom, AttemptError};
use assets::{GameConfig, Rarity, RoomKind};
use base::chance::Dice;

pub(crate) fn assign_kinds(
    warren: &Warren,
    sites: &[CarvedRoom],
    config: &GameConfig,
    dice: &mut Dice,
) -> Result<Vec<Room>, AttemptError> {
    let safe = config.map.spawn_safe * config.map.creature_safe_share;
    let mut seating = KindAssigner {
        nests: dice.whole(warren.shape.nests) as usize,
        loot: dice.whole(warren.shape.loot) as usize,
        may_nest: sites
            .iter()
            .map(|site| site.nest_spot.distance(warren.spawn) >= safe)
            .collect(),
        kinds: vec![None; sites.len()],
    };
    if !seating.can_be_completed() {
        return Err(AttemptError::NoSeating);
    }

    let sizes: Vec<_> = sites
        .iter()
        .map(|site| site.rect.area() as f32 * dice.number(config.dressing.size_jitter))
        .collect();
    let mut largest_first: Vec<_> = (0..sites.len()).collect();
    largest_first.sort_by(|&a, &b| sizes[b].total_cmp(&sizes[a]));
    for kind in [RoomKind::Nest, RoomKind::Loot] {
        largest_first
            .iter()
            .for_each(|&room| seating.claim(room, kind));
    }

    let top = warren.chamber.map_or(0.0, |chamber| chamber.rect.max().y);
    let room = |(site, kind): (&CarvedRoom, Option<RoomKind>)| {
        let rarity = match (warren.spawn.y - site.rect.centre().y) / (warren.spawn.y - top) {
            climb if climb > config.dressing.legendary_from => Rarity::Legendary,
            climb if climb > config.dressing.epic_from => Rarity::Epic,
            climb if climb > config.dressing.rare_from => Rarity::Rare,
            _ => Rarity::Common,
        };
        Room {
            rect: site.rect,
            kind: kind.unwrap_or(RoomKind::Plain),
            rarity,
            feature: None,
        }
    };
    Ok(sites.iter().zip(seating.kinds).map(room).collect())
}

struct KindAssigner {
    nests: usize,
    loot: usize,
    may_nest: Vec<bool>,
    kinds: Vec<Option<RoomKind>>,
}

impl KindAssigner {
    /// Gives a room this kind, and undoes that if the remaining nests and caches would not fit.
    fn claim(&mut self, room: usize, kind: RoomKind) {
        if self.kinds[room].is_none() {
            self.kinds[room] = Some(kind);
            if !self.can_be_completed() {
                self.kinds[room] = None;
            }
        }
    }

    /// Dynamic programming over the chain of rooms. For each count of nests so far and each kind of the last room,
    /// a bit mask holds the counts of caches that are possible.
    fn can_be_completed(&self) -> bool {
        let mut ways = vec![[0u64; 3]; self.nests + 1];
        ways[0][RoomKind::Plain as usize] = 1;
        for (claimed, &may_nest) in self.kinds.iter().zip(&self.may_nest) {
            let allows = |kind| claimed.is_none_or(|claimed| claimed == kind);
            for nests in (0..=self.nests).rev() {
                let [plain, loot, nest] = ways[nests];
                let [plain_before, loot_before, _] =
                    if nests > 0 { ways[nests - 1] } else { [0; 3] };
                ways[nests] = [
                    if allows(RoomKind::Plain) {
                        plain | loot | nest
                    } else {
                        0
                    },
                    if allows(RoomKind::Loot) {
                        (plain | nest) << 1
                    } else {
                        0
                    },
                    if allows(RoomKind::Nest) && may_nest {
                        plain_before | loot_before
                    } else {
                        0
                    },
                ];
            }
        }
        ways[self.nests]
            .iter()
            .any(|caches| (caches >> self.loot) & 1 == 1)
    }
}
