//! The single pop-up list that all drop-downs and context menus share.

use crate::widgets::{column, live_field, Menu, Mount, Node, NodeExt};
use crate::{layout::holder, state::EditorState};
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::popup::{Placement, Popup, PopupBuilder, PopupMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, UiNode, UserInterface};

const ENTRY_HEIGHT: f32 = 22.0;
/// A list with at least this many entries gets a filter field.
const FILTER_FROM: usize = 7;
const MIN_WIDTH: f32 = 230.0;
const MAX_HEIGHT: f32 = 450.0;

pub struct PopupList {
    popup: Handle<Popup>,
    pub mount: Mount,
    menu: Option<Menu>,
}

impl PopupList {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let content = holder(ctx);
        let popup = PopupBuilder::new(WidgetBuilder::new().with_name("Pop-up list"))
            .with_smart_placement(false)
            .with_content(content)
            .build(ctx);
        Self {
            popup,
            mount: Mount::new(content),
            menu: None,
        }
    }

    /// Opens the list below `owner`, or at the pointer if there is no owner, and keeps it on screen.
    pub fn open(
        &mut self,
        menu: Menu,
        owner: Handle<UiNode>,
        state: &mut EditorState,
        ui: &mut UserInterface,
    ) {
        let scale = ui.node(ui.root()).visual_max_scaling();
        let (corner, width) = match ui.try_get_node(owner) {
            Ok(owner) => (
                owner.screen_bounds().left_bottom_corner(),
                owner.actual_local_size().x,
            ),
            Err(_) => (ui.cursor_position(), 0.0),
        };
        let count = menu(state).len();
        let height = (count + usize::from(count >= FILTER_FROM)) as f32 * ENTRY_HEIGHT + 14.0;
        let size = Vector2::new(width.max(MIN_WIDTH), height.min(MAX_HEIGHT));
        let position = corner.inf(&(ui.screen_size() - size * scale));

        hide_tooltip(ui);
        state.form.filter.clear();
        self.menu = Some(menu);
        self.mount.clear(ui);
        ui.send_many(
            self.popup,
            [WidgetMessage::Width(size.x), WidgetMessage::Height(size.y)],
        );
        let placement = Placement::Position {
            position,
            target: owner,
        };
        ui.send_many(
            self.popup,
            [PopupMessage::Placement(placement), PopupMessage::Open],
        );
        self.show(state, ui);
    }

    /// Shows the entries that contain the filter text. Enter picks the first one.
    pub fn show(&mut self, state: &EditorState, ui: &mut UserInterface) {
        let mut entries = self.menu.as_ref().map_or(Vec::new(), |menu| menu(state));
        let has_filter = entries.len() >= FILTER_FROM;
        let plain = |words: &str| words.trim().to_lowercase().replace('_', " ");
        let words = |entry: &Node| Vec::from_iter(entry.words().into_iter().cloned()).join(" ");
        entries.retain(|it| plain(&words(it)).contains(&plain(&state.form.filter)));
        let first = entries.iter().find_map(|it| it.hooks.action.clone());
        let filter = live_field(&state.form.filter, "Type to narrow")
            .named("filter")
            .on_input(|state, typed| state.form.filter = typed.to_owned());
        let filter = filter.on_enter(move |state| first.iter().for_each(|pick| pick(state, "")));
        let list = column([
            column(has_filter.then_some(filter)),
            column(entries).scrolling().grow(),
        ]);
        self.mount.show(list.padded(2.0), ui);
    }

    /// Hides the tooltip of the row that opened the list, which would cover the first entries.
    pub fn hide_tooltip_behind(&self, ui: &UserInterface) {
        let popup = &ui[self.popup];
        let is_behind = *popup.is_open && !popup.screen_bounds().contains(ui.cursor_position());
        if is_behind {
            hide_tooltip(ui);
        }
    }

    pub fn close(&self, ui: &UserInterface) {
        ui.send(self.popup, PopupMessage::Close);
    }
}

fn hide_tooltip(ui: &UserInterface) {
    if let Some(entry) = ui.active_tooltip().filter(|it| it.shown) {
        ui.send(entry.tooltip.handle(), WidgetMessage::Visibility(false));
    }
}
