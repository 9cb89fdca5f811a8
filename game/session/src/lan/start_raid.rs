//! The message that starts a raid: the few values from which each machine builds the same floor.
//! For a guest who returns in mid-raid, it also holds a snapshot.

use super::handshake::{Handshake, OwnFiles};
use crate::packed;
use crate::profile::RaidId;
use assets::{say, text::Phrase, Assets, DifficultyId, OathId};
use base::chance::{Digest, Seed};
use base::FloorNumber;
use serde::{Deserialize, Serialize};
use shadow_raiders::{Fort, Kit, RaidMode, RaidSetup, Seat};

/// In bytes of JSON, once unpacked.
const MAX_SNAPSHOT: usize = 8 << 20;
/// The host packs a snapshot between two ticks, so speed matters most.
const COMPRESSION_LEVEL: u8 = 1;

/// A raid for a guest to load.
#[derive(Clone, Debug)]
pub struct RaidInvite {
    pub raid: RaidId,
    pub setup: RaidSetup,
    pub seat: Seat,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StartRaid {
    raid: RaidId,
    /// The receiving guest's seat.
    seat: Seat,
    /// Files may have changed on either machine since the guest joined.
    files: Handshake,
    floor: FloorNumber,
    seed: Seed,
    mode: RaidMode,
    session: u32,
    difficulty: DifficultyId,
    oaths: Vec<OathId>,
    lore: Option<u32>,
    fort: Fort,
    kits: Vec<Kit>,
    /// Of the host's `RaidSetup`, without the snapshot.
    digest: Digest,
    /// Packed JSON.
    snapshot: Option<String>,
}

impl StartRaid {
    pub fn new(raid: RaidId, seat: Seat, mut setup: RaidSetup, files: &Handshake) -> Self {
        let pack = |json: Vec<u8>| packed::pack(&json, COMPRESSION_LEVEL);
        Self {
            raid,
            seat,
            snapshot: setup.take_snapshot().map(pack),
            files: files.clone(),
            digest: Digest::of(&setup),
            kits: setup.party().map(|(_, kit)| kit).collect(),
            floor: setup.warren.floor,
            seed: setup.warren.seed,
            mode: setup.mode,
            session: setup.session,
            difficulty: setup.difficulty,
            oaths: setup.oaths,
            lore: setup.lore,
            fort: setup.fort,
        }
    }

    pub fn set_up(self, files: &OwnFiles) -> Result<RaidInvite, Phrase> {
        if let Some(difference) = files.handshake().difference(&self.files) {
            return Err(difference);
        }
        let (raid, seat) = (self.raid, self.seat);
        let setup = self
            .into_setup(&files.assets)
            .ok_or(say!("refused-other-raid"))?;
        Ok(RaidInvite { raid, setup, seat })
    }

    /// `None` for anything that an honest host with the same files would not have sent.
    fn into_setup(self, assets: &Assets) -> Option<RaidSetup> {
        let is_seated = (1..self.kits.len()).contains(&(self.seat as usize));
        let are_oaths_known = self.oaths.len() <= assets.oaths.len();
        if !is_seated || !are_oaths_known || self.kits.len() > Seat::ALL.len() {
            return None;
        }
        let mut setup = RaidSetup::practice(assets, self.floor, Some(self.seed)).ok()?;
        if self.mode == RaidMode::Sandbox {
            setup = setup.into_sandbox();
        }
        setup.apply_oaths(&self.oaths, assets);
        (setup.mode, setup.session, setup.difficulty) = (self.mode, self.session, self.difficulty);
        (setup.lore, setup.fort) = (self.lore, self.fort);
        let mut kits = self.kits.into_iter();
        let host = kits.next()?;
        (setup.loadout, setup.salves) = (host.loadout, host.salves);
        (setup.boons, setup.ability) = (host.boons, host.ability);
        kits.try_for_each(|kit| setup.add_ally(kit, assets).map(drop))?;
        setup
            .validate()
            .ok()
            .filter(|()| Digest::of(&setup) == self.digest)?;
        if let Some(text) = self.snapshot {
            let json = packed::unpack(&text, MAX_SNAPSHOT)?;
            setup.adopt_snapshot(&json).ok()?;
        }
        Some(setup)
    }
}
