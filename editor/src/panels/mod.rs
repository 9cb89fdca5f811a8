//! The workbench's dockable panels, each in its own module.

pub mod balance;
mod bot_tools;
pub mod enemy;
pub mod outline;
mod problems;
mod rooms;
mod seeds;
mod suite;
pub mod sweep;
mod tune;
pub mod warren;
pub mod waves;

pub use crate::state::Panel;
use crate::widgets::*;
use crate::{job::Job, state::EditorState};

impl Panel {
    /// The panels that are docked as tabs next to the scene view.
    pub const BESIDE_SCENE: [Self; 8] = [
        Self::Warren,
        Self::Seeds,
        Self::Sweep,
        Self::Waves,
        Self::Enemy,
        Self::Balance,
        Self::Tune,
        Self::Tests,
    ];

    /// Saved layouts identify a panel by its title.
    pub fn title(self) -> &'static str {
        self.describe().0
    }

    pub fn tab(self) -> &'static str {
        self.describe().1
    }

    pub fn view(self) -> fn(&EditorState) -> Node {
        self.describe().2
    }

    fn describe(self) -> (&'static str, &'static str, fn(&EditorState) -> Node) {
        match self {
            Self::Assets => ("Game assets", "Assets", outline::view),
            Self::Warren => ("Warren map", "Warren", warren::view),
            Self::Seeds => ("Contact sheet", "Seeds", seeds::view),
            Self::Sweep => ("Seed sweep", "Sweep", sweep::view),
            Self::Waves => ("Wave chart", "Waves", waves::view),
            Self::Enemy => ("Enemy card", "Enemy", enemy::view),
            Self::Balance => ("Balance by bot", "Balance", balance::view),
            Self::Tune => ("Tune a key", "Tune", tune::view),
            Self::Tests => ("Scenario tests", "Tests", suite::view),
            Self::Problems => ("Asset problems", "Problems", problems::view),
        }
    }
}

/// A toolbar over a body, with a warning between them while the body shows outdated values.
fn framed(state: &EditorState, tools: Vec<Node>, body: Node) -> Node {
    let is_outdated = !state.library.is_valid && state.assets().is_some();
    let warning = text("The assets have problems. This shows the last values that were valid.")
        .tone(Tone::Bad);
    column([
        toolbar(tools),
        column(is_outdated.then_some(warning)),
        body.grow(),
    ])
}

/// A field for a whole number from 1 to `most`.
fn count_field(name: &'static str, count: u32, most: u32, set: fn(&mut EditorState, u32)) -> Node {
    field(count)
        .named(name)
        .on_input(move |state, typed| match typed.trim().parse() {
            Ok(count) if (1..=most).contains(&count) => set(state, count),
            _ => state.show_error(format!(
                "{name}: found {typed}; allowed: a whole number from 1 to {most}"
            )),
        })
}

/// A running job's Cancel button, bar and count.
fn job_tools<T>(job: &Job<T>) -> [Node; 3] {
    let (done, shared) = (&job.progress, job.progress.clone());
    [
        button("Cancel").on_click(move |_| shared.cancel()),
        progress(done.share()).fixed(140.0),
        faint(format!("{} of {}", done.done(), done.total())),
    ]
}

/// The button that starts a job once the open scenes are saved or, while the job runs, its tools.
fn run_tools<T>(job: &Option<Job<T>>, label: &str, start: fn(&mut EditorState)) -> Vec<Node> {
    match job {
        Some(job) => job_tools(job).into(),
        None => {
            vec![(button(label).face(Face::Accent)).on_click(move |state| state.after_saving(start))]
        }
    }
}

/// A map or a chart, with a column of details at its side.
fn beside(painter: crate::widgets::Painter, side: Node) -> Node {
    let side = side.padded(3.0).scrolling().fixed(290.0);
    row([sketch_view(painter), side])
}
