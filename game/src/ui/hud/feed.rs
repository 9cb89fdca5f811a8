//! What the HUD remembers of a raid's events: floaters, banners and the hint on show.

use super::{hints, Hud};
use crate::assets::BuildingKind;
use crate::grid::Vec2;
use crate::profile::{Hint, Item, Phase, SlotId};
use crate::raid::{ActorId, Happening, Raid, RaidEvent};
use crate::ui::kit::{column, stack, text, Element, Skin};
use crate::ui::parts::building;
use crate::ui::theme::{self, *};
use fyrox::core::color::Color;
use std::collections::BTreeSet;

const FLOATER_SECONDS: f32 = 1.2;
const MOST_FLOATERS: usize = 20;
/// Pickups of one kind add up in one floater for this long.
const MERGE_SECONDS: f32 = 0.6;
/// World pixels from a thing's feet to where its floater starts, and how far that then rises.
const FLOATER_START: f32 = 48.0;
const FLOATER_RISE: f32 = 36.0;
/// The raider's own start this much higher, above the vitals.
const VITALS_HEIGHT: f32 = 46.0;
const BANNER_SECONDS: f32 = 2.8;
const HINT_SECONDS: f32 = 6.0;
const UNLOCK_SECONDS: f32 = 3.0;
const WASH_SECONDS: f32 = 0.4;

#[derive(Debug)]
struct Floater {
    at: Vec2,
    words: String,
    style: Type,
    color: Color,
    /// For a pickup: its icon, and how many have been taken.
    count: Option<(&'static str, u32)>,
    age: f32,
}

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
    floaters: Vec<Floater>,
    banner: Option<Banner>,
}

impl Feed {
    /// Opens with the floor's name.
    pub fn new(raid: &Raid) -> Self {
        let mut feed = Self::default();
        if let Ok(rung) = raid.assets().rung(raid.warren().floor) {
            let place = format!("{} · floor {}", rung.biome.name, rung.number);
            feed.announce(&rung.floor.name, place, GOLD);
        }
        feed
    }

    /// Takes in one tick.
    pub fn observe(&mut self, raid: &Raid, events: &[RaidEvent]) {
        let front = raid.corruption().front;
        self.is_corrupted = front.is_some_and(|front| raid.raider().body.at.y > front);
        for event in events {
            if let Happening::Phase { .. } = event.what {
                self.hint = None;
            }
            self.float_for(raid, event);
            self.announce_for(raid, &event.what);
        }
    }

    /// Shows the first hint that matters now and is not among those `seen`, and adds it to them.
    pub fn teach(&mut self, raid: &Raid, seen: &mut BTreeSet<Hint>) {
        let may_show =
            |hint: &Hint| !seen.contains(hint) && (self.hint.is_none() || *hint == Hint::Dash);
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
        self.floaters.iter_mut().for_each(|it| it.age += seconds);
        self.floaters.retain(|it| it.age < FLOATER_SECONDS);
        self.banner.iter_mut().for_each(|it| it.age += seconds);
        self.banner.take_if(|it| it.age > BANNER_SECONDS);
        self.hint.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.hint.take_if(|(_, left)| *left <= 0.0);
    }

    fn float_for(&mut self, raid: &Raid, event: &RaidEvent) {
        let is_raider = event.who == ActorId::RAIDER;
        let at = event.at - Vec2::Y * if is_raider { VITALS_HEIGHT } else { 0.0 };
        let whole = |amount: f32| amount.round().max(1.0);
        let (words, style, color) = match &event.what {
            Happening::Hit { damage, .. } if is_raider => {
                (format!("−{}", whole(*damage)), LEAD, BLOOD)
            }
            Happening::Hit {
                by: ActorId::RAIDER,
                damage,
                crit,
            } => match crit {
                _ if !damage.is_finite() || matches!(raid.phase(), Phase::Spikes { .. }) => return,
                true => (format!("{}!", whole(*damage)), HEADING, GOLD),
                false => (whole(*damage).to_string(), LEAD, PARCHMENT),
            },
            Happening::Backstab { .. } => ("Backstab".into(), STRONG, TEAL),
            Happening::Healed { amount } => (format!("+{}", whole(*amount)), LEAD, MOSS),
            Happening::Webbed => ("Webbed".into(), STRONG, MIST),
            Happening::SalvesFull => ("Salves full".into(), STRONG, MIST),
            Happening::Refused { why } => (why.to_string(), STRONG, BLOOD),
            Happening::Built { kind, level, .. } => {
                (format!("{} level {level}", building(*kind).0), LEAD, GOLD)
            }
            Happening::PartPaid { paid, cost, .. } => {
                (format!("{paid} of {cost} paid"), STRONG, TIMBER)
            }
            Happening::Restored { .. } => ("Restored".into(), LEAD, MOSS),
            Happening::BuildingFell { kind, .. } => {
                (format!("{} fell", building(*kind).0), STRONG, BLOOD)
            }
            Happening::Took { item } => match *item {
                Item::Timber(count) => return self.count(at, "timber", count, TIMBER),
                Item::Coins(count) => return self.count(at, "coin", count, GOLD),
                Item::Blueprints(count) => return self.count(at, "blueprint", count, SKY),
                Item::Salve => return self.count(at, "salve", 1, PARCHMENT),
                Item::Gear(ref gear) => {
                    let (rarity, color) = theme::rarity(gear.rarity);
                    let name = gear.def(raid.assets()).map_or("gear", |def| &def.name);
                    (format!("{rarity} {name}"), LEAD, color)
                }
            },
            _ => return,
        };
        self.float(at, words, style, color, None);
    }

    fn count(&mut self, at: Vec2, icon: &'static str, count: u32, color: Color) {
        let is_alike =
            |it: &Floater| it.age < MERGE_SECONDS && it.count.is_some_and(|it| it.0 == icon);
        let earlier = self.floaters.iter().position(is_alike);
        let earlier = earlier.and_then(|index| self.floaters.remove(index).count);
        let total = count.saturating_add(earlier.map_or(0, |(_, count)| count));
        self.float(at, format!("+{total}"), LEAD, color, Some((icon, total)));
    }

    fn float(
        &mut self,
        from: Vec2,
        words: String,
        style: Type,
        color: Color,
        count: Option<(&'static str, u32)>,
    ) {
        const CLEARANCE: Vec2 = Vec2::new(60.0, 20.0);
        // None starts on top of another.
        let mut at = from - Vec2::Y * FLOATER_START;
        let is_taken = |at: Vec2, it: &Floater| (it.place() - at).abs().cmplt(CLEARANCE).all();
        for _ in 0..3 {
            if self.floaters.iter().any(|it| is_taken(at, it)) {
                at.y -= CLEARANCE.y;
            }
        }
        if self.floaters.len() == MOST_FLOATERS {
            self.floaters.remove(0);
        }
        let style = style.shadowed();
        self.floaters.push(Floater {
            at,
            words,
            style,
            color,
            count,
            age: 0.0,
        });
    }

    fn announce_for(&mut self, raid: &Raid, what: &Happening) {
        match what {
            Happening::CorruptionNear => {
                self.announce("The corruption is near", "Keep climbing", ORCHID)
            }
            Happening::NestWoke => self.announce("A nest wakes", "It breeds until it dies", BLOOD),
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

impl Floater {
    fn place(&self) -> Vec2 {
        let left = 1.0 - self.age / FLOATER_SECONDS;
        self.at - Vec2::Y * FLOATER_RISE * (1.0 - left * left)
    }
}

pub(super) fn floaters(hud: &Hud) -> Element {
    stack(hud.live.feed.floaters.iter().map(|it| {
        let face = match it.count {
            Some((icon, _)) => hud.amount(icon, it.style, &it.words, it.color),
            None => stack([text(it.style, &it.words).color(it.color)]),
        };
        face.pin(hud.project(it.place()))
            .opacity((FLOATER_SECONDS - it.age) * 4.0)
    }))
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
