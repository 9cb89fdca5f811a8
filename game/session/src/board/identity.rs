//! A player's key, and the requests that they sign with it.

use crate::profile::{Daily, Name};
use crate::server_url::ServerUrl;
use base::files::{self, disk, FileKind, Problem};
use data_encoding::HEXLOWER_PERMISSIVE as HEX;
use iroh::{PublicKey, SecretKey, Signature};
use serde::{Deserialize, Serialize};
use std::path::Path;

const FILE: &str = "player.key";
const KEY_PURPOSE: &str = "shadow-raiders 2026-12-31 player key for one server";

/// What a server knows a player by.
pub type PlayerKey = PublicKey;

/// A player on one server. Each server gets another key, so none can repeat a request to another.
#[derive(Clone)]
pub struct Identity(SecretKey);

impl Identity {
    pub fn of(secret: &[u8; 32], server: &ServerUrl) -> Self {
        let material = [secret, server.host().as_bytes()].concat();
        Self(SecretKey::from_bytes(&blake3::derive_key(
            KEY_PURPOSE,
            &material,
        )))
    }

    /// `None` if the profile has no key yet.
    pub fn read(profile: &Path, server: &ServerUrl) -> Result<Option<Self>, Problem> {
        let path = profile.join(FILE);
        if !disk::exists(&path) {
            return Ok(None);
        }
        let bytes =
            files::read(&path, FileKind::Text).map_err(|it| Problem::unreadable(&path, it))?;
        let text = files::Source::decode(&path, &bytes)?.text;
        let secret = HEX
            .decode(text.trim().as_bytes())
            .ok()
            .and_then(|it| it.try_into().ok());
        let damaged = "is not a key of 64 hexadecimal digits; restore it, or delete it to become a new player";
        let secret = secret.ok_or_else(|| Problem::in_file(&path, damaged))?;
        Ok(Some(Self::of(&secret, server)))
    }

    /// Makes the profile's key if it has none.
    pub fn read_or_create(profile: &Path, server: &ServerUrl) -> Result<Self, Problem> {
        if let Some(identity) = Self::read(profile, server)? {
            return Ok(identity);
        }
        let (path, secret) = (profile.join(FILE), SecretKey::generate().to_bytes());
        let written = disk::create_private(&path, format!("{}\n", HEX.encode(&secret)).as_bytes());
        written.map_err(|it| Problem::unwritable(&path, it))?;
        Ok(Self::of(&secret, server))
    }

    pub fn key(&self) -> PlayerKey {
        self.0.public()
    }

    pub fn sign_posting(&self, day: Daily, name: &Name, recording: &[u8]) -> Posting {
        let name = name.as_str().to_owned();
        Posting {
            signature: self.sign(&posting_text(day, &name, recording)),
            player: self.key(),
            day,
            name,
        }
    }

    pub fn sign_removal(&self, time: u64) -> Removal {
        let signature = self.sign(&removal_text(time));
        Removal { time, signature }
    }

    fn sign(&self, text: &str) -> String {
        HEX.encode(&self.0.sign(text.as_bytes()).to_bytes())
    }
}

/// The query of `POST /api/raids`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Posting {
    pub day: Daily,
    pub name: String,
    pub player: PlayerKey,
    pub signature: String,
}

impl Posting {
    pub fn is_signed(&self, recording: &[u8]) -> bool {
        is_signed(
            self.player,
            &posting_text(self.day, &self.name, recording),
            &self.signature,
        )
    }
}

/// The query of `DELETE /api/players/KEY`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Removal {
    /// Seconds since 1970. An old request cannot be repeated.
    pub time: u64,
    pub signature: String,
}

impl Removal {
    pub fn is_signed(&self, player: PlayerKey) -> bool {
        is_signed(player, &removal_text(self.time), &self.signature)
    }
}

fn posting_text(day: Daily, name: &str, recording: &[u8]) -> String {
    format!("post\n{day}\n{}\n{name}", blake3::hash(recording))
}

fn removal_text(time: u64) -> String {
    format!("remove\n{time}")
}

fn is_signed(player: PlayerKey, text: &str, signature: &str) -> bool {
    let bytes = HEX
        .decode(signature.as_bytes())
        .ok()
        .and_then(|it| it.try_into().ok());
    bytes.is_some_and(|it| {
        player
            .verify(text.as_bytes(), &Signature::from_bytes(&it))
            .is_ok()
    })
}
