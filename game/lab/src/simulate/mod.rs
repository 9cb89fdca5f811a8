//! The bot plays many raids without a window: one floor on all cores, or a whole campaign.

mod boons;
mod lan;
mod places;
mod summary;

pub use boons::BoonRecord;
pub use lan::{BotGuest, BotHost, Step};
pub use places::{Place, RaidTime, RoomRecord, Spot, Trail};
pub use summary::{wilson, BotRun, Ending, Summary};

use crate::{outfit::Provisions, progress::Progress};
use assets::{Assets, BoonId, DifficultyId, SkillDef};
use base::{chance::Seed, grid::Cell, FloorNumber};
use rayon::prelude::*;
use session::bot::{choose_floor, prepare_at_camp, Bot, Policy, Variation};
use session::profile::{Profile, Refusal, Store, StoreError};
use session::replay::Recording;
use session::server_url::ServerUrl;
use shadow_raiders::lab::{Rig, RigError};
use shadow_raiders::{ActorId, InvalidSetup, Loadout, Project, Raid, RaidMode, RaidReport, DT};
use shadow_raiders::{RaidSetup, Seat, SetupError, Viewpoint, TICKS_PER_SECOND};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A raid counts as stuck after this long plus the duration of its hold-out.
const STUCK_AFTER_SECONDS: f32 = 900.0;

#[derive(Debug, thiserror::Error)]
pub enum SimulationError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Camp(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("no temporary folder to save into: {0}")]
    Scratch(#[from] std::io::Error),
    #[error("{0}")]
    Network(String),
    #[error("floor {floor}, seed {}: {fault}", seed.0)]
    Raid {
        floor: FloorNumber,
        seed: Seed,
        fault: RaidFault,
    },
}

/// An error during a raid. It always means a bug in the game, never bad play by the bot.
#[derive(Debug, thiserror::Error)]
pub enum RaidFault {
    #[error(transparent)]
    Rig(#[from] RigError),
    #[error("actor {} is inside a wall at tick {tick}", who.0)]
    InsideWall { who: ActorId, tick: u32 },
    #[error("it could not be suspended: {0}")]
    InvalidSetup(#[from] InvalidSetup),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("it was suspended, and did not come back out of the save")]
    Lost,
}

#[derive(Clone, Debug)]
pub struct Simulation {
    pub project: Project,
    pub assets: Arc<Assets>,
    pub policy: Policy,
    pub variation: Variation,
    /// The bot's skill level. `None` means perfect play.
    pub skill: Option<Arc<SkillDef>>,
    /// If `None`, a campaign keeps its own difficulty and a single floor uses normal.
    pub difficulty: Option<DifficultyId>,
    /// The first raid's seed; each further raid takes the next number.
    pub seed: Seed,
    /// For a floor, how many raids; for a campaign, how many at most.
    pub runs: u32,
    /// The defense session. Not used in a campaign.
    pub session: u32,
    /// The gear worn. Not used in a campaign.
    pub loadout: Loadout,
    /// For the floors that it lists, what the raider brings in place of `session` and `loadout`.
    pub provisions: BTreeMap<FloorNumber, Provisions>,
    /// Builds every raid's map from this seed. The raids then differ only in their dice: patrols, loot and the bot's slips.
    pub map_seed: Option<Seed>,
    /// The boons that each raid of a floor begins with.
    pub boons: Vec<BoonId>,
    /// Raiders besides the host, each a bot with the same kit. Not used in a campaign.
    pub allies: u32,
    /// Saves, exits and resumes this often, in seconds of play.
    pub suspend_every: Option<f32>,
    /// Keeps a recording in the first run of a floor, or the last of a campaign.
    pub records: bool,
    /// The server that relays for a host's guests.
    pub relay: Option<ServerUrl>,
}

/// The store and profile that a suspended raid is saved to.
struct Save<'a> {
    store: &'a mut Store,
    profile: &'a mut Profile,
}

impl Simulation {
    /// One raid from seed 1 with starter gear, at session 1.
    pub fn new(project: Project, assets: Arc<Assets>, policy: Policy) -> Self {
        let loadout = Loadout::starter(&assets);
        Self {
            project,
            assets,
            policy,
            variation: Variation::default(),
            skill: None,
            difficulty: None,
            seed: Seed(1),
            runs: 1,
            session: 1,
            loadout,
            provisions: BTreeMap::new(),
            map_seed: None,
            boons: Vec::new(),
            allies: 0,
            suspend_every: None,
            records: false,
            relay: None,
        }
    }

    fn nth_seed(&self, index: u32) -> Seed {
        Seed(self.seed.0.wrapping_add(index.into()))
    }

    /// Raids one floor, with no profile. Cancelling returns the raids that were finished.
    pub fn floor(
        &self,
        floor: FloorNumber,
        progress: &Progress,
    ) -> Result<Vec<BotRun>, SimulationError> {
        self.floors(&[floor], progress)
    }

    /// Like [`Self::floor`], for several floors. The results are in the order of `floors`.
    pub fn floors(
        &self,
        floors: &[FloorNumber],
        progress: &Progress,
    ) -> Result<Vec<BotRun>, SimulationError> {
        progress.begin(u64::from(self.runs) * floors.len() as u64);
        self.play_floors(floors, progress)
    }

    /// Like [`Self::floors`], as one part of a job whose progress has begun already.
    pub(crate) fn play_floors(
        &self,
        floors: &[FloorNumber],
        progress: &Progress,
    ) -> Result<Vec<BotRun>, SimulationError> {
        let jobs = floors.par_iter().flat_map(|&floor| {
            (0..self.runs)
                .into_par_iter()
                .map(move |index| (floor, index))
        });
        let run = |(floor, index)| {
            let run = self.run_raid(floor, self.nth_seed(index), self.records && index == 0);
            progress.advance();
            run
        };
        jobs.filter(|_| !progress.is_cancelled()).map(run).collect()
    }

    /// Plays one raid of a floor again and records it. The bot plays it exactly as before.
    pub fn record(&self, floor: FloorNumber, seed: Seed) -> Result<BotRun, SimulationError> {
        self.run_raid(floor, seed, true)
    }

    fn set_up(&self, floor: FloorNumber, seed: Seed, allies: u32) -> Result<RaidSetup, SetupError> {
        let mut setup = RaidSetup::practice(&self.assets, floor, self.map_seed.or(Some(seed)))?;
        if self.map_seed.is_some() {
            setup.warren.seed = seed;
        }
        (setup.mode, setup.session, setup.loadout) =
            (RaidMode::Campaign, self.session, self.loadout.clone());
        if let Some(provisions) = self.provisions.get(&floor) {
            provisions.give_to(&mut setup);
        }
        setup.boons.clone_from(&self.boons);
        setup.difficulty = self.difficulty.clone().unwrap_or(setup.difficulty);
        for _ in 0..allies {
            setup.add_ally(setup.kit_of(Seat::Host), &self.assets);
        }
        Ok(setup)
    }

    fn bot_in(&self, seat: Seat, setup: &RaidSetup) -> Bot {
        Bot::in_seat(seat, self.policy, &setup.warren)
            .with_skill(self.skill.clone())
            .with_variation(self.variation)
    }

    /// `None` until the raid has ended or is stuck.
    fn ending(&self, raid: &Viewpoint) -> Option<RaidReport> {
        let limit = STUCK_AFTER_SECONDS + self.assets.config.defense.duration;
        raid.report()
            .or_else(|| (raid.seconds() >= limit).then(|| raid.abandon()))
    }

    fn run_raid(
        &self,
        floor: FloorNumber,
        seed: Seed,
        records: bool,
    ) -> Result<BotRun, SimulationError> {
        let setup = self.set_up(floor, seed, self.allies)?;
        if self.suspend_every.is_none() {
            return Ok(self.play(setup, None, records)?.0);
        }
        let folder = tempfile::tempdir()?;
        let (mut store, mut loaded) = Store::open(folder.path(), &self.assets)?;
        loaded.profile.set_current_raid(setup.clone());
        Ok(self
            .play(
                setup,
                Some(Save {
                    store: &mut store,
                    profile: &mut loaded.profile,
                }),
                records,
            )?
            .0)
    }

    /// Plays a profile's campaign until victory, saving as the game does. A suspended raid is finished first.
    pub fn campaign(
        &self,
        store: &mut Store,
        profile: &mut Profile,
        progress: &Progress,
    ) -> Result<Vec<BotRun>, SimulationError> {
        let assets = &*self.assets;
        progress.begin(
            assets
                .ladder()
                .count()
                .saturating_sub(profile.floors_cleared() as usize) as u64,
        );
        let mut runs: Vec<BotRun> = Vec::new();
        while runs.len() < self.runs as usize
            && (profile.suspended().is_some() || !profile.is_victorious(assets))
            && !progress.is_cancelled()
        {
            let setup = match profile.suspended() {
                Some(setup) => setup.clone(),
                None => self.start_next_raid(profile)?,
            };
            store.save(profile)?;
            let (run, report) = self.play(setup, Some(Save { store, profile }), self.records)?;
            let cleared = profile.floors_cleared();
            profile.bank(assets, &report);
            store.save(profile)?;
            (cleared..profile.floors_cleared()).for_each(|_| progress.advance());
            runs.last_mut()
                .into_iter()
                .for_each(|earlier| earlier.recording = None);
            runs.push(run);
        }
        Ok(runs)
    }

    /// Outfits a profile, and starts the raid that the bot would go on next.
    fn start_next_raid(&self, profile: &mut Profile) -> Result<RaidSetup, Refusal> {
        let assets = &*self.assets;
        self.difficulty
            .iter()
            .for_each(|it| profile.set_difficulty(it.clone()));
        prepare_at_camp(profile, assets)?;
        let seed = self.nth_seed(profile.figures().raids);
        profile.start_raid(assets, choose_floor(profile, assets), Some(seed))
    }

    /// Plays a new campaign like [`Self::campaign`], but saves nothing. Returns each raid's setup and result.
    pub fn unsaved_campaign(&self) -> Result<Vec<(RaidSetup, BotRun)>, SimulationError> {
        let (mut profile, mut raids) = (Profile::new(&self.assets), Vec::new());
        while raids.len() < self.runs as usize && !profile.is_victorious(&self.assets) {
            let setup = self.start_next_raid(&mut profile)?;
            let (run, report) = self.play(setup.clone(), None, false)?;
            profile.bank(&self.assets, &report);
            raids.push((setup, run));
        }
        Ok(raids)
    }

    /// Plays one raid just as it is set up.
    pub fn raid(&self, setup: RaidSetup) -> Result<BotRun, SimulationError> {
        Ok(self.play(setup, None, false)?.0)
    }

    /// A new profile, and that profile after one raid on each of the first `floors` floors, with its best gear equipped.
    pub(crate) fn profiles_up_to(&self, floors: u32) -> Result<Vec<Profile>, SimulationError> {
        let (assets, mut profile) = (&*self.assets, Profile::new(&self.assets));
        let mut profiles = vec![profile.clone()];
        for index in 0..floors {
            let setup = profile.start_raid(
                assets,
                profile.next_floor(assets),
                Some(self.nth_seed(index)),
            )?;
            profile.bank(assets, &self.play(setup, None, false)?.1);
            prepare_at_camp(&mut profile, assets)?;
            profiles.push(profile.clone());
        }
        Ok(profiles)
    }

    fn play(
        &self,
        setup: RaidSetup,
        save: Option<Save>,
        records: bool,
    ) -> Result<(BotRun, RaidReport), SimulationError> {
        let (floor, seed) = (setup.warren.floor, setup.warren.seed);
        self.play_out(setup, save, records)
            .map_err(|fault| SimulationError::Raid { floor, seed, fault })
    }

    fn play_out(
        &self,
        mut setup: RaidSetup,
        mut save: Option<Save>,
        records: bool,
    ) -> Result<(BotRun, RaidReport), RaidFault> {
        let bot_in = |seat| self.bot_in(seat, &setup);
        let mut bot = bot_in(Seat::Host);
        let mut allies =
            Vec::from_iter(setup.party().skip(1).map(|(seat, _)| (seat, bot_in(seat))));
        let mut watch = summary::EventCounts::default();
        let stint = self
            .suspend_every
            .filter(|_| save.is_some())
            .map_or(u32::MAX, |seconds| ((seconds / DT).round() as u32).max(1));
        loop {
            let mut recording = records.then(|| Recording::start(&self.assets, &setup));
            let mut rig = Rig::new(&self.project, self.assets.clone(), setup)?;
            for _ in 0..stint {
                for (seat, ally) in &mut allies {
                    let intent = ally.intent(&rig.raid());
                    (recording.iter_mut()).for_each(|it| it.record_intent(*seat, intent));
                    rig.set_intent_of(*seat, intent);
                }
                let intent = bot.intent(&rig.raid());
                (recording.iter_mut()).for_each(|it| it.record_intent(Seat::Host, intent));
                let events = rig.tick_rules(intent)?;
                let raid = rig.raid();
                watch.count_events(&raid, &events);
                recording.iter_mut().for_each(|it| it.record_result(&raid));
                check_walls(&raid)?;
                if let Some(report) = self.ending(&raid.host()) {
                    return Ok((BotRun::of(&raid.host(), &report, watch, recording), report));
                }
            }
            setup =
                self.save_and_resume(rig.raid().suspend(), save.as_mut().ok_or(RaidFault::Lost)?)?;
        }
    }

    /// Returns the raid as read back from disk, not the copy in memory.
    fn save_and_resume(
        &self,
        suspended: RaidSetup,
        save: &mut Save,
    ) -> Result<RaidSetup, RaidFault> {
        save.profile.suspend(suspended)?;
        save.store.save(save.profile)?;
        *save.profile = Store::peek(save.store.folder(), &self.assets)?.profile;
        save.profile.suspended().cloned().ok_or(RaidFault::Lost)
    }
}

/// Fails if an actor is inside a wall. Six checks a second suffice, because nothing leaves a wall faster.
fn check_walls(raid: &Raid) -> Result<(), RaidFault> {
    if !raid.ticks().is_multiple_of(TICKS_PER_SECOND / 6) {
        return Ok(());
    }
    let bodies = raid
        .enemies()
        .map(|it| &it.body)
        .chain(raid.wave_mobs().map(|it| &it.body))
        .chain(raid.infantry().map(|it| &it.body));
    let mut places = bodies
        .chain(raid.raiders().map(|it| &it.body))
        .map(|body| (body.id, body.at, body.is_alive()))
        .chain(raid.pickups().map(|it| (it.id, it.at, false)));
    // A door waits for the living, but shuts on a corpse or a pickup.
    let is_in_a_door = |at| raid.doors().any(|it| Cell::at(it.at) == Cell::at(at));
    match places
        .find(|&(_, at, lives)| raid.grid().is_wall(Cell::at(at)) && (lives || !is_in_a_door(at)))
    {
        Some((who, ..)) => Err(RaidFault::InsideWall {
            who,
            tick: raid.ticks(),
        }),
        None => Ok(()),
    }
}
