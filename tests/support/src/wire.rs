//! A bad network between one guest and its host, all on loopback.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

/// What happens to a packet, in each direction.
#[derive(Clone, Copy, Default)]
pub struct Conditions {
    pub delay_ms: u64,
    /// Added to or taken from the delay, so packets overtake each other.
    pub jitter_ms: u64,
    pub loss: f64,
    /// The chance of each of three things: that a bit is flipped, that it is cut short, and that it is repeated later.
    pub damage: f64,
}

impl Conditions {
    pub const BAD: Self = Self {
        delay_ms: 100,
        jitter_ms: 30,
        loss: 0.05,
        damage: 0.0,
    };
}

pub struct Wire {
    pub conditions: Conditions,
    /// While this is `Some`, every packet is appended to it.
    pub capture: Option<Vec<u8>>,
    socket: UdpSocket,
    host: SocketAddr,
    /// The last sender other than the host, so that a guest can be restarted.
    guest: Option<SocketAddr>,
    /// Each with the time that it arrives.
    in_flight: Vec<(Duration, SocketAddr, Vec<u8>)>,
    now: Duration,
    last_step: Instant,
    dice: ChaCha8Rng,
}

impl Wire {
    pub fn to(host: SocketAddr, conditions: Conditions, seed: u64) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        Self {
            conditions,
            capture: None,
            socket,
            host,
            guest: None,
            in_flight: Vec::new(),
            now: Duration::ZERO,
            last_step: Instant::now(),
            dice: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// For the guest to join.
    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().unwrap()
    }

    /// QUIC repeats a lost packet by the system's clock, so a wire that loses some packets takes `elapsed` in real time too.
    pub fn advance(&mut self, elapsed: Duration) {
        if self.conditions.loss.fract() + self.conditions.damage > 0.0 {
            std::thread::sleep(elapsed.saturating_sub(self.last_step.elapsed()));
        }
        self.last_step = Instant::now();
        let mut bytes = [0; 2048];
        while let Ok((length, from)) = self.socket.recv_from(&mut bytes) {
            self.guest = Some(from).filter(|it| *it != self.host).or(self.guest);
            let to = self
                .guest
                .filter(|_| from == self.host)
                .unwrap_or(self.host);
            self.capture
                .iter_mut()
                .for_each(|it| it.extend(&bytes[..length]));
            self.carry(to, bytes[..length].to_vec());
        }
        self.now += elapsed;
        for (_, to, packet) in self.in_flight.extract_if(.., |it| it.0 <= self.now) {
            let _ = self.socket.send_to(&packet, to);
        }
    }

    /// Loses whatever has been sent and has not arrived, such as the goodbye of a program that counts as killed.
    pub fn lose_all(&mut self) {
        self.advance(Duration::ZERO);
        self.in_flight.clear();
    }

    fn carry(&mut self, to: SocketAddr, mut packet: Vec<u8>) {
        let (conditions, dice) = (self.conditions, &mut self.dice);
        let delay = conditions.delay_ms - conditions.jitter_ms
            + dice.gen_range(0..=2 * conditions.jitter_ms);
        let arrival = self.now + Duration::from_millis(delay);
        if dice.gen_bool(conditions.loss) {
            return;
        }
        if dice.gen_bool(conditions.damage) {
            let later = arrival + Duration::from_millis(dice.gen_range(0..2000));
            self.in_flight.push((later, to, packet.clone()));
        }
        let (at, bit) = (dice.gen_range(0..packet.len()), dice.gen_range(0..8));
        if dice.gen_bool(conditions.damage) {
            packet[at] ^= 1 << bit;
        } else if dice.gen_bool(conditions.damage) {
            packet.truncate(at);
        }
        self.in_flight.push((arrival, to, packet));
    }
}
