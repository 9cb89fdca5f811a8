//! `shadow-raiders.com`, which Windows prefers to `shadow-raiders.exe` when the name is typed.
//! A terminal does not wait for a program without a console, so this console program runs the game and waits for it.

use std::env;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let game = env::current_exe().unwrap_or_default().with_extension("exe");
    match Command::new(&game).args(env::args_os().skip(1)).status() {
        Ok(status) => status
            .code()
            .and_then(|it| u8::try_from(it).ok())
            .map_or(ExitCode::FAILURE, ExitCode::from),
        Err(error) => {
            eprintln!("error: {} cannot be started: {error}", game.display());
            ExitCode::FAILURE
        }
    }
}
