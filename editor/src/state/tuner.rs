//! Sweeps one numeric key with the bot, on a background thread.

use super::{BotSettings, EditorState, Panel};
use crate::job::Measurement;
use crate::library::name_of;
use assets::{to_json, AssetKind};
use base::FloorNumber;
use lab::{TuneReport, Tuning};
use serde_json::json;
use std::path::PathBuf;

/// A number in an asset's file.
#[derive(Clone)]
pub struct TunedKey {
    pub path: PathBuf,
    pub asset_kind: AssetKind,
    /// As a JSON pointer, and as a `Problem` reports it.
    pub pointer: String,
    pub key: String,
    pub is_whole: bool,
}

impl TunedKey {
    /// As the `tune` command takes it.
    pub fn name(&self) -> String {
        format!(
            "{}.{}: {}",
            name_of(&self.path),
            self.asset_kind.extension(),
            self.key
        )
    }
}

pub struct TuneResults {
    pub floor: FloorNumber,
    pub settings: BotSettings,
    pub report: TuneReport,
}

pub struct Tuner {
    pub key: Option<TunedKey>,
    pub range: [f64; 2],
    pub steps: u32,
    pub raids: u32,
    pub target: Option<f32>,
    pub measurement: Measurement<TuneResults>,
}

impl Default for Tuner {
    fn default() -> Self {
        Self {
            key: None,
            range: [0.0, 1.0],
            steps: 5,
            raids: 40,
            target: Some(0.5),
            measurement: Measurement::default(),
        }
    }
}

impl Tuner {
    pub fn poll(&mut self) -> Option<Result<String, String>> {
        self.measurement.poll(|it| it.report.conclusion())
    }
}

impl EditorState {
    /// The value that the tuned key has in its file.
    pub fn tuned_value(&self) -> Option<f64> {
        let key = self.tuner.key.as_ref()?;
        let values = self.library.documents.get(&key.path)?.values.as_ref()?;
        values.pointer(&key.pointer)?.as_f64()
    }

    /// Opens the Tune panel on `key`, with a range from half of its value to twice that.
    pub fn begin_tuning(&mut self, key: TunedKey, limits: Option<(f64, f64)>) {
        let is_whole = key.is_whole;
        (self.tuner.key, self.tuner.measurement) = (Some(key), Measurement::default());
        let (min, max) = limits.unwrap_or((f64::MIN, f64::MAX));
        let range = match self.tuned_value().unwrap_or_default() {
            0.0 => [0.0, 1.0],
            now => [(now / 2.0).min(now * 2.0), (now / 2.0).max(now * 2.0)],
        };
        self.tuner.range = range.map(|it| if is_whole { it.floor() } else { it }.clamp(min, max));
        self.show(Panel::Tune);
    }

    pub fn tune(&mut self) {
        let Some(floor) = self.preview.playable() else {
            return self.show_error("No floor has this shape; pick a floor to raid.");
        };
        let Some((assets, key)) = self.valid_assets().zip(self.tuner.key.as_ref()) else {
            return;
        };
        let mut tuning = match Tuning::new(&assets, &key.name(), self.tuner.range, self.tuner.steps)
        {
            Ok(tuning) => tuning,
            Err(error) => return self.show_error(error),
        };
        tuning.target = self.tuner.target;
        let (project, settings) = (self.project(), self.bot_settings(self.tuner.raids));
        self.tuner.measurement.start(move |progress| {
            let simulation = settings.simulation(project, assets, &[floor])?;
            let report = tuning
                .run(&simulation, floor, progress)
                .map_err(|error| error.to_string())?;
            Ok(TuneResults {
                floor,
                settings,
                report,
            })
        });
    }

    /// Saves `value` as the tuned key's, in one undo step.
    pub fn apply_tuning(&mut self, value: f64) {
        if let Some(key) = self.tuner.key.clone() {
            let value = if key.is_whole {
                json!(value as u32)
            } else {
                to_json(&(value as f32))
            };
            self.edit(&key.path, &key.pointer, value);
        }
    }
}
