//! A loopback UDP relay between a guest and its host, which simulates delay, jitter and packet loss.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

/// Network conditions. They apply in each direction.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub delay_ms: u64,
    /// The most that is added to or subtracted from the delay, so packets can be reordered.
    pub jitter_ms: u64,
    pub loss: f64,
}

impl Conditions {
    pub const BAD: Self = Self {
        delay_ms: 100,
        jitter_ms: 30,
        loss: 0.05,
    };
}

pub struct Wire {
    pub conditions: Conditions,
    socket: UdpSocket,
    host: SocketAddr,
    guest: Option<SocketAddr>,
    /// Each packet's arrival time, destination and bytes.
    in_flight: Vec<(Duration, SocketAddr, Vec<u8>)>,
    now: Duration,
    dice: ChaCha8Rng,
}

impl Wire {
    pub fn to(host: SocketAddr, conditions: Conditions, seed: u64) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        Self {
            conditions,
            socket,
            host,
            guest: None,
            in_flight: Vec::new(),
            now: Duration::ZERO,
            dice: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// The address that the guest should join.
    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().unwrap()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let mut bytes = [0; 2048];
        let (delay_ms, jitter_ms) = (self.conditions.delay_ms, self.conditions.jitter_ms);
        while let Ok((length, from)) = self.socket.recv_from(&mut bytes) {
            let to = if from == self.host {
                self.guest
            } else {
                Some(self.host)
            };
            self.guest = self.guest.or(Some(from));
            let delay = Duration::from_millis(
                self.dice
                    .gen_range(delay_ms - jitter_ms..=delay_ms + jitter_ms),
            );
            let to = to.filter(|_| !self.dice.gen_bool(self.conditions.loss));
            self.in_flight
                .extend(to.map(|to| (self.now + delay, to, bytes[..length].to_vec())));
        }
        self.now += elapsed;
        for (_, to, packet) in self.in_flight.extract_if(.., |it| it.0 <= self.now) {
            let _ = self.socket.send_to(&packet, to);
        }
    }
}
