//! Looks up an asset by a name that somebody has typed. The error suggests the name that was meant.

use crate::{AbilityId, Assets, BoonId, DifficultyId, EnemyId, GoalId, MapId, RoomId};

fn find<'a, Id>(
    name: &str,
    what: &str,
    known: impl Iterator<Item = &'a Id> + Clone,
) -> Result<Id, String>
where
    Id: AsRef<str> + PartialEq + for<'b> From<&'b str> + 'a,
{
    let id = Id::from(name);
    if known.clone().any(|it| *it == id) {
        return Ok(id);
    }
    let advice = base::suggest(id.as_ref(), known.map(Id::as_ref));
    Err(format!("`{name}` is not {what}; {advice}"))
}

impl Assets {
    pub fn find_boon(&self, name: &str) -> Result<BoonId, String> {
        find(name, "a boon", self.boons.keys())
    }

    pub fn find_ability(&self, name: &str) -> Result<AbilityId, String> {
        find(name, "an ability", self.abilities.keys())
    }

    pub fn find_enemy(&self, name: &str) -> Result<EnemyId, String> {
        find(name, "an enemy", self.enemies.keys())
    }

    pub fn find_goal(&self, name: &str) -> Result<GoalId, String> {
        find(name, "a goal", self.goals.keys())
    }

    /// A map that has a problem is refused with that problem.
    pub fn find_map(&self, name: &str) -> Result<MapId, String> {
        let id = find(name, "a scene in maps/", self.maps.keys())?;
        let problem = self.maps[&id].problems().next();
        problem.map_or(Ok(id), |it| Err(it.to_string()))
    }

    pub fn find_difficulty(&self, name: &str) -> Result<DifficultyId, String> {
        find(name, "a difficulty", self.difficulty_ids().iter())
    }

    /// A room that has a problem is refused with that problem.
    pub fn find_room(&self, name: &str) -> Result<RoomId, String> {
        let id = find(name, "a room", self.rooms.keys())?;
        let problem = self.rooms[&id].problems().next();
        problem.map_or(Ok(id), |it| Err(it.to_string()))
    }
}
