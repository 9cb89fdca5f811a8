//! The flags that say how the bot plays and what it brings. `simulate` and `tune` share them.

use crate::{files::Files, values, Failure};
use assets::{Assets, GearId, GearSlot, Rarity, SkillDef};
use base::{chance::Seed, FloorNumber};
use lab::{Outfit, Simulation};
use session::bot::Policy;
use shadow_raiders::GearItem;

const MAX_RUNS: i64 = 100_000;

#[derive(clap::Args)]
pub struct BotFlags {
    /// The first raid's seed; each further raid takes the next number
    #[arg(long, value_name = "S", default_value = "1")]
    #[arg(value_parser = values::seed, allow_negative_numbers = true)]
    seed: Seed,
    /// Raids to play; for a campaign, at most; when tuning, at each value [default: 1, 100 for a campaign, 40 when tuning]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_RUNS))]
    runs: Option<u32>,
    /// The defense session, from 1 [default: 1, or the campaign's with --gear campaign]
    #[arg(long, value_name = "N", value_parser = values::session())]
    session: Option<u32>,
    /// How the bot plays: sneak, ghost, brawl, rush, idle or circle
    #[arg(long, default_value_t)]
    pub policy: Policy,
    /// Whose limits it plays within: novice, casual, expert or perfect
    #[arg(long, default_value = SkillDef::PERFECT)]
    pub skill: String,
    /// gentle, normal or harsh [default: a campaign's own, or normal]
    #[arg(long)]
    difficulty: Option<String>,
    /// What to wear: starter, campaign (its gear, fort and session by then), or pieces as in campaign,longbow:rare:7
    #[arg(long, value_name = "GEAR")]
    gear: Option<Outfit>,
    /// Carry this weapon, such as longbow
    #[arg(long, value_name = "ID")]
    weapon: Option<String>,
    /// Begin each raid with this boon; repeat it for more
    #[arg(long, value_name = "ID")]
    boon: Vec<String>,
    /// Raiders in the party, each a bot with the same kit [default: 1, or 2 with --host]
    #[arg(long, value_name = "N", value_parser = values::players())]
    players: Option<u32>,
}

impl BotFlags {
    /// `runs` and `players` apply if their flags are absent.
    pub fn simulation(
        &self,
        files: &Files,
        floor: Option<FloorNumber>,
        runs: u32,
        players: u32,
    ) -> Result<Simulation, Failure> {
        let mut it = Simulation::new(files.project.clone(), files.assets()?.into(), self.policy);
        let assets = &it.assets.clone();
        it.skill = assets.skill(&self.skill)?;
        it.difficulty = (self.difficulty.as_deref())
            .map(|name| assets.find_difficulty(name))
            .transpose()?;
        it.seed = self.seed;
        it.runs = self.runs.unwrap_or(runs);
        it.allies = self.players.unwrap_or(players) - 1;
        it.boons = (self.boon.iter())
            .map(|name| assets.find_boon(name))
            .collect::<Result<_, _>>()?;
        if let Some((outfit, floor)) = self.gear.as_ref().zip(floor) {
            it.provisions = outfit.provisions(&[floor], &files.project, assets)?;
        }
        let weapon = (self.weapon.as_deref())
            .map(|name| weapon(name, assets))
            .transpose()?;
        let provided = it
            .provisions
            .values_mut()
            .map(|it| (&mut it.session, &mut it.loadout));
        for (session, loadout) in provided.chain([(&mut it.session, &mut it.loadout)]) {
            *session = self.session.unwrap_or(*session);
            if let Some(weapon) = &weapon {
                *loadout = loadout.with(weapon, assets);
            }
        }
        Ok(it)
    }
}

fn weapon(name: &str, assets: &Assets) -> Result<GearItem, String> {
    let weapons = assets
        .gear
        .iter()
        .filter(|(_, def)| def.slot == GearSlot::Weapon);
    let weapons: Vec<_> = weapons.map(|(id, _)| id.as_str()).collect();
    let id = GearId::from(name);
    if !weapons.contains(&id.as_str()) {
        return Err(format!(
            "`{name}` is not a weapon; allowed: {}",
            weapons.join(", ")
        ));
    }
    Ok(GearItem::new(id, Rarity::Common))
}
