//! The message that starts a raid: the few values from which each machine builds the same floor.

use super::handshake::Handshake;
use assets::{say, text::Phrase, Assets, DifficultyId, OathId};
use base::chance::{Digest, Seed};
use base::FloorNumber;
use serde::{Deserialize, Serialize};
use shadow_raiders::{Fort, Kit, RaidMode, RaidSetup, Seat};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StartRaid {
    pub raid: RaidNumber,
    /// The receiving guest's seat.
    pub seat: Seat,
    floor: FloorNumber,
    seed: Seed,
    mode: RaidMode,
    session: u32,
    difficulty: DifficultyId,
    oaths: Vec<OathId>,
    lore: Option<u32>,
    fort: Fort,
    kits: Vec<Kit>,
    /// Digests of the host's handshake and of its `RaidSetup`.
    keys: [Digest; 2],
}

impl StartRaid {
    pub fn new(raid: RaidNumber, seat: Seat, setup: &RaidSetup, handshake: &Handshake) -> Self {
        Self {
            raid,
            seat,
            floor: setup.warren.floor,
            seed: setup.warren.seed,
            mode: setup.mode,
            session: setup.session,
            difficulty: setup.difficulty.clone(),
            oaths: setup.oaths.clone(),
            lore: setup.lore,
            fort: setup.fort.clone(),
            kits: setup.party().map(|(_, kit)| kit).collect(),
            keys: [handshake.key(), Digest::of(setup)],
        }
    }

    pub fn set_up(self, assets: &Assets, handshake: &Handshake) -> Result<RaidSetup, Phrase> {
        if self.keys[0] != handshake.key() {
            return Err(say!("refused-changed-assets"));
        }
        let mut setup =
            RaidSetup::practice(assets, self.floor, Some(self.seed)).map_err(Phrase::verbatim)?;
        if self.mode == RaidMode::Sandbox {
            setup = setup.into_sandbox();
        }
        setup.apply_oaths(&self.oaths, assets);
        (setup.mode, setup.session, setup.difficulty) = (self.mode, self.session, self.difficulty);
        (setup.lore, setup.fort) = (self.lore, self.fort);
        let mut kits = self.kits.into_iter();
        let host = kits.next().unwrap_or_default();
        (setup.loadout, setup.salves, setup.boons, setup.ability) =
            (host.loadout, host.salves, host.boons, host.ability);
        let has_room = kits.all(|kit| setup.add_ally(kit, assets).is_some());
        let is_seated = (1..=setup.allies.len()).contains(&(self.seat as usize));
        match has_room
            && is_seated
            && setup.validate().is_ok()
            && Digest::of(&setup) == self.keys[1]
        {
            true => Ok(setup),
            false => Err(say!("refused-other-raid")),
        }
    }
}

/// The host numbers its raids, so that a late message about one raid is not applied to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RaidNumber(pub u32);
