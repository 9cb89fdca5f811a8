//! Tests of the whole game, in one binary so that the engine is linked once.
#![cfg(test)]

mod as_saved;
mod bot;
mod campaign;
mod design_numbers;
mod generator;
mod level_logic;
mod mods;
mod mutations;
mod network;
mod replays;
mod scenarios;
mod screens;
mod seeds;
mod seeking;
mod stealth;
mod texts;
mod validator;
mod walker;
mod worked_examples;
