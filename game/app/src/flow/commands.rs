//! Executes the commands that buttons and keys send.

use super::raids::{Origin, Raids};
use super::{camp, daily_board, modding, network::Network, shared::Shared, transfer, viewing};
use crate::ui::{Browse, CampTab, Command, GroundsScreen, Leave, ResultScreen, ScreenId, Setting};
use crate::ui::{Campaign, Start};
use assets::say;
use fyrox::plugin::PluginContext;
use session::input::{Action, Bindings};
use session::profile::Daily;

pub(super) fn execute(
    command: Command,
    ctx: &mut PluginContext,
    raids: &mut Raids,
    network: &mut Network,
    shared: &mut Shared,
) {
    let (was_playing, screen) = (shared.screens.is_playing(), shared.screens.id());
    match command {
        Command::Browse(browse) => shared.screens.browse(browse),
        Command::Inventory(deal) => camp::change_gear(deal, shared),
        Command::Campaign(it) => {
            let is_new = matches!(it, Campaign::Begin(_));
            match camp::change_campaign(it, raids, shared) {
                Err(why) => shared.refuse(why),
                Ok(()) if is_new && shared.is_tutorial_due() => {
                    raids.try_to_start(Origin::Tutorial, ctx, shared);
                }
                Ok(()) => {}
            }
        }
        Command::Lobby(it) => {
            camp::change_party(it, network, shared).unwrap_or_else(|why| shared.refuse(why))
        }
        Command::Board(it) => {
            daily_board::execute(it, shared).unwrap_or_else(|why| shared.refuse(why))
        }
        Command::Start(_) if shared.players.party.is_visiting() => {
            shared.refuse(say!("guest-cannot-choose"))
        }
        Command::Start(start) => {
            if let Some(origin) = origin_of(start, raids, shared) {
                raids.try_to_start(origin, ctx, shared);
            }
        }
        Command::Leave(how) => leave(how, ctx, raids, shared),
        Command::Setting(it) => adjust(it, raids, shared),
        Command::Modding(it) => modding::execute(it, raids, shared),
        Command::Transfer(it) => {
            transfer::execute(it, ctx, raids, shared).unwrap_or_else(|why| shared.refuse(why))
        }
        Command::Act(action) => act(action, shared),
        Command::Cheat(cheat) => {
            shared.players.controls.cheat(cheat);
            if matches!(screen, ScreenId::Grant | ScreenId::Skip | ScreenId::Spawn) {
                shared.screens.jump(ScreenId::Raid);
            }
        }
        Command::Pick(card) => {
            if let ScreenId::Offer(seat) = screen {
                shared.players.controls_of(seat).pick(card);
                shared.screens.jump(ScreenId::Raid);
            }
        }
        Command::Fit(index) => {
            if let ScreenId::Fittings(seat) = screen {
                shared.players.controls_of(seat).fit(index);
                shared.screens.jump(ScreenId::Raid);
            }
        }
        Command::TimeControl(pace) => raids.active.iter_mut().for_each(|it| it.control_time(pace)),
        Command::Viewing(it) => viewing::execute(it, ctx, raids, shared),
        Command::ToggleDebug => {
            raids.active.iter_mut().for_each(|it| it.toggle_debug());
            if screen == ScreenId::Pause {
                shared.screens.jump(ScreenId::Raid);
            }
        }
    }
    let is_slide = matches!(command, Command::Setting(Setting::Set(..)));
    if !was_playing && !is_slide {
        shared.mixer.play("ui_press");
        shared.save_settings();
    } else if was_playing && !shared.screens.is_playing() {
        shared.players.clear_input();
        raids.autosave(ctx.scenes, shared);
    }
}

fn act(action: Action, shared: &mut Shared) {
    match (action, shared.screens.id()) {
        (Action::Map | Action::Pause, ScreenId::Map) => shared.screens.browse(Browse::Back),
        (Action::Map, _) => shared.screens.browse(Browse::Open(ScreenId::Map)),
        (Action::Pause, _) => shared.screens.browse(Browse::Open(ScreenId::Pause)),
        // Aiming has begun already, and the ability is used on release.
        (Action::Ability, _) => {}
        _ => shared.players.controls.press(action),
    }
}

fn origin_of(start: Start, raids: &Raids, shared: &Shared) -> Option<Origin> {
    let line = |index: usize| shared.saves.profile.history().get(index);
    Some(match start {
        Start::Campaign(floor) => Origin::Campaign(floor),
        Start::Continue => Origin::Campaign(shared.saves.profile.suspended()?.warren.floor),
        Start::Tutorial => Origin::Tutorial,
        Start::Daily => Origin::Daily(Daily::today()),
        Start::Practice(floor, seed) => Origin::Camp(floor, seed),
        Start::Again if matches!(raids.origin, Some(Origin::Daily(_))) => {
            Origin::Daily(Daily::today())
        }
        Start::Again => raids.origin.clone()?,
        Start::Retry(index) => line(index).map(|it| Origin::Camp(it.floor, it.seed))?,
        Start::Watch(index) => {
            Origin::Replay(shared.recordings.path(line(index)?.recording.as_ref()?))
        }
    })
}

fn leave(how: Leave, ctx: &mut PluginContext, raids: &mut Raids, shared: &mut Shared) {
    let result = shared.screens.find::<ResultScreen>();
    let is_victory = result.is_some_and(|it| it.banked.victory);
    let home = match raids.origin {
        _ if shared.players.party.is_visiting() => ScreenId::PARTY,
        Some(Origin::Visit(_)) => ScreenId::PARTY,
        Some(Origin::Campaign(_) | Origin::CommandLine(_)) if how == Leave::Raid => ScreenId::Title,
        Some(Origin::Replay(_) | Origin::TakenOver(_)) => ScreenId::Camp(CampTab::History),
        _ => ScreenId::Camp(CampTab::Raid),
    };
    match how {
        Leave::Continue if is_victory => raids.exit_to(ctx.scenes, shared, ScreenId::Victory),
        Leave::Continue if !raids.unseen_milestones.is_empty() => {
            raids.exit_to(ctx.scenes, shared, home);
            let reached = std::mem::take(&mut raids.unseen_milestones);
            if let Some(first) = shared.files.assets.milestones.get(&reached[0]) {
                shared.mixer.play(first.sound.as_str());
            }
            let screen = Box::new(GroundsScreen { reached });
            shared.screens.push(screen, Browse::Open(ScreenId::Grounds));
        }
        Leave::Raid | Leave::Continue
            if matches!(raids.origin, Some(Origin::Daily(_) | Origin::Watch(_))) =>
        {
            raids.exit_to(ctx.scenes, shared, home);
            daily_board::open(shared);
        }
        Leave::Raid | Leave::Continue => raids.exit_to(ctx.scenes, shared, home),
        Leave::Abandon => raids.abandon(ctx.scenes, shared),
        Leave::Game => ctx.loop_controller.exit(),
    }
}

fn adjust(adjust: Setting, raids: &mut Raids, shared: &mut Shared) {
    let settings = &mut shared.saves.settings;
    match adjust {
        Setting::Slide(_) => {}
        Setting::Set(level, percent) => {
            let before = settings.percent(level);
            settings.set_percent(level, percent);
            if settings.percent(level) != before {
                shared.mixer.play("ui_move");
            }
        }
        Setting::Toggle(switch) => settings.set_switch(switch, !settings.is_on(switch)),
        Setting::UnbindMouse(action) => {
            settings.bindings.bind_mouse(action, None);
            shared.screens.browse(Browse::Back);
        }
        Setting::Language(place) => {
            let language = &mut shared.language;
            let listing = place.and_then(|it| language.languages.listings().nth(it));
            settings.language = listing.map(|it| it.code.clone());
            (language.forced, language.has_changed) = (None, true);
        }
        Setting::ResetBindings => settings.bindings = Bindings::default(),
        Setting::ResetHints => {
            settings.hints_seen.clear();
            raids.practice_hints.clear();
            shared.screens.toast(say!("settings-hints-reset"));
        }
    }
}
