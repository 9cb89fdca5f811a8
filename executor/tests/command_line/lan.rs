//! `simulate` processes that raid together over loopback.

use super::*;
use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStderr};
use std::time::{Duration, Instant};
use test_support::{Conditions, Wire};

/// Raids that the corruption ends within seconds.
const BRIEF: [(&str, &str); 2] = [
    ("game.config", "round_time = 10.0"),
    ("game.config", "base_hp = 20.0"),
];

struct Party {
    user: User,
    /// The host's process comes first.
    players: Vec<Child>,
    news: BufReader<ChildStderr>,
    wires: Vec<Wire>,
    invitation: String,
}

impl Party {
    /// `flags` are passed to every process.
    fn gather(user: User, size: usize, flags: &str, conditions: Option<Conditions>) -> Self {
        let start = |seat: usize, role: &str| {
            let mut command =
                user.command(&format!("simulate --json --players {size} {flags} {role}"));
            command.stdout(fs::File::create(user.path(&format!("{seat}.json"))).unwrap());
            command
                .stderr(if seat == 0 {
                    Stdio::piped()
                } else {
                    Stdio::null()
                })
                .spawn()
                .unwrap()
        };
        let mut players = vec![start(0, "--host 127.0.0.1:0")];
        let mut news = BufReader::new(players[0].stderr.take().unwrap());
        let mut line = |label: &str| {
            let line = (&mut news).lines().next().unwrap().unwrap();
            line.strip_prefix(label).expect(&line).to_owned()
        };
        let port: u16 = line("Hosting on port ").parse().unwrap();
        let (host, invitation) = (([127, 0, 0, 1], port).into(), line("Invitation: "));
        let mut wires = Vec::new();
        for seat in 1..size {
            wires.extend(conditions.map(|it| Wire::to(host, it, seat as u64)));
            let address = wires.last().map_or(host, Wire::address);
            let text = invitation.replace(&host.to_string(), &address.to_string());
            players.push(start(seat, &format!("--join {text}")));
        }
        Self {
            user,
            players,
            news,
            wires,
            invitation,
        }
    }

    fn wait_until_all_have_joined(&mut self) {
        assert!((&mut self.news)
            .lines()
            .take(self.players.len() - 1)
            .all(|it| it.unwrap().contains("has joined")));
    }

    /// Relays packets until all the processes have ended, and returns their exit codes.
    fn finish(&mut self) -> Vec<Option<i32>> {
        let mut last = Instant::now();
        while self
            .players
            .iter_mut()
            .any(|it| it.try_wait().unwrap().is_none())
        {
            std::thread::sleep(Duration::from_millis(5));
            // The host would wait for ever for a guest that could not get through.
            let has_failed =
                |it: &mut Child| it.try_wait().unwrap().is_some_and(|it| !it.success());
            assert!(self.wires.is_empty() || !self.players.iter_mut().any(has_failed));
            let before = std::mem::replace(&mut last, Instant::now());
            self.wires
                .iter_mut()
                .for_each(|it| it.advance(last - before));
        }
        self.players
            .iter_mut()
            .map(|it| it.wait().unwrap().code())
            .collect()
    }

    fn runs(&self, seat: usize) -> Vec<Value> {
        let json: Value =
            serde_json::from_slice(&fs::read(self.user.path(&format!("{seat}.json"))).unwrap())
                .unwrap();
        json["runs"].as_array().unwrap().clone()
    }

    fn digests(&self, seat: usize) -> Vec<Value> {
        self.runs(seat)
            .iter()
            .map(|it| it["digest"].clone())
            .collect()
    }

    /// Returns the host's runs.
    fn agree_on(mut self, raids: usize) -> Vec<Value> {
        assert!(self.finish().iter().all(|it| *it == Some(0)));
        assert_eq!(self.digests(0).len(), raids);
        (1..self.players.len()).for_each(|seat| assert_eq!(self.digests(seat), self.digests(0)));
        self.runs(0)
    }
}

impl Drop for Party {
    fn drop(&mut self) {
        self.players.iter_mut().for_each(|it| drop(it.kill()));
    }
}

#[test]
fn three_processes_win_a_floor_with_equal_digests_and_the_recording_verifies() {
    let user = User::new();
    let mut party = Party::gather(
        user,
        3,
        "--floor 1-1 --runs 2 --record ~/party.replay",
        None,
    );
    party.finish();
    party
        .user
        .run("replay --verify ~/party.replay")
        .ends_with(0);
    assert!(party
        .agree_on(2)
        .iter()
        .any(|it| it["outcome"] == "extracted"));
}

#[test]
fn they_agree_through_delay_jitter_and_loss() {
    let user = User::new();
    user.make_mod(&BRIEF);
    Party::gather(user, 2, "--floor 3-4 --data ~/mod", Some(Conditions::BAD)).agree_on(1);
}

#[test]
fn a_killed_guest_is_restarted_into_its_seat_and_a_killed_host_hangs_nobody() {
    let [mut party, mut without_the_host] = [(1, "--floor 1-1"), (0, "--floor 1-1 --runs 1000")]
        .map(|(victim, flags)| {
            let mut party = Party::gather(User::new(), 2, flags, None);
            party.wait_until_all_have_joined();
            party.players[victim].kill().unwrap();
            party
        });
    let again = party.user.run(&format!(
        "simulate --json --bank --profile ~/guest --join {}",
        party.invitation
    ));
    assert_eq!(party.finish()[0], Some(0));
    let run = again.ends_with(0).json()["runs"][0].take();
    assert_eq!([run["digest"].clone()], party.digests(0)[..]);
    let save: Value =
        serde_json::from_slice(&fs::read(party.user.path("guest/profile.json")).unwrap()).unwrap();
    assert_eq!(save["profile"]["history"].as_array().unwrap().len(), 1);
    assert_eq!(save["profile"]["gold"], run["gold"]);
    assert_eq!(without_the_host.finish()[1], Some(1));
}

#[test]
fn an_address_alone_is_wrong_usage() {
    let outcome = User::new().run("simulate --join 127.0.0.1:27613");
    assert!(outcome
        .ends_with(2)
        .err
        .contains("An address alone is not enough"));
}
