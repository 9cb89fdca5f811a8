//! How much longer the game takes to load with fifty small mods than with none.

use app::{Game, Launch};
use assets::{mods::Mod, Assets};
use clap::{Parser, ValueEnum};
use shadow_raiders::{new_engine, Project};
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, process::Command};

const MODS: usize = 50;
const ROUNDS: usize = 15;

/// Each mod changes two assets, adds a creature and a text, and puts the creature on a floor.
fn write_zips(folder: &Path, count: usize) {
    fs::create_dir_all(folder).unwrap();
    let write = |number: usize| {
        let draft = tempfile::tempdir().unwrap();
        let roster = format!(
            "roster.add = [{{ enemy = \"imp_{number}\", role = \"guard\", weight = 0.1 }}]"
        );
        for (file, text) in [
            (
                "mod.toml",
                format!("name = \"Mod {number}\"\nversion = \"1.0.0\""),
            ),
            ("game.config", format!("player.base_hp = {}", 200 + number)),
            ("enemies/goblin.enemy", format!("hp = {}", 70 + number)),
            (
                &format!("enemies/imp_{number}.enemy"),
                "based_on = \"goblin\"\nname = \"Imp\"".into(),
            ),
            (
                &format!("biomes/crypt/crypt_{}.floor", 1 + number % 5),
                roster,
            ),
            (
                "locales/es/imp.ftl",
                format!("asset-enemy-imp_{number} = Diablillo"),
            ),
        ] {
            let path = draft.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let zip = folder.join(format!("{number}.zip"));
        fs::write(&zip, Mod::open(draft.path()).unwrap().to_zip().unwrap()).unwrap();
    };
    (0..count).for_each(write);
}

#[derive(Clone, Copy, ValueEnum)]
enum Load {
    /// All that the game does before its title screen, without a window.
    Game,
    /// What a command does before its work.
    Assets,
}

#[derive(Parser)]
struct Flags {
    /// Times one load, with the mods of `--profile`, and prints the seconds
    #[arg(long, requires = "profile")]
    once: Option<Load>,
    #[arg(long)]
    profile: Option<PathBuf>,
    /// Cargo's flags, which are meant for the other benchmarks
    #[arg(hide = true, allow_hyphen_values = true)]
    others: Vec<String>,
}

fn time_once(load: Load, profile: &Path) -> f64 {
    let project = Project::at(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let zips = base::files::files_under(&profile.join("mods")).unwrap();
    let (mut engine, start) = (new_engine(Default::default()), Instant::now());
    let finish = |assets: &Assets| {
        assert_eq!(assets.mods.len(), zips.len());
        start.elapsed().as_secs_f64()
    };
    match load {
        Load::Game => finish(
            Game::new(project, profile, Launch::Title, &mut engine.scenes)
                .unwrap()
                .assets(),
        ),
        Load::Assets => {
            let project = project.with_mods(zips.iter().map(|it| Mod::open(it).unwrap()).collect());
            finish(&project.load_assets().unwrap())
        }
    }
}

/// Each sample is a process of its own, because a process reads the rooms only once.
fn sample(load: &str, profile: &Path) -> f64 {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command
        .args(["--once", load, "--profile"])
        .arg(profile)
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    printed.lines().last().unwrap().parse().unwrap()
}

fn main() {
    let flags = Flags::parse();
    if let Some((load, profile)) = flags.once.zip(flags.profile) {
        return println!("{}", time_once(load, &profile));
    }
    let profiles = [0, MODS].map(|count| {
        let profile = tempfile::tempdir().unwrap();
        write_zips(&profile.path().join("mods"), count);
        profile
    });
    for load in ["game", "assets"] {
        let rounds = [(); ROUNDS].map(|()| profiles.each_ref().map(|it| sample(load, it.path())));
        let [none, fifty] = [0, 1].map(|which| {
            let mut seconds = rounds.map(|it| it[which]);
            seconds.sort_by(f64::total_cmp);
            seconds[ROUNDS / 2] * 1e3
        });
        println!("loading the {load}: {fifty:.0} ms with {MODS} mods, {none:.0} ms with none: {:.2} times", fifty / none);
    }
}
