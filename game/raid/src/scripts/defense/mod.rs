//! The extraction finale: the pad and its phases, the waves, and the fort.

mod building;
mod census;
mod deal;
mod finale;
mod fitting;
mod infantry;
mod offer;
mod strength;
mod wave_mob;
mod waves;

pub use building::Building;
pub use deal::{Deal, Offer};
pub(crate) use finale::{plan as coming_wave, Finale};
pub(crate) use infantry::Infantry;
pub use strength::Strength;
pub use wave_mob::WaveMob;
pub(crate) use waves::Packet;
pub use waves::WavePlan;
