//! The enemy script's rules, each tried on both sides of its threshold.

mod attacks;
mod bodies;
mod boss_edges;
mod bosses;
mod cones;
mod habits;
mod hunting;
mod lairs;
mod patrol;
mod roster;
mod sight;
