//! Divides `max_live` among the wave streams, so that a large stream cannot keep the others from spawning.

use super::waves::{share_of, Packet};
use crate::world::ByStream;
use assets::{Defense, WaveStream};

pub(crate) struct MobQuota {
    live: ByStream<u64>,
    /// Places reserved for each stream: its share of `max_live`, or its live and queued mobs if those are fewer.
    kept: ByStream<u64>,
    most: u64,
}

impl MobQuota {
    pub fn new<'a>(
        live: ByStream<u64>,
        queue: impl IntoIterator<Item = &'a Packet>,
        rules: &Defense,
    ) -> Self {
        let mut kept = live;
        for packet in queue {
            kept[packet.stream as usize] =
                kept[packet.stream as usize].saturating_add(packet.heads);
        }
        for &stream in WaveStream::ALL {
            let share = share_of(stream, rules) * f64::from(rules.max_live);
            kept[stream as usize] = kept[stream as usize].min(share as u64);
        }
        Self {
            live,
            kept,
            most: rules.max_live.into(),
        }
    }

    pub fn has_room_for(&self, stream: WaveStream) -> bool {
        let taken = |&it: &WaveStream| match it == stream {
            true => self.live[it as usize],
            false => self.live[it as usize].max(self.kept[it as usize]),
        };
        WaveStream::ALL.iter().map(taken).sum::<u64>() < self.most
    }

    pub fn count(&mut self, stream: WaveStream) {
        self.live[stream as usize] += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.live.iter().all(|&it| it == 0)
    }
}
