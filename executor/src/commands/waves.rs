//! `waves`: a hold-out's schedule.

use crate::output::{print_json, print_lines, print_note};
use crate::{files::Files, values, CommandStatus, Failure};
use assets::WaveStream;
use base::{chance::Seed, FloorNumber};
use serde_json::{json, Map};
use shadow_raiders::{WavePlan, TICKS_PER_SECOND};

/// Threat grows without bound, so a late session cannot be listed mob by mob.
const MOST_SPAWNS_LISTED: usize = 100_000;

#[derive(clap::Args)]
pub struct Waves {
    /// The defense session, from 1
    #[arg(long, value_name = "N", value_parser = values::session())]
    session: u32,
    /// The floor whose line-up is used
    #[arg(long, value_name = "F", default_value = "1-1")]
    floor: FloorNumber,
    /// The raid's seed, which picks each mob within its stream
    #[arg(long, value_name = "S", default_value = "0")]
    #[arg(value_parser = values::seed, allow_negative_numbers = true)]
    seed: Seed,
    /// Print it as JSON, mob by mob
    #[arg(long)]
    json: bool,
}

impl Waves {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let assets = files.assets()?;
        let plan = WavePlan::new(&assets, assets.rung(self.floor)?.waves, self.session);
        if self.json {
            self.print_json(&plan)?;
        } else {
            print_lines(self.as_text(&plan))?;
        }
        Ok(CommandStatus::Passed)
    }

    fn print_json(&self, plan: &WavePlan) -> std::io::Result<()> {
        let mut all = plan.spawns(self.seed, self.floor);
        let spawns: Vec<_> = (all.by_ref().take(MOST_SPAWNS_LISTED))
            .map(|it| json!({ "t": it.t, "def": it.def, "door": it.door, "stream": it.stream }))
            .collect();
        let truncated = all.next().is_some();
        if truncated {
            print_note(format!(
                "Only the first {MOST_SPAWNS_LISTED} spawns are listed."
            ));
        }
        let heads = (WaveStream::ALL.iter()).map(|&it| (it.to_string(), json!(plan.heads(it))));
        let costs = (plan.costs.iter()).map(|(entry, cost)| (entry.enemy.to_string(), json!(cost)));
        print_json(json!({
            "session": self.session,
            "budget": plan.budget,
            "duration": plan.duration,
            "strength": plan.strength,
            "costs": Map::from_iter(costs),
            "heads": Map::from_iter(heads),
            "spawns": spawns,
            "truncated": truncated,
        }))
    }

    fn as_text(&self, plan: &WavePlan) -> Vec<String> {
        let Self { session, floor, .. } = self;
        let budget = match plan.budget {
            ..1e15 => format!("{:.2}", plan.budget),
            _ => format!("{:.2e}", plan.budget),
        };
        let duration = plan.duration;
        let mut lines = vec![format!(
            "Session {session} on floor {floor}: a budget of {budget} over {duration} s\n"
        )];
        if !plan.strength.is_usual() {
            let shadow_raiders::Strength { health, attack } = plan.strength;
            lines.push(format!(
                "Its mobs have {health:.2} times their health and {attack:.2} times their attack\n"
            ));
        }
        for &stream in WaveStream::ALL {
            let entries = plan.costs.iter().filter(|(it, _)| it.stream == stream);
            let costs = entries.map(|(it, cost)| format!("{} costs {cost:.2}", it.enemy));
            let costs = Vec::from_iter(costs).join(", ");
            lines.push(format!(
                "{stream:<6}{:>6} heads  {costs}",
                plan.heads(stream)
            ));
        }
        lines.push("\n     t  door  stream  heads".to_owned());
        lines.extend(plan.packets.iter().map(|it| {
            let t = it.due as f32 / TICKS_PER_SECOND as f32;
            let door = json!(it.door);
            let door = door.as_str().unwrap_or_default();
            format!("{t:6.2}  {door:<6}{:<6}{:>7}", it.stream, it.heads)
        }));
        lines
    }
}
