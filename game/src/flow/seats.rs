//! The seats that are played at this screen: what each asks for, whose turn it is to choose, and what they bring home.

use super::{Game, Screen};
use crate::grid::Vec2;
use crate::input::{Controls, Intent, Nav};
use crate::lan::Orders;
use crate::profile::{Outcome, RaidReport};
use crate::raid::{Seat, Viewpoint};
use fyrox::engine::Engine;

impl Game {
    /// The first player's.
    pub(super) fn own_seat(&self) -> Seat {
        self.active_raid.as_ref().map_or(Seat::Host, |it| it.seat)
    }

    /// The seats of the raid on screen that people play from here, the first player's first.
    pub(super) fn people(&self, engine: &Engine) -> Vec<Seat> {
        let is_live = self.active_raid.as_ref().is_some_and(|it| !it.is_replay());
        let raid = self.raid(engine).filter(|_| is_live);
        let friends = self.party.seated().filter(|(seat, it)| {
            it.is_a_person() && raid.is_some_and(|raid| raid.seen_by(*seat).is_some())
        });
        [self.own_seat()]
            .into_iter()
            .chain(friends.map(|it| it.0))
            .collect()
    }

    /// A guest has no friends at the screen, so any seat but a friend's is the first player's.
    pub(super) fn controls_of(&mut self, seat: Seat) -> &mut Controls {
        self.party
            .friend_mut(seat)
            .map_or(&mut self.controls, |it| &mut it.controls)
    }

    pub(super) fn all_controls(&mut self) -> impl Iterator<Item = &mut Controls> {
        [&mut self.controls]
            .into_iter()
            .chain(self.party.friends.iter_mut().map(|it| &mut it.controls))
    }

    pub(super) fn drop_presses(&mut self) {
        self.all_controls().for_each(Controls::drop_presses);
    }

    /// Lets real time pass, and gives the menu steps of held pads.
    pub(super) fn age_controls(&mut self, seconds: f32) -> Vec<(Seat, Nav)> {
        let seats = [self.own_seat()]
            .into_iter()
            .chain(Seat::ALL.into_iter().skip(1));
        seats
            .zip(self.all_controls())
            .filter_map(|(seat, it)| Some((seat, it.age(seconds)?)))
            .collect()
    }

    /// An offer is its raider's alone. Any other menu is everybody's.
    pub(super) fn has_the_menu(&self, seat: Seat) -> bool {
        self.menus.screen != Screen::Offer
            || !self.menus.alerts.is_empty()
            || seat == self.menus.chooser
    }

    /// Uses up the presses of the person in `seat`.
    pub(super) fn take_intent(&mut self, seat: Seat, engine: &Engine) -> Intent {
        let (settings, is_playing) = (&self.saves.settings, self.menus.is_playing());
        let bindings = self.party.bindings(seat, &settings.bindings).clone();
        let (assists, assets) = (settings.assists(), self.tuning.assets.clone());
        let controls = self.controls_of(seat);
        let intent = controls.next_intent(&bindings, &assets.config.action_input);
        let aim = controls.aiming.take_release();
        if !is_playing {
            // A shared raid runs on under a menu, and the keys that work the menu must not steer.
            return Intent {
                assists,
                pick: intent.pick,
                ..Default::default()
            };
        }
        let ability = aim
            .zip(self.active_raid.as_ref())
            .and_then(|(aim, it)| it.point_of(aim, seat, &engine.scenes));
        Intent {
            assists,
            ability,
            ..intent
        }
    }

    /// What people, here and elsewhere, do in the next tick.
    pub(super) fn take_orders(&mut self, engine: &Engine) -> Orders {
        let mut orders = Orders::default();
        for seat in self.people(engine) {
            orders[seat as usize] = Some(self.take_intent(seat, engine));
        }
        self.party
            .host()
            .into_iter()
            .for_each(|it| it.take_orders(&mut orders));
        orders
    }

    /// The points that abilities are being aimed at.
    pub(super) fn aims(&mut self, engine: &Engine) -> Vec<(Seat, Vec2)> {
        let people = self.people(engine);
        let aim = |seat| {
            let aim = self.controls_of(seat).aiming.held()?;
            let active = self.active_raid.as_ref().filter(|it| it.is_played())?;
            Some((seat, active.point_of(aim, seat, &engine.scenes)?))
        };
        people.into_iter().filter_map(aim).collect()
    }

    /// Shows an open offer to whoever has it. Unless the raid is shared, it waits until a card is taken.
    pub(super) fn present_offer(&mut self, engine: &Engine) {
        let Some(raid) = self.raid(engine).filter(|it| it.report().is_none()) else {
            return;
        };
        let is_played = self.active_raid.as_ref().is_some_and(|it| it.is_played());
        let is_on_its_way = self
            .party
            .guest()
            .is_some_and(|it| it.unanswered().any(|it| it.pick.is_some()));
        let people = self
            .people(engine)
            .into_iter()
            .skip(usize::from(!is_played));
        let is_open = |it: Viewpoint| {
            !it.viewer().offer().is_empty()
                && it.viewer().body.is_alive()
                && !it.has_a_pick_waiting()
        };
        let mut choosers = people.filter(|&seat| {
            raid.seen_by(seat).is_some_and(is_open)
                && !is_on_its_way
                && !self.controls_of(seat).has_a_pick_waiting()
        });
        match choosers.next() {
            Some(seat) if self.menus.is_playing() => {
                self.menus.interrupt();
                self.menus.jump(Screen::Offer);
                self.menus.chooser = seat;
            }
            None if self.menus.screen == Screen::Offer => self.menus.jump(Screen::Raid),
            _ => {}
        }
    }

    /// Friends and bots at this screen have no campaign of their own, so what they got out with goes into the player's.
    pub(super) fn pool(&self, mut report: RaidReport, raid: &Viewpoint) -> RaidReport {
        let reports = self
            .party
            .seated()
            .filter_map(|(seat, _)| raid.seen_by(seat)?.report());
        let has_won = |it: &RaidReport| matches!(it.outcome, Outcome::Extracted(_));
        let is_won = has_won(&report);
        for haul in reports.filter(|it| has_won(it) == is_won).map(|it| it.haul) {
            report.haul.gold = report.haul.gold.saturating_add(haul.gold);
            report.haul.blueprints = report.haul.blueprints.saturating_add(haul.blueprints);
            report.haul.gear.extend(haul.gear);
        }
        report
    }
}
