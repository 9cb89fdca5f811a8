//! Floaters: the numbers and words, such as damage, that rise from where an event happened.

use crate::ui::theme::{self, *};
use assets::{say, text::spoken_line, text::Phrase};
use base::grid::Vec2;
use fyrox::core::color::Color;
use shadow_raiders::{Enemy, EventKind, Item, Phase, RaidEvent, Seat, Viewpoint};

pub(crate) const FLOATER_SECONDS: f32 = 1.2;

const MAX_FLOATERS: usize = 20;

/// Pickups of the same kind within this time merge into one floater.
const MERGE_SECONDS: f32 = 0.6;

/// A floater's starting height above the feet, in world pixels. The raider's start higher, above the health bar.
const START: f32 = 48.0;

const START_AT_RAIDER: f32 = 92.0;

const RISE: f32 = 36.0;

/// The space that a floater takes, in world pixels.
const CLEARANCE: Vec2 = Vec2::new(60.0, 22.0);

#[derive(Debug)]
pub struct Floater {
    /// `None` follows the raider.
    pub(crate) feet: Option<Vec2>,
    pub(crate) start: f32,
    pub(crate) words: Phrase,
    pub(crate) style: TextStyle,
    pub(crate) color: Color,
    /// For a pickup: its icon, and how many have been taken.
    pub(crate) count: Option<(&'static str, u32)>,
    pub(crate) age: f32,
}

impl Floater {
    fn new(words: impl Into<Phrase>, style: TextStyle, color: Color) -> Self {
        Self {
            feet: None,
            start: START_AT_RAIDER,
            words: words.into(),
            style: style.shadowed(),
            color,
            count: None,
            age: 0.0,
        }
    }

    fn taken(icon: &'static str, count: u32, color: Color) -> Self {
        Self {
            count: Some((icon, count)),
            ..Self::new(Phrase::NOTHING, LEAD, color)
        }
    }

    fn of(raid: &Viewpoint, event: &RaidEvent) -> Option<Self> {
        let viewer = raid.viewer().body.id;
        let whole = |amount: f32| amount.round().max(1.0);
        Some(match event.what {
            EventKind::Hit { damage, .. } if event.who == viewer => {
                Self::new(Phrase::signed("−", whole(damage)), LEAD, BLOOD)
            }
            EventKind::Hit { by, damage, crit } if by == viewer => match crit {
                _ if !damage.is_finite() || matches!(raid.phase(), Phase::Spikes { .. }) => {
                    return None
                }
                true => Self::new(
                    Phrase::verbatim(format!("{}!", whole(damage))),
                    HEADING,
                    GOLD,
                ),
                false => Self::new(whole(damage), LEAD, PARCHMENT),
            },
            EventKind::Backstab { .. } => Self::new(say!("floater-backstab"), STRONG, TEAL),
            EventKind::Said { ref text } if raid.sees(event.at) => {
                Self::new(spoken_line(text), STRONG, PARCHMENT)
            }
            EventKind::Stole { .. } if raid.sees(event.at) => {
                Self::new(say!("floater-stolen"), STRONG, GOLD)
            }
            EventKind::Reported { .. } => Self::new(say!("floater-reported"), STRONG, BLOOD),
            EventKind::KeyTaken { .. } => Self::new(say!("floater-key"), LEAD, GOLD),
            EventKind::DoorLocked { needs_a_key: true } => {
                Self::new(say!("floater-locked"), STRONG, PARCHMENT)
            }
            EventKind::DoorLocked { .. } => Self::new(say!("floater-barred"), STRONG, PARCHMENT),
            EventKind::Healed { amount } if raid.sees(event.at) => {
                Self::new(Phrase::signed("+", whole(amount)), LEAD, MOSS)
            }
            EventKind::Revived { .. } => Self::new(say!("floater-revived"), LEAD, TEAL),
            EventKind::Webbed => Self::new(say!("floater-webbed"), STRONG, PARCHMENT),
            EventKind::Afflicted { ref status }
                if raid.sees(event.at) && raid.actor::<Enemy>(event.who).is_some() =>
            {
                let def = raid.assets().statuses.get(status)?;
                Self::new(
                    raid.assets().name(status),
                    STRONG,
                    theme::of_tint(&def.colour),
                )
            }
            EventKind::Chose { ref boon } if event.who == viewer => {
                let def = raid.assets().boons.get(boon)?;
                Self::new(raid.assets().name(boon), LEAD, theme::of_tint(&def.colour))
            }
            EventKind::SalvesFull => Self::new(say!("floater-salves-full"), STRONG, PARCHMENT),
            EventKind::Refused { why } => Self::new(why.phrase(), STRONG, BLOOD),
            EventKind::Built { level, .. } => {
                Self::new(say!("floater-level", level = level), LEAD, GOLD)
            }
            EventKind::PartPaid { paid, cost, .. } => Self::new(
                say!("floater-paid", paid = paid, cost = cost),
                STRONG,
                TIMBER,
            ),
            EventKind::Fitted { ref fitting, .. } => {
                Self::new(raid.assets().name(fitting), LEAD, GOLD)
            }
            EventKind::Restored { .. } => Self::new(say!("floater-restored"), LEAD, MOSS),
            EventKind::BuildingFell { kind, .. } => Self::new(
                say!("floater-fell", building = building(kind).0),
                STRONG,
                BLOOD,
            ),
            EventKind::Took { ref item } => match *item {
                Item::Timber(count) => Self::taken("timber", count, TIMBER),
                Item::Coins(count) => Self::taken("coin", count, GOLD),
                Item::Blueprints(count) => Self::taken("blueprint", count, SKY),
                Item::Salve => Self::taken("salve", 1, PARCHMENT),
                Item::Gear(ref gear) => {
                    let (rarity, color) = theme::rarity(gear.rarity);

                    Self::new(
                        say!(
                            "floater-gear",
                            rarity = rarity,
                            piece = raid.assets().name(&gear.def)
                        ),
                        LEAD,
                        color,
                    )
                }
            },
            _ => return None,
        })
    }

    pub(crate) fn place(&self, raider_at: Vec2) -> Vec2 {
        let left = 1.0 - self.age / FLOATER_SECONDS;
        self.feet.unwrap_or(raider_at) - Vec2::Y * (self.start + RISE * (1.0 - left * left))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Floaters(pub Vec<Floater>);

impl Floaters {
    pub fn observe(&mut self, raid: &Viewpoint, co_players: &[Seat], event: &RaidEvent) {
        let mut people = [*raid]
            .into_iter()
            .chain(co_players.iter().filter_map(|&it| raid.seen_by(it)));
        let Some(mut new) = people.find_map(|it| Floater::of(&it, event)) else {
            return;
        };
        let raider_at = raid.viewer().body.at;
        if event.who != raid.viewer().body.id {
            // Move a floater that is right beside the raider sideways, or the health bar would hide it.
            let Vec2 { x, y } = event.at - raider_at;
            let aside = if y.abs() < START {
                x.abs().max(CLEARANCE.x).copysign(x)
            } else {
                x
            };
            (new.feet, new.start) = (Some(raider_at + Vec2::new(aside, y)), START);
        }
        if let Some((icon, count)) = &mut new.count {
            self.0.retain(|old| match old.count {
                Some((same, more)) if same == *icon && old.age < MERGE_SECONDS => {
                    *count = count.saturating_add(more);
                    false
                }
                _ => true,
            });
        }
        for _ in 0..2 {
            let covers = |old: &Floater| {
                (old.place(raider_at) - new.place(raider_at))
                    .abs()
                    .cmplt(CLEARANCE)
                    .all()
            };
            if self.0.iter().any(covers) {
                new.start += CLEARANCE.y;
            }
        }
        if self.0.len() == MAX_FLOATERS {
            self.0.remove(0);
        }
        self.0.push(new);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|it| it.age += seconds);
        self.0.retain(|it| it.age < FLOATER_SECONDS);
    }
}
