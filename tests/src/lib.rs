//! Tests of the whole game, in one binary so that the engine is linked once.
#![cfg(test)]

mod as_saved;
mod bot;
mod campaign;

#[path = "../../game/src/testing/fixtures.rs"]
mod fixtures;
mod generator;
mod mutations;
mod readme;
mod replays;
#[path = "../../game/src/testing/rulebook.rs"]
mod rulebook;
mod scenarios;
mod screens;
mod seeds;

mod validator;
mod walker;
mod wire;
