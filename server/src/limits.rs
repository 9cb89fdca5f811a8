//! The server's limits. `docs/server.md` states them.

use std::num::NonZeroU32;
use std::time::Duration;

/// How often one client may ask.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub a_minute: NonZeroU32,
    pub at_once: NonZeroU32,
}

impl Rate {
    pub const UNLIMITED: Self = Self::new(u32::MAX, u32::MAX);

    /// Neither may be 0.
    pub const fn new(a_minute: u32, at_once: u32) -> Self {
        Self {
            a_minute: NonZeroU32::new(a_minute).unwrap(),
            at_once: NonZeroU32::new(at_once).unwrap(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub recording_mebibytes: u32,
    pub raid_minutes: u32,
    /// Recordings that are being received or wait for their answer, and the time that one has to arrive.
    pub uploads: usize,
    pub upload_time: Duration,
    /// Every request, the browser build's files included.
    pub requests: Rate,
    /// Requests for a board or a raid.
    pub reads: Rate,
    /// Postings and removals.
    pub writes: Rate,
    pub proof_threads: usize,
    /// Proofs that wait for a thread.
    pub proof_queue: usize,
    pub proof_time: Duration,
    pub relay_connections: usize,
    pub relay_connections_a_client: usize,
    /// What one connection may send.
    pub relay_bytes_a_second: u32,
    pub relay_bytes_at_once: u32,
}

impl Default for Limits {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            recording_mebibytes: 8,
            raid_minutes: 15,
            uploads: 64,
            upload_time: Duration::from_secs(60),
            requests: Rate::new(3000, 600),
            reads: Rate::new(300, 60),
            writes: Rate::new(6, 10),
            // One core is left for answering.
            proof_threads: (cores - 1).max(1),
            proof_queue: 16,
            proof_time: Duration::from_secs(30),
            relay_connections: 256,
            relay_connections_a_client: 8,
            relay_bytes_a_second: 256 << 10,
            relay_bytes_at_once: 2 << 20,
        }
    }
}
