//! The gear for a practice raid: starter gear, chosen pieces, or what a campaign would have by that floor.

use crate::simulate::{Simulation, SimulationError};
use assets::{Assets, Rarity};
use base::{suggest, FloorNumber};
use session::{bot::Policy, profile::Profile};
use shadow_raiders::{GearItem, Project, RaidSetup};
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

impl Outfit {
    /// Equips the host of `setup`. For `campaign`, the bot first plays one raid on each earlier floor.
    pub fn apply_to(
        &self,
        setup: &mut RaidSetup,
        project: &Project,
        assets: &Arc<Assets>,
    ) -> Result<(), OutfitError> {
        if let Some(piece) = self.pieces.iter().find(|it| it.def(assets).is_none()) {
            let name = piece.def.to_string();
            let known = assets.gear.keys().map(|it| it.as_str());
            return Err(OutfitError::NoSuchPiece {
                advice: suggest(&name, known),
                name,
            });
        }
        if self.is_from_campaign {
            let profile = profile_at_floor(setup.warren.floor, project, assets)?;
            (setup.loadout, setup.fort) = (profile.loadout().clone(), profile.fort().clone());
            (setup.session, setup.salves) = (profile.session(), profile.salves(assets));
        }
        for piece in &self.pieces {
            setup.loadout = setup.loadout.with(piece, assets);
        }
        Ok(())
    }
}

/// A profile that has won each floor below `floor` once. A lost raid banks nothing and a hold-out drops
/// nothing, so the bot is made unkillable and the hold-outs are cut short.
fn profile_at_floor(
    floor: FloorNumber,
    project: &Project,
    assets: &Assets,
) -> Result<Profile, SimulationError> {
    const UNKILLABLE: f32 = 1e9;
    let mut eased = assets.clone();
    (eased.config.player.base_hp, eased.config.defense.duration) = (UNKILLABLE, 1.0);
    let floors_below = assets.rung(floor).map_or(0, |rung| rung.step);
    Simulation::new(project.clone(), eased.into(), Policy::Sneak).profile_after(floors_below)
}
