//! Tests of the whole game, in one binary so that the engine is linked once.
#![cfg(test)]

mod as_saved;
mod campaign;
mod fixtures;
mod generator;
mod mutations;
mod seeds;
mod validator;
mod walker;
