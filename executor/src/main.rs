//! `shadow-raiders`: the game, and the commands that check and measure it without a window.

#![cfg_attr(feature = "double-click", windows_subsystem = "windows")]

mod cli;
mod commands;
#[cfg(all(windows, feature = "double-click"))]
mod console;
mod embedded;
mod files;
mod game_name;
mod output;
mod values;
mod window;

use cli::Command;
use files::Files;
use fyrox::core::log::Log;
use std::process::ExitCode;

/// Anything that stops a command. Its text is the whole message.
type Failure = Box<dyn std::error::Error>;

/// The result of a command that ran to completion.
#[derive(Clone, Copy, PartialEq)]
enum CommandStatus {
    Passed,
    Failed,
}

impl CommandStatus {
    fn passed_if(passed: bool) -> Self {
        if passed {
            Self::Passed
        } else {
            Self::Failed
        }
    }
}

fn main() -> ExitCode {
    #[cfg(all(windows, feature = "double-click"))]
    console::attach();
    let (command, folders) = cli::parse();
    // Standard output is reserved for the command's results. Engine failures are returned as errors.
    Log::enable_writing_to_stdout(false);
    match Files::find(folders).and_then(|files| run(command, files)) {
        Ok(CommandStatus::Passed) => ExitCode::SUCCESS,
        Ok(CommandStatus::Failed) => ExitCode::FAILURE,
        Err(failure) => {
            #[cfg(all(windows, feature = "double-click"))]
            console::show_if_no_console(&failure.to_string());
            output::print_json_error(&failure.to_string());
            for line in failure.to_string().lines() {
                output::print_note(format!("error: {line}"));
            }
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, mut files: Files) -> Result<CommandStatus, Failure> {
    // The game starts without a broken mod, and `check` lists its problems among the others.
    if !matches!(command, Command::Play(_) | Command::Check(_)) {
        files.check_mods_opened()?;
    }
    if command.uses_the_campaign() {
        files.add_installed_mods()?;
    }
    let files = &files;
    match command {
        Command::Play(it) => it.run(files),
        Command::Check(it) => it.run(files),
        Command::Warren(it) => it.run(files),
        Command::Sweep(it) => it.run(files),
        Command::Waves(it) => it.run(files),
        Command::Scenario(it) => it.run(files),
        Command::Test(it) => it.run(files),
        Command::Simulate(it) => it.run(files),
        Command::Tune(it) => it.run(files),
        Command::Replay(it) => it.run(files),
        Command::Pack(it) => it.run(files),
        Command::ExportMod(it) => it.run(files),
        Command::Schema(it) => it.run(),
        Command::Profile(it) => it.run(files),
    }
}
