//! The "Shadow Raiders" menu, and the buttons at the other end of the menu bar.

use crate::library::{creatable, noun, MapKind};
use crate::panels::{warren, Panel};
use crate::state::{Action, EditorState, Question};
use crate::widgets::*;
use fyrox::core::{pool::Handle, Uuid};
use fyrox::gui::menu::{MenuItem, MenuItemMessage, MenuItemPlacement};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use fyroxed_base::menu::{create_menu_item, create_root_menu_item};
use fyroxed_base::Editor;
use std::rc::Rc;
use strum::IntoEnumIterator;

const MAX_NOTICE_CHARS: usize = 110;

pub struct MainMenu {
    items: Vec<(Handle<MenuItem>, Action)>,
}

impl MainMenu {
    pub fn install(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let help = ui[editor.menu.help_menu.menu].parent();
        let ctx = &mut ui.build_ctx();
        let mut items = Vec::new();
        let mut item = |label: &str, action: Action| {
            items.push((
                create_menu_item(label, Uuid::new_v4(), Vec::new(), ctx),
                action,
            ));
            items[items.len() - 1].0
        };

        let mut entries = vec![
            item(
                "Preview warren",
                Rc::new(|state, _| warren::preview_selection(state)),
            ),
            item("Play this floor", Rc::new(|state, _| warren::play(state))),
            item(
                "Open a recording...",
                Rc::new(|state, _| state.open_recording()),
            ),
            item("New mod", Rc::new(|state, _| state.ask(Question::NewMod))),
            item("Export mod", Rc::new(|state, _| state.export_mod())),
            item(
                "New map",
                Rc::new(|state, _| state.ask(Question::NewMap(MapKind::Map))),
            ),
            item(
                "New room",
                Rc::new(|state, _| state.ask(Question::NewMap(MapKind::Room))),
            ),
        ];
        entries.extend(
            Panel::iter()
                .map(|panel| item(panel.title(), Rc::new(move |state, _| state.show(panel)))),
        );
        let creators = creatable()
            .map(|kind| {
                item(
                    &format!("New {}", noun(kind)),
                    Rc::new(move |state, _| state.ask(Question::NewAsset(kind))),
                )
            })
            .collect();
        entries.insert(
            2,
            create_menu_item("New asset", Uuid::new_v4(), creators, ctx),
        );

        let root = create_root_menu_item("Shadow Raiders", Uuid::new_v4(), entries, ctx);
        ctx[root]
            .placement
            .set_value_and_mark_modified(MenuItemPlacement::Bottom);
        ui.send(root, WidgetMessage::LinkWith(help));
        Self { items }
    }

    pub fn react(&self, message: &UiMessage) -> Option<Reaction> {
        message
            .data()
            .filter(|it| matches!(it, MenuItemMessage::Click))?;
        let (_, action) = self
            .items
            .iter()
            .find(|(item, _)| message.destination() == *item)?;
        Some(Reaction::Run(action.clone(), String::new()))
    }
}

pub fn bar(state: &EditorState) -> Node {
    let notice = &state.notice;
    let words: String = notice
        .text
        .chars()
        .take_while(|&it| it != '\n')
        .take(MAX_NOTICE_CHARS)
        .collect();
    let tone = if notice.is_bad {
        Tone::Bad
    } else {
        Tone::Faint
    };
    let problems = match state.library.problems().count() {
        0 => gap(0.0),
        1 => button_with(text("1 problem").tone(Tone::Bad)),
        count => button_with(text(format!("{count} problems")).tone(Tone::Bad)),
    };
    let stop = match state.launcher.is_running() {
        true => button("Stop the game"),
        false => gap(0.0),
    };
    row([
        gap(0.0).grow(),
        text(words).tone(tone).tip(&notice.text).named("notice"),
        problems.on_click(|state| state.show(Panel::Problems)),
        stop.on_click(|state| {
            state.launcher.stop();
            state.show_info("The game was stopped.");
        }),
        warren::preview_button(),
        warren::gear_picker(state),
        warren::play_button(state),
    ])
}
