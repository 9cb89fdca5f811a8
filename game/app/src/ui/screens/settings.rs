//! The settings: sliders, switches and bindings.

use crate::ui::command::{Browse, Setting};
use crate::ui::context::Context;
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::screen_id::{Rebinding, ScreenId, SettingsTab};
use crate::ui::theme::{TextStyle, BODY, GOLD, LEAD, MIST, SLATE, SMALL, STRONG, TEAL};
use assets::{say, text::Phrase};
use session::input::Action;
use session::profile::{Level, Switch};

pub(super) fn screen(context: &Context, tab: SettingsTab, page: Page) -> Element {
    let body = match tab {
        SettingsTab::General => general(context),
        SettingsTab::Controls => controls(context),
        SettingsTab::Assists => assists(context),
        SettingsTab::Language => language(context, page),
    };
    context.tabbed_card(say!("settings"), stack([]), body, say!("back"))
}

fn general(context: &Context) -> Element {
    let sound = [
        caption(say!("settings-sound")),
        slider(context, say!("settings-master"), Level::MasterVolume),
        slider(context, say!("settings-effects"), Level::EffectsVolume),
        slider(context, say!("settings-music"), Level::MusicVolume),
        caption(say!("settings-comfort")),
        switch(context, say!("settings-shake"), Switch::ScreenShake),
        switch(context, say!("settings-flashes"), Switch::Flashes),
        button(say!("settings-hints"), Setting::ResetHints),
    ];
    let picture = [
        caption(say!("settings-picture")),
        slider(context, say!("settings-brightness"), Level::Brightness),
        slider(context, say!("settings-interface"), Level::UiScale),
        slider(context, say!("settings-render-scale"), Level::RenderScale),
        caption(say!("settings-window")),
        switch(context, say!("settings-full-screen"), Switch::FullScreen),
        switch(context, say!("settings-auto-quality"), Switch::AutoQuality),
        note(say!("settings-auto-quality-note")),
    ];
    context.two_panes(well(10.0, sound), well(10.0, picture))
}

fn assists(context: &Context) -> Element {
    let play = [
        caption(say!("settings-play")),
        slider(context, say!("settings-game-speed"), Level::GameSpeed),
        slider(context, say!("settings-damage-taken"), Level::DamageTaken),
        slider(context, say!("settings-corruption"), Level::CorruptionSpeed),
        note(say!("settings-assists-note")),
        switch(context, say!("settings-toggle-lurk"), Switch::ToggleLurk),
    ];
    let sight = [
        caption(say!("settings-sight")),
        switch(context, say!("settings-patterns"), Switch::ShapedTells),
        note(say!("settings-patterns-note")),
        switch(context, say!("settings-palette"), Switch::SafeColours),
        note(say!("settings-palette-note")),
    ];
    context.two_panes(well(10.0, play), well(10.0, sight))
}

/// Each language is listed under its native name, for a player who cannot read the current language.
fn language(context: &Context, page: Page) -> Element {
    const PER_PAGE: usize = 5;
    let system = (
        None,
        context.language.is_none(),
        say!("settings-system-language"),
        Some(say!("settings-system-language-note")),
    );
    let listed = context.languages.listings().enumerate();
    let listed = listed.map(|(place, it)| {
        (
            Some(place),
            Some(it.code) == context.language,
            it.name,
            it.credit,
        )
    });
    let choices = Vec::from_iter([system].into_iter().chain(listed));
    let (shown, pager) = page.paged(choices.len(), PER_PAGE);
    let buttons = choices[shown]
        .iter()
        .map(|(place, is_chosen, name, credit)| {
            let face = column(2.0, [text(LEAD, name).color(GOLD)]).with(credit.as_ref().map(note));
            face.padding(16.0, 10.0)
                .skin(toggle_skin(*is_chosen))
                .on(Setting::Language(*place))
        });
    column(8.0, buttons).with([spacer()]).with(pager)
}

fn slider(context: &Context, name: Phrase, level: Level) -> Element {
    let percent = context.settings.percent(level);
    let (least, most) = level.range().into_inner();
    let share = (percent - least) as f32 / (most - least) as f32;
    let track = stack([]).height(30.0).skin(Skin::Slider(share));
    let value = stack([text(STRONG, say!("percent", number = percent)).align(1.0, 0.5)]);
    let parts = [
        text(BODY, name).width(112.0),
        track.grow().on(Setting::Slide(level)),
        value.width(52.0),
    ];
    row(20.0, parts).height(40.0)
}

fn switch(context: &Context, name: Phrase, switch: Switch) -> Element {
    let (word, color, rim, side) = match context.settings.is_on(switch) {
        true => (say!("settings-on"), TEAL, TEAL, 1.0),
        false => (say!("settings-off"), MIST, SLATE, 0.0),
    };
    let knob = stack([])
        .size(18.0, 16.0)
        .skin(Skin::Keycap)
        .align(side, 0.5);
    let track = (stack([knob]).padding(4.0, 0.0).size(48.0, 24.0)).skin(Skin::Socket(rim));
    let parts = [
        text(BODY, name),
        spacer(),
        text(STRONG, word).color(color),
        track,
    ];
    (row(10.0, parts).padding(14.0, 0.0).height(42.0))
        .skin(Skin::Button)
        .on(Setting::Toggle(switch))
}

pub(super) fn action_name(action: Action) -> Phrase {
    match action {
        Action::Up => say!("action-up"),
        Action::Down => say!("action-down"),
        Action::Left => say!("action-left"),
        Action::Right => say!("action-right"),
        Action::Dash => say!("action-dash"),
        Action::Salve => say!("action-salve"),
        Action::Build => say!("action-build"),
        Action::Spikes => say!("action-spikes"),
        Action::Map => say!("action-map"),
        Action::Pause => say!("action-pause"),
        Action::Ability => say!("action-ability"),
        Action::Lurk => say!("action-lurk"),
    }
}

fn controls(context: &Context) -> Element {
    const COLUMN: f32 = 92.0;
    let line = |&action: &Action| {
        let prompts = [Rebinding::Key, Rebinding::Mouse, Rebinding::Button].map(|it| it(action));
        let buttons = context
            .caps(action)
            .into_iter()
            .zip(prompts)
            .map(|(cap, rebinding)| {
                let cap = cap.unwrap_or('–'.into());
                let button = button_with(
                    Skin::Button,
                    text(
                        TextStyle {
                            size: 15.0,
                            ..STRONG
                        },
                        cap,
                    ),
                    Browse::Open(ScreenId::Rebind(rebinding)),
                );
                button
                    .first(rebinding == Rebinding::Key(Action::Up))
                    .padding(2.0, 0.0)
                    .size(COLUMN, 38.0)
            });
        row(4.0, [text(SMALL, action_name(action)).grow()]).with(buttons)
    };
    let table = |actions: &[Action]| {
        let head = [say!("keyboard"), say!("mouse"), say!("pad")]
            .map(|name| stack([caption(name).centre()]).width(COLUMN));
        well(10.0, [row(4.0, [spacer()]).with(head)]).with(actions.iter().map(line))
    };
    let actions = Action::all();
    let (first, second) = actions.split_at(actions.len() / 2);
    let advice = note(say!("settings-keys-note"));
    let foot = row(
        16.0,
        [
            advice.grow(),
            button(say!("settings-reset-controls"), Setting::ResetBindings),
        ],
    );
    column(
        12.0,
        [context.two_panes(table(first), table(second)).grow(), foot],
    )
}

pub(super) fn rebind(rebinding: Rebinding) -> Element {
    let (action, request) = match rebinding {
        Rebinding::Key(action) => (action, say!("rebind-key")),
        Rebinding::Mouse(action) => (action, say!("rebind-mouse")),
        Rebinding::Button(action) => (action, say!("rebind-pad")),
    };
    let body = [
        text(BODY, request).centre(),
        note(say!("rebind-swap")).centre_lines(),
        button(say!("rebind-cancel"), Browse::Back),
    ];
    let unbind = matches!(rebinding, Rebinding::Mouse(_))
        .then(|| button(say!("rebind-none"), Setting::UnbindMouse(action)));
    dialog(
        heading(action_name(action)),
        380.0,
        body.into_iter().chain(unbind),
    )
}
