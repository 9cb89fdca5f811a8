//! A measured value with its 95% confidence interval, and the table that compares values with their targets.

use lab::{wilson, BotRun, Ending};

const Z: f32 = 1.96;

#[derive(Clone, Copy)]
pub struct Estimate {
    pub value: f32,
    pub interval: [f32; 2],
}

impl Estimate {
    fn around(value: f32, margin: f32) -> Self {
        Self {
            value,
            interval: [value - margin, value + margin],
        }
    }

    fn margin(self) -> f32 {
        (self.interval[1] - self.interval[0]) / 2.0
    }

    /// The win rate, in percent.
    pub fn wins(runs: &[BotRun]) -> Self {
        Self::share(runs.iter().map(|it| it.outcome == Ending::Extracted))
    }

    /// How many are true, in percent.
    pub fn share(results: impl IntoIterator<Item = bool>) -> Self {
        let (hits, count) = results.into_iter().fold((0, 0), |(hits, count), it| {
            (hits + u32::from(it), count + 1)
        });
        Self {
            value: 100.0 * hits as f32 / count as f32,
            interval: wilson(hits, count).map(|it| 100.0 * it),
        }
    }

    pub fn mean(values: impl IntoIterator<Item = f32>) -> Self {
        let values = Vec::from_iter(values);
        let count = values.len() as f32;
        let mean = values.iter().sum::<f32>() / count;
        let variance = values.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / (count - 1.0);
        Self::around(mean, Z * (variance / count).sqrt())
    }

    pub fn minus(self, other: Self) -> Self {
        Self::around(
            self.value - other.value,
            self.margin().hypot(other.margin()),
        )
    }

    pub fn percent_of(self, whole: Self) -> Self {
        let (percent, looseness) = (100.0 * self.value / whole.value, |it: Self| {
            it.margin() / it.value
        });
        Self::around(percent, percent * looseness(self).hypot(looseness(whole)))
    }
}

impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let ([least, most], digits) = (self.interval, usize::from(self.value.abs() < 30.0));
        write!(
            f,
            "{:.digits$} ({least:.digits$} to {most:.digits$})",
            self.value
        )
    }
}

/// Prints each row as it comes, in Markdown.
pub struct Table {
    pub misses: u32,
}

impl Table {
    pub fn begin() -> Self {
        println!("| Measure | Aim | Result | |\n|---|---|---|---|");
        Self { misses: 0 }
    }

    pub fn row(&mut self, measure: &str, aim: &str, result: impl std::fmt::Display, is_met: bool) {
        self.misses += u32::from(!is_met);
        println!(
            "| {measure} | {aim} | {result} | {} |",
            if is_met { "Met" } else { "MISSED" }
        );
    }
}
