//! The HUD: everything that is drawn over a running raid.

mod arrows;
mod banner;
mod bar;
mod buttons;
mod floaters;
mod hints;
mod map;
mod party;
mod prompts;
mod replay;
mod signs;
mod slots;
mod stealth;
mod tools;
mod vitals;

use super::context::{Context, LiveRaid};
use super::kit::*;
use super::parts::{button, heading, toast};
use super::theme::{fade, TextStyle, CORRUPTION, DISPLAY, GOLD, INK, LEAD};
use super::{command::Browse, feed, screen_id::ScreenId};
use assets::say;
use banner::banner;
use base::grid::Vec2;
use session::profile::Switch;
use shadow_raiders::Seat;
use std::ops::Deref;

/// Room kept clear at the window's edge.
const MARGIN: f32 = 14.0;
/// Below this width, the centre of the HUD moves to avoid the corner panels.
const NARROW: f32 = 1000.0;

/// The width that the upper round button takes at the right edge.
const BUTTON_REACH: f32 = 110.0;
/// The width of the floor's name, in the top left corner.
const CORNER_WIDTH: f32 = 330.0;

/// A [`Context`] in which a raid is known to be on screen.
struct Hud<'a> {
    context: &'a Context<'a>,
    live: &'a LiveRaid<'a>,
}

impl<'a> Deref for Hud<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        self.context
    }
}

impl Hud<'_> {
    /// Calls `show` with the viewpoint of `seat` and the bindings of its local player.
    fn with_seat<T>(&self, seat: Seat, show: impl FnOnce(&Hud) -> T) -> Option<T> {
        let live = &LiveRaid {
            raid: self.live.raid.seen_by(seat)?,
            raider_at: self.live.places[seat as usize],
            ..*self.live
        };
        let context = &Context {
            controls: self
                .party
                .friend(seat)
                .map_or(self.controls, |it| &it.controls),
            bindings: self.party.bindings(seat, &self.settings.bindings),
            live: Some(live),
            ..*self.context
        };
        Some(show(&Hud { context, live }))
    }

    /// Calls `show` with the viewpoint of each local player.
    fn for_each_player<T>(&self, show: impl Fn(&Hud) -> T) -> Vec<T> {
        let seats = [self.live.raid.viewer().seat]
            .into_iter()
            .chain(self.live.co_players.iter().copied());
        seats
            .filter_map(|seat| self.with_seat(seat, &show))
            .collect()
    }

    /// Converts a world position to interface pixels.
    fn project(&self, world: Vec2) -> Vec2 {
        self.live.lens.to_screen(world) / self.viewport.scale
    }

    fn is_narrow(&self) -> bool {
        self.viewport.is_portrait || self.viewport.size.x < NARROW
    }

    fn is_on_screen(&self, world: Vec2) -> bool {
        let at = self.project(world);
        at.clamp(Vec2::ZERO, self.viewport.size) == at
    }

    /// Oscillates between 0 and 1. Stays at 1 if the player has turned flashes off.
    fn pulse(&self, beats_a_second: f32) -> f32 {
        if !self.settings.is_on(Switch::Flashes) {
            return 1.0;
        }
        0.5 + 0.5 * (self.live.feed.clock * beats_a_second * std::f32::consts::TAU).sin()
    }
}

pub(super) fn layer(context: &Context) -> Element {
    let is_shown = matches!(context.screen, ScreenId::Raid | ScreenId::Map);
    let Some(live) = context.live.filter(|_| is_shown) else {
        return stack([]);
    };
    if live.is_loading {
        return loading_cover();
    }
    let hud = &Hud { context, live };
    if context.screen == ScreenId::Map {
        return stack([vignette(hud), map::tactical(hud)]);
    }
    let size = context.viewport.size;
    let (top, bottom) = if hud.is_narrow() {
        (
            if context.viewport.is_portrait {
                190.0
            } else {
                64.0
            },
            128.0,
        )
    } else {
        (MARGIN, 0.0)
    };
    // The chamber has doorways at the top and at both sides, so the banner moves to the bottom there.
    let raid = live.raid;
    let is_in_chamber = feed::is_in_chamber(&raid);
    let (mut high_banner, mut low_banner) = (banner(hud), stack([]));
    if is_in_chamber {
        std::mem::swap(&mut high_banner, &mut low_banner);
    }
    let (mut middle_phase, mut corner_phase) = (stack([]), bar::phase_line(hud));
    if context.viewport.is_portrait || live.replay.is_some() && hud.is_narrow() {
        std::mem::swap(&mut middle_phase, &mut corner_phase);
    }
    // In a narrow window, the boss's bar and the banner start below the corner panels.
    let clearance = match context.viewport.is_portrait {
        true if party::has_allies(hud) => 130.0,
        false if hud.is_narrow() => 40.0,
        _ => 0.0,
    };
    let top_lane = column(
        10.0,
        [
            stack([stack([]).height(clearance), bar::boss(hud)]),
            high_banner,
        ],
    );
    let popups = column(0.0, hud.for_each_player(slots::popup)).grow();
    // In portrait the hint must also clear the ability's button. The chamber has no room for that.
    let height = if context.viewport.is_portrait && !is_in_chamber {
        56.0
    } else {
        0.0
    };
    let beside = || stack([]).size(BUTTON_REACH, height);
    let popups = row(0.0, (!context.viewport.is_portrait).then(beside))
        .with([popups, beside()])
        .width(size.x);
    // The hint goes below the popup if the buttons leave room for it, and above the popup otherwise.
    let has_toast = context.notices.toast.is_some() && context.is_playing;
    let hint = if has_toast {
        toast(context)
    } else {
        hints::line(hud)
    };
    let (mut high_hint, mut low_hint) = (stack([]), hint);
    if hud.is_narrow() || live.replay.is_some() || context.asset_problems.is_some() {
        std::mem::swap(&mut high_hint, &mut low_hint);
    }
    let bottom_lane = [
        low_banner,
        middle_phase,
        high_hint,
        popups,
        buttons::spikes(hud),
    ];
    let corner = row(
        8.0,
        [buttons::pause(hud).align(0.5, 0.0), map::minimap(hud)],
    );
    let [second, third, mut fourth] = party::cards(hud);
    // In portrait, messages take the full width above the buttons, so the fourth card moves to the top.
    let high_fourth = fourth.take_if(|_| context.viewport.is_portrait);
    // In a narrow window a replay's bar reaches the lower corners, so their cards stand above it.
    let bar_room = || {
        (hud.is_narrow() && live.replay.is_some())
            .then(|| stack([]).height(replay::height(hud) - MARGIN))
    };
    let corners = stack([
        column(8.0, party::own_name(hud))
            .with([bar::chips(hud), tools::debug_panel(hud)])
            .with(high_fourth.map(|it| it.align(0.0, 0.0)))
            .align(0.0, 0.0),
        column(8.0, [corner.align(1.0, 0.0)])
            .with(third.map(|it| it.align(1.0, 0.0)))
            .align(1.0, 0.0),
        column(8.0, fourth.map(|it| it.align(1.0, 0.0)))
            .with([buttons::actions(hud).align(1.0, 0.0)])
            .with(bar_room())
            .align(1.0, 1.0),
        column(8.0, second.map(|it| it.align(0.0, 0.0)))
            .with([corner_phase.align(0.0, 0.0)])
            .with(bar_room())
            .align(0.0, 1.0),
        replay::bar(hud).align(0.5, 1.0),
        stack([low_hint])
            .padding(party::CARD_WIDTH + MARGIN, MARGIN)
            .align(0.5, 1.0),
    ]);
    stack([
        vignette(hud),
        stack(
            hud.for_each_player(|it| feed::is_in_chamber(&it.live.raid).then(|| slots::labels(it)))
                .into_iter()
                .flatten()
                .take(1),
        ),
        stack(hud.for_each_player(signs::all)),
        tools::enemy_states(hud),
        arrows::all(hud),
        stack(
            raid.friends()
                .filter_map(|it| hud.with_seat(it.seat, vitals::at_raider)),
        ),
        vitals::at_raider(hud),
        stack(
            hud.for_each_player(stealth::shot_prompt)
                .into_iter()
                .flatten(),
        ),
        party::name_tags(hud),
        canvas(vitals::stick(hud)),
        floaters::all(hud),
        countdown(hud),
        corners.padding(MARGIN, MARGIN),
        stack([top_lane.align(0.5, 0.0)]).padding(0.0, top),
        stack([column(8.0, bottom_lane).align(0.5, 1.0)])
            .padding(0.0, (0.15 * size.y).max(bottom).max(replay::height(hud))),
    ])
}

/// Hides a raid whose art is being downloaded.
fn loading_cover() -> Element {
    let back = button(say!("back"), Browse::Open(ScreenId::Pause)).size(200.0, 50.0);
    let title = heading(say!("page-loading"));
    stack([title.centre(), back.align(0.5, 0.92)]).skin(Skin::Flat(INK))
}

/// Returns a label position at or above `wanted` that overlaps none of `tags`, and adds it to `tags`.
fn place_label(hud: &Hud, tags: &mut Vec<Vec2>, mut wanted: Vec2) -> Vec2 {
    let height = (1.15 * hud.viewport.least_font_size).max(18.0);
    let room = Vec2::new(100.0 * height / 18.0, height);
    while let Some(other) = tags
        .iter()
        .find(|it| (**it - wanted).abs().cmplt(room).all())
    {
        wanted.y = other.y - room.y - 1.0;
    }
    tags.push(wanted);
    wanted
}

fn countdown(hud: &Hud) -> Element {
    const NUMERAL: TextStyle = TextStyle {
        size: 72.0,
        ..DISPLAY
    };
    let card = |left: f32| {
        let lines = [
            text(NUMERAL, left.ceil()).color(GOLD),
            text(LEAD.shadowed(), say!("get-ready")),
        ];
        column(0.0, lines.map(Element::centre)).align(0.5, 0.28)
    };
    stack(hud.live.countdown.map(card))
}

/// A purple vignette, shown while the raider stands in the corruption.
fn vignette(hud: &Hud) -> Element {
    let (depth, size) = (hud.live.feed.vignette, hud.viewport.size);
    let strength = depth * (0.85 + 0.15 * hud.pulse(1.0));
    let (reach, color) = (0.36 * size.min_element(), fade(CORRUPTION, 0.65 * strength));
    canvas(Vec::from_iter(
        (depth > 0.0).then_some(Shape::Vignette(size, reach, color)),
    ))
}
