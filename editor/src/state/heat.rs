//! The bot's raids on the previewed warren, for the map's heat layers.

use super::{BotSettings, EditorState};
use crate::job::Measurement;
use base::chance::Digest;
use lab::{BotRun, Simulation, Summary};

pub struct HeatResults {
    pub settings: BotSettings,
    pub simulation: Simulation,
    pub runs: Vec<BotRun>,
    warren: Digest,
}

pub struct Heat {
    pub raids: u32,
    pub measurement: Measurement<HeatResults>,
}

impl Default for Heat {
    fn default() -> Self {
        Self {
            raids: 30,
            measurement: Measurement::default(),
        }
    }
}

impl Heat {
    pub fn poll(&mut self) -> Option<Result<String, String>> {
        self.measurement.poll(|it| {
            let Summary { wins, raids, .. } = Summary::of(&it.runs);
            format!("The bot won {wins} of {raids} raids on this map.")
        })
    }
}

impl EditorState {
    pub fn measure_heat(&mut self) {
        let (Some(floor), Some(warren)) = (self.preview.playable(), self.preview.warren()) else {
            return self.show_error("No floor has this shape; pick a floor to raid.");
        };
        let (seed, warren) = (warren.seed, warren.digest());
        let Some(assets) = self.valid_assets() else {
            return;
        };
        let (project, settings) = (self.project(), self.bot_settings(self.heat.raids));
        self.heat.measurement.start(move |progress| {
            let mut simulation = settings.simulation(project, assets, &[floor])?;
            simulation.map_seed = Some(seed);
            let runs = simulation
                .floor(floor, progress)
                .map_err(|error| error.to_string())?;
            Ok(HeatResults {
                settings,
                simulation,
                runs,
                warren,
            })
        });
    }

    /// `None` unless the bot has raided the very warren that is previewed.
    pub fn heat_results(&self) -> Option<&HeatResults> {
        let results = self.heat.measurement.latest.as_ref()?;
        (self.preview.warren()?.digest() == results.warren).then_some(results)
    }
}
