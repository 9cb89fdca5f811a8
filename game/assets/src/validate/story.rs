//! Finds story that could never be told, and a tutorial that cannot be played.

use super::Faults;
use crate::{kind::AssetKind, Assets, StoryMoment};

/// More than this could not be read while a raid goes on.
const MAX_LETTERS: usize = 320;

pub(super) fn check(assets: &Assets, faults: &mut Faults) {
    for (id, story) in &assets.stories {
        let mut fault = |key: &str, message: String| faults.add(AssetKind::Story, id, key, message);
        let floor = story.floor.as_ref().and_then(|it| assets.floors.get(it));
        match story.when {
            StoryMoment::Victory if story.floor.is_some() => {
                fault("floor", "victory is on no floor; remove this".into())
            }
            StoryMoment::Victory => {}
            when if story.floor.is_none() => {
                fault("when", format!("`{when}` is told on a floor; add `floor`"))
            }
            StoryMoment::BossWoke | StoryMoment::BossFell
                if floor.is_some_and(|it| it.boss.is_none()) =>
            {
                fault("floor", "that floor has no boss".into())
            }
            _ => {}
        }
        if let Some(first) = assets
            .story_at(story.when, story.floor.as_ref())
            .filter(|it| *it != id)
        {
            fault(
                "when",
                format!("`{first}` is told at the same moment; join the two, or move one"),
            );
        }
        let letters = story.description.chars().count();
        if !(1..=MAX_LETTERS).contains(&letters) {
            fault(
                "description",
                format!("has {letters} letters; allowed: 1 to {MAX_LETTERS}"),
            );
        }
    }
    if assets.tutorial().is_some_and(|it| it.floor.boss.is_some()) {
        faults.in_config(
            "campaign.tutorial",
            "that floor has a boss; name one without",
        );
    }
}
