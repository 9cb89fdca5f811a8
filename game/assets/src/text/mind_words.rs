//! Reads behaviours, rules and goals back to a designer, as English sentences.

use super::effect_words::{percent, tiles};
use crate::effect::{Condition, Deed, Rule, Subject, Trigger};
use crate::{Assets, Behaviour, EnemyDef, Feat, Go, GoalDef, Need, Notice, Reaction, Situation};

fn and(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(" and ")
}

fn deeds(list: &[Deed], assets: &Assets) -> String {
    let words = |deed: &Deed| match deed {
        Deed::Switch {
            wire: Some(wire), ..
        } => format!("{} on the wire `{wire}`", deed.describe(assets)),
        _ => deed.describe(assets).to_string(),
    };
    Vec::from_iter(list.iter().map(words)).join("; ")
}

impl Notice {
    pub fn words(self) -> &'static str {
        match self {
            Self::Raider => "a raider",
            Self::Friend => "a friend",
            Self::HurtFriend => "a hurt friend",
            Self::CalmFriend => "a calm friend",
            Self::Body => "a body",
            Self::Pickup => "a pickup",
            Self::Bush => "a bush",
            Self::OpenDoor => "an opened door",
            Self::Lamp => "a lamp that is out",
        }
    }
}

impl Situation {
    fn words(&self) -> String {
        match self {
            Self::Calm {} => "it is calm".into(),
            Self::Roused {} => "it is roused".into(),
            Self::Fighting {} => "it has eyes on a raider".into(),
            Self::Health { share } => format!(
                "its health is {} to {}",
                percent(share.min),
                percent(share.max)
            ),
            Self::Carrying {} => "it carries loot".into(),
            Self::Wary {} => "it is wary".into(),
        }
    }
}

impl Behaviour {
    /// What must hold for it to apply, as in "it is calm and it sees a body". Empty if it always applies.
    pub fn reason(&self) -> String {
        let own = match self {
            Self::React { notices: None, .. } | Self::Patrol { .. } => None,
            Self::React {
                notices: Some(thing),
                within: None,
                ..
            } => Some(format!("it sees {}", thing.words())),
            Self::React {
                notices: Some(thing),
                within: Some(range),
                ..
            } => Some(format!(
                "it notices {} within {}",
                thing.words(),
                tiles(*range)
            )),
            Self::Chase { .. } => Some("it sees or hears a raider".into()),
            Self::Search { .. } => Some("it has lost a raider, or was called".into()),
            Self::Inspect { .. } => Some("it sees evidence".into()),
            Self::Investigate { .. } => Some("it has heard a noise".into()),
            Self::Doze { .. } => Some("it is calm and sleepy".into()),
            Self::Sweep { .. } => Some("it is calm at its post".into()),
            Self::RunForHelp { .. } => Some("it has just spotted a raider".into()),
        };
        and(self.only_if().iter().map(Situation::words).chain(own))
    }

    pub fn describe(&self, assets: &Assets) -> String {
        let action = match self {
            Self::Chase { .. } => "fights".into(),
            Self::Search { .. } => "searches".into(),
            Self::Inspect { .. } => "turns wary, reports it and goes to look".into(),
            Self::Investigate { .. } => "goes to look".into(),
            Self::Patrol { .. } => "keeps its post or patrols".into(),
            Self::Doze { .. } => "dozes".into(),
            Self::Sweep { .. } => "turns on the spot".into(),
            Self::RunForHelp { .. } => "runs for help, once".into(),
            Self::React { .. } => self
                .reaction()
                .map(|it| it.describe(assets))
                .unwrap_or_default(),
        };
        match self.reason() {
            always if always.is_empty() => format!("Otherwise it {action}."),
            reason => format!("If {reason}, it {action}."),
        }
    }
}

impl Reaction<'_> {
    fn describe(&self, assets: &Assets) -> String {
        let reach = tiles(self.reach);
        let walk = match self.go {
            Go::Nowhere => "stands still".into(),
            Go::Toward => format!("goes to within {reach} of it"),
            Go::Away => format!("flees {reach} from it"),
            Go::Home => "goes home".into(),
            Go::Route => "walks to the next stop of its route".into(),
        };
        match self.then {
            [] => walk,
            then => format!(
                "{walk}, and after {} s: {}. Then it waits {} s to do so again",
                self.wind_up,
                deeds(then, assets),
                self.rest
            ),
        }
    }
}

impl EnemyDef {
    /// A sentence for each behaviour, in order.
    pub fn describe_behaviours(&self, assets: &Assets) -> Vec<String> {
        self.behaviours().map(|it| it.describe(assets)).collect()
    }
}

impl Rule {
    /// The rule of a creature or a zone. A raider's rules are worded for the player, on their cards.
    pub fn describe_for_designers(&self, assets: &Assets) -> String {
        let when = match self.when {
            Trigger::Spotted => "When it spots a raider".into(),
            Trigger::Lost => "When it loses sight of a raider".into(),
            other => other.describe(assets).to_string(),
        };
        let condition = |it: &Condition| match it {
            Condition::Seen {} => "while it has eyes on a raider".into(),
            Condition::Unseen {} => "while it sees no raider".into(),
            Condition::Health {
                of: Subject::Holder,
                share,
            } => {
                format!(
                    "at {} to {} of its own health",
                    percent(share.min),
                    percent(share.max)
                )
            }
            other => other.describe(assets).to_string(),
        };
        let opening = Vec::from_iter([when].into_iter().chain(self.only_if.iter().map(condition)));
        format!("{}: {}.", opening.join(", "), deeds(&self.then, assets))
    }
}

impl Feat {
    fn words(self) -> &'static str {
        match self {
            Self::ChestOpened => "chests opened",
            Self::ContainerOpened => "chests, crates or kegs opened",
            Self::GoldTaken => "gold picked up",
            Self::TimberTaken => "timber picked up",
            Self::Kill => "kills",
            Self::Backstab => "backstabs",
            Self::NestDestroyed => "nests destroyed",
            Self::Spotted => "sightings",
            Self::Alarm => "alarms",
            Self::Theft => "pickups stolen",
            Self::HitTaken => "hits taken",
            Self::Shot => "shots of the bow",
            Self::Dash => "dashes",
            Self::Salve => "salves drunk",
            Self::BoonChosen => "boons chosen",
            Self::KeyTaken => "keys taken",
            Self::DoorOpened => "doors opened",
            Self::LeverPulled => "levers pulled",
            Self::ZoneEntered => "zones entered",
            Self::ChamberReached => "arrival in the chamber",
        }
    }
}

impl Need {
    pub fn describe(&self) -> String {
        let (event, enemy, tag) = self.subject();
        let bound = match self {
            Self::AtLeast { count, .. } => format!("at least {count}"),
            Self::AtMost { count, .. } => format!("at most {count}"),
            Self::Never { .. } => "no".into(),
        };
        let mut words = format!("{bound} {}", event.words());
        words.extend(enemy.map(|it| format!(" ({it})")));
        words.extend(tag.map(|it| format!(" (tagged {it})")));
        words
    }
}

impl GoalDef {
    pub fn describe(&self) -> String {
        let deadline = self
            .seconds
            .map_or("Before the hold-out".into(), |it| format!("Within {it} s"));
        let needs = and(self.need.iter().map(Need::describe));
        format!(
            "{deadline}: {needs}. It pays {} gold and {} blueprints.",
            self.gold, self.blueprints
        )
    }
}
