//! `simulate` processes that raid together over loopback.

use super::*;
use rand::{Rng, SeedableRng};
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
        let mut line = String::new();
        news.read_line(&mut line).unwrap();
        let port: u16 = line
            .trim()
            .strip_prefix("Hosting on port ")
            .expect(&line)
            .parse()
            .unwrap();
        let (host, mut wires) = (([127, 0, 0, 1], port).into(), Vec::new());
        for seat in 1..size {
            wires.extend(conditions.map(|it| Wire::to(host, it, seat as u64)));
            players.push(start(
                seat,
                &format!("--join {}", wires.last().map_or(host, Wire::address)),
            ));
        }
        Self {
            user,
            players,
            news,
            wires,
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
fn a_killed_guest_leaves_the_others_to_finish_and_a_killed_host_hangs_nobody() {
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let parties =
        [(2, "--floor 3-4 --runs 4"), (0, "--floor 1-1 --runs 1000")].map(|(victim, flags)| {
            let mut party = Party::gather(User::new(), 3, flags, None);
            party.wait_until_all_have_joined();
            std::thread::sleep(Duration::from_millis(dice.gen_range(0..300)));
            party.players[victim].kill().unwrap();
            party
        });
    let [mut without_a_guest, mut without_the_host] = parties;
    assert_eq!(without_a_guest.finish()[..2], [Some(0); 2]);
    assert_eq!(
        (without_a_guest.digests(0).len(), without_a_guest.digests(0)),
        (4, without_a_guest.digests(1))
    );
    assert!(without_the_host.finish()[1..].iter().all(Option::is_some));
}

/// Parties of two, three and four, all at once.
fn a_hundred_raids(parties: usize, conditions: Option<Conditions>) {
    let each = 100 / parties;
    let play = |index: usize| {
        let flags = format!(
            "--floor {}-{} --runs {each} --seed {}",
            1 + index % 3,
            1 + index % 5,
            1 + each * index
        );
        Party::gather(User::new(), [2, 3, 2, 4, 2][index % 5], &flags, conditions).agree_on(each)
    };
    let runs: Vec<_> = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..parties).map(|index| scope.spawn(move || play(index))));
        threads
            .into_iter()
            .flat_map(|it| it.join().unwrap())
            .collect()
    });
    let count = |outcome: &str| runs.iter().filter(|it| it["outcome"] == outcome).count();
    println!(
        "{} extracted, {} died, {} stuck",
        count("extracted"),
        count("died"),
        count("stuck")
    );
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_raids_agree() {
    a_hundred_raids(5, None);
}

#[test]
#[ignore = "takes many minutes"]
fn a_hundred_raids_agree_through_foul_weather() {
    a_hundred_raids(50, Some(Conditions::BAD));
}
