//! The one interpreter of rules, for boons, abilities, curses, affixes, hazards and creatures' shots alike.
//!
//! Whoever sees something happen calls [`Tick::occur`]. The rules then run in their holder's own script, which keeps
//! their [`Memory`]. A creature's shot outlives the creature and needs no memory, so its rules run on the spot.

mod deeds;
mod familiar;
mod memory;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use memory::Memory;
pub(crate) use rules::Holder;
