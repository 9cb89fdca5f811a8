//! What the HUD remembers of a raid's events: floaters, banners and the hint on show.

use super::floaters::Floaters;
use super::{hints, Hud};
use crate::assets::BuildingKind;

use crate::profile::{Hint, Phase, SlotId};
use crate::raid::{Happening, Raid, RaidEvent, RaidMode, Seat, Viewpoint};
use crate::ui::elements::{column, stack, text, Element, Skin};
use crate::ui::parts::building;
use crate::ui::theme::{BLOOD, BODY, GOLD, HEADING, ORCHID, TEAL};
use fyrox::core::color::Color;
use std::collections::BTreeSet;

const WARNING: &str = "The corruption is near";
const BANNER_SECONDS: f32 = 2.8;
const HINT_SECONDS: f32 = 6.0;
const UNLOCK_SECONDS: f32 = 3.0;
const WASH_SECONDS: f32 = 0.4;

#[derive(Debug)]
struct Banner {
    title: String,
    detail: String,
    color: Color,
    age: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Feed {
    /// Seconds that the raid has run on screen.
    pub(super) clock: f32,
    /// From 0 outside the corruption to 1 inside.
    pub(super) wash: f32,
    /// With the seconds that it has left.
    pub(super) hint: Option<(Hint, f32)>,
    /// Slots that have just opened, and the seconds that they still pulse.
    pub(super) unlocked: (Vec<SlotId>, f32),
    is_corrupted: bool,
    /// The corruption's warning waits for the hint on show.
    is_warning_due: bool,
    pub(super) floaters: Floaters,
    banner: Option<Banner>,
}

impl Feed {
    /// Opens with the floor's name.
    pub fn new(raid: &Raid) -> Self {
        let mut feed = Self::default();
        if raid.setup().mode == RaidMode::Scenario {
            feed.announce("A hand-made map", "Practice: nothing is banked", GOLD);
        } else if let Ok(rung) = raid.assets().rung(raid.warren().floor) {
            let place = format!("{} · floor {}", rung.biome.name, rung.number);
            feed.announce(&rung.floor.name, place, GOLD);
        }
        feed
    }

    /// Takes in one tick. `company` are the other people at this screen.
    pub fn observe(&mut self, raid: &Viewpoint, company: &[Seat], events: &[RaidEvent]) {
        let front = raid.corruption().front;
        self.is_corrupted = front.is_some_and(|front| raid.viewer().body.at.y > front);
        for event in events {
            if let Happening::Phase { .. } = event.what {
                self.hint = None;
            }
            self.floaters.observe(raid, company, event);
            self.announce_a_fall(
                event.who == raid.viewer().body.id && company.is_empty(),
                &event.what,
            );
            let warns_another =
                event.what == Happening::CorruptionNear && event.who != raid.viewer().body.id;
            if !warns_another {
                self.announce_for(raid, &event.what);
            }
        }
        if self.is_warning_due && (self.hint.is_none() || self.is_corrupted) {
            self.is_warning_due = false;
            self.announce(WARNING, "Keep climbing", ORCHID);
        }
    }

    /// Shows the first hint that matters now and is not among those `seen`, and adds it to them.
    pub fn teach(&mut self, raid: &Viewpoint, seen: &mut BTreeSet<Hint>) {
        let is_warning = self.banner.as_ref().is_some_and(|it| it.title == WARNING);
        let has_room = self.hint.is_none() && !is_warning;
        let may_show = |hint: &Hint| !seen.contains(hint) && (has_room || *hint == Hint::Dash);
        let mut hints = hints::BY_URGENCY.into_iter().filter(may_show);
        if let Some(hint) = hints.find(|&hint| hints::matters(hint, raid)) {
            seen.insert(hint);
            self.hint = Some((hint, HINT_SECONDS));
        }
    }

    pub fn pass(&mut self, seconds: f32) {
        self.clock += seconds;
        let change = if self.is_corrupted { seconds } else { -seconds };
        self.wash = (self.wash + change / WASH_SECONDS).clamp(0.0, 1.0);
        self.unlocked.1 = (self.unlocked.1 - seconds).max(0.0);
        self.floaters.pass(seconds);
        self.banner.iter_mut().for_each(|it| it.age += seconds);
        self.banner.take_if(|it| it.age > BANNER_SECONDS);
        self.hint.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.hint.take_if(|(_, left)| *left <= 0.0);
    }

    fn announce_a_fall(&mut self, is_own: bool, what: &Happening) {
        match (what, is_own) {
            (Happening::Downed, true) => {
                self.announce("You are down", "Crawl toward a friend", BLOOD)
            }
            (Happening::Downed, false) => {
                self.announce("A friend is down", "Stand by to revive them", BLOOD)
            }
            (Happening::BledOut, true) => self.announce(
                "You have bled out",
                "Your haul is lost. You return in the chamber.",
                BLOOD,
            ),
            (Happening::BledOut, false) => {
                self.announce("A friend has bled out", "They return in the chamber", BLOOD)
            }
            (Happening::Revived { .. } | Happening::Returned, _) => self.banner = None,
            _ => {}
        }
    }

    fn announce_for(&mut self, raid: &Viewpoint, what: &Happening) {
        match what {
            Happening::CorruptionNear => self.is_warning_due = true,
            Happening::NestWoke => self.announce("A nest wakes", "It breeds until it dies", BLOOD),
            Happening::Rung => self.announce(
                "The bell tolls",
                "Stay in the room. The corruption waits.",
                GOLD,
            ),
            Happening::Outlasted => {
                self.announce("You have lasted", "A shrine and a chest are yours", TEAL)
            }
            Happening::Forfeited => {
                self.announce("The bell falls silent", "You left its room", BLOOD)
            }
            Happening::Cursed { curse } => {
                if let Some(def) = raid.assets().curses.get(curse) {
                    self.announce(&format!("Cursed: {}", def.name), &def.description, ORCHID);
                }
            }
            Happening::Alarmed => {
                self.announce("The alarm is raised", "They know where you were", BLOOD)
            }
            Happening::BossCalmed => self.announce("Its wounds close", "You left its lair", BLOOD),
            Happening::BossFell => self.announce("It falls", "Take its hoard, and go on", GOLD),
            Happening::NestDestroyed => {
                self.announce("Nest destroyed", "Take what it hoarded", GOLD)
            }
            Happening::BuildingFell {
                kind: BuildingKind::Base,
                ..
            } => {
                self.announce(
                    "The Base has fallen",
                    "Restore it before anything else",
                    BLOOD,
                );
            }
            Happening::Unlocked { slots } => {
                let opened = raid.buildings().filter(|it| slots.contains(&it.slot));
                let names: BTreeSet<_> = opened.map(|it| building(it.kind).0).collect();
                let detail = Vec::from_iter(names).join(", ");
                self.announce(&format!("{} slots unlocked", slots.len()), detail, TEAL);
                self.unlocked = (slots.clone(), UNLOCK_SECONDS);
            }
            Happening::Phase { phase } => match phase {
                Phase::HoldOut { .. } => {
                    self.announce("Extraction called", "The entrance is sealed", GOLD)
                }

                Phase::Open { .. } => {
                    self.announce("The portal is open", "Stand on the pad to leave", TEAL)
                }
                _ => self.banner = None,
            },
            _ => {}
        }
    }

    fn announce(&mut self, title: &str, detail: impl ToString, color: Color) {
        let (title, detail) = (title.to_owned(), detail.to_string());
        self.banner = Some(Banner {
            title,
            detail,
            color,
            age: 0.0,
        });
    }
}

pub(super) fn banner(hud: &Hud) -> Element {
    let Some(banner) = &hud.live.feed.banner else {
        return stack([]);
    };
    let lines = [
        text(HEADING, &banner.title).color(banner.color).centre(),
        text(BODY.shadowed(), &banner.detail).centre(),
    ];
    let band = column(0.0, lines).padding(0.0, 9.0).skin(Skin::Band);
    (stack([band.width(hud.viewport.size.x.min(560.0))]).padding(0.0, 4.0))
        .opacity(banner.age.min(BANNER_SECONDS - banner.age) * 4.0)
}
