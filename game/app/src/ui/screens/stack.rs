//! The screens that are open, the keyboard focus, and the notices over them.

use super::screen::{Screen, SimpleScreen};
use super::{bestiary, daily, files, fittings, mods, network, story};
use super::{boons, camp, campaigns, cheats, dialogs, grounds, help, lore, result, settings};
use super::{title, typing};
use crate::ui::command::{Browse, Command};
use crate::ui::kit::stack;
use crate::ui::notices::{Alert, Notices};
use crate::ui::screen_id::{CampTab, ScreenId};
use assets::text::Phrase;
use std::any::Any;
use std::mem::{discriminant, replace};

const TOAST_SECONDS: f32 = 3.0;
/// Presses are ignored for this long after a screen interrupts play.
const GRACE_SECONDS: f32 = 0.5;

fn new_screen(id: ScreenId) -> Box<dyn Screen> {
    use ScreenId::*;
    match id {
        Title => SimpleScreen::plain(id, title::screen),
        Camp(tab) => Box::new(camp::CampScreen::new(tab)),
        NewCampaign => SimpleScreen::paged(id, campaigns::new_campaign),
        Difficulty => SimpleScreen::paged(id, campaigns::difficulty),
        Mods(first) => SimpleScreen::paged(id, move |it, page| mods::list(it, first, page)),
        Mod(index) => SimpleScreen::paged(id, move |it, page| mods::details(it, index, page)),
        Files => SimpleScreen::paged(id, files::screen),
        Guests => SimpleScreen::plain(id, network::guests),
        Daily => SimpleScreen::plain(id, daily::screen),
        Consent => SimpleScreen::plain(id, daily::consent),
        ConfirmRemoval => SimpleScreen::plain(id, |_| daily::confirm_removal()),
        Seed(_) | Name | Server => Box::new(typing::TypingScreen::new(id)),
        Help(tab) => SimpleScreen::plain(id, move |it| help::screen(it, tab)),
        Settings(tab) => SimpleScreen::paged(id, move |it, page| settings::screen(it, tab, page)),
        Rebind(rebinding) => SimpleScreen::plain(id, move |_| settings::rebind(rebinding)),
        Offer(seat) => SimpleScreen::plain(id, move |it| boons::offer(it, seat)),
        Fittings(seat) => SimpleScreen::paged(id, move |it, page| fittings::screen(it, seat, page)),
        Bestiary => Box::new(bestiary::BestiaryScreen::default()),
        Story => SimpleScreen::paged(id, story::journal),
        Boons => SimpleScreen::paged(id, boons::held),
        Grant => SimpleScreen::paged(id, cheats::grant),
        Skip => SimpleScreen::paged(id, cheats::skip),
        Spawn => SimpleScreen::paged(id, cheats::spawn),
        Grounds => Box::new(grounds::GroundsScreen::default()),
        Oaths => SimpleScreen::paged(id, lore::oaths),
        Pause => SimpleScreen::plain(id, dialogs::pause),
        ConfirmAbandon => SimpleScreen::plain(id, |_| dialogs::confirm_abandon()),
        Victory => SimpleScreen::plain(id, result::victory),
        // The HUD draws `Raid` and `Map`. `Result` needs a report, so it is opened with `Screens::show`.
        Raid | Map | Result => SimpleScreen::plain(id, |_| stack([])),
    }
}

pub(crate) struct Screens {
    top: Box<dyn Screen>,
    /// The screens that Back returns to, each with the button that was pressed to leave it.
    below: Vec<(Box<dyn Screen>, Command)>,
    /// Closed screens that keep their state.
    kept: Vec<Box<dyn Screen>>,
    /// `None` selects the screen's default button.
    pub focus: Option<Command>,
    pub notices: Notices,
    /// Seconds since the screen was opened. A change of tab does not count.
    pub age: f32,
    grace: f32,
}

impl Default for Screens {
    fn default() -> Self {
        Self {
            top: new_screen(ScreenId::Title),
            below: Vec::new(),
            kept: Vec::new(),
            focus: None,
            notices: Notices::default(),
            age: 0.0,
            grace: 0.0,
        }
    }
}

impl Screens {
    pub fn top(&self) -> &dyn Screen {
        &*self.top
    }

    pub fn id(&self) -> ScreenId {
        self.top.id()
    }

    /// The screen of this type, whether it is on top, below or kept.
    pub fn find<S: Screen>(&mut self) -> Option<&mut S> {
        let below = self.below.iter_mut().map(|it| &mut it.0);
        let mut all = [&mut self.top]
            .into_iter()
            .chain(below)
            .chain(&mut self.kept);
        all.find_map(|it| (&mut **it as &mut dyn Any).downcast_mut())
    }

    /// Whether any open screen matches `is_it`.
    pub fn is_open(&self, is_it: impl Fn(ScreenId) -> bool) -> bool {
        is_it(self.id()) || self.below.iter().any(|it| is_it(it.0.id()))
    }

    /// Whether input goes to the raid and not to a menu.
    pub fn is_playing(&self) -> bool {
        matches!(self.id(), ScreenId::Raid | ScreenId::Map) && self.notices.alerts.is_empty()
    }

    pub fn ignores_presses(&self) -> bool {
        self.grace > 0.0
    }

    /// Closes all screens and opens `id`. The camp opens over the title screen, so that Back leads there.
    pub fn jump(&mut self, id: ScreenId) {
        self.show(new_screen(ScreenId::Title));
        match id {
            ScreenId::Camp(_) => {
                let camp = self.take(id);
                self.push(camp, Browse::Open(ScreenId::Camp(CampTab::Raid)));
            }
            _ => self.top = self.take(id),
        }
    }

    /// Closes all screens and shows `screen`.
    pub fn show(&mut self, screen: Box<dyn Screen>) {
        while self.pop() {}
        self.replace_top(screen, None);
        self.age = 0.0;
    }

    /// Opens a screen over the current one. On return, the `opener` button gets the focus.
    pub fn push(&mut self, screen: Box<dyn Screen>, opener: Browse) {
        let below = replace(&mut self.top, screen);
        self.below.push((below, opener.into()));
        (self.focus, self.notices.toast, self.age) = (None, None, 0.0);
    }

    pub fn browse(&mut self, command: Browse) {
        match command {
            Browse::Open(id) => {
                let screen = self.take(id);
                self.push(screen, command);
            }
            Browse::Switch(id) => {
                self.replace_top(new_screen(ScreenId::Title), Some(command.into()));
                self.top = self.take(id);
            }
            Browse::Back if self.notices.alerts.pop_front().is_some() => self.focus = None,
            Browse::Back => drop(self.pop()),
            Browse::PickFloor(_) | Browse::Inspect(_) => {
                self.top.update(command);
                self.focus = None;
            }
            Browse::PickCreature(_) | Browse::TurnPage(_) | Browse::Type(_) | Browse::Erase => {
                self.top.update(command)
            }
        }
    }

    pub fn alert(&mut self, title: Phrase, lines: Vec<Phrase>) {
        let alert = Alert { title, lines };
        if !alert.lines.is_empty() && !self.notices.alerts.contains(&alert) {
            self.interrupt();
            self.notices.alerts.push_back(alert);
        }
    }

    /// Call before a screen interrupts play, so that a press meant for the raid does not close that screen.
    pub fn interrupt(&mut self) {
        if self.is_playing() {
            self.grace = GRACE_SECONDS;
        }
    }

    pub fn toast(&mut self, message: Phrase) {
        self.notices.toast = Some((message, TOAST_SECONDS));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        self.grace = (self.grace - seconds).max(0.0);
        self.notices.toast.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
    }

    /// Returns the closed screen for `id` if it kept its state, or else a new screen.
    fn take(&mut self, id: ScreenId) -> Box<dyn Screen> {
        let mut kept = self.kept.iter();
        let Some(index) = kept.position(|it| discriminant(&it.id()) == discriminant(&id)) else {
            return new_screen(id);
        };
        let mut screen = self.kept.swap_remove(index);
        screen.reopen(id);
        screen
    }

    /// Returns whether there was a screen below.
    fn pop(&mut self) -> bool {
        let below = self.below.pop();
        below
            .map(|(screen, opener)| self.replace_top(screen, Some(opener)))
            .is_some()
    }

    fn replace_top(&mut self, screen: Box<dyn Screen>, focus: Option<Command>) {
        let closed = replace(&mut self.top, screen);
        self.kept.extend(closed.keeps_state().then_some(closed));
        (self.focus, self.notices.toast) = (focus, None);
    }
}
