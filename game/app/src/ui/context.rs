//! All that a screen may look at.

use super::theme::{MOSS, SKY};
use super::{art::Art, feed::Feed, notices::Notices, screen_id::ScreenId, viewport::Viewport};
use assets::text::{LanguageCode, Languages, Phrase};
use assets::Assets;
use base::{files::Problems, grid::Vec2, FloorNumber};
use fyrox::core::color::Color;
use session::input::{Bindings, Controls};
use session::party::Party;
use session::profile::{Kept, Profile, Settings, Switch};
use shadow_raiders::{Lens, Seat, Viewpoint};
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub assets: &'a Assets,
    pub art: &'a Art,
    pub profile: &'a Profile,
    /// Why the campaign cannot be played, where it cannot.
    pub lockout: Option<&'a Phrase>,
    /// The campaigns that were put by.
    pub kept: &'a [Kept],
    /// The file names of the recordings that are still kept.
    pub recordings: &'a BTreeSet<String>,
    pub settings: &'a Settings,
    pub languages: &'a Languages,
    /// The language that has been asked for, where it is not the system's.
    pub language: Option<&'a LanguageCode>,
    pub controls: &'a Controls,
    pub bindings: &'a Bindings,
    pub party: &'a Party,
    pub screen: ScreenId,
    /// Whether the raid has the controls.
    pub is_playing: bool,
    pub notices: &'a Notices,
    /// What is wrong with the assets on disk, while the last good ones stand in.
    pub asset_problems: Option<&'a Problems>,
    pub live: Option<&'a Live<'a>>,
    pub viewport: Viewport,
}

/// The raid on screen.
#[derive(Clone, Copy)]
pub(crate) struct Live<'a> {
    pub raid: Viewpoint<'a>,
    pub feed: &'a Feed,
    pub lens: Lens,
    /// Where the raider is drawn in this frame, which is between two ticks.
    pub raider_at: Vec2,
    /// The same for each seat.
    pub places: [Vec2; Seat::ALL.len()],
    /// The seats of the other people at this screen.
    pub company: &'a [Seat],
    /// Other machines play it too, so it never waits.
    pub is_shared: bool,
    /// Whether a person has the controls, not the bot or a recording.
    pub is_played: bool,
    pub is_debugging: bool,
    pub is_frozen: bool,
    /// Seconds until a continued raid goes on.
    pub countdown: Option<f32>,
    /// Frames in the last second or so.
    pub frame_rate: f32,
    pub replay: Option<Replaying>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Replaying {
    pub last_tick: u32,
    pub speed: u32,
}

impl Context<'_> {
    /// The colour of health and of gains, which must never pass for that of harm.
    pub(super) fn good(&self) -> Color {
        if self.settings.is_on(Switch::SafeColours) {
            SKY
        } else {
            MOSS
        }
    }

    /// Those of the raid on screen, which for a replay are its own.
    pub(super) fn raid_assets(&self) -> &Assets {
        self.live.map_or(self.assets, |it| it.raid.assets())
    }

    /// Such as "2-3 Powder Vaults".
    pub(super) fn floor_title(&self, floor: FloorNumber) -> Phrase {
        Phrase::spaced([floor.into(), self.assets.floor_name(floor)])
    }
}
