//! `sweep`: generates many seeds of each floor, and prints a table, JSON or one CSV row per seed.

use crate::output::{count, print_json, print_lines, print_note, with_progress_bar};
use crate::{files::Files, CommandStatus, Failure};
use base::FloorNumber;
use lab::{FloorSweep, Measure, SweepTarget, MAX_SWEEP_SEEDS};
use serde_json::{json, Map, Value};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;
use warren::Invariant;

#[derive(clap::Args)]
pub struct Sweep {
    /// Only this floor [default: every floor, and the base shape]
    #[arg(long, value_name = "F")]
    floor: Option<FloorNumber>,
    /// Seeds of each floor, counting from 0
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_SWEEP_SEEDS)))]
    seeds: u32,
    /// Print the report as JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a CSV row for each seed
    #[arg(long)]
    csv: bool,
}

impl Sweep {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let assets = files.assets()?;
        let subjects = match self.floor {
            Some(floor) => vec![SweepTarget::Floor(floor)],
            None => SweepTarget::all(&assets),
        };
        let sweeps = with_progress_bar("floors", |progress| {
            lab::sweep(&assets, &subjects, self.seeds, progress)
        })?;
        let missing = lab::missing_rooms(&assets, &sweeps).unwrap_or_default();
        let failures = sweeps.iter().map(FloorSweep::failures).sum::<usize>() + missing.len();
        let unseen = missing.iter().map(|id| format!("the room `{id}` appears on no floor; `check` names any mistake, or else raise its weight"));
        let faults = sweeps.iter().flat_map(faults).chain(unseen);
        if self.json {
            let floors: Vec<_> = sweeps.iter().map(as_json).collect();
            print_json(
                json!({ "seeds": self.seeds, "failures": failures, "floors": floors, "missing_rooms": missing }),
            )?;
        } else if self.csv {
            print_lines(csv(&sweeps))?;
            faults.for_each(print_note);
        } else {
            let floors = count(sweeps.len() * self.seeds as usize, "floor");
            let verdict = match failures {
                0 => format!("{floors} generated; every invariant holds."),
                _ => format!("{floors} tried; {failures} failed."),
            };
            print_lines(table(&sweeps).into_iter().chain(faults).chain([verdict]))?;
        }
        Ok(CommandStatus::passed_if(failures == 0))
    }
}

fn table(sweeps: &[FloorSweep]) -> Vec<String> {
    let row = |first: &str, second: &str, cells: Vec<String>| {
        let cells = String::from_iter(cells.iter().map(|cell| format!("{cell:>17}")));
        format!("{first:<5}{second:>7}{cells}")
    };
    let heading = row(
        "floor",
        "failed",
        Measure::iter().map(|it| it.key().to_owned()).collect(),
    );
    let rows = sweeps.iter().map(|sweep| {
        let cells = Measure::iter().map(|measure| {
            let spread = sweep.distribution(measure);
            let digits = usize::from(measure == Measure::Exposure);
            format!(
                "{:.digits$} ({:.digits$}-{:.digits$})",
                spread.median, spread.min, spread.max
            )
        });
        row(
            &sweep.subject.to_string(),
            &sweep.failures().to_string(),
            cells.collect(),
        )
    });
    let legend = Measure::iter().map(|it| format!("  {:<9}{}", it.key(), it.meaning()));
    ([heading].into_iter().chain(rows))
        .chain(["\nFigures are median (least-most).".to_owned()])
        .chain(legend)
        .chain([String::new()])
        .collect()
}

/// A line for each kind of failure, with a seed that shows it.
fn faults(sweep: &FloorSweep) -> Vec<String> {
    let floor = sweep.subject;
    let broken = Invariant::iter().filter_map(|invariant| {
        let first = sweep.seeds_breaking(invariant).next()?;
        let seeds = count(sweep.seeds_breaking(invariant).count(), "seed");
        let promise = invariant.description();
        Some(format!(
            "{floor}: \"{promise}\" fails on {seeds}, such as {first}"
        ))
    });
    let unbuilt = sweep.unbuilt.first().map(|(_, error)| {
        let seeds = count(sweep.unbuilt.len(), "seed");
        format!("{floor}: no floor came of {seeds}; {error}")
    });
    broken.chain(unbuilt).collect()
}

fn name(invariant: &Invariant) -> String {
    json!(invariant).as_str().unwrap_or_default().to_owned()
}

fn as_json(sweep: &FloorSweep) -> Value {
    let invariants = Invariant::iter().map(|invariant| {
        let seeds: Vec<_> = sweep.seeds_breaking(invariant).collect();
        (
            name(&invariant),
            json!({ "holds": seeds.is_empty(), "failing_seeds": seeds }),
        )
    });
    let unbuilt = (sweep.unbuilt.iter())
        .map(|(seed, error)| json!({ "seed": seed, "error": error.to_string() }));
    let mut templates = BTreeMap::<_, u32>::new();
    sweep
        .samples
        .iter()
        .flat_map(|it| &it.templates)
        .for_each(|id| *templates.entry(id).or_default() += 1);
    let distributions =
        Measure::iter().map(|it| (it.key().to_owned(), json!(sweep.distribution(it))));
    json!({
        "floor": sweep.subject.to_string(),
        "failures": sweep.failures(),
        "invariants": Map::from_iter(invariants),
        "unbuilt": Vec::from_iter(unbuilt),
        "distributions": Map::from_iter(distributions),
        "templates": templates,
    })
}

/// Seeds are written as codes, which no spreadsheet takes for a number, a date or a formula.
fn csv(sweeps: &[FloorSweep]) -> Vec<String> {
    let keys = Vec::from_iter(Measure::iter().map(Measure::key)).join(",");
    let mut rows = vec![format!("floor,seed,{keys},rerolls,failed")];
    for sweep in sweeps {
        let floor = sweep.subject;
        rows.extend(sweep.samples.iter().map(|sample| {
            let values =
                Vec::from_iter(Measure::iter().map(|it| sample.value(it).to_string())).join(",");
            let failed = Vec::from_iter(sample.broken.iter().map(name)).join(" ");
            format!(
                "{floor},{},{values},{},{failed}",
                sample.seed, sample.rerolls
            )
        }));
        let blanks = ",".repeat(Measure::iter().len() + 1);
        let unbuilt = sweep.unbuilt.iter();
        rows.extend(unbuilt.map(|(seed, _)| format!("{floor},{seed},{blanks}unbuilt")));
    }
    rows
}
