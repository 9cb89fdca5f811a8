//! The server, on loopback.

mod altered;
mod board;
mod command_line;
mod limits;
mod relay;

use assets::Assets;
use server::testing::{cleared_raid, player};
use server::{Config, Limits, Rate, Server};
use session::board::{BoardPage, BoardQuery, Client, Failure, Receipt, Refusal};
use session::profile::{Daily, Name};
use session::replay::Recording;
use shadow_raiders::testing::{project, shipped};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use tempfile::TempDir;

/// Noon on 2026-12-31.
fn now() -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(1_798_718_400)
}

fn today() -> Daily {
    Daily::at(now())
}

static ASSETS: LazyLock<Arc<Assets>> = LazyLock::new(|| Arc::new(shipped().clone()));

fn cleared_on(day: Daily) -> impl Iterator<Item = (Recording, u32)> {
    (0..50).filter_map(move |variant| cleared_raid(&project(), &ASSETS, day, variant))
}

/// Three raids of today with their scores, the best first.
static RAIDS: LazyLock<Vec<(Recording, u32)>> = LazyLock::new(|| {
    let mut raids = Vec::from_iter(cleared_on(today()).take(3));
    raids.sort_by_key(|it| (std::cmp::Reverse(it.1), it.0.ticks()));
    raids
});

struct Site {
    server: Server,
    client: Client,
    folder: TempDir,
}

impl Site {
    fn new() -> Self {
        Self::with(|it| it.limits.writes = Rate::UNLIMITED)
    }

    fn with(change: impl FnOnce(&mut Config)) -> Self {
        let folder = TempDir::new().unwrap();
        let mut config = Config::new(folder.path().join("store.sqlite"), project());
        config.clock = Arc::new(now);
        change(&mut config);
        let server = Server::start(config).unwrap();
        let client = Client(server.url());
        Self {
            server,
            client,
            folder,
        }
    }

    fn post(&self, number: u32, day: Daily, recording: &Recording) -> Result<Receipt, Failure> {
        let (who, name) = (
            player(number, &self.client.0),
            Name::new(&format!("Player {number}")),
        );
        self.client
            .post(&who, &name, day, recording.to_file())
            .wait()
    }

    fn board(&self, query: BoardQuery) -> BoardPage {
        self.client.board(today(), query).wait().unwrap()
    }
}

/// Sends a request with no body, and returns the whole answer.
fn ask(server: SocketAddr, request: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(server).unwrap(), String::new());
    write!(
        stream,
        "{request} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{headers}\r\n"
    )
    .unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn refused<T>(why: Refusal) -> Result<T, Failure> {
    Err(Failure::Refused(why))
}
