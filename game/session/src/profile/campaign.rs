//! The profile, and a raid's life cycle in it: start, suspend, and bank the result.

use super::floor_record::FloorRecord;
use super::history::{RaidRecord, Totals};
use super::mod_use::ModUse;
use super::progress::{LadderEntry, Progress, RemovedFloor};
use super::slots::{KnownSlots, SlotPlace};
use super::visit::Visits;
use super::{asset_ref::AssetRef, refusal::Refusal};
use assets::{Assets, BoonId, DifficultyId, EnemyId, FloorId, MilestoneId, OathId};
use base::{chance::Seed, FloorNumber};
use serde::{Deserialize, Serialize};
use shadow_raiders::{Exit, Fort, GearItem, InvalidSetup, Loadout, Outcome, RaidMode, RaidReport};
use shadow_raiders::{RaidSetup, SetupError, TICKS_PER_SECOND};
use std::collections::BTreeSet;

const HISTORY_LENGTH: usize = 100;

/// One player's campaign. Its methods change memory only; [`super::Store::save`] writes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// How many floors of the present ladder `progress` has cleared.
    pub(super) floors_cleared: u32,
    pub(super) session: u32,
    #[serde(default = "DifficultyId::normal")]
    pub(super) difficulty: DifficultyId,
    pub(super) gold: u32,
    pub(super) blueprints: u32,
    pub(super) salves: u32,
    pub(super) worn: Loadout,
    pub(super) stash: Vec<GearItem>,
    pub(super) fort: Fort,
    pub(super) trader: Vec<GearItem>,
    /// Gear sold since the last raid began, newest first.
    #[serde(default)]
    pub(super) sold: Vec<Sale>,
    pub(super) figures: Totals,
    /// `None` until a raid has banked lore; see [`Self::lore`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) lore: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) oaths: Vec<OathId>,
    pub(super) history: Vec<RaidRecord>,
    #[serde(default)]
    pub(super) progress: Progress,
    #[serde(default)]
    pub(super) slots: KnownSlots,
    /// Pieces in the stash that were worn when their defs were removed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) taken_off: Vec<GearItem>,
    /// The assets that the player has been told are missing.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) missing: BTreeSet<AssetRef>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) raid_floor: Option<RemovedFloor>,
    #[serde(default, skip_serializing_if = "Visits::is_empty")]
    pub visits: Visits,
    /// The creatures that the raider has seen.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) bestiary: BTreeSet<EnemyId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) awaits_tutorial: bool,
    #[serde(default, skip_serializing_if = "ModUse::is_empty")]
    pub(super) mods: ModUse,
    /// The save file stores this separately, so that damage to it does not lose the rest of the profile.
    #[serde(skip)]
    pub(super) suspended: Option<RaidSetup>,
}

/// What banking a raid changed, for its result card.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Banked {
    /// The floor that this win opened.
    pub unlocked: Option<FloorNumber>,
    /// Whether this win cleared the last floor for the first time.
    pub victory: bool,
    pub session_advanced: bool,
    /// Pieces of the haul that went straight into empty slots.
    pub equipped: Vec<GearItem>,
    /// The lore that the raid earned. The next two fields are the boons and camp milestones that it unlocked.
    pub lore: u32,
    pub boons: Vec<BoonId>,
    pub milestones: Vec<MilestoneId>,
}

impl Profile {
    pub fn new(assets: &Assets) -> Self {
        let mut profile = Self {
            floors_cleared: 0,
            session: 1,
            difficulty: DifficultyId::normal(),
            gold: 0,
            blueprints: 0,
            salves: 0,
            worn: Loadout::starter(assets),
            stash: Vec::new(),
            fort: Fort::default(),
            trader: Vec::new(),
            sold: Vec::new(),
            figures: Totals::default(),
            lore: None,
            oaths: Vec::new(),
            history: Vec::new(),
            progress: Progress::on(LadderEntry::all(assets), 0),
            slots: KnownSlots::new(SlotPlace::all(assets)),
            taken_off: Vec::new(),
            missing: BTreeSet::new(),
            raid_floor: None,
            visits: Visits::default(),
            bestiary: BTreeSet::new(),
            awaits_tutorial: true,
            mods: ModUse::new(&assets.mods),
            suspended: None,
        };
        profile.restock(assets, Seed::default());
        profile
    }

    /// Counts only floors that are on the current ladder.
    pub fn floors_cleared(&self) -> u32 {
        self.floors_cleared
    }

    /// The defense session that the next hold-out uses, from 1.
    pub fn session(&self) -> u32 {
        self.session
    }

    pub fn difficulty(&self) -> &DifficultyId {
        &self.difficulty
    }

    /// Applies from the next raid on.
    pub fn set_difficulty(&mut self, difficulty: DifficultyId) {
        self.difficulty = difficulty;
    }

    pub fn gold(&self) -> u32 {
        self.gold
    }

    pub fn blueprints(&self) -> u32 {
        self.blueprints
    }

    pub fn fort(&self) -> &Fort {
        &self.fort
    }

    /// The campaign's running totals, as the victory screen shows them.
    pub fn figures(&self) -> &Totals {
        &self.figures
    }

    /// The latest raids, newest first.
    pub fn history(&self) -> &[RaidRecord] {
        &self.history
    }

    /// The campaign raid that has been started and not yet banked. Begin a raid with this setup to resume it.
    pub fn suspended(&self) -> Option<&RaidSetup> {
        self.suspended.as_ref()
    }

    /// The floor that the campaign continues on. After victory, the last floor.
    pub fn next_floor(&self, assets: &Assets) -> FloorNumber {
        let last = || assets.ladder().last().map(|rung| rung.number);
        self.progress.next().or_else(last).unwrap_or_default()
    }

    pub fn has_reached(&self, assets: &Assets, floor: FloorNumber) -> bool {
        assets.rung(floor).is_ok() && self.progress.is_open(floor)
    }

    pub fn has_cleared(&self, floor: FloorNumber) -> bool {
        self.progress.is_cleared(floor)
    }

    pub fn record_on(&self, floor: FloorNumber) -> FloorRecord {
        self.progress.record_on(floor)
    }

    pub fn has_met(&self, creature: &EnemyId) -> bool {
        self.bestiary.contains(creature)
    }

    pub fn meet(&mut self, creature: &EnemyId) {
        if !self.has_met(creature) {
            self.bestiary.insert(creature.clone());
        }
    }

    /// Whether playing should begin with the tutorial.
    pub fn is_tutorial_due(&self, assets: &Assets) -> bool {
        self.awaits_tutorial
            && self.history.is_empty()
            && self.suspended.is_none()
            && assets.tutorial().is_some()
    }

    /// Call once the tutorial has been won or skipped.
    pub fn end_tutorial(&mut self) {
        self.awaits_tutorial = false;
    }

    pub fn is_victorious(&self, assets: &Assets) -> bool {
        self.floors_cleared as usize >= assets.ladder().count()
    }

    /// Starts a campaign raid, which counts as suspended until it is banked.
    /// The game rolls `seed` itself. A seed that a player chooses goes to [`Self::practice_raid`].
    pub fn start_raid(
        &mut self,
        assets: &Assets,
        floor: FloorNumber,
        seed: Option<Seed>,
    ) -> Result<RaidSetup, Refusal> {
        if self.suspended.is_some() {
            return Err(Refusal::RaidSuspended);
        }
        let mut setup = self.practice_raid(assets, floor, seed)?;
        if !self.has_reached(assets, floor) {
            return Err(Refusal::NotReached(floor));
        }
        setup.mode = RaidMode::Campaign;
        self.salves = setup.salves;
        self.sold.clear();
        self.mods.note_raid();
        self.set_current_raid(setup.clone());
        Ok(setup)
    }

    /// A raid with this profile's gear, fort and session that banks nothing.
    pub fn practice_raid(
        &self,
        assets: &Assets,
        floor: FloorNumber,
        seed: Option<Seed>,
    ) -> Result<RaidSetup, SetupError> {
        let mut setup = RaidSetup::practice(assets, floor, seed)?;
        setup.loadout = self.worn.clone();
        setup.fort = self.fort.clone();
        setup.session = self.session;
        setup.difficulty = self.difficulty.clone();
        setup.salves = self.salves(assets);
        setup.lore = self.lore_for_offers(assets);
        setup.apply_oaths(&self.oaths, assets);
        Ok(setup)
    }

    /// Makes `raid` the raid under way, without checking its floor or its party.
    pub fn set_current_raid(&mut self, raid: RaidSetup) {
        if self.suspended.is_none() {
            self.slots.index_for_raid();
        }
        self.suspended = Some(raid);
    }

    /// Stores the campaign raid's current state and keeps its buildings. Any other raid is ignored.
    /// On an error the raid stays as it was last suspended.
    pub fn suspend(&mut self, raid: RaidSetup) -> Result<(), InvalidSetup> {
        if self.is_under_way(raid.mode, raid.warren.floor, raid.warren.seed) {
            raid.validate()?;
            self.slots.copy_from_raid(&raid.fort, &mut self.fort);
            self.suspended = Some(raid);
        }
        Ok(())
    }

    /// Gives up the suspended raid, which counts as a death.
    pub fn abandon(&mut self, assets: &Assets) -> Option<RaidReport> {
        let raid = self.suspended.clone()?;
        let (ticks, raider) = (raid.saved_ticks(), raid.saved_host());
        let salves = raider.as_ref().map_or(raid.salves, |it| it.salves);
        let raider = raider.unwrap_or_default();
        let report = RaidReport {
            floor: raid.warren.floor,
            seed: raid.warren.seed,
            mode: raid.mode,
            outcome: Outcome::Abandoned,
            seconds: ticks as f32 / TICKS_PER_SECOND as f32,
            haul: raider.haul,
            fort: raid.fort,
            salves,
            goals: Vec::new(),
            stealth: Default::default(),
            tally: raider.tally,
        };
        self.bank(assets, &report);
        Some(report)
    }

    /// Ends a raid. Only the campaign raid under way is banked, so a haul counts once;
    /// a practice raid leaves a line in the history and nothing else.
    pub fn bank(&mut self, assets: &Assets, report: &RaidReport) -> Banked {
        let counts = self.is_under_way(report.mode, report.floor, report.seed);
        let begun = self.suspended.as_ref().filter(|_| counts);
        let (difficulty, oaths) = begun.map_or((&self.difficulty, &self.oaths), |it| {
            (&it.difficulty, &it.oaths)
        });
        let (difficulty, oaths) = (difficulty.clone(), oaths.clone());
        let removed = self.raid_floor.take_if(|_| counts);
        let floor = match &removed {
            Some(removed) => removed.id.clone(),
            None => self.progress.id_of(report.floor).cloned(),
        };
        if counts || report.mode == RaidMode::Practice {
            self.add_to_history(report, floor.clone(), &difficulty, &oaths);
        }
        if !counts {
            return Banked::default();
        }
        self.mods.note_raid();
        if let Some(id) = &floor {
            self.progress.improve_record(id, FloorRecord::of(report));
        }
        let new_floor = floor.filter(|id| match removed {
            Some(_) => !self.progress.has_won_on(id),
            None => !self.has_cleared(report.floor),
        });
        let lore = self.lore_earned(assets, report, &oaths, new_floor.is_some());
        self.suspended = None;
        self.slots.copy_from_raid(&report.fort, &mut self.fort);
        let banked = self.bank_with_lore(assets, report, lore, |profile| match report.outcome {
            Outcome::Extracted(exit) => profile.bank_win(assets, report, exit, new_floor),
            Outcome::Died { .. } | Outcome::Abandoned => {
                // Salves found on the floor are lost with the haul; those brought along are not.
                profile.salves = profile.salves.min(report.salves);
                Banked::default()
            }
        });
        let in_use = self.assets_in_use();
        self.missing.retain(|it| in_use.contains(it));
        banked
    }

    pub(super) fn add_to_history(
        &mut self,
        report: &RaidReport,
        floor_id: Option<FloorId>,
        difficulty: &DifficultyId,
        oaths: &[OathId],
    ) {
        self.history.insert(
            0,
            RaidRecord {
                floor_id,
                difficulty: difficulty.clone(),
                oaths: oaths.to_vec(),
                ..RaidRecord::of(report)
            },
        );
        self.history.truncate(HISTORY_LENGTH);
    }

    /// Adds a raid's lore and totals, calls `bank` for the rest, and reports the boons and milestones unlocked.
    pub(super) fn bank_with_lore(
        &mut self,
        assets: &Assets,
        report: &RaidReport,
        lore: u32,
        bank: impl FnOnce(&mut Self) -> Banked,
    ) -> Banked {
        let knew = Vec::from_iter(self.known_boons(assets));
        let stood = Vec::from_iter(self.milestones(assets).cloned());
        let earned = self.lore_for_offers(assets);
        self.lore = earned.map(|it| it.saturating_add(lore)).or(self.lore);
        self.figures.add(report);
        let banked = bank(self);
        Banked {
            lore,
            boons: self
                .known_boons(assets)
                .filter(|it| !knew.contains(it))
                .cloned()
                .collect(),
            milestones: self
                .milestones(assets)
                .filter(|it| !stood.contains(it))
                .cloned()
                .collect(),
            ..banked
        }
    }

    /// Stores a recording's file name in the newest history entry.
    pub fn set_last_recording(&mut self, file_name: &str) {
        if let Some(newest) = self.history.first_mut() {
            newest.recording = Some(file_name.to_owned());
        }
    }

    fn bank_win(
        &mut self,
        assets: &Assets,
        report: &RaidReport,
        exit: Exit,
        new_floor: Option<FloorId>,
    ) -> Banked {
        self.salves = report.salves;
        let session_advanced = exit == Exit::Spikes;
        self.session = self.session.saturating_add(session_advanced.into());
        new_floor.into_iter().for_each(|id| self.progress.clear(id));
        let climbed = self.progress.count() > self.floors_cleared;
        self.floors_cleared = self.progress.count();
        let victory = climbed && self.is_victorious(assets);
        Banked {
            unlocked: (climbed && !victory).then(|| self.next_floor(assets)),
            victory,
            session_advanced,
            ..self.bank_haul(assets, report)
        }
    }

    pub(super) fn bank_haul(&mut self, assets: &Assets, report: &RaidReport) -> Banked {
        self.gold = self.gold.saturating_add(report.haul.gold);
        self.blueprints = self.blueprints.saturating_add(report.haul.blueprints);
        let equipped = self.add_gear(assets, report.haul.gear.clone());
        self.restock(assets, report.seed);
        Banked {
            equipped,
            ..Default::default()
        }
    }

    fn is_under_way(&self, mode: RaidMode, floor: FloorNumber, seed: Seed) -> bool {
        self.suspended
            .as_ref()
            .is_some_and(|it| (it.mode, it.warren.floor, it.warren.seed) == (mode, floor, seed))
    }
}

/// A piece of gear that was sold. It can be bought back for the same price.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sale {
    pub item: GearItem,
    pub gold: u32,
}
