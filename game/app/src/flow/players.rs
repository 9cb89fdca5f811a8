//! The local players and their input devices.

use session::input::{Controls, Nav};
use session::party::Party;
use shadow_raiders::Seat;

#[derive(Default)]
pub(super) struct Players {
    /// The first player's controls. Each other local player (a `Friend`) has their own.
    pub controls: Controls,
    pub party: Party,
}

impl Players {
    /// Any seat that is not a `Friend`'s maps to the first player. That includes a guest, who has no local friends.
    pub fn controls_of(&mut self, seat: Seat) -> &mut Controls {
        (self.party.friend_mut(seat)).map_or(&mut self.controls, |it| &mut it.controls)
    }

    pub fn all_controls(&mut self) -> impl Iterator<Item = &mut Controls> {
        let friends = self.party.friends.iter_mut().map(|it| &mut it.controls);
        [&mut self.controls].into_iter().chain(friends)
    }

    pub fn clear_input(&mut self) {
        self.all_controls().for_each(Controls::clear_input);
    }

    /// Advances the input timers, and returns the menu moves that held gamepads auto-repeat.
    pub fn advance(&mut self, seconds: f32, own_seat: Seat) -> Vec<(Seat, Nav)> {
        let seats = [own_seat].into_iter().chain(Seat::ALL.into_iter().skip(1));
        let seated = seats.zip(self.all_controls());
        seated
            .filter_map(|(seat, it)| Some((seat, it.advance(seconds)?)))
            .collect()
    }
}
