//! Sweeps one numeric key over the same seeds, and finds the value that gives a wanted win rate.

use crate::progress::Progress;
use crate::simulate::{BotRun, Simulation, SimulationError, Summary};
use assets::{AssetKey, Assets, Kind};
use base::{chance::Seed, files::Problems, FloorNumber};
use serde::Serialize;
use std::fmt;
use std::sync::Arc;

pub const MAX_TUNING_STEPS: u32 = 50;
/// How often the gap between the two values around the target is halved.
const REFINEMENTS: usize = 3;

#[derive(Debug, thiserror::Error)]
pub enum TuneError {
    #[error("{0}")]
    Key(String),
    #[error("{key} is not one number, but {found}; for an entry of a list or an end of a range, add its index, as in [0]")]
    NotANumber { key: String, found: String },
    #[error("{key} cannot be {value}; allowed: {allowed}")]
    OutOfLimits {
        key: String,
        value: f64,
        allowed: String,
    },
    #[error("the range is empty: it runs from {from} to {to}, and must run upward")]
    EmptyRange { from: f64, to: f64 },
    #[error("with {key} at {value}, the assets have problems:\n{problems}")]
    Invalid {
        key: String,
        value: f64,
        problems: Problems,
    },
    #[error("the tuning was cancelled")]
    Cancelled,
    #[error(transparent)]
    Simulation(#[from] SimulationError),
}

/// The values to try for one key.
#[derive(Clone, Debug)]
pub struct Tuning {
    pub key: AssetKey,
    pub target: Option<f32>,
    values: Vec<f64>,
    /// Values between the ends are rounded to this many decimals, to keep them short.
    decimals: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct TunePoint {
    pub value: f64,
    /// The win rate, from 0 to 1.
    pub wins: f32,
    /// Its 95% confidence interval.
    pub interval: [f32; 2],
    pub raids: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BestValue {
    #[serde(flatten)]
    pub point: TunePoint,
    /// The same value, on seeds that the search did not use.
    pub fresh: TunePoint,
    /// Whether the target lies in the interval of the fresh seeds.
    pub holds: bool,
}

/// How much the key matters over the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Every raid went the same way at every value.
    None,
    /// The raids differ, but the intervals of all the win rates overlap.
    WithinNoise,
    Clear,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TuneReport {
    /// In order of value.
    pub points: Vec<TunePoint>,
    pub effect: Effect,
    pub target: Option<f32>,
    /// `None` without a target, or if no value in the range reaches it.
    pub best: Option<BestValue>,
}

impl Tuning {
    /// `steps` values from `from` to `to`, or fewer if the key is whole and the range is short.
    pub fn new(
        assets: &Assets,
        key: &str,
        [from, to]: [f64; 2],
        steps: u32,
    ) -> Result<Self, TuneError> {
        let key = AssetKey::find(key, &assets.to_sources()).map_err(TuneError::Key)?;
        let allowed = key.kind.describe(key.limits);
        if !matches!(key.kind, Kind::Whole | Kind::Number) {
            return Err(TuneError::NotANumber {
                key: key.to_string(),
                found: allowed,
            });
        }
        let is_whole = key.kind == Kind::Whole;
        let (min, max) = key.limits.unwrap_or((f32::MIN.into(), f32::MAX.into()));
        let is_bad = |it: &f64| !(min..=max).contains(it) || is_whole && it.fract() != 0.0;
        if let Some(value) = [from, to].into_iter().find(is_bad) {
            return Err(TuneError::OutOfLimits {
                key: key.to_string(),
                value,
                allowed,
            });
        } else if from >= to {
            return Err(TuneError::EmptyRange { from, to });
        }
        let decimals = if is_whole {
            0
        } else {
            (2 - (to - from).log10().floor() as i32).clamp(0, 12)
        };
        let mut tuning = Self {
            key,
            target: None,
            values: Vec::new(),
            decimals,
        };
        let last = steps.clamp(2, MAX_TUNING_STEPS) - 1;
        let between = (1..last)
            .map(|it| tuning.rounded(from + (to - from) * f64::from(it) / f64::from(last)));
        tuning.values = [from]
            .into_iter()
            .chain(between.map(|it| it.clamp(from, to)))
            .chain([to])
            .collect();
        tuning.values.dedup();
        Ok(tuning)
    }

    fn rounded(&self, value: f64) -> f64 {
        let scale = 10f64.powi(self.decimals);
        (value * scale).round() / scale
    }

    fn assets_at(&self, value: f64, assets: &Assets) -> Result<Arc<Assets>, TuneError> {
        let invalid = |problems| TuneError::Invalid {
            key: self.key.to_string(),
            value,
            problems,
        };
        Ok(Arc::new(
            assets.with_number(&self.key, value).map_err(invalid)?,
        ))
    }

    /// Plays the raids of `simulation` on `floor` at each value.
    pub fn run(
        &self,
        simulation: &Simulation,
        floor: FloorNumber,
        progress: &Progress,
    ) -> Result<TuneReport, TuneError> {
        // The ends are the likeliest to break a rule between keys, so that is found before any raid is played.
        for &value in self.values.first().into_iter().chain(self.values.last()) {
            self.assets_at(value, &simulation.assets)?;
        }
        let batches = self.values.len() + self.target.map_or(0, |_| REFINEMENTS + 1);
        progress.begin(batches as u64 * u64::from(simulation.runs));
        let play = |value: f64, seed: Seed| {
            let assets = self.assets_at(value, &simulation.assets)?;
            // The bot's skill is an asset too, and may be the one that is tuned.
            let id = simulation
                .assets
                .skills
                .iter()
                .find(|it| Some(it.1) == simulation.skill.as_ref());
            let skill = id.and_then(|(id, _)| assets.skills.get(id).cloned());
            let runs = Simulation {
                assets,
                skill,
                seed,
                ..simulation.clone()
            }
            .play_floors(&[floor], progress)?;
            match progress.is_cancelled() {
                true => Err(TuneError::Cancelled),
                false => Ok((
                    TunePoint::of(value, &runs),
                    Vec::from_iter(runs.iter().map(course)),
                )),
            }
        };
        let results = self
            .values
            .iter()
            .map(|&value| play(value, simulation.seed));
        let (mut points, courses): (Vec<_>, Vec<_>) = results.collect::<Result<_, _>>()?;
        let is_flat = courses.windows(2).all(|it| it[0] == it[1]);
        let mut best = None;
        if let Some(target) = self.target.filter(|_| !is_flat) {
            for _ in 0..REFINEMENTS {
                let Some((index, value)) = self.next_value(&points, target) else {
                    break;
                };
                points.insert(index, play(value, simulation.seed)?.0);
            }
            if let Some(point) = nearest(&points, target) {
                let fresh_seed = Seed(simulation.seed.0.wrapping_add(simulation.runs.into()));
                let fresh = play(point.value, fresh_seed)?.0;
                best = Some(BestValue {
                    point,
                    fresh,
                    holds: fresh.allows(target),
                });
            }
        }
        let is_clear = |a: &TunePoint| points.iter().any(|b| a.interval[1] < b.interval[0]);
        let effect = match points.iter().any(is_clear) {
            _ if is_flat => Effect::None,
            true => Effect::Clear,
            false => Effect::WithinNoise,
        };
        Ok(TuneReport {
            points,
            effect,
            target: self.target,
            best,
        })
    }

    /// The value midway between the first two neighbours that lie on either side of the target, and its index.
    fn next_value(&self, points: &[TunePoint], target: f32) -> Option<(usize, f64)> {
        let index = points
            .windows(2)
            .position(|it| (it[0].wins - target) * (it[1].wins - target) < 0.0)?;
        let (low, high) = (points[index].value, points[index + 1].value);
        let middle = self.rounded(low.midpoint(high));
        (low < middle && middle < high).then_some((index + 1, middle))
    }
}

/// How a raid went. Its digest would not do, because that also covers values that were stored and never used.
fn course(run: &BotRun) -> impl PartialEq {
    let haul = [run.gold, run.blueprints, run.gear, run.timber_found];
    (
        run.outcome,
        run.seconds,
        run.damage_taken,
        run.kills,
        haul,
        run.trail.clone(),
    )
}

/// The point that is nearest to the target, unless the target lies outside all that was measured.
fn nearest(points: &[TunePoint], target: f32) -> Option<TunePoint> {
    let is_in_reach = points.iter().any(|it| it.interval[0] <= target)
        && points.iter().any(|it| it.interval[1] >= target);
    let miss = |it: &TunePoint| (it.wins - target).abs();
    points
        .iter()
        .copied()
        .min_by(|a, b| miss(a).total_cmp(&miss(b)))
        .filter(|_| is_in_reach)
}

impl TunePoint {
    fn of(value: f64, runs: &[BotRun]) -> Self {
        let summary = Summary::of(runs);
        Self {
            value,
            wins: summary.win_rate,
            interval: summary.win_rate_interval,
            raids: summary.raids,
        }
    }

    fn allows(self, rate: f32) -> bool {
        (self.interval[0]..=self.interval[1]).contains(&rate)
    }
}

/// The win rate, such as `48% (33% to 63%)`.
impl fmt::Display for TunePoint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [wins, least, most] =
            [self.wins, self.interval[0], self.interval[1]].map(|it| 100.0 * it);
        write!(f, "{wins:.0}% ({least:.0}% to {most:.0}%)")
    }
}

impl TuneReport {
    /// What was found, in a sentence or two.
    pub fn conclusion(&self) -> String {
        let effect = match self.effect {
            Effect::None => "The key makes no difference here: every raid went the same way at every value.",
            Effect::WithinNoise => "The key makes no difference to the win rate beyond noise. Try more raids, or a wider range.",
            Effect::Clear => "The key changes the win rate.",
        };
        match (self.best, self.target.map(|it| 100.0 * it)) {
            (
                Some(BestValue {
                    point,
                    fresh,
                    holds,
                }),
                Some(target),
            ) => {
                let verdict = if holds {
                    "is within noise of"
                } else {
                    "misses"
                };
                format!("{effect} The best value is {}, which wins {point}. On fresh seeds it wins {fresh}, which {verdict} the target of {target:.0}%.", point.value)
            }
            (None, Some(target)) if self.effect != Effect::None => {
                format!("{effect} No value in this range wins {target:.0}%.")
            }
            _ => effect.to_owned(),
        }
    }
}

/// Reads a win rate that is written as a share, `0.5`, or with a percent sign, `50%`.
pub fn parse_win_rate(text: &str) -> Result<f32, &'static str> {
    let (number, whole) = text
        .trim()
        .strip_suffix('%')
        .map_or((text, 1.0), |it| (it, 100.0));
    let rate = number.trim().parse::<f32>().map(|it| it / whole).ok();
    (rate.filter(|it| (0.0..=1.0).contains(it)))
        .ok_or("allowed: a share from 0 to 1, as in 0.5, or a percentage, as in 50%")
}
