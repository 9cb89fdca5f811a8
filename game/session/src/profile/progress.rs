//! Which floors a campaign has cleared. They are stored by id, so the ladder may change under a save.

use super::floor_record::FloorRecord;
use assets::{Assets, BiomeId, FloorId};
use base::FloorNumber;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One floor of a ladder, with its position there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LadderEntry {
    pub id: FloorId,
    pub biome: BiomeId,
    pub number: FloorNumber,
}

impl LadderEntry {
    pub fn all(assets: &Assets) -> Vec<Self> {
        let entries = assets.ladder().map(|rung| Self {
            id: rung.id.clone(),
            biome: rung.biome_id.clone(),
            number: rung.number,
        });
        entries.collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    /// In the order in which they were first won. Entries are never removed.
    cleared: Vec<FloorId>,
    /// Cleared floors that an old save counted beyond the ladder's length. That many new floors start as cleared.
    unnamed: u32,
    /// The ladder of the assets that the campaign was last fitted to.
    ladder: Vec<LadderEntry>,
    /// Floors that have left the ladder, each with its new id if it was renamed.
    former: BTreeMap<FloorId, Option<FloorId>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    records: BTreeMap<FloorId, FloorRecord>,
}

/// The new id of each renamed floor, by its old one.
pub(super) type Renames = BTreeMap<FloorId, FloorId>;

impl Progress {
    /// With the lowest `count` floors of `ladder` cleared.
    pub fn on(ladder: Vec<LadderEntry>, count: u32) -> Self {
        let cleared = Vec::from_iter(ladder.iter().take(count as usize).map(|it| it.id.clone()));
        Self {
            unnamed: count - cleared.len() as u32,
            cleared,
            ladder,
            former: BTreeMap::new(),
            records: BTreeMap::new(),
        }
    }

    pub fn ladder(&self) -> &[LadderEntry] {
        &self.ladder
    }

    pub fn id_of(&self, number: FloorNumber) -> Option<&FloorId> {
        let entry = self.ladder.iter().find(|it| it.number == number);
        entry.map(|it| &it.id)
    }

    pub fn number_of(&self, id: &FloorId) -> Option<FloorNumber> {
        let entry = self.ladder.iter().find(|it| it.id == *id);
        entry.map(|it| it.number)
    }

    /// Whether each step is cleared. If a ladder lists a floor several times, each win clears the lowest step left.
    fn cleared_steps(&self) -> Vec<bool> {
        let mut wins = BTreeMap::<_, u32>::new();
        (self.cleared.iter()).for_each(|id| *wins.entry(id).or_default() += 1);
        let take_win = |entry: &LadderEntry| {
            let left = wins.get_mut(&entry.id).filter(|left| **left > 0);
            left.map(|left| *left -= 1).is_some()
        };
        self.ladder.iter().map(take_win).collect()
    }

    fn step_of(&self, number: FloorNumber) -> Option<usize> {
        self.ladder.iter().position(|it| it.number == number)
    }

    /// How many floors of the current ladder are cleared.
    pub fn count(&self) -> u32 {
        self.cleared_steps().into_iter().filter(|&it| it).count() as u32
    }

    pub fn is_cleared(&self, number: FloorNumber) -> bool {
        (self.step_of(number)).is_some_and(|step| self.cleared_steps()[step])
    }

    /// A floor is open if it is the first, is cleared, or comes after one that is.
    pub fn is_open(&self, number: FloorNumber) -> bool {
        let cleared = self.cleared_steps();
        (self.step_of(number)).is_some_and(|step| step == 0 || cleared[step] || cleared[step - 1])
    }

    /// The first uncleared floor above the most recently cleared one, or else the lowest uncleared floor.
    /// `None` once all are cleared.
    pub fn next(&self) -> Option<FloorNumber> {
        let cleared = self.cleared_steps();
        let steps = || 0..cleared.len();
        let latest = (self.cleared.iter().rev())
            .find_map(|id| steps().rfind(|&step| cleared[step] && self.ladder[step].id == *id));
        let mut upward = steps().skip(latest.unwrap_or(0)).chain(steps());
        let step = upward.find(|&step| !cleared[step])?;
        Some(self.ladder[step].number)
    }

    pub fn has_won_on(&self, id: &FloorId) -> bool {
        self.cleared.contains(id)
    }

    pub fn clear(&mut self, id: FloorId) {
        self.cleared.push(id);
    }

    pub fn record_on(&self, number: FloorNumber) -> FloorRecord {
        let record = self.id_of(number).and_then(|id| self.records.get(id));
        record.cloned().unwrap_or_default()
    }

    pub fn improve_record(&mut self, id: &FloorId, new: FloorRecord) {
        if new != FloorRecord::default() {
            self.records.entry(id.clone()).or_default().improve(new);
        }
    }

    /// Cleared floors that have left the ladder, other than by being renamed.
    pub fn removed(&self) -> impl Iterator<Item = &FloorId> {
        (self.cleared.iter()).filter(|id| self.former.get(id).is_some_and(Option::is_none))
    }

    /// Moves to another ladder. A renamed floor is cleared if it was under its old id.
    pub fn refit(&mut self, ladder: Vec<LadderEntry>, guesses_renames: bool) -> Renames {
        let old = std::mem::replace(&mut self.ladder, ladder);
        let only_in = |these: &[LadderEntry], others: &[LadderEntry]| {
            let is_unique = |it: &&LadderEntry| others.iter().all(|other| other.id != it.id);
            Vec::from_iter(these.iter().filter(is_unique).cloned())
        };
        let (removed, added) = (only_in(&old, &self.ladder), only_in(&self.ladder, &old));
        let renames = self.find_renames(&removed, &added, guesses_renames);

        for (old, new) in &renames {
            self.improve_record(new, self.records.get(old).cloned().unwrap_or_default());
            let wins = |id| self.cleared.iter().filter(|&it| it == id).count();
            let lacking = wins(old).saturating_sub(wins(new));
            let at = self.cleared.iter().rposition(|it| it == old).unwrap_or(0);
            (self.cleared).splice(at..at, std::iter::repeat_n(new.clone(), lacking));
        }
        for successor in self.former.values_mut().flatten() {
            if let Some(newer) = renames.get(successor) {
                successor.clone_from(newer);
            }
        }
        for entry in removed {
            let successor = renames.get(&entry.id).cloned();
            self.former.insert(entry.id, successor);
        }
        for entry in added {
            self.former.remove(&entry.id);
            if self.unnamed > 0 && !self.has_won_on(&entry.id) {
                self.unnamed -= 1;
                self.cleared.push(entry.id);
            }
        }
        renames
    }

    /// A removed floor counts as renamed if one of its former ids comes back or, with `guesses`, if an id that the
    /// campaign has never seen takes its position.
    fn find_renames(
        &self,
        removed: &[LadderEntry],
        added: &[LadderEntry],
        guesses: bool,
    ) -> Renames {
        let is_unseen = |it: &LadderEntry| guesses && !self.former.contains_key(&it.id);
        type Test<'a> = &'a dyn Fn(&LadderEntry, &LadderEntry) -> bool;
        let tests: [Test; 3] = [
            &|old, new| self.former.get(&new.id).and_then(Option::as_ref) == Some(&old.id),
            &|old, new| {
                is_unseen(new) && (&old.biome, old.number.floor) == (&new.biome, new.number.floor)
            },
            &|old, new| is_unseen(new) && old.number == new.number,
        ];
        let mut renames = Renames::new();
        for is_same_floor in tests {
            for old in removed {
                let is_free = |new: &&LadderEntry| !renames.values().any(|it| *it == new.id);
                let new = (added.iter().filter(is_free)).find(|new| is_same_floor(old, new));
                if let Some(new) = new {
                    renames.entry(old.id.clone()).or_insert(new.id.clone());
                }
            }
        }
        renames
    }
}

/// The floor that the suspended raid was started on, while that is not on the ladder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RemovedFloor {
    /// `None` if an old save stored only a floor number, and no ladder since has had that number.
    pub id: Option<FloorId>,
    pub number: FloorNumber,
}
