//! The game in a real window, on a virtual display of its own, driven by real key presses.
//! `make test` installs the programs that this needs.
#![cfg(target_os = "linux")]

use base::grid::Vec2;
use session::profile::Store;
use shadow_raiders::Project;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a hang takes this long; nothing is measured against it.
const PATIENCE: Duration = Duration::from_secs(180);

/// A child process that is ended when dropped, so that a failed test leaves nothing running.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(Some(_)) = self.0.try_wait() {
            return;
        }
        // Asked to end, not killed outright, so that Xvfb removes its lock file.
        let _ = Command::new("kill")
            .arg(self.0.id().to_string())
            .stderr(Stdio::null())
            .status();
        let _ = self.0.wait();
    }
}

fn spawn(command: &mut Command) -> Process {
    let name = command.get_program().to_owned();
    let hint = |error| panic!("{name:?} cannot start ({error}); `make test` installs it");
    Process(command.stdin(Stdio::null()).spawn().unwrap_or_else(hint))
}

fn until<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

fn project() -> Project {
    Project::at(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
}

/// A display, and a home with an empty folder to start the game from.
struct Desk {
    display: String,
    home: TempDir,
    _server: Process,
}

impl Desk {
    fn new(server_options: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "800x600x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = spawn(
            xvfb.args(server_options)
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("start")).unwrap();
        Self {
            display: format!(":{}", number.expect("Xvfb names its display").unwrap()),
            home,
            _server: server,
        }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("LANGUAGE", "en");
        command
            .env("HOME", self.home.path())
            .env("XDG_CACHE_HOME", self.home.path().join("cache"));
        command.current_dir(self.home.path().join("start"));
        command
    }

    fn game(&self) -> Command {
        let mut game = self.command(env!("CARGO_BIN_EXE_shadow-raiders"));
        game.arg("--profile").arg(self.home.path().join("profile"));
        game
    }

    fn xdotool(&self, line: &str) -> String {
        let output = self.command("xdotool").args(line.split(' ')).output();
        String::from_utf8(output.expect("xdotool runs").stdout).unwrap()
    }

    /// The window's title names the screen that it shows.
    fn press(&self, key: &str, then_shows: &str) {
        self.xdotool(&format!("key {key}"));
        self.wait_for_title(&format!("Shadow Raiders - {then_shows}"));
    }

    fn wait_for_title(&self, title: &str) {
        until(title, || {
            (self.xdotool("getwindowfocus getwindowname").trim() == title).then_some(())
        });
    }

    fn wait_for_a_picture(&self) {
        until("a picture that is not blank", || {
            let grab = self
                .command("import")
                .args(["-window", "root", "-depth", "8", "rgb:-"])
                .output();
            let pixels = grab.expect("import runs").stdout;
            (pixels.chunks(3).collect::<BTreeSet<_>>().len() > 2000).then_some(())
        });
    }

    /// The raider's position and the raid's ticks, as saved.
    fn saved(&self) -> Option<(Vec2, u32)> {
        let assets = project().load_assets().unwrap();
        let profile = Store::peek(&self.home.path().join("profile"), &assets)
            .ok()?
            .profile;
        let raid = profile.suspended()?;
        Some((raid.saved_host()?.body.at, raid.saved_ticks()))
    }
}

#[test]
fn the_game_starts_plays_pauses_and_saves_as_its_window_closes_or_a_signal_ends_it() {
    let desk = Desk::new(&[]);
    let ready = desk.home.path().join("ready");
    let mut openbox = desk.command("openbox");
    openbox
        .arg("--startup")
        .arg(format!("touch '{}'", ready.display()));
    let _manager = spawn(openbox.stdout(Stdio::null()).stderr(Stdio::null()));
    until("the window manager", || ready.exists().then_some(()));
    let log = desk.home.path().join("log");
    let output = File::create(&log).unwrap();
    let mut game = spawn(
        desk.game()
            .stdout(output.try_clone().unwrap())
            .stderr(output),
    );

    desk.wait_for_title("Shadow Raiders");
    desk.wait_for_a_picture();
    // The first button of a new campaign starts the tutorial.
    desk.press("Down Return", "Camp");
    desk.press("Return", "Raid");
    desk.wait_for_a_picture();
    desk.press("Escape", "Paused");
    let (spawned_at, _) = desk.saved().expect("pausing saves");
    let paused_on = until("the raider to walk left", || {
        desk.press("Escape", "Raid");
        desk.xdotool("keydown a sleep 0.2 keyup a");
        desk.press("Escape", "Paused");
        let (at, ticks) = desk.saved()?;
        (at.x < spawned_at.x - 10.0).then_some(ticks)
    });
    desk.press("Escape", "Raid");
    desk.wait_for_a_picture();
    desk.xdotool("key alt+F4");

    assert!(until("the game to end", || game.0.try_wait().unwrap()).success());
    assert!(desk.saved().unwrap().1 > paused_on);

    // A terminal that closes can send two hang-ups, and a logout sends two different signals.
    for signals in [&["-INT"][..], &["-HUP", "-HUP"], &["-TERM", "-HUP"]] {
        let mut game = spawn(desk.game().arg("--sandbox").stderr(Stdio::null()));
        let recordings = || {
            fs::read_dir(desk.home.path().join("profile/replays"))
                .unwrap()
                .count()
        };
        let before = recordings();
        desk.wait_for_title("Shadow Raiders - Raid");
        desk.wait_for_a_picture();
        let kills = signals
            .iter()
            .map(|it| format!("kill {it} {}; sleep 0.002", game.0.id()));
        let script = Vec::from_iter(kills).join("; ");
        desk.command("sh").args(["-c", &script]).status().unwrap();
        assert!(until("the game to end", || game.0.try_wait().unwrap()).success());
        assert_eq!(
            recordings(),
            before + 1,
            "{signals:?} closes the raid as the window does"
        );
    }
    let log = fs::read_to_string(log).unwrap();
    // Without a sound card, the system's sound library prints warnings.
    let said: Vec<_> = log
        .lines()
        .filter(|line| !line.starts_with("ALSA"))
        .collect();
    assert!(!said.concat().to_lowercase().contains("error"), "{log}");
    assert_eq!(
        fs::read_dir(desk.home.path().join("start"))
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn without_a_display_or_without_opengl_the_game_says_so_in_a_sentence() {
    let desk = Desk::new(&["-extension", "GLX"]);
    let (mut no_display, mut no_opengl) = (desk.game(), desk.game());
    no_display.env_remove("DISPLAY");
    no_opengl.env(
        "__EGL_VENDOR_LIBRARY_FILENAMES",
        desk.home.path().join("no driver.json"),
    );
    for (game, cause) in [
        (&mut no_display, "no display"),
        (&mut no_opengl, "needs OpenGL"),
    ] {
        let log = desk.home.path().join("log");
        let mut game = spawn(game.stderr(File::create(&log).unwrap()));
        let status = until("the game to give up", || game.0.try_wait().unwrap());
        let said = fs::read_to_string(log).unwrap();
        assert_eq!(
            (status.code(), said.lines().count()),
            (Some(1), 1),
            "{said}"
        );
        assert!(said.contains(cause), "{said}");
    }
}
