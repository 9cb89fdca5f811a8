//! The save format: readable JSON, with the suspended raid compressed into one string.

use super::{campaign::Profile, migrate, refit::AssetChange};
use crate::packed;
use assets::Assets;
use serde::{Deserialize, Serialize};
use shadow_raiders::{FormatOne, InvalidSetup, OldRaid, RaidMode, RaidSetup};

/// Goes up whenever an older release would misread the file, or drop part of it on saving.
pub(super) const VERSION: u64 = 3;
const MAX_UNPACKED_BYTES: usize = 16 << 20;
const COMPRESSION_LEVEL: u8 = 6;

#[derive(Serialize, Deserialize)]
struct SaveFile<P> {
    version: u64,
    profile: P,
    /// `deserialize_with` makes the key required, so a corrupted key name is not read as "no raid".
    #[serde(deserialize_with = "Option::deserialize")]
    suspended: Option<String>,
}

/// The only field that every version is guaranteed to have.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(super) enum DecodeError {
    Newer(u64),
    Damaged(String),
}

pub(super) struct Decoded {
    pub profile: Profile,
    /// Why the suspended raid was left out.
    pub dropped: Option<String>,
    pub changes: Vec<AssetChange>,
}

pub(super) fn encode(profile: &Profile) -> Vec<u8> {
    let file = SaveFile {
        version: VERSION,
        profile,
        suspended: profile.suspended.as_ref().map(pack),
    };
    let mut bytes = serde_json::to_vec_pretty(&file).expect("a profile has only plain keys");
    bytes.push(b'\n');
    bytes
}

/// Decodes a save and adapts the profile to `assets`.
pub(super) fn decode(bytes: &[u8], assets: &Assets) -> Result<Decoded, DecodeError> {
    let damaged = |why: &str| Err(DecodeError::Damaged(why.to_owned()));
    let unparsed = |error: serde_json::Error| DecodeError::Damaged(error.to_string());
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Header { version } = serde_json::from_slice(bytes).map_err(unparsed)?;
    if version > VERSION {
        return Err(DecodeError::Newer(version));
    }
    let file: SaveFile<Profile> = serde_json::from_slice(bytes).map_err(unparsed)?;
    let mut profile = file.profile;
    let is_fort_plausible = profile.fort.is_plausible() && profile.slots.is_plausible();
    if version == 0 || profile.session == 0 || !is_fort_plausible {
        return damaged("its version, session or fort is out of range");
    }
    let raid = file.suspended.as_deref().map(unpack).transpose();
    let dropped = raid.as_ref().err().cloned();
    let (raid, old_raid) = raid.unwrap_or_default().unzip();
    profile.suspended = raid;
    profile.raid_floor.take_if(|_| profile.suspended.is_none());
    let changes = migrate::upgrade(&mut profile, old_raid.flatten(), assets);
    Ok(Decoded {
        profile,
        dropped,
        changes,
    })
}

fn pack(raid: &RaidSetup) -> String {
    let json = serde_json::to_vec(raid).expect("a raid has only plain keys");
    packed::pack(&json, COMPRESSION_LEVEL)
}

fn unpack(text: &str) -> Result<(RaidSetup, Option<OldRaid>), String> {
    let json = packed::unpack(text, MAX_UNPACKED_BYTES).ok_or("the suspended raid is damaged")?;
    let damaged = |error| format!("the suspended raid is damaged: {error}");
    let raid: RaidSetup = serde_json::from_slice(&json).map_err(damaged)?;
    let old: FormatOne = serde_json::from_slice(&json).map_err(damaged)?;
    let old = raid.validate().and_then(|()| old.check(&raid));
    let old = old.map_err(|error: InvalidSetup| error.to_string())?;
    if raid.mode != RaidMode::Campaign || raid.warren.chamber.is_none() {
        return Err("the suspended raid is not a campaign raid".to_owned());
    }
    Ok((raid, old))
}
