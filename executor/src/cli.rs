//! The command line's grammar. Each command keeps its own flags beside its code.

use crate::commands::{check, pack, play, profile, replay, scenario, simulate, sweep, warren};
use crate::commands::{export_mod, schema, test, tune, waves};
use crate::{files::Folders, output::print_json_error};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  shadow-raiders                                   play
  shadow-raiders --floor 2-3 --seed KTM-BQX        practise one floor
  shadow-raiders --sandbox --session 10            practise the tenth hold-out
  shadow-raiders --host                            open the camp to the local network
  shadow-raiders --join INVITATION                 join it with the text that it shows
  shadow-raiders --mod wisps.zip                   play with a mod
  shadow-raiders check --mod my-mod                validate it, and list what it changes
  shadow-raiders warren --floor 1-1 --seed 7       print a floor
  shadow-raiders sweep --seeds 1000                check 1,000 seeds of every floor
  shadow-raiders simulate --floor 1-1 --runs 100   let the bot play
  shadow-raiders test my-tests --junit out.xml     run scenarios and recordings

A floor is biome-floor, both from 1. A seed is a number, a seed code or any text.
Exit status: 0 fine, 1 a failed check or refused input, 2 wrong usage.";

/// Shadow Raiders, a stealth extraction roguelite. With no command, it plays.
#[derive(Parser)]
#[command(name = "shadow-raiders", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
    #[command(flatten)]
    folders: Folders,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play the game
    Play(play::Play),
    /// Validate all assets and list every problem
    Check(check::Check),
    /// Generate one floor
    Warren(warren::ShowWarren),
    /// Generate many seeds of each floor, check the invariants and report distributions
    Sweep(sweep::Sweep),
    /// Print a hold-out's schedule
    Waves(waves::Waves),
    /// Run a scenario and print its events as JSON lines
    Scenario(scenario::RunScenario),
    /// Run scenarios and recordings as tests
    Test(test::Test),
    /// Let the bot play, and report how it went
    Simulate(simulate::Simulate),
    /// Measure the win rate at each value of one key, or find the value for a target
    Tune(tune::Tune),
    /// Show a recording, verify it, or turn a moment of it into a scenario
    Replay(replay::Replay),
    /// Put the game and the assets in use into a folder, to hand on
    Pack(pack::Pack),
    /// Check a mod and write it as a zip, to hand on
    ExportMod(export_mod::ExportMod),
    /// Write a JSON Schema for each asset type, for text editors
    Schema(schema::WriteSchemas),
    /// Print the saved profile
    Profile(profile::ShowProfile),
}

impl Command {
    /// Whether it opens the saved campaign without a window.
    pub fn uses_the_campaign(&self) -> bool {
        match self {
            Self::Profile(_) => true,
            Self::Simulate(it) => it.saves_progress(),
            _ => false,
        }
    }
}

/// Exits with status 2 on wrong usage, and 0 after `--help` or `--version`.
pub fn parse() -> (Command, Folders) {
    let cli = Cli::try_parse().unwrap_or_else(|error| exit(error));
    // Where a flag stands both before and after the command, clap keeps only the later values.
    let is_mod_flag =
        |it: &std::ffi::OsString| it == "--mod" || it.to_string_lossy().starts_with("--mod=");
    let flags = std::env::args_os().take_while(|it| it != "--");
    if flags.filter(is_mod_flag).count() > cli.folders.mods.len() {
        wrong_usage("give every --mod on the same side of the command");
    }
    match cli.command {
        None => (Command::Play(cli.play), cli.folders),
        Some(Command::Simulate(it)) if it.is_campaign() && cli.folders.profile.is_none() => {
            wrong_usage("--campaign saves as it plays, so it needs --profile DIR")
        }
        Some(command) if cli.play == play::Play::default() => (command, cli.folders),
        Some(_) => wrong_usage("only --data, --mod and --profile may come before a command"),
    }
}

fn wrong_usage(message: &str) -> ! {
    exit(Cli::command().error(ErrorKind::ArgumentConflict, message))
}

fn exit(error: clap::Error) -> ! {
    if error.use_stderr() {
        let text = error.to_string();
        let message = text.split("\n\n").next().unwrap_or_default();
        print_json_error(message.trim_start_matches("error: "));
    }
    error.exit()
}
