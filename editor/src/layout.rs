//! The workbench's windows, and their default docking layout.

use crate::panels::Panel;
use fyrox::core::{pool::Handle, ImmutableString};
use fyrox::graph::SceneGraph;
use fyrox::gui::dock::config::{
    DockingManagerLayoutDescriptor, MultiWindowDescriptor, SplitTilesDescriptor,
    TileContentDescriptor, TileDescriptor,
};
use fyrox::gui::dock::{DockingManagerMessage, Tile, TileMessage};
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{BuildContext, Orientation, UiNode, UserInterface};
use fyroxed_base::Editor;

/// A container that stretches its single child to fill it.
pub fn holder(ctx: &mut BuildContext) -> Handle<UiNode> {
    GridBuilder::new(WidgetBuilder::new())
        .add_row(Row::stretch())
        .add_column(Column::stretch())
        .build(ctx)
        .to_base()
}

/// A closed window for `panel`, around `content`.
pub fn window(panel: Panel, content: Handle<UiNode>, ctx: &mut BuildContext) -> Handle<Window> {
    WindowBuilder::new(
        WidgetBuilder::new()
            .with_name(panel.title())
            .with_width(900.0)
            .with_height(600.0),
    )
    .with_title(WindowTitle::text(panel.title()))
    .with_tab_label(panel.tab())
    .with_content(content)
    .can_minimize(false)
    .open(false)
    .build(ctx)
}

/// Brings a window to the front: activates its tab if it is docked, or else opens it as a floating window.
pub fn reveal(window: Handle<Window>, editor: &Editor) {
    let ui = editor.engine.user_interfaces.first();
    let parent = ui[window].parent();
    match ui.try_get_of_type::<Tile>(parent) {
        Ok(tile) => ui.send(
            parent,
            TileMessage::Content(tile.content.clone().with_active(window)),
        ),
        Err(_) => {
            let alignment = WindowAlignment::Center;
            ui.send(
                window,
                WindowMessage::Open {
                    alignment,
                    modal: false,
                    focus_content: false,
                },
            );
            ui.send(
                editor.docking_manager,
                DockingManagerMessage::AddFloatingWindow(window),
            );
        }
    }
}

/// Makes the workbench's layout the default, and applies it unless the designer has saved one.
pub fn install(editor: &mut Editor, inspector: Handle<Window>) {
    let ui = editor.engine.user_interfaces.first();
    let name = |window: Handle<Window>| ui[window].name.clone();
    let ours = |panel: Panel| ImmutableString::new(panel.title());

    let lists = tabs([ours(Panel::Assets), name(editor.world_viewer.window)]);
    let centre = tabs(
        [name(editor.scene_viewer.window())]
            .into_iter()
            .chain(Panel::BESIDE_SCENE.map(ours)),
    );
    let drawer = tabs([
        ours(Panel::Problems),
        name(editor.log.window),
        name(editor.command_stack_viewer.window),
    ]);
    let form = TileContentDescriptor::Window(name(inspector));
    let browser = TileContentDescriptor::Window(name(editor.asset_browser.window));
    let below = split(Orientation::Horizontal, 0.62, browser, drawer);
    let middle = split(Orientation::Vertical, 0.72, centre, below);
    let right = split(Orientation::Horizontal, 0.72, middle, form);
    editor.default_layout = DockingManagerLayoutDescriptor {
        root_tile_descriptor: Some(TileDescriptor {
            content: split(Orientation::Horizontal, 0.15, lists, right),
        }),
        ..editor.default_layout.clone()
    };

    // The editor applies a saved layout by itself, on its first update.
    if editor.settings.windows.layout.is_none() {
        ui.send(
            editor.docking_manager,
            DockingManagerMessage::Layout(editor.default_layout.clone()),
        );
    }
}

/// Hides a window that the layout omits, and gives it a size. Fyrox leaves such windows visible and unsized.
pub fn hide_if_undocked(window: Handle<Window>, ui: &UserInterface) {
    if ui.try_get_of_type::<Tile>(ui[window].parent()).is_err() && ui[window].width().is_nan() {
        let messages = [
            WidgetMessage::Visibility(false),
            WidgetMessage::Width(700.0),
            WidgetMessage::Height(450.0),
        ];
        ui.send_many(window, messages);
        ui.send(window, WindowMessage::CanResize(true));
    }
}

fn tabs(names: impl IntoIterator<Item = ImmutableString>) -> TileContentDescriptor {
    TileContentDescriptor::MultiWindow(MultiWindowDescriptor {
        index: 0,
        names: names.into_iter().collect(),
    })
}

fn split(
    orientation: Orientation,
    splitter: f32,
    first: TileContentDescriptor,
    second: TileContentDescriptor,
) -> TileContentDescriptor {
    let children = [first, second].map(|content| Box::new(TileDescriptor { content }));
    TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
        splitter,
        orientation,
        children,
    })
}
