//! The game's window. It has its own event loop, because Fyrox's stock executor lengthens a tick under
//! lag, writes to the working directory and closes without saving.

mod crash_log;
mod event_handler;
mod graphics;
mod key_labels;

use crate::game_name::{GameName, STOCK_NAME};
use crate::{files::Files, Failure};
use app::{Game, Launch, LaunchError, Runner};
use crash_log::CrashLog;
use event_handler::EventHandler;
use fyrox::{core::log::Log, event_loop::EventLoop};
use session::server_url::ServerUrl;
use shadow_raiders::new_engine;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::Path;
use std::sync::{atomic::AtomicBool, Arc};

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
    /// The game could not start, could not save as it closed, or crashed.
    #[error("{0}")]
    Game(String),
}

/// A flag that is set when a signal asks the process to end, so that the game can save first. Further signals are
/// ignored, because a closing terminal or a logout sends several. Only a further Ctrl+\ ends the process at once.
fn quit_flag() -> Arc<AtomicBool> {
    use signal_hook::{consts, flag};
    let is_asked = Arc::<AtomicBool>::default();
    #[cfg(unix)]
    let hang_up = Some(consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    #[cfg(unix)]
    Log::verify(flag::register_conditional_default(
        consts::SIGQUIT,
        is_asked.clone(),
    ));
    for signal in consts::TERM_SIGNALS.iter().copied().chain(hang_up) {
        Log::verify(flag::register(signal, is_asked.clone()));
    }
    is_asked
}

/// Settings from the command line. They are not saved.
#[derive(Default)]
pub struct Overrides {
    pub language: Option<String>,
    pub server: Option<ServerUrl>,
}

/// Plays until the window is closed.
pub fn run(files: &Files, launch: Launch, overrides: Overrides) -> Result<(), Failure> {
    Ok(play(files, &files.profile()?, launch, overrides)?)
}

fn play(
    files: &Files,
    profile: &Path,
    launch: Launch,
    overrides: Overrides,
) -> Result<(), WindowError> {
    let crash_log = CrashLog::start();
    let name = files.name.as_ref().map_or(STOCK_NAME, GameName::as_str);
    let mut engine = new_engine(graphics::params(&files.project, name));
    let mut game = Game::new(files.project.clone(), profile, launch, &mut engine.scenes)?;
    game.set_system_languages(sys_locale::get_locales());
    if let Some(user) = directories::UserDirs::new() {
        game.set_downloads_folder(user.download_dir().unwrap_or(user.home_dir()));
    }
    game.report_mods(&files.unopened_mods);
    if let Some(server) = overrides.server {
        game.set_server(server);
    }
    if let Some(code) = &overrides.language {
        game.set_language(code).map_err(WindowError::Game)?;
    }
    let runner = Runner::start(engine, game).map_err(WindowError::Game)?;
    if let Some(invitation) = runner.game.invitation() {
        crate::output::print_note(format!("Invitation: {invitation}"));
    }
    let event_loop = EventLoop::new().map_err(|_| WindowError::NoDisplay)?;
    let mut handler = EventHandler::new(runner, crash_log, quit_flag());
    match catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut handler))) {
        Ok(Ok(())) => handler.finish(),
        Ok(Err(error)) => handler
            .finish()
            .and(Err(WindowError::Lost(error.to_string()))),
        Err(_) => Err(handler.crash()),
    }
}
