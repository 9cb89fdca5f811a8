//! `tune`: the bot's win rate at each value of one key, and the value that meets a target.

use super::bot_flags::BotFlags;
use crate::output::{print_json, print_lines, with_progress_bar};
use crate::{files::Files, CommandStatus, Failure};
use base::FloorNumber;
use lab::{parse_win_rate, Tuning, MAX_TUNING_STEPS};
use serde_json::json;

const USUAL_RUNS: u32 = 40;

#[derive(clap::Args)]
pub struct Tune {
    /// Raid this floor
    #[arg(long, value_name = "F")]
    floor: FloorNumber,
    /// The key, written as in a scenario's pin: "mossback.enemy: hp", or "combat.aim_time" for game.config
    #[arg(long)]
    key: String,
    /// The lowest value
    #[arg(long, value_name = "A", allow_negative_numbers = true)]
    from: f64,
    /// The highest value
    #[arg(long, value_name = "B", allow_negative_numbers = true)]
    to: f64,
    /// How many values to try, the two ends included
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=i64::from(MAX_TUNING_STEPS)))]
    steps: u32,
    /// Find the value with this win rate, as in 0.5 or 50%, and check it on fresh seeds
    #[arg(long, value_name = "WINS", value_parser = parse_win_rate)]
    target: Option<f32>,
    #[command(flatten)]
    bot: BotFlags,
    /// Print the points and the best value as JSON
    #[arg(long)]
    json: bool,
}

impl Tune {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        // The key is checked first, because campaign gear takes a while to earn.
        let mut tuning = Tuning::new(
            &files.project.load_assets()?,
            &self.key,
            [self.from, self.to],
            self.steps,
        )?;
        tuning.target = self.target;
        let simulation = self
            .bot
            .simulation(files, Some(self.floor), USUAL_RUNS, 1)?;
        let report = with_progress_bar("raids", |it| tuning.run(&simulation, self.floor, it))?;
        if self.json {
            let mut json = json!(report);
            json["key"] = tuning.key.to_string().into();
            json["conclusion"] = report.conclusion().into();
            print_json(json)?;
        } else {
            let heading = format!(
                "{}, {} raids at each value\n\n{:>12}  wins (95% confidence)",
                tuning.key, simulation.runs, "value"
            );
            let rows = report
                .points
                .iter()
                .map(|it| format!("{:>12}  {it}", it.value));
            print_lines(
                [heading]
                    .into_iter()
                    .chain(rows)
                    .chain([String::new(), report.conclusion()]),
            )?;
        }
        Ok(CommandStatus::Passed)
    }
}
