//! The game's window. It has its own event loop, since the stock executor stretches a tick under
//! lag, writes to the working directory and closes without saving.

mod app;
mod graphics;
mod journal;

use app::App;
use fyrox::event_loop::EventLoop;
use journal::Journal;
use shadow_raiders::flow::{new_engine, Game, Launch, LaunchError};
use shadow_raiders::project::Project;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on; `simulate` and `replay --verify` work without one")]
    NoDisplay,
    #[error("the game needs OpenGL 3.3, and this display does not offer it ({0})")]
    NoOpenGl(String),
    #[error("the display stopped answering ({0})")]
    Lost(String),
    #[error(transparent)]
    Launch(#[from] LaunchError),
    /// The game could not save as it closed, or it crashed.
    #[error("{0}")]
    Farewell(String),
}

/// Plays until the window is closed.
pub fn run(project: Project, profile: PathBuf, launch: Launch) -> Result<(), WindowError> {
    let journal = Journal::start();
    let mut engine = new_engine(graphics::params(&project));
    let game = Game::new(&mut engine, project, &profile, launch)?;
    let event_loop = EventLoop::new().map_err(|_| WindowError::NoDisplay)?;
    let mut app = App::new(engine, game, journal);
    match catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut app))) {
        Ok(Ok(())) => app.finish(),
        Ok(Err(error)) => app.finish().and(Err(WindowError::Lost(error.to_string()))),
        Err(_) => Err(app.crash()),
    }
}
