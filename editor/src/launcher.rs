//! Runs the game as a child process, and reads its stderr.

use fyrox::core::log::Log;
use shadow_raiders::Project;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver};

/// The environment variable that names a game executable to run instead of `cargo run`.
const BUILT_GAME: &str = "SHADOW_RAIDERS_GAME";

pub const RUNNING: &str = "The game is running, and takes up what you save.";

pub struct Launcher {
    pub built_game: Option<PathBuf>,
    /// Whether cargo builds with `--release`.
    pub is_release: bool,
    game: Option<Game>,
}

struct Game {
    process: Child,
    lines: Receiver<String>,
    last_line: String,
    is_building: bool,
    /// The process is a command without a window, so its last line of output is shown as the result.
    is_job: bool,
}

/// The game executable in the project folder, if this is a packaged project with no sources to build.
fn packaged_game() -> Option<PathBuf> {
    let game =
        std::path::absolute(format!("shadow-raiders{}", std::env::consts::EXE_SUFFIX)).ok()?;
    (game.is_file() && !Path::new("Cargo.toml").exists()).then_some(game)
}

impl Default for Launcher {
    fn default() -> Self {
        Self {
            built_game: std::env::var_os(BUILT_GAME)
                .map(PathBuf::from)
                .or_else(packaged_game),
            is_release: false,
            game: None,
        }
    }
}

impl Launcher {
    /// Starts the game, and first stops any process that this launcher started earlier.
    pub fn start(&mut self, project: &Project, arguments: &[&str]) -> Result<(), String> {
        self.stop();
        let mut command = self
            .built_game
            .as_ref()
            .map_or_else(|| cargo_run(self.is_release), Command::new);
        command.args(arguments).arg("--data").arg(&project.data);
        for it in &project.mods {
            command.arg("--mod").arg(&it.source);
        }
        let started = command.stdin(Stdio::null()).stderr(Stdio::piped()).spawn();
        let mut process = started.map_err(|error| {
            format!("{:?} could not be started: {error}", command.get_program())
        })?;

        let (sender, lines) = channel();
        let errors = BufReader::new(process.stderr.take().expect("it was piped"));
        std::thread::spawn(move || {
            errors
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let is_building = self.built_game.is_none();
        self.game = Some(Game {
            process,
            lines,
            last_line: String::new(),
            is_building,
            is_job: false,
        });
        Ok(())
    }

    /// Like `start`, for a command that runs to completion without a window.
    pub fn start_job(&mut self, project: &Project, arguments: &[&str]) -> Result<(), String> {
        self.start(project, arguments)?;
        self.game.iter_mut().for_each(|game| game.is_job = true);
        Ok(())
    }

    pub fn stop(&mut self) {
        self.game = None;
    }

    pub fn is_running(&self) -> bool {
        self.game.is_some()
    }

    pub fn is_starting(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_building)
    }

    /// Returns a status message if the process's state has changed since the last call.
    pub fn poll(&mut self) -> Option<Result<String, String>> {
        let game = self.game.as_mut()?;
        let status = game.process.try_wait();
        let mut news = None;
        // After the process exits, wait for the output that has not been read yet.
        let lines: Vec<_> = match status {
            Ok(Some(_)) => game.lines.iter().collect(),
            _ => game.lines.try_iter().collect(),
        };
        for line in lines.iter().filter(|line| !line.trim().is_empty()) {
            Log::info(line);
            game.last_line = line.trim().to_owned();
            if game.is_building {
                game.is_building = !game.last_line.starts_with("Running");
                news = Some(Ok(match game.is_building {
                    true => format!("Building the game: {}", game.last_line),
                    false if game.is_job => "Working...".to_owned(),
                    false => RUNNING.to_owned(),
                }));
            }
        }
        let ending = match status {
            Ok(None) => return news,
            Ok(Some(status)) if status.success() && game.is_job => Ok(game.last_line.clone()),
            Ok(Some(status)) if status.success() => Ok("The game has closed.".to_owned()),
            Ok(Some(_)) => Err(format!("The game stopped: {}", game.last_line)),
            Err(error) => Err(format!("The game was lost sight of: {error}")),
        };
        self.game = None;
        Some(ending)
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        // Both calls fail only if the process has already exited.
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn cargo_run(is_release: bool) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--color", "never", "--package", "executor"]);
    cargo.args(is_release.then_some("--release")).arg("--");
    cargo
}
