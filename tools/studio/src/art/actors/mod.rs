//! The creatures. Each is one function that paints it in any [`rig::Pose`], facing right.

mod ash_stalker;
mod beasts;
mod cinderfolk;
mod goblinkin;
mod infantry;
mod keepers;
mod mossback;
mod nest;
mod ossuarch;
mod pests;
pub mod raider;
pub mod rig;
mod siege;
mod skirmishers;
mod spawn;
mod spirits;
mod tomb;
mod undead;
mod woodfolk;

use crate::sheet::Sheet;
pub use ash_stalker::claws;
pub use goblinkin::goblin_head;
pub use infantry::helmeted_head;
pub use mossback::tusk;
pub use nest::nest;
pub use ossuarch::{crozier, mitre};
use rig::{actor, boss};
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
        actor("elder_swarm", spawn::elder_swarm),
        actor("slinger", skirmishers::slinger),
        actor("hurler", skirmishers::hurler),
        actor("wolf", skirmishers::wolf),
        actor("wraith", skirmishers::wraith),
        actor("bone_ram", siege::bone_ram),
        actor("cinderling", siege::cinderling),
        actor("slag_golem", siege::slag_golem),
        actor("scout", woodfolk::scout),
        actor("owl", woodfolk::owl),
        actor("listener", tomb::listener),
        tomb::sleeper_sheet(),
        actor("lamplighter", cinderfolk::lamplighter),
        actor("salamander", cinderfolk::salamander),
        actor("shaman", keepers::shaman),
        actor("beater", keepers::beater),
        actor("mourner", keepers::mourner),
        actor("rearguard", keepers::rearguard),
        actor("magpie", pests::magpie),
        actor("shrieker", pests::shrieker),
        boss("mossback", mossback::mossback),
        boss("ossuarch", ossuarch::ossuarch),
        boss("ash_stalker", ash_stalker::ash_stalker),
        actor("infantry", infantry::infantry),
    ]
}
