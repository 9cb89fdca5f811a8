//! Players, raids and a running program, for tests and benchmarks.

use assets::Assets;
use base::chance::{Dice, Seed, Stream};
use base::grid::heading;
use session::bot::{Bot, Policy};
use session::{board::Identity, profile::Daily, replay::Recording, server_url::ServerUrl};
use shadow_raiders::{lab::Rig, Intent, Project, Seat, TICKS_PER_SECOND};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

/// The same player for the same number.
pub fn player(number: u32, server: &ServerUrl) -> Identity {
    Identity::of(blake3::hash(&number.to_le_bytes()).as_bytes(), server)
}

/// The day's raid, played by the bot after a few steps that differ with `variant`. Returns it with its score, or
/// `None` if the bot did not escape.
pub fn cleared_raid(
    project: &Project,
    assets: &Arc<Assets>,
    day: Daily,
    variant: u32,
) -> Option<(Recording, u32)> {
    let setup = day.setup(assets).ok()?;
    let mut recording = Recording::start(assets, &setup);
    let mut bot = Bot::new(Policy::Brawl, &setup.warren);
    let mut dice = Dice::new(Seed(variant.into()), setup.warren.floor, Stream::Bot);
    let (way, steps) = (heading(dice.angle()), 10 + 7 * variant % 400);
    let mut rig = Rig::new(project, assets.clone(), setup).ok()?;
    for tick in 0..600 * TICKS_PER_SECOND {
        let intent = if tick < steps {
            Intent::steering(way)
        } else {
            bot.intent(&rig.raid())
        };
        recording.record_intent(Seat::Host, intent);
        rig.tick(intent).ok()?;
        recording.record_result(&rig.raid());
        if let Some(report) = rig.raid().report() {
            return Some((recording, Daily::score(&report, assets)?));
        }
    }
    None
}

/// The server's program, on a free loopback port. Dropping it kills it without warning.
pub struct ServerProcess {
    pub url: ServerUrl,
    child: Child,
}

impl ServerProcess {
    pub fn start(program: &Path, game: &Path, store: &Path) -> io::Result<Self> {
        let mut command = Command::new(program);
        command
            .args(["--listen", "127.0.0.1:0", "--store"])
            .arg(store)
            .arg("--game")
            .arg(game);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let line = child
            .stdout
            .as_mut()
            .and_then(|it| BufReader::new(it).lines().next())
            .transpose()?;
        let url = line.and_then(|it| it.strip_prefix("Serving ")?.parse().ok());
        let url = url.ok_or_else(|| io::Error::other("the server did not start"))?;
        Ok(Self { url, child })
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
