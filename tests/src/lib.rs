//! Tests of the whole game, in one binary so that the engine is linked once.
#![cfg(test)]

mod as_saved;
mod bot;
mod campaign;
mod design_numbers;
mod fixtures;
mod generator;
mod mutations;
mod replays;
mod rules;
mod scenarios;
mod screens;
mod seeds;
mod stage;
mod validator;
mod walker;
