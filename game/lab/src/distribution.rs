//! Summary statistics of a set of numbers.

use serde::Serialize;

/// All 0 for an empty set. Percentiles are the nearest value that occurred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Distribution {
    pub min: f32,
    pub p10: f32,
    pub median: f32,
    pub p90: f32,
    pub max: f32,
    pub mean: f32,
}

impl Distribution {
    pub fn of(values: impl IntoIterator<Item = f32>) -> Self {
        let mut values: Vec<_> = values.into_iter().collect();
        values.sort_by(f32::total_cmp);
        let Some(last) = values.len().checked_sub(1) else {
            return Self::default();
        };
        let percentile = |percent: usize| values[(last * percent + 50) / 100];
        let sum: f64 = values.iter().copied().map(f64::from).sum();
        Self {
            min: percentile(0),
            p10: percentile(10),
            median: percentile(50),
            p90: percentile(90),
            max: percentile(100),
            mean: (sum / values.len() as f64) as f32,
        }
    }
}
