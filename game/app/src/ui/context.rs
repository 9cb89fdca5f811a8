//! The read-only state that screens are built from.

use super::folder_listing::FolderListing;
use super::theme::{MOSS, SKY};
use super::{
    art::Art, board::BoardView, feed::Feed, notices::Notices, screen_id::ScreenId,
    viewport::Viewport,
};
use assets::text::{LanguageCode, Languages, Phrase};
use assets::{mods::Mod, Assets};
use base::{chance::Seed, files::Problems, grid::Vec2, FloorNumber};
use fyrox::core::color::Color;
use session::input::{Bindings, Controls};
use session::profile::{ArchivedCampaign, Profile, Settings, Switch};
use session::{mods::ModList, party::Party, replay::Timeline, server_url::ServerUrl};
use shadow_raiders::{ActorId, Lens, RaidMode, Seat, Viewpoint};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Platform {
    Desktop,
    Browser,
}

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub assets: &'a Assets,
    pub art: &'a Art,
    pub profile: &'a Profile,
    /// Why the campaign cannot be played, if the profile failed to open.
    pub lockout: Option<&'a Phrase>,
    /// The seed of the next campaign raid.
    pub next_seed: Seed,
    /// The archived campaigns.
    pub archived: &'a [ArchivedCampaign],
    /// The file names of the recordings that are still kept.
    pub recordings: &'a BTreeSet<String>,
    pub mods: &'a ModList,
    /// The mods from the command line.
    pub launched_mods: &'a [Mod],
    pub platform: Platform,
    pub board: &'a BoardView,
    /// For the daily board and the relay. Links lead there.
    pub server: Option<&'a ServerUrl>,
    pub listing: &'a FolderListing,
    pub settings: &'a Settings,
    pub languages: &'a Languages,
    /// The chosen language. `None` uses the system's language.
    pub language: Option<&'a LanguageCode>,
    pub controls: &'a Controls,
    pub bindings: &'a Bindings,
    pub party: &'a Party,
    pub screen: ScreenId,
    /// Whether input goes to the raid and not to a menu.
    pub is_playing: bool,
    pub notices: &'a Notices,
    /// Problems in the assets on disk. The game keeps using the last valid assets.
    pub asset_problems: Option<&'a Problems>,
    pub live: Option<&'a LiveRaid<'a>>,
    pub viewport: Viewport,
}

/// The raid on screen.
#[derive(Clone, Copy)]
pub(crate) struct LiveRaid<'a> {
    pub raid: Viewpoint<'a>,
    pub feed: &'a Feed,
    pub lens: Lens,
    /// The raider's position in this frame, interpolated between two ticks.
    pub raider_at: Vec2,
    /// The interpolated position of each seat's raider.
    pub places: [Vec2; Seat::ALL.len()],
    /// The seats of the other local players.
    pub co_players: &'a [Seat],
    /// The raid is networked, so it never pauses.
    pub is_shared: bool,
    pub is_daily: bool,
    /// Its art is still being downloaded.
    pub is_loading: bool,
    /// Whether a person is playing, and not the bot or a replay.
    pub is_played: bool,
    pub is_debugging: bool,
    pub is_frozen: bool,
    /// Seconds until a raid that was loaded from a save resumes.
    pub countdown: Option<f32>,
    /// Frames in the last second or so.
    pub frame_rate: f32,
    pub replay: Option<Replaying<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Replaying<'a> {
    pub timeline: &'a Timeline,
    pub speed: f32,
    /// The creature that was clicked.
    pub inspected: Option<ActorId>,
}

impl Context<'_> {
    pub(super) fn posts_scores(&self) -> bool {
        self.server.is_some() && self.server == self.settings.post_scores_to.as_ref()
    }

    /// The colour of health and gains. It must be easy to tell from the colour of damage.
    pub(super) fn good_color(&self) -> Color {
        if self.settings.is_on(Switch::SafeColours) {
            SKY
        } else {
            MOSS
        }
    }

    /// The assets of the raid on screen. A replay has its own.
    pub(super) fn raid_assets(&self) -> &Assets {
        self.live.map_or(self.assets, |it| it.raid.assets())
    }

    /// The title of the floor that a raid in this mode is on. The tutorial has no number.
    pub(super) fn place_title(&self, floor: FloorNumber, mode: RaidMode) -> Phrase {
        match self
            .raid_assets()
            .tutorial()
            .filter(|_| mode == RaidMode::Tutorial)
        {
            Some(rung) => self.raid_assets().name(rung.id),
            None => self.floor_title(floor),
        }
    }

    /// Such as "2-3 Powder Vaults".
    pub(super) fn floor_title(&self, floor: FloorNumber) -> Phrase {
        Phrase::spaced([floor.into(), self.assets.floor_name(floor)])
    }
}
