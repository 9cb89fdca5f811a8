//! The gear for a practice raid or the bot: starter gear, chosen pieces, or what a campaign would have by that floor.

use crate::simulate::{Simulation, SimulationError};
use assets::{Assets, Rarity};
use base::{suggest, FloorNumber};
use session::{bot::Policy, profile::Profile};
use shadow_raiders::{Fort, GearItem, Loadout, Project, RaidSetup};
use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

/// Written as `starter`, `campaign`, or either followed by pieces: `campaign,longbow:epic:7`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outfit {
    /// Begins from a campaign's gear, fort and session, and not from the starter's.
    is_from_campaign: bool,
    pieces: Vec<GearItem>,
}

#[derive(Debug, thiserror::Error)]
pub enum OutfitError {
    #[error("`{name}` is not a piece of gear; {advice}")]
    NoSuchPiece { name: String, advice: String },
    #[error(transparent)]
    Campaign(#[from] SimulationError),
}

impl FromStr for Outfit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut outfit = Self::default();
        for word in text.to_lowercase().split(',').map(str::trim) {
            match word {
                "starter" => {}
                "campaign" => outfit.is_from_campaign = true,
                _ => outfit.pieces.push(piece(word).ok_or_else(|| {
                    format!("`{word}` is none of starter, campaign, or a piece such as longbow, longbow:rare or longbow:rare:7")
                })?),
            }
        }
        Ok(outfit)
    }
}

fn piece(word: &str) -> Option<GearItem> {
    let mut parts = word.split(':').map(str::trim);
    let def = parts.next().filter(|it| !it.is_empty())?.into();
    let rarity = |word| {
        Rarity::ALL
            .iter()
            .copied()
            .find(|it| it.to_string() == word)
    };
    let rarity = parts.next().map_or(Some(Rarity::Common), rarity)?;
    let level = parts.next().map_or(Some(1), |it| {
        it.parse().ok().filter(|it| (1..=1000).contains(it))
    })?;
    parts
        .next()
        .is_none()
        .then_some(GearItem { def, rarity, level })
}

/// What a raider brings to a floor.
#[derive(Clone, Debug, PartialEq)]
pub struct Provisions {
    pub loadout: Loadout,
    pub session: u32,
    fort: Fort,
    salves: u32,
}

impl Provisions {
    pub(crate) fn give_to(&self, setup: &mut RaidSetup) {
        (setup.loadout, setup.fort) = (self.loadout.clone(), self.fort.clone());
        (setup.session, setup.salves) = (self.session, self.salves);
    }
}

impl Outfit {
    pub const CAMPAIGN: Self = Self {
        is_from_campaign: true,
        pieces: Vec::new(),
    };

    /// Equips the host of `setup`.
    pub fn apply_to(
        &self,
        setup: &mut RaidSetup,
        project: &Project,
        assets: &Arc<Assets>,
    ) -> Result<(), OutfitError> {
        let provisions = self.provisions(&[setup.warren.floor], project, assets)?;
        provisions.values().for_each(|it| it.give_to(setup));
        Ok(())
    }

    /// What this outfit is on each of `floors`. For `campaign`, the bot first plays one raid on each earlier floor.
    pub fn provisions(
        &self,
        floors: &[FloorNumber],
        project: &Project,
        assets: &Arc<Assets>,
    ) -> Result<BTreeMap<FloorNumber, Provisions>, OutfitError> {
        if let Some(piece) = self.pieces.iter().find(|it| it.def(assets).is_none()) {
            let name = piece.def.to_string();
            let known = assets.gear.keys().map(|it| it.as_str());
            return Err(OutfitError::NoSuchPiece {
                advice: suggest(&name, known),
                name,
            });
        }
        let floors_won = |floor: &FloorNumber| match assets.rung(*floor) {
            Ok(rung) if self.is_from_campaign => rung.step,
            _ => 0,
        };
        let most = floors.iter().map(floors_won).max().unwrap_or(0);
        let profiles = campaign_profiles(most, project, assets)?;
        let on_floor = |floor: &FloorNumber| {
            let profile = &profiles[floors_won(floor) as usize];
            let provisions = Provisions {
                loadout: (self.pieces.iter())
                    .fold(profile.loadout().clone(), |worn, it| worn.with(it, assets)),
                session: profile.session(),
                fort: profile.fort().clone(),
                salves: profile.salves(assets),
            };
            (*floor, provisions)
        };
        Ok(floors.iter().map(on_floor).collect())
    }
}

/// A profile before and after winning each of the first `floors` floors. A lost raid banks nothing and a hold-out drops
/// nothing, so the bot is made unkillable and the hold-outs are cut short.
fn campaign_profiles(
    floors: u32,
    project: &Project,
    assets: &Assets,
) -> Result<Vec<Profile>, SimulationError> {
    const UNKILLABLE: f32 = 1e9;
    let mut eased = assets.clone();
    (eased.config.player.base_hp, eased.config.defense.duration) = (UNKILLABLE, 1.0);
    Simulation::new(project.clone(), eased.into(), Policy::Sneak).profiles_up_to(floors)
}
