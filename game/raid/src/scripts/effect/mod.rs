//! The one interpreter of rules, for boons, abilities, curses, affixes, hazards, zones, creatures and their shots alike.
//!
//! A script that sees an event calls [`Tick::occur`]. The rules then run in their holder's script, which keeps their
//! [`RuleState`]. A creature's shot can outlive the creature and needs no state, so its rules run immediately.

mod creature_rules;
mod deeds;
mod familiar;
mod memory;
mod reinforce;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use creature_rules::CreatureRules;
pub(crate) use memory::RuleState;
pub(crate) use rules::Holder;
