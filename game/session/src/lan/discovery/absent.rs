//! A browser cannot reach the local network, so neither of these can be started.

use super::FoundGame;
use crate::profile::Name;
use iroh::PublicKey;
use std::io::{self, ErrorKind};

pub enum Announcer {}

impl Announcer {
    pub fn start(_: &Name, _: PublicKey, _port: u16) -> io::Result<Self> {
        Err(ErrorKind::Unsupported.into())
    }
}

pub enum GameFinder {}

impl GameFinder {
    pub fn start() -> io::Result<Self> {
        Err(ErrorKind::Unsupported.into())
    }

    pub fn poll(&mut self) {}

    pub fn found(&self) -> impl Iterator<Item = &FoundGame> {
        std::iter::empty()
    }
}
