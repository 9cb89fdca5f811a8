//! A spatial index, to find the bodies near a point without checking every body.

use super::cell::{Cell, TILE};
use super::Vec2;

/// Items that are spread over more than this many tiles each get no table of tiles, since filling it would take
/// longer than all the searches that it speeds up.
const SPARSE_FROM: usize = 8;

/// Items sorted by tile, row by row, so that the tiles of one row are one slice.
#[derive(Clone, Debug)]
pub struct Neighbours<T> {
    first: Cell,
    last: Cell,
    /// The index in `items` at which each tile starts, plus a final entry for the end.
    starts: Vec<u32>,
    /// In place of `starts` for sparse items, and otherwise empty: each item's tile, and its index as it was given.
    slots: Vec<(u32, u32)>,
    items: Vec<T>,
}

impl<T> Default for Neighbours<T> {
    fn default() -> Self {
        Self {
            first: Cell::default(),
            last: Cell::default(),
            starts: Vec::new(),
            slots: Vec::new(),
            items: Vec::new(),
        }
    }
}

impl<T: Copy> Neighbours<T> {
    /// Keeps the given order within a tile.
    pub fn rebuild(&mut self, items: &[T], place: impl Fn(&T) -> Vec2) {
        self.items.clear();
        self.items.extend_from_slice(items);
        let Some(start) = items.first().map(&place) else {
            return;
        };
        let (min, max) = items
            .iter()
            .map(&place)
            .fold((start, start), |(min, max), at| (min.min(at), max.max(at)));
        (self.first, self.last) = (Cell::at(min), Cell::at(max));
        let tiles = self.slot(self.last) + 1;
        if tiles > SPARSE_FROM * items.len() {
            return self.sort_sparse(items, place);
        }
        self.slots.clear();
        self.starts.clear();
        self.starts.resize(tiles + 1, 0);
        for item in items {
            let slot = self.slot(Cell::at(place(item)));
            self.starts[slot] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for item in items.iter().rev() {
            let slot = self.slot(Cell::at(place(item)));
            self.starts[slot] -= 1;
            self.items[self.starts[slot] as usize] = *item;
        }
    }

    fn sort_sparse(&mut self, items: &[T], place: impl Fn(&T) -> Vec2) {
        let mut slots = std::mem::take(&mut self.slots);
        // Few bodies change tile in a tick, so the last order is nearly right and quick to sort.
        if slots.len() != items.len() {
            slots = (0..items.len() as u32).map(|index| (0, index)).collect();
        }
        for (slot, index) in &mut slots {
            *slot = self.slot(Cell::at(place(&items[*index as usize]))) as u32;
        }
        slots.sort_unstable();
        for (item, &(_, index)) in self.items.iter_mut().zip(&slots) {
            *item = items[index as usize];
        }
        self.slots = slots;
    }

    /// The index in `items` at which a tile starts.
    #[inline]
    fn start(&self, slot: usize) -> usize {
        match self.slots.is_empty() {
            true => self.starts[slot] as usize,
            false => self.slots.partition_point(|it| (it.0 as usize) < slot),
        }
    }

    #[inline]
    fn slot(&self, cell: Cell) -> usize {
        ((cell.y - self.first.y) * (self.last.x - self.first.x + 1) + cell.x - self.first.x)
            as usize
    }

    /// Everything within `reach` of `at`, and some of what lies a little further.
    #[inline]
    pub fn around(&self, at: Vec2, reach: f32) -> impl Iterator<Item = &T> {
        self.rows_around(at, reach).flatten()
    }

    /// Like `around`, but yields one slice for each row of tiles.
    #[inline]
    pub fn rows_around(&self, at: Vec2, reach: f32) -> impl Iterator<Item = &[T]> {
        let (min, max) = (Cell::at(at - reach), Cell::at(at + reach));
        let (left, right) = (min.x.max(self.first.x), max.x.min(self.last.x));
        let top = min.y.max(self.first.y);
        let end = if self.items.is_empty() || left > right {
            top
        } else {
            max.y.min(self.last.y) + 1
        };
        (top..end).map(move |y| {
            let from = self.slot(Cell::new(left, y));
            let to = self.slot(Cell::new(right, y)) + 1;
            &self.items[self.start(from)..self.start(to)]
        })
    }

    /// The nearest accepted item within `reach`. The search radius starts small and doubles, so crowds are cheap.
    pub fn nearest(
        &self,
        at: Vec2,
        reach: f32,
        place: impl Fn(&T) -> Vec2,
        accept: impl Fn(&T) -> bool,
    ) -> Option<&T> {
        let mut ring = TILE.min(reach);
        loop {
            let mut best = (None, ring * ring);
            for item in self.around(at, ring) {
                let distance = place(item).distance_squared(at);
                if distance <= best.1 && accept(item) {
                    best = (Some(item), distance);
                }
            }
            if best.0.is_some() || ring >= reach {
                return best.0;
            }
            ring = (ring * 2.0).min(reach);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn sparse_and_dense_items_are_both_found_by_tile_and_then_in_the_given_order() {
        let (mut dice, mut index) = (
            rand_chacha::ChaCha8Rng::seed_from_u64(1),
            Neighbours::default(),
        );
        for side in [80.0, 2000.0, 2000.0, 300.0, 2000.0] {
            let mut point = || Vec2::new(dice.gen_range(0.0..side), dice.gen_range(0.0..side));
            let items = Vec::from_iter((0..40).map(|_| point()));
            index.rebuild(&items, |it| *it);
            assert_eq!(index.slots.is_empty(), side < 1000.0);
            for &at in &items {
                let (min, max) = (Cell::at(at - 150.0), Cell::at(at + 150.0));
                let is_near =
                    |it: Cell| (min.x..=max.x).contains(&it.x) && (min.y..=max.y).contains(&it.y);
                let mut expected =
                    Vec::from_iter(items.iter().filter(|it| is_near(Cell::at(**it))));
                expected.sort_by_key(|it| (Cell::at(**it).y, Cell::at(**it).x));
                assert_eq!(Vec::from_iter(index.around(at, 150.0)), expected);
            }
        }
    }
}
