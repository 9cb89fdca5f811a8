//! What buying at a build slot would do.

use crate::{model::Refusal, setup::SlotId};
use assets::BuildingKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub slot: SlotId,
    pub kind: BuildingKind,
    /// The level that would stand afterwards, or that stands if it is the highest.
    pub level: u32,
    /// Planks still owed for it.
    pub cost: u32,
    pub deal: Result<Deal, Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Build,
    Restore,
    /// Pays this many planks toward a level that costs more than a floor holds.
    PartPay(u32),
}
