//! Special rooms: picks which plain rooms get a feature, and fills them.

use crate::filler::{pick_candidate, Candidate, Filler};
use crate::floor::{Centrepiece, PackId};
use crate::{carve::CarvedRoom, AttemptError};
use assets::{AffixId, Assets, Feature, Rarity, RoomKind};
use base::chance::Dice;

/// Rolls the affixes of one elite. Empty if the assets have no elites.
pub fn roll_affixes(assets: &Assets, dice: &mut Dice) -> Vec<AffixId> {
    let mut affixes = Vec::from_iter(assets.affixes.keys().cloned());
    dice.shuffle(&mut affixes);
    affixes.truncate(dice.whole(assets.config.features.elite_affixes) as usize);
    affixes
}

impl Filler<'_> {
    /// Each feature's minimum count must be placed. Any more are placed while plain rooms remain.
    pub(crate) fn assign_features(&mut self) -> Result<(), AttemptError> {
        let (mut promised, mut more) = (Vec::new(), Vec::new());
        for &feature in Feature::ALL {
            let range = self.rung.shape.rooms_with(feature);
            if range.max > 0 {
                promised.extend((0..range.min).map(|_| feature));
                more.extend((range.min..self.dice().whole(range)).map(|_| feature));
            }
        }
        if promised.is_empty() && more.is_empty() {
            return Ok(());
        }
        let mut plain = self.scatter.rooms_of(RoomKind::Plain);
        self.dice().shuffle(&mut plain);
        self.dice().shuffle(&mut more);
        let (warren, map) = (&mut *self.scatter.warren, &self.assets.config.map);
        let mut seat = |feature: Feature| {
            let is_clear_of_spawn = |room: usize| {
                warren.rooms[room].rect.centre().distance(warren.spawn)
                    >= map.spawn_safe * map.creature_safe_share
            };
            let place = plain
                .iter()
                .position(|&it| feature != Feature::Elite || is_clear_of_spawn(it))?;
            warren.rooms[plain.remove(place)].feature = Some(feature);
            Some(())
        };
        promised
            .into_iter()
            .try_for_each(&mut seat)
            .ok_or(AttemptError::NoFeature)?;
        for feature in more {
            seat(feature);
        }
        Ok(())
    }

    pub(crate) fn fill_special_room(
        &mut self,
        feature: Feature,
        room: usize,
        site: &CarvedRoom,
    ) -> Option<()> {
        let (middle, at) = (site.rect.middle(), site.rect.middle().centre());
        let centrepiece = match feature {
            Feature::Elite | Feature::Lair => None,
            Feature::Shrine => Some(Centrepiece::Shrine { at }),
            Feature::Survive => {
                let guards = self
                    .walkers(&self.guards)
                    .iter()
                    .map(|it| it.def.clone())
                    .collect();
                Some(Centrepiece::Bell { at, room, guards })
            }
            Feature::Cursed => {
                let curses = Vec::from_iter(self.assets.curses.keys());
                self.add_chest(Some(at), Rarity::Legendary, false);
                Some(Centrepiece::Curse {
                    at,
                    curse: (*self.dice().pick(&curses)?).clone(),
                })
            }
        };
        // Keeps the adjacent tiles empty, so that a raider cannot use the centrepiece and another object at once.
        self.scatter
            .reserve(middle.around(centrepiece.is_some().into()));
        self.scatter.warren.centrepieces.extend(centrepiece);
        match feature {
            Feature::Elite => self.add_elite(room, site)?,
            Feature::Cursed => self.add_guards(room, site),
            Feature::Shrine | Feature::Survive | Feature::Lair => {}
        }
        self.add_camp(site);
        Some(())
    }

    fn add_elite(&mut self, room: usize, site: &CarvedRoom) -> Option<()> {
        let rules = &self.assets.config.features;
        let first = self.scatter.warren.enemies.len();
        let (heavies, guards) = (self.walkers(&self.heavies), self.walkers(&self.guards));
        let def = pick_candidate(
            self.dice(),
            if heavies.is_empty() {
                &guards
            } else {
                &heavies
            },
        )?
        .def;
        let affixes = roll_affixes(self.assets, self.dice());
        let at = self.creature_spot(site.rect, |_| true)?;
        self.add_creature(def, at, room).affixes = affixes;
        for _ in 0..self.dice().whole(rules.elite_escort) {
            self.add_any_guard(room, site);
        }
        self.scatter.warren.enemies[first..]
            .iter_mut()
            .for_each(|it| it.pack = Some(PackId(room as u32)));
        Some(())
    }

    pub(crate) fn walkers<'a>(&self, recruits: &[Candidate<'a>]) -> Vec<Candidate<'a>> {
        recruits
            .iter()
            .copied()
            .filter(|it| !self.assets.enemies[it.def].stationary)
            .collect()
    }
}
