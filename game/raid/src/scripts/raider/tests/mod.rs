//! The raider script's rules, each tried on both sides of its threshold.

mod bow;
mod melee;
mod movement;
mod offers;
mod salves;
mod targets;
