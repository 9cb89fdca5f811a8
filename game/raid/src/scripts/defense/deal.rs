//! What buying at a build slot would do.

use crate::{model::Refusal, setup::SlotId};
use assets::BuildingKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub slot: SlotId,
    pub kind: BuildingKind,
    /// The building's level after the purchase, or its current level if that is the highest.
    pub level: u32,
    /// The timber still to pay.
    pub cost: u32,
    pub deal: Result<Deal, Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Build,
    Restore,
    /// Pays this much timber toward a level that costs more than one floor provides.
    PartPay(u32),
}
