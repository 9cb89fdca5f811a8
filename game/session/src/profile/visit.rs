//! What a profile keeps of raids as a guest: passes for its hosts, and which raids it has banked.

use super::name::sanitize_text;
use crate::invitation::HostAddress;
use assets::{Assets, DifficultyId, OathId};
use base::chance::Digest;
use iroh::{PublicKey, SecretKey};
use serde::{Deserialize, Serialize};
use shadow_raiders::{Outcome, RaidReport, Viewpoint};

const MAX_PASSES: usize = 4;
/// A host repeats only its last few results.
const MAX_BANKED: usize = 64;
/// The longest list, and the longest name, that is taken from a host's result.
const MAX_LISTED: usize = 256;
const MAX_NAME: usize = 100;

/// Tells one shared raid from every other, on any host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaidId(u64);

impl RaidId {
    pub(crate) fn fresh() -> Self {
        Self(rand::random())
    }
}

/// The key that one host knows this guest by. It is worth nothing elsewhere, or once that host has stopped hosting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuestPass {
    pub host: HostAddress,
    key: [u8; 32],
    /// The guest has a seat in a raid whose result it has not banked.
    pub is_in_raid: bool,
}

impl GuestPass {
    pub(crate) fn new(host: HostAddress, key: &SecretKey) -> Self {
        Self {
            host,
            key: key.to_bytes(),
            is_in_raid: false,
        }
    }

    pub(crate) fn key(&self) -> SecretKey {
        SecretKey::from_bytes(&self.key)
    }
}

/// How a shared raid ended for one guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuestResult {
    pub raid: RaidId,
    pub report: RaidReport,
    /// Of the raid's last tick.
    pub digest: Digest,
    pub(super) difficulty: DifficultyId,
    pub(super) oaths: Vec<OathId>,
    pub(super) salves_brought: u32,
}

impl GuestResult {
    /// `None` until the raid has ended.
    pub fn of(id: RaidId, raid: &Viewpoint) -> Option<Self> {
        Some(Self {
            raid: id,
            report: raid.report()?,
            digest: raid.digest(),
            difficulty: raid.setup().difficulty.clone(),
            oaths: raid.setup().oaths.clone(),
            salves_brought: raid.setup().kit_of(raid.viewer().seat).salves,
        })
    }

    /// Cuts off what would bloat or break a save. An honest host's result stays as it is.
    pub(super) fn limit(&mut self, assets: &Assets) {
        fn limit_list<T>(list: &mut Vec<T>, name: impl Fn(&T) -> &str) {
            list.retain(|it| name(it).len() <= MAX_NAME);
            list.truncate(MAX_LISTED);
        }
        let report = &mut self.report;
        limit_list(&mut self.oaths, OathId::as_str);
        limit_list(&mut report.tally.boons, |it| it.as_str());
        limit_list(&mut report.haul.gear, |it| it.def.as_str());
        for item in &mut report.haul.gear {
            item.level = item.level.min(assets.config.campaign.max_gear_level).max(1);
        }
        if self.difficulty.as_str().len() > MAX_NAME {
            self.difficulty = DifficultyId::normal();
        }
        if let Outcome::Died { killer } = &mut report.outcome {
            *killer = sanitize_text(killer, MAX_NAME);
        }
        report.salves = report.salves.min(assets.config.player.potions_max);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Visits {
    /// Newest first.
    passes: Vec<GuestPass>,
    /// Newest first. They are saved in one file with the hauls, so a haul is banked once whenever the game is killed.
    banked: Vec<RaidId>,
}

impl Visits {
    pub(super) fn is_empty(&self) -> bool {
        self.passes.is_empty() && self.banked.is_empty()
    }

    pub fn latest_pass(&self) -> Option<&GuestPass> {
        self.passes.first()
    }

    pub fn pass_for(&self, host: PublicKey) -> Option<&GuestPass> {
        self.passes.iter().find(|it| it.host.key == host)
    }

    pub fn keep_pass(&mut self, pass: GuestPass) {
        self.forget_pass(pass.host.key);
        self.passes.insert(0, pass);
        self.passes.truncate(MAX_PASSES);
    }

    pub fn forget_pass(&mut self, host: PublicKey) {
        self.passes.retain(|it| it.host.key != host);
    }

    /// Sets [`GuestPass::is_in_raid`] of the latest pass.
    pub fn set_in_raid(&mut self, is_in_raid: bool) {
        if let Some(pass) = self.passes.first_mut() {
            pass.is_in_raid = is_in_raid;
        }
    }

    pub fn has_banked(&self, raid: RaidId) -> bool {
        self.banked.contains(&raid)
    }

    pub(super) fn mark_banked(&mut self, raid: RaidId) {
        self.set_in_raid(false);
        self.banked.insert(0, raid);
        self.banked.truncate(MAX_BANKED);
    }
}
