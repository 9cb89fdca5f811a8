//! Projectiles, short-lived effects and the corruption.

mod bursts;
mod corruption;
mod shots;

use crate::sheet::Sheet;

pub fn sheets() -> Vec<Sheet> {
    [shots::sheets(), bursts::sheets(), corruption::sheets()].into_iter().flatten().collect()
}
