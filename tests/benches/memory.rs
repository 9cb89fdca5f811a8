//! Resident memory over 200 headless raids in one process. It reads `/proc`, so it needs Linux.

use base::chance::Seed;
use lab::Simulation;
use session::bot::Policy;
use shadow_raiders::Project;
use std::sync::Arc;
use test_support::megabytes;

const RAIDS: u64 = 200;
const RAIDS_PER_READING: u64 = 40;

fn main() {
    let project = Project::at(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let assets = Arc::new(project.load_assets().unwrap());
    let floors: Vec<_> = assets.ladder().map(|rung| rung.number).collect();
    let simulation = Simulation::new(project, assets, Policy::Brawl);
    for (raid, &floor) in (1..=RAIDS).zip(floors.iter().cycle()) {
        simulation.record(floor, Seed(raid)).unwrap();
        if raid == 1 || raid % RAIDS_PER_READING == 0 {
            let Some((now, peak)) = megabytes("VmRSS:").zip(megabytes("VmHWM:")) else {
                return println!("this system does not report resident memory");
            };
            println!("after raid {raid:3}: {now:.1} MB resident, {peak:.1} MB at most");
        }
    }
}
