//! The raid on screen: its scene, its view, and the source of its input.

use super::driver::{Driver, RaidSource};
use super::{launch::LaunchError, raid_art::atlas_for, viewer::Viewer};
use crate::ui::{Art, Feed, LiveRaid, TimeControl};
use assets::Assets;
use base::grid::{heading, Vec2};
use fyrox::core::pool::Handle;
use fyrox::plugin::PluginContext;
use fyrox::scene::{Scene, SceneContainer};
use session::replay::{Divergence, Playback, Recording, Timeline};
use session::{input::Aim, lan::SeatIntents};
use shadow_raiders::{load_scene, Director, Intent, Project, Raid, RaidEvent, RaidMode, RaidSetup};
use shadow_raiders::{RaidError, Seat, Viewpoint};
use std::path::Path;
use std::sync::Arc;
use view::{Frame, WorldView};

const MIN_REPLAY_SPEED: f32 = 0.25;
const MAX_REPLAY_SPEED: f32 = 8.0;
const COUNTDOWN_SECONDS: f32 = 3.0;

/// The result of one tick.
pub(super) struct TickResult {
    /// In the order of the seats.
    pub intents: Vec<Intent>,
    pub events: Vec<RaidEvent>,
    /// Set on the first tick at which a replay differs from its recording.
    pub divergence: Option<Divergence>,
}

pub(super) struct ActiveRaid {
    pub view: WorldView,
    pub feed: Feed,
    pub is_debugging: bool,
    pub is_frozen: bool,
    /// Ticks for each 1/60 s of real time.
    pub speed: f32,
    /// Seconds until a raid that was loaded from a save resumes.
    pub countdown: Option<f32>,
    /// The raid is networked, so this machine cannot pause it or change its speed.
    pub is_shared: bool,
    /// Everyone plays the daily raid alike, so it has no assists and no debug tools.
    pub is_daily: bool,
    scene: Handle<Scene>,
    /// The seat whose viewpoint is shown.
    pub seat: Seat,
    mode: RaidMode,
    driver: Driver,
    /// Pending single-step requests, made while frozen.
    steps: u32,
    /// The intents of the tick in progress.
    intents: Option<Vec<Intent>>,
}

impl ActiveRaid {
    pub fn begin(
        ctx: &mut PluginContext,
        project: &Project,
        scene: &Path,
        art: &Art,
        assets: &Arc<Assets>,
        plan: RaidSource,
    ) -> Result<Self, LaunchError> {
        let (resources, scripts) = (ctx.resource_manager, ctx.serialization_context);
        let mut scene = load_scene(project, scene, resources, scripts)?;
        let is_sandbox = Director::of(&scene).is_some_and(|it| it.sandbox);
        let fitted = |setup: RaidSetup| match setup.mode {
            RaidMode::Practice if is_sandbox => setup.into_sandbox(),
            _ => setup,
        };
        let seat = match plan {
            RaidSource::Visit(_, seat) => seat,
            _ => Seat::Host,
        };
        let mut begin = |played: &Arc<Assets>, setup: &RaidSetup| {
            shadow_raiders::begin(&mut scene, played.clone(), setup.clone())?;
            let atlas = atlas_for(setup, played, assets, art);
            Ok::<_, LaunchError>((setup.mode, setup.is_suspended(), atlas))
        };
        let ((mode, is_suspended, atlas), driver) = match plan {
            RaidSource::Play(setup) | RaidSource::Visit(setup, _) => {
                let setup = fitted(setup);
                (begin(assets, &setup)?, Driver::player(assets, &setup))
            }
            RaidSource::Autoplay(setup) => {
                let setup = fitted(setup);
                (begin(assets, &setup)?, Driver::bot(assets, &setup))
            }
            RaidSource::Replay(recording) => {
                let playback = Playback::new(*recording, assets)?;
                let begun = begin(playback.assets(), playback.setup())?;
                (begun, Driver::replay(Viewer::load(playback, &mut scene)?))
            }
        };
        let is_continued = driver.is_player() && is_suspended && seat == Seat::Host;
        // The director stays paused except between `begin_tick` and `end_tick`.
        Director::of_mut(&mut scene)
            .into_iter()
            .for_each(|it| it.set_paused(true));

        let view = WorldView::attach(seat, &mut scene, atlas);
        let feed = Raid::of(&scene)
            .map(|raid| Feed::new(&raid))
            .unwrap_or_default();
        let scene = ctx.scenes.add(scene);
        Ok(Self {
            view,
            feed,
            is_debugging: false,
            is_frozen: false,
            is_shared: false,
            is_daily: false,
            speed: 1.0,
            countdown: is_continued.then_some(COUNTDOWN_SECONDS),
            scene,
            seat,
            mode,
            driver,
            steps: 0,
            intents: None,
        })
    }

    pub fn end(self, scenes: &mut SceneContainer) {
        scenes.remove(self.scene);
    }

    pub fn raid<'a>(&self, scenes: &'a SceneContainer) -> Option<Viewpoint<'a>> {
        let mut raid = Raid::of(&scenes[self.scene])?.seen_by(self.seat)?;
        raid.is_fog_lifted = self.viewer().is_some_and(|it| it.is_fog_lifted);
        Some(raid)
    }

    /// `None` unless this is a replay.
    pub fn viewer(&self) -> Option<&Viewer> {
        self.driver.viewer()
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        self.driver.viewer_mut()
    }

    /// Pauses a replay, and has it jump to `tick` before the next tick or frame.
    pub fn seek(&mut self, tick: u32) {
        if let Some(viewer) = self.driver.viewer_mut() {
            let Timeline {
                first_tick,
                last_tick,
                ..
            } = viewer.timeline;
            viewer.wanted_tick = Some(tick.clamp(first_tick, last_tick));
            (self.is_frozen, self.steps) = (true, 0);
        }
    }

    /// Carries out the seek that is waiting, if there is one. Returns a divergence that it has passed for the first time.
    pub fn finish_seek(
        &mut self,
        scenes: &mut SceneContainer,
    ) -> Result<Option<Divergence>, RaidError> {
        let scene = self.scene;
        let Some((tick, viewer)) =
            (self.viewer_mut()).and_then(|it| Some((it.wanted_tick.take()?, it)))
        else {
            return Ok(None);
        };
        viewer
            .timeline
            .seek(tick, &mut viewer.playback, &mut scenes[scene])?;
        let divergence = Raid::of(&scenes[scene]).and_then(|it| viewer.new_divergence(&it));
        self.restart_view(scenes);
        Ok(divergence)
    }

    /// Drops what the view and the HUD remember, after a jump in time or a change of viewpoint.
    pub fn restart_view(&mut self, scenes: &SceneContainer) {
        self.feed = Feed::default();
        if let Some(raid) = self.raid(scenes) {
            self.view.restart(&raid);
        }
    }

    pub fn live<'a>(&'a self, scenes: &'a SceneContainer, frame_rate: f32) -> Option<LiveRaid<'a>> {
        Some(LiveRaid {
            raid: self.raid(scenes)?,
            feed: &self.feed,
            lens: self.view.lens(),
            raider_at: self.view.raider_at(),
            places: self.view.places(),
            co_players: &self.view.co_players,
            is_shared: self.is_shared,
            is_daily: self.is_daily,
            is_loading: !self.view.has_its_art(),
            is_played: self.is_played(),
            is_debugging: self.is_debugging,
            is_frozen: self.is_frozen,
            countdown: self.countdown,
            frame_rate,
            replay: self.viewer().map(|it| it.replaying(self.speed)),
        })
    }

    /// Converts an aim to a world position. Returns `None` if the raider has no ability.
    pub fn aim_point(&self, aim: Aim, seat: Seat, scenes: &SceneContainer) -> Option<Vec2> {
        let raid = self.raid(scenes)?.seen_by(seat)?;
        let body = &raid.viewer().body;
        let range = raid.assets().abilities.get(raid.viewer().ability()?)?.range;
        Some(match aim {
            Aim::Ahead => body.at + heading(body.facing) * range,
            Aim::Along(tilt) => body.at + tilt * range,
            Aim::At(pointer) => self.view.lens().to_world(pointer),
        })
    }

    pub fn is_played(&self) -> bool {
        self.driver.is_player()
    }

    pub fn is_replay(&self) -> bool {
        self.viewer().is_some()
    }

    pub fn may_debug(&self) -> bool {
        (self.mode != RaidMode::Campaign || self.is_replay())
            && self.seat == Seat::Host
            && !self.is_daily
    }

    pub fn toggle_debug(&mut self) {
        self.is_debugging = !self.is_debugging;
        self.is_frozen &= self.is_replay();
    }

    pub fn control_time(&mut self, pace: TimeControl) {
        match pace {
            _ if self.is_shared => {}
            TimeControl::ToggleFreeze => self.is_frozen = !self.is_frozen,
            TimeControl::Step => (self.is_frozen, self.steps) = (true, self.steps + 1),
            TimeControl::Faster if self.speed < MAX_REPLAY_SPEED => self.speed *= 2.0,
            TimeControl::Faster => self.speed = MIN_REPLAY_SPEED,
            TimeControl::Slower => self.speed = (self.speed / 2.0).max(MIN_REPLAY_SPEED),
        }
        // Freezing a live raid opens the debug overlay, so that the player can see why it stopped.
        self.is_debugging |= self.is_frozen && !self.is_replay();
    }

    /// Advances the resume countdown by real time. Returns whether the countdown was running.
    pub fn count_down(&mut self, seconds: f32) -> bool {
        let was_waiting = self.countdown.is_some();
        self.countdown = self
            .countdown
            .map(|left| left - seconds)
            .filter(|&left| left > 0.0);
        was_waiting
    }

    /// Returns whether a tick may run. While frozen, this consumes one single-step request.
    pub fn take_tick(&mut self) -> bool {
        let has_step = self.steps > 0;
        self.steps -= u32::from(has_step);
        has_step || !self.is_frozen && self.countdown.is_none()
    }

    /// Sets the intents and unpauses the scripts for the engine's next update. Returns `None` at the end of a replay.
    pub fn begin_tick(&mut self, scenes: &mut SceneContainer, orders: SeatIntents) -> Option<()> {
        let Some(step) = self.driver.step(&*self.raid(scenes)?, orders) else {
            self.is_frozen = true;
            return None;
        };
        let director = Director::of_mut(&mut scenes[self.scene])?;
        step.hand_to(director);
        director.set_paused(false);
        self.intents = Some(step.intents);
        Some(())
    }

    /// Call after the engine update that follows `begin_tick`. Returns `None` if no tick was begun.
    pub fn end_tick(&mut self, scenes: &mut SceneContainer) -> Option<TickResult> {
        let intents = self.intents.take()?;
        let director = Director::of_mut(&mut scenes[self.scene])?;
        director.set_paused(true);
        let events = director.take_events();
        let raid = self.raid(scenes)?;
        self.view.observe(&raid, &events);
        self.feed.observe(&raid, &self.view.co_players, &events);
        let divergence = self.driver.record_result(&raid);
        Some(TickResult {
            intents,
            events,
            divergence,
        })
    }

    pub fn draw(&mut self, scenes: &SceneContainer, frame: &Frame) {
        self.feed.advance(frame.dt);
        self.view.draw(&scenes[self.scene], frame);
    }

    /// Draws the raid with art that was just reloaded.
    pub fn set_art(&mut self, scenes: &SceneContainer, own: &Assets, art: &Art) {
        if let Some(raid) = self.raid(scenes) {
            self.view
                .set_atlas(atlas_for(raid.setup(), raid.assets(), own, art));
        }
    }

    pub fn retune(&mut self, scenes: &mut SceneContainer, assets: &Arc<Assets>) {
        let director = Director::of_mut(&mut scenes[self.scene]);
        if let Some(director) =
            director.filter(|_| !self.is_shared && self.driver.record_retune(assets))
        {
            director.retune(assets.clone());
        }
    }

    pub fn take_recording(&mut self) -> Option<Recording> {
        self.driver.take_recording()
    }
}
