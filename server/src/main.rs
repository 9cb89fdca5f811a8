//! `shadow-raiders-server`: its command line.

use assets::mods::Mod;
use clap::Parser;
use server::{store::Store, Config, Server};
use session::board::{EntryId, PlayerKey};
use shadow_raiders::Project;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// The daily board, the relay for co-op, and the host of the browser build
#[derive(Parser)]
#[command(name = "shadow-raiders-server", version)]
struct Arguments {
    /// Listen here. 0.0.0.0:PORT opens it to other machines
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Keep the boards in this SQLite file
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        default_value = "shadow-raiders-server.sqlite"
    )]
    store: PathBuf,
    /// The folder that holds `data` and `scenes` [default: beside the program, or else the working directory]
    #[arg(long, value_name = "DIR")]
    game: Option<PathBuf>,
    /// Lay this mod over the assets; repeat it for more. Players must then have the same
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Serve the browser build from this folder [default: dist/web in the game's folder, if it is there]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Take each client's address from the X-Forwarded-For header, which your proxy must set
    #[arg(long)]
    behind_proxy: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

/// These work while a server runs on the same store.
#[derive(clap::Subcommand)]
enum Command {
    /// Remove one entry, or all of a player's
    #[group(required = true, multiple = false)]
    Remove {
        /// An entry's `id`, which also ends its link
        #[arg(long, value_name = "ID")]
        entry: Option<i64>,
        /// An entry's `player`
        #[arg(long, value_name = "KEY")]
        player: Option<PlayerKey>,
    },
    /// Write a copy of the store to a new file
    Backup { file: PathBuf },
}

fn main() -> ExitCode {
    fyrox::core::log::Log::set_log_info(false);
    let mut arguments = Arguments::parse();
    let outcome = match arguments.command.take() {
        Some(command) => maintain(command, arguments.store),
        None => serve(arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn serve(arguments: Arguments) -> Outcome {
    let beside_program = || {
        let folder = std::env::current_exe().ok()?.parent()?.to_owned();
        Project::at(&folder)
            .raid_scene()
            .is_file()
            .then_some(folder)
    };
    let game = arguments.game.or_else(beside_program).unwrap_or_default();
    let mods = arguments.mods.iter().map(|it| Mod::open(it));
    let project = Project::at(&game).with_mods(mods.collect::<Result<_, _>>()?);
    if !project.raid_scene().is_file() {
        return Err(format!(
            "{} is not there; name the game's folder with --game",
            project.raid_scene().display()
        )
        .into());
    }
    let site = arguments
        .site
        .or(Some(game.join("dist/web")).filter(|it| it.is_dir()));
    if site.is_none() {
        eprintln!("There is no browser build to serve; `make dist-web` writes one.");
    }
    let server = Server::start(Config {
        listen: arguments.listen,
        site,
        is_behind_proxy: arguments.behind_proxy,
        ..Config::new(arguments.store, project)
    })?;
    println!("Serving {}", server.url());
    Ok(server.wait()?)
}

fn maintain(command: Command, file: PathBuf) -> Outcome {
    if !file.is_file() {
        return Err(format!(
            "{}: there is no such store; name it with --store",
            file.display()
        )
        .into());
    }
    let mut store = Store::open(&file)?;
    match command {
        Command::Remove { entry, player } => {
            let by_entry = entry.map(|it| store.remove_entry(EntryId(it)));
            match by_entry
                .or_else(|| Some(store.remove_player(player?)))
                .transpose()?
            {
                None | Some(0) => {
                    return Err(format!("{}: has no such entry", file.display()).into())
                }
                Some(count) => println!("Entries removed: {count}"),
            }
        }
        Command::Backup { file } => {
            store.back_up(&file)?;
            println!("Wrote {}", file.display());
        }
    }
    Ok(())
}
