//! The creatures. Each is one function that paints it in any [`rig::Pose`], facing right.

mod beasts;
mod goblinkin;
mod infantry;
mod nest;
pub mod raider;
pub mod rig;
mod spawn;
mod spirits;
mod undead;

use crate::sheet::Sheet;
pub use goblinkin::goblin_head;
pub use infantry::helmeted_head;
pub use nest::nest;
use rig::actor;
pub use spawn::swarm;

pub fn sheets() -> Vec<Sheet> {
    vec![
        raider::sheet(),
        actor("spider", beasts::spider),
        actor("hound", beasts::hound),
        actor("goblin", goblinkin::goblin),
        actor("rocketeer", goblinkin::rocketeer),
        actor("bombardier", goblinkin::bombardier),
        actor("skeleton", undead::skeleton),
        actor("warden", undead::warden),
        actor("emberball", spirits::emberball),
        actor("sentinel", spirits::sentinel),
        nest::sheet(),
        actor("swarm", spawn::swarm),
        actor("grunt", spawn::grunt),
        actor("runner", spawn::runner),
        actor("brute", spawn::brute),
        actor("infantry", infantry::infantry),
    ]
}
