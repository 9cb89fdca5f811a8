//! HUD state that is built from a raid's events: floaters, banners and the current hint.

mod floaters;
mod hints;

pub(crate) use floaters::FLOATER_SECONDS;
pub(crate) use hints::{can_buy_something, is_attack_coming, is_in_chamber, offers};

use super::stealth::alarm_cause;
use super::theme::{building, BLOOD, GOLD, ORCHID, TEAL};
use assets::{say, text::Phrase, BuildingKind, StoryId, StoryMoment};
use floaters::Floaters;
use fyrox::core::color::Color;
use hints::{is_relevant, BY_URGENCY};
use session::profile::Hint;
use shadow_raiders::{EventKind, Phase, Raid, RaidEvent, RaidMode, Seat, SlotId, Viewpoint};
use std::collections::BTreeSet;

pub(super) const BANNER_SECONDS: f32 = 2.8;
pub(super) const STORY_SECONDS: f32 = 11.0;
const HINT_SECONDS: f32 = 6.0;
const UNLOCK_SECONDS: f32 = 3.0;
const VIGNETTE_SECONDS: f32 = 0.4;

#[derive(Debug)]
pub struct Banner {
    pub(crate) title: Phrase,
    pub(crate) detail: Phrase,
    pub(crate) color: Color,
    pub(crate) age: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Feed {
    /// Seconds that the raid has run on screen.
    pub(crate) clock: f32,
    /// The strength of the corruption's vignette: it fades from 0 outside the corruption to 1 inside.
    pub(crate) vignette: f32,
    /// The current hint and its remaining seconds.
    pub(crate) hint: Option<(Hint, f32)>,
    /// Building slots that were just unlocked, and the seconds for which their labels still pulse.
    pub(crate) unlocked: (Vec<SlotId>, f32),
    pub(crate) is_corrupted: bool,
    /// The corruption warning is waiting for the current hint to end.
    pub(crate) is_warning_due: bool,
    pub(crate) floaters: Floaters,
    pub(crate) banner: Option<Banner>,
    /// The lines of the story that are due, and for how many seconds they have been.
    pub(crate) story: Option<(StoryId, f32)>,
}

impl Feed {
    /// Starts with a banner that names the floor.
    pub fn new(raid: &Raid) -> Self {
        let mut feed = Self::default();
        if raid.ticks() == 0 {
            feed.tell(StoryMoment::Arrival, raid);
        }
        if raid.setup().mode == RaidMode::Scenario {
            feed.announce(say!("banner-map"), say!("banner-map-detail"), GOLD);
        } else if let Some(rung) = raid
            .setup()
            .rung(raid.assets())
            .filter(|_| raid.setup().mode == RaidMode::Tutorial)
        {
            feed.announce(
                raid.assets().name(rung.id),
                raid.assets().biome_name(rung.number),
                GOLD,
            );
        } else if let Ok(rung) = raid.assets().rung(raid.warren().floor) {
            let place = say!(
                "banner-floor-detail",
                biome = raid.assets().biome_name(rung.number),
                floor = rung.number
            );
            feed.announce(raid.assets().floor_name(rung.number), place, GOLD);
        }
        feed
    }

    /// Handles one tick's events. `co_players` holds the seats of the other local players.
    pub fn observe(&mut self, raid: &Viewpoint, co_players: &[Seat], events: &[RaidEvent]) {
        let front = raid.corruption().front;
        self.is_corrupted = front.is_some_and(|front| raid.viewer().body.at.y > front);
        for event in events {
            match event.what {
                EventKind::Phase { .. } => (self.hint, self.story) = (None, None),
                EventKind::BossWoke => self.tell(StoryMoment::BossWoke, raid),
                EventKind::BossFell => self.tell(StoryMoment::BossFell, raid),
                _ => {}
            }
            self.floaters.observe(raid, co_players, event);
            self.announce_downed(
                event.who == raid.viewer().body.id && co_players.is_empty(),
                &event.what,
            );
            let warns_another =
                event.what == EventKind::CorruptionNear && event.who != raid.viewer().body.id;
            if !warns_another {
                self.announce_for(raid, &event.what);
            }
        }
        if self.is_warning_due && (self.hint.is_none() || self.is_corrupted) {
            self.is_warning_due = false;
            self.announce(
                say!("banner-corruption"),
                say!("banner-corruption-detail"),
                ORCHID,
            );
        }
    }

    /// Shows the most urgent hint that applies and is not in `seen`, and adds it to `seen`.
    pub fn show_hint(&mut self, raid: &Viewpoint, seen: &mut BTreeSet<Hint>) {
        let is_warning = self
            .banner
            .as_ref()
            .is_some_and(|it| it.title == say!("banner-corruption"));
        // The tutorial has prompts of its own.
        let has_room =
            self.hint.is_none() && !is_warning && raid.setup().mode != RaidMode::Tutorial;
        let may_show = |hint: &Hint| !seen.contains(hint) && (has_room || *hint == Hint::Dash);
        let mut hints = BY_URGENCY.into_iter().filter(may_show);
        if let Some(hint) = hints.find(|&hint| is_relevant(hint, raid)) {
            seen.insert(hint);
            self.hint = Some((hint, HINT_SECONDS));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.clock += seconds;
        let change = if self.is_corrupted { seconds } else { -seconds };
        self.vignette = (self.vignette + change / VIGNETTE_SECONDS).clamp(0.0, 1.0);
        self.unlocked.1 = (self.unlocked.1 - seconds).max(0.0);
        self.floaters.advance(seconds);
        self.banner.iter_mut().for_each(|it| it.age += seconds);
        self.banner.take_if(|it| it.age > BANNER_SECONDS);
        // The story waits for a banner to go.
        let told = self.story.as_mut().filter(|_| self.banner.is_none());
        told.into_iter().for_each(|it| it.1 += seconds);
        self.story.take_if(|it| it.1 > STORY_SECONDS);
        self.hint.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.hint.take_if(|(_, left)| *left <= 0.0);
    }

    fn tell(&mut self, when: StoryMoment, raid: &Raid) {
        let rung = raid.setup().rung(raid.assets());
        let story = rung.and_then(|it| raid.assets().story_at(when, Some(it.id)));
        self.story = story.map(|it| (it.clone(), 0.0)).or(self.story.take());
    }

    fn announce_downed(&mut self, is_own: bool, what: &EventKind) {
        match (what, is_own) {
            (EventKind::Downed, true) => {
                self.announce(say!("banner-down"), say!("banner-down-detail"), BLOOD)
            }
            (EventKind::Downed, false) => self.announce(
                say!("banner-friend-down"),
                say!("banner-friend-down-detail"),
                BLOOD,
            ),
            (EventKind::BledOut, true) => self.announce(
                say!("banner-bled-out"),
                say!("banner-bled-out-detail"),
                BLOOD,
            ),
            (EventKind::BledOut, false) => self.announce(
                say!("banner-friend-bled-out"),
                say!("banner-friend-bled-out-detail"),
                BLOOD,
            ),
            (EventKind::Revived { .. } | EventKind::Returned, _) => self.banner = None,
            _ => {}
        }
    }

    fn announce_for(&mut self, raid: &Viewpoint, what: &EventKind) {
        match what {
            EventKind::CorruptionNear => self.is_warning_due = true,
            EventKind::NestWoke => {
                self.announce(say!("banner-nest"), say!("banner-nest-detail"), BLOOD)
            }
            EventKind::Rung => self.announce(say!("banner-bell"), say!("banner-bell-detail"), GOLD),
            EventKind::Outlasted => self.announce(
                say!("banner-outlasted"),
                say!("banner-outlasted-detail"),
                TEAL,
            ),
            EventKind::Forfeited => self.announce(
                say!("banner-forfeited"),
                say!("banner-forfeited-detail"),
                BLOOD,
            ),
            EventKind::Cursed { curse } => self.announce(
                say!("banner-cursed", curse = raid.assets().name(curse)),
                raid.assets().description(curse),
                ORCHID,
            ),
            // Where the alarm has levels, their banners and the HUD tell of it.
            EventKind::Alarmed if raid.alarm().is_none() => {
                self.announce(say!("banner-alarm"), say!("banner-alarm-detail"), BLOOD)
            }
            EventKind::Alarm { what, .. } => {
                if let Some((id, _)) = raid.alarm().and_then(|it| it.def(raid.assets())) {
                    let detail =
                        Phrase::dotted([alarm_cause(*what), raid.assets().description(id)]);
                    self.announce(
                        say!("banner-alarm-level", name = raid.assets().name(id)),
                        detail,
                        BLOOD,
                    );
                }
            }
            EventKind::GoalMet { goal } => {
                self.announce(say!("banner-goal-met"), raid.assets().name(goal), TEAL)
            }
            EventKind::BossCalmed => self.announce(
                say!("banner-boss-calm"),
                say!("banner-boss-calm-detail"),
                BLOOD,
            ),
            EventKind::BossFell => self.announce(
                say!("banner-boss-fell"),
                say!("banner-boss-fell-detail"),
                GOLD,
            ),
            EventKind::NestDestroyed => self.announce(
                say!("banner-nest-destroyed"),
                say!("banner-nest-destroyed-detail"),
                GOLD,
            ),
            EventKind::BuildingFell {
                kind: BuildingKind::Base,
                ..
            } => {
                self.announce(
                    say!("banner-base-fell"),
                    say!("banner-base-fell-detail"),
                    BLOOD,
                );
            }
            EventKind::Unlocked { slots } => {
                let opened = raid.buildings().filter(|it| slots.contains(&it.slot));
                let kinds = BTreeSet::from_iter(opened.map(|it| it.kind));
                let detail = Phrase::list(kinds.into_iter().map(|it| building(it).0));
                self.announce(say!("banner-unlocked", count = slots.len()), detail, TEAL);
                self.unlocked = (slots.clone(), UNLOCK_SECONDS);
            }
            EventKind::Phase { phase } => match phase {
                Phase::HoldOut { .. } => {
                    self.announce(say!("banner-called"), say!("banner-called-detail"), GOLD)
                }

                Phase::Open { .. } => {
                    self.announce(say!("banner-portal"), say!("banner-portal-detail"), TEAL)
                }
                _ => self.banner = None,
            },
            _ => {}
        }
    }

    fn announce(&mut self, title: Phrase, detail: Phrase, color: Color) {
        self.banner = Some(Banner {
            title,
            detail,
            color,
            age: 0.0,
        });
    }
}
