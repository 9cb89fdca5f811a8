//! What oaths do to a floor before it is raided.

use super::RaidSetup;
use assets::{Assets, OathId};
use base::chance::{Dice, Stream};
use warren::roll_affixes;

impl RaidSetup {
    /// Applies oaths to a raid that has not begun.
    pub fn apply_oaths(&mut self, oaths: &[OathId], assets: &Assets) {
        self.oaths = oaths.to_vec();
        let count = assets.oaths_of(oaths).map(|it| it.elites).sum::<u32>();
        let mut dice = Dice::new(self.warren.seed, self.warren.floor, Stream::Oaths);
        let mut guards = Vec::from_iter(self.warren.enemies.iter_mut().filter(|it| {
            it.affixes.is_empty()
                && it.nest.is_none()
                && assets
                    .enemies
                    .get(&it.def)
                    .is_some_and(|def| def.can_be_an_elite())
        }));
        dice.shuffle(&mut guards);
        for guard in guards.into_iter().take(count as usize) {
            guard.affixes = roll_affixes(assets, &mut dice);
        }
    }
}
