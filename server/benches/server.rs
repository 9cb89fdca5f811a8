//! The cost of a proof, the board's speed by its size, and what kills do to the store. It fails if an aim is missed.

use assets::Assets;
use rand::{Rng, SeedableRng};
use server::testing::{cleared_raid, player, ServerProcess};
use server::{store::Store, Config, Rate, Server};
use session::board::{BoardQuery, Client, Failure, Identity, Refusal};
use session::profile::{Daily, Name};
use session::replay::{Playback, Recording};
use shadow_raiders::testing::{project, repository};
use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const KILLS: u32 = 20;
const RAIDS: usize = 80;
const TIMED_PROOFS: usize = 10;
const SIZES: [u32; 2] = [1_000, 100_000];

fn main() {
    fyrox::core::log::Log::set_log_info(false);
    let (day, folder) = (Daily::today(), tempfile::tempdir().unwrap());
    let assets = Arc::new(project().load_assets().unwrap());
    let raids = (0..).filter_map(|variant| cleared_raid(&project(), &assets, day, variant));
    let raids = Vec::from_iter(raids.take(RAIDS).map(|it| it.0.to_file()));
    let aims = [
        proofs(
            &raids[..TIMED_PROOFS],
            &assets,
            day,
            &folder.path().join("proofs.sqlite"),
        ),
        boards(&raids[0], day, &folder.path().join("boards.sqlite")),
        kills(&raids, day, &folder.path().join("kills.sqlite")),
    ];
    assert_eq!(aims, [true; 3], "an aim is missed");
}

fn serve(store: &Path) -> Server {
    let mut config = Config::new(store.into(), project());
    let limits = &mut config.limits;
    (limits.requests, limits.reads, limits.writes) =
        (Rate::UNLIMITED, Rate::UNLIMITED, Rate::UNLIMITED);
    Server::start(config).unwrap()
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// A posting, from the request to the receipt, against what `replay --verify` does once it has its assets.
fn proofs(raids: &[Vec<u8>], assets: &Arc<Assets>, day: Daily, store: &Path) -> bool {
    let server = serve(store);
    let (client, who) = (Client(server.url()), player(0, &server.url()));
    let (mut bare, mut posted, mut ticks, mut stored) = (Duration::ZERO, Duration::ZERO, 0, 0);
    for raid in raids {
        bare += timed(|| {
            let playback = Playback::new(Recording::decode(raid).unwrap(), assets).unwrap();
            assert_eq!(playback.verify(&project()).unwrap(), None);
        });
        posted += timed(|| {
            drop(
                client
                    .post(&who, &Name::default(), day, raid.clone())
                    .wait()
                    .unwrap(),
            )
        });
        let recording = Recording::decode(raid).unwrap();
        ticks += recording.ticks();
        stored += recording.into_parts().inputs.len();
    }
    let (count, ratio) = (raids.len(), posted.div_duration_f64(bare));
    println!(
        "A raid of {} s, {} kB as sent and {} kB as stored: verified in {:.0?}, proved in {:.0?}, {ratio:.2} times (aim: 1.5)",
        ticks / count / 60,
        raids.iter().map(Vec::len).sum::<usize>() / count / 1000,
        stored / count / 1000,
        bare / count as u32,
        posted / count as u32,
    );
    ratio <= 1.5
}

/// Writes each size's board on a day of its own. These entries have no raids.
fn fill(store: &Path, day: Daily, players: &[Identity]) {
    drop(Store::open(store).unwrap());
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut connection = rusqlite::Connection::open(store).unwrap();
    let rows = connection.transaction().unwrap();
    for (back, size) in (0..).zip(SIZES) {
        for who in &players[..size as usize] {
            let (score, ticks) = (dice.gen_range(0..4000), dice.gen_range(3000..20_000));
            let values =
                rusqlite::params![day.number() - back, who.key().to_string(), score, ticks];
            let insert = "INSERT INTO entries (day, player, name, score, ticks) VALUES (?, ?, 'Raider', ?, ?)";
            rows.prepare_cached(insert)
                .unwrap()
                .execute(values)
                .unwrap();
        }
    }
    rows.commit().unwrap();
}

/// A page of 50 at a random place, with a random player's own rank. The two sizes take turns.
fn boards(raid: &[u8], day: Daily, store: &Path) -> bool {
    let anywhere = "localhost".parse().unwrap();
    let players = Vec::from_iter((0..SIZES[1]).map(|it| player(it, &anywhere)));
    fill(store, day, &players);
    let server = serve(store);
    let measure = |label: &str| {
        let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(2);
        let mut times = SIZES.map(|_| Vec::new());
        for (index, size) in SIZES.into_iter().enumerate().cycle().take(2000) {
            let (day, offset) = (day.after(-(index as i32)), dice.gen_range(0..size - 50));
            let who = players[dice.gen_range(0..size as usize)].key();
            times[index].push(timed(|| {
                let (mut stream, mut answer) =
                    (TcpStream::connect(server.address()).unwrap(), String::new());
                let request =
                    format!("GET /api/boards/{day}?offset={offset}&player={who} HTTP/1.0\r\n\r\n");
                stream.write_all(request.as_bytes()).unwrap();
                stream.read_to_string(&mut answer).unwrap();
                assert_eq!(answer.matches("\"rank\"").count(), 51);
            }));
        }
        let [small, large] = times.map(|mut it| *it.select_nth_unstable(500).1);
        let ratio = large.div_duration_f64(small);
        println!("The board, {label}: {small:.2?} with 1,000 entries, {large:.2?} with 100,000, {ratio:.2} times (aim: 2)");
        (small, large)
    };
    let idle = measure("idle");
    let (is_done, refusals) = (AtomicBool::new(false), AtomicU32::new(0));
    let loaded = std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    let posting =
                        Client(server.url()).post(&players[0], &Name::default(), day, raid.into());
                    if posting.wait().is_err_and(|it| it.is_temporary()) {
                        refusals.fetch_add(1, Relaxed);
                        std::thread::sleep(Duration::from_millis(200));
                    }
                }
            });
        }
        while refusals.load(Relaxed) == 0 {
            std::thread::sleep(Duration::from_millis(10));
        }
        let times = measure("with the proof queue full");
        is_done.store(true, Relaxed);
        times
    });
    println!("Meanwhile {} postings were refused", refusals.into_inner());
    [idle, loaded]
        .iter()
        .all(|(small, large)| *large <= 2 * *small)
}

/// Three players post at a time, and each sends again what was not acknowledged, as the outbox does.
fn kills(raids: &[Vec<u8>], day: Daily, store: &Path) -> bool {
    let program = Path::new(env!("CARGO_BIN_EXE_shadow-raiders-server"));
    let anywhere = "localhost".parse().unwrap();
    let (unsent, receipts) = (
        Mutex::new(Vec::from_iter(0..raids.len())),
        Mutex::new(BTreeMap::new()),
    );
    let (mut dice, cut_off) = (rand_chacha::ChaCha8Rng::seed_from_u64(3), AtomicU32::new(0));
    let post_until_killed = |client: &Client| loop {
        let Some(number) = unsent.lock().unwrap().pop() else {
            return;
        };
        match client
            .post(
                &player(number as u32, &anywhere),
                &Name::default(),
                day,
                raids[number].clone(),
            )
            .wait()
        {
            Ok(it) => drop(receipts.lock().unwrap().insert(it.entry.player, it.score)),
            // Two of the bot's raids can take the same route.
            Err(Failure::Refused(Refusal::Copy)) => {}
            Err(why) => {
                cut_off.fetch_add(u32::from(why == Failure::Unreachable), Relaxed);
                return unsent.lock().unwrap().push(number);
            }
        }
    };
    for _ in 0..KILLS {
        let server = ServerProcess::start(program, &repository(), store).unwrap();
        let (client, before) = (Client(server.url.clone()), receipts.lock().unwrap().len());
        std::thread::scope(|scope| {
            let threads = [(); 3].map(|()| scope.spawn(|| post_until_killed(&client)));
            while receipts.lock().unwrap().len() == before
                && !threads.iter().all(|it| it.is_finished())
            {
                std::thread::sleep(Duration::from_millis(1));
            }
            // Every other kill comes just after an acknowledgement.
            std::thread::sleep(Duration::from_millis(
                dice.gen_range(0..2) * dice.gen_range(0..600),
            ));
            drop(server);
        });
    }
    let server = ServerProcess::start(program, &repository(), store).unwrap();
    let query = BoardQuery {
        limit: Some(100),
        ..Default::default()
    };
    let entries = Client(server.url.clone())
        .board(day, query)
        .wait()
        .unwrap()
        .entries;
    let (receipts, stored) = (
        receipts.into_inner().unwrap(),
        BTreeMap::from_iter(entries.iter().map(|it| (it.player, it.score))),
    );
    let lost = receipts
        .iter()
        .filter(|&(who, score)| stored.get(who) != Some(score))
        .count();
    let doubled = entries.len() - stored.len();
    println!(
        "{KILLS} kills cut off {} postings. Of {} that were acknowledged, {lost} are lost and {doubled} doubled",
        cut_off.into_inner(),
        receipts.len()
    );
    lost + doubled == 0
}
