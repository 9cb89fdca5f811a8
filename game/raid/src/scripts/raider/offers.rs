//! Which boons an offer holds.

use assets::Trigger;
use assets::{AbilityId, Assets, BoonDef, BoonId, Change, Condition, Deed, Refund, Rule, Stat};
use base::chance::Dice;

/// The parts of a raider's build that decide which boons can be offered.
struct Build<'a> {
    assets: &'a Assets,
    boons: Vec<&'a BoonDef>,
    of_friends: Vec<&'a BoonDef>,
    ability: Option<&'a AbilityId>,
}

/// Picks the boons of one offer. It returns fewer than `boons.cards` if too few suitable boons are left.
pub(super) fn deal(
    assets: &Assets,
    held: &[BoonId],
    of_friends: &[BoonId],
    ability: Option<&AbilityId>,
    lore: Option<u32>,
    is_rare: bool,
    dice: &mut Dice,
) -> Vec<BoonId> {
    let rules = &assets.config.boons;
    let defs =
        |ids: &[BoonId]| Vec::from_iter(ids.iter().filter_map(|id| Some(&**assets.boons.get(id)?)));
    let hand = Build {
        assets,
        boons: defs(held),
        of_friends: defs(of_friends),
        ability,
    };
    let is_new =
        |id: &BoonId| !held.contains(id) && !hand.boons.iter().any(|it| it.is_better_than(id));
    let mut deck = Vec::from_iter(
        assets
            .boons
            .iter()
            .filter(|(id, it)| is_new(id) && it.is_unlocked_at(lore) && hand.has_use_for(it)),
    );
    let weight = |boon: &BoonDef| {
        let shared = hand
            .boons
            .iter()
            .flat_map(|it| &it.tags)
            .filter(|it| boon.tags.contains(it))
            .count();
        boon.weight * (1.0 + rules.tag_lean * shared as f32)
    };
    let mut draw = || {
        let rare = Vec::from_iter(
            deck.iter()
                .copied()
                .filter(|it| is_rare && it.1.rare && it.1.weight > 0.0),
        );
        let (id, card) = *dice
            .pick_weighted(if rare.is_empty() { &deck } else { &rare }, |it| {
                weight(it.1)
            })?;
        deck.retain(|(other, it)| {
            *other != id && !card.is_better_than(other) && !it.is_better_than(id)
        });
        Some(id.clone())
    };
    (0..rules.cards).map_while(|_| draw()).collect()
}

impl Build<'_> {
    fn has_use_for(&self, boon: &BoonDef) -> bool {
        let holds = |tag| self.boons.iter().any(|it| it.tags.contains(tag));
        let a_friend_holds = |tag| self.of_friends.iter().any(|it| it.tags.contains(tag));
        let has_its_duo = match boon.duo.as_deref() {
            Some([one, other]) => {
                holds(one) && a_friend_holds(other) || holds(other) && a_friend_holds(one)
            }
            _ => true,
        };
        let is_eligible = has_its_duo
            && boon.needs_tags.iter().all(holds)
            && boon
                .needs_ability
                .as_ref()
                .is_none_or(|any| self.ability.is_some_and(|it| any.contains(it)));
        is_eligible
            && (boon.change.iter().any(|it| self.is_affected_by(it))
                || boon.rule.iter().any(|it| self.could_fire(it, boon)))
    }

    fn is_affected_by(&self, change: &Change) -> bool {
        match change {
            Change::Ability { ability } => self.ability != Some(ability),
            Change::Stat {
                stat: Stat::AbilityCooldown,
                ..
            } => self.ability.is_some(),
            Change::Stat {
                stat: Stat::Impact, ..
            }
            | Change::Pull {} => {
                self.assets.config.poise.stagger + self.assets.config.poise.nudge > 0.0
            }
            _ => true,
        }
    }

    /// `landed` and `inside` rules only follow from another rule, so they do not count on their own.
    fn could_fire(&self, rule: &Rule, boon: &BoonDef) -> bool {
        let of_ability = self
            .ability
            .and_then(|it| self.assets.abilities.get(it))
            .into_iter()
            .flat_map(|it| &it.rule);
        let all = Vec::from_iter(
            of_ability.chain(self.boons.iter().chain([&boon]).flat_map(|it| &it.rule)),
        );
        let could_hold = |it: &Condition| match it {
            Condition::Status { status } => all
                .iter()
                .any(|it| !std::ptr::eq(*it, rule) && it.applies(status)),
            _ => true,
        };
        let needs_an_ability = rule.when == Trigger::Use
            || rule.then.iter().all(|it| {
                *it == Deed::Refund {
                    what: Refund::Ability,
                }
            });
        !matches!(rule.when, Trigger::Landed | Trigger::Inside)
            && (self.ability.is_some() || !needs_an_ability)
            && rule.only_if.iter().all(could_hold)
    }
}
