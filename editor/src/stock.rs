//! Adapts the stock Fyrox editor to this project, and removes the features that cannot work here.

use assets::text::font_files;
use elements::Fonts;
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox::gui::font::BUILT_IN_FONT;
use fyrox::gui::{dropdown_list::DropdownList, text::Text};
use fyrox::gui::{menu::MenuItem, message::UiMessage, UserInterface};
use fyrox::gui::{menu::MenuItemMessage, widget::WidgetMessage};
use fyrox::{engine::GraphicsContext, renderer::QualitySettings};
use fyrox::{graph::SceneGraph, scene::sound::listener::Listener};
use fyroxed_base::{scene::GameScene, settings::Settings, Editor};
use std::path::Path;

/// The default settings, used until the editor has saved its own.
pub fn default_settings() -> Settings {
    let mut settings = Settings::default();
    // Hot reloading needs the game to be a dynamic library, and this game is not one.
    settings
        .build
        .profiles
        .retain(|profile| !profile.name.contains("HR"));
    // A sweep's progress should show while the game or a text editor has the focus.
    settings.general.suspend_unfocused_editor = false;
    settings.graphics.quality = QualitySettings::low();
    settings.graphics.draw_grid = false;
    settings.windows.window_size = Vector2::new(1600.0, 900.0);
    settings
}

/// Without a GPU, the editor's multisampling makes every frame several times slower.
pub fn disable_msaa_without_gpu(editor: &mut Editor) {
    let has_no_gpu = cfg!(target_os = "linux") && !Path::new("/dev/dri").exists();
    if let (true, GraphicsContext::Uninitialized(window)) =
        (has_no_gpu, &mut editor.engine.graphics_context)
    {
        window.msaa_sample_count = None;
    }
}

/// Adds the game's fonts as fallbacks, so that the editor can draw the same writing systems.
pub fn add_fonts(data: &Path) {
    let files = font_files(&data.into()).into_iter();
    BUILT_IN_FONT.resource().data_ref().fallbacks = Fonts::read_regular(files);
}

/// Whether the build profile selected next to the stock Play button is "Release".
pub fn is_release(settings: &Settings) -> bool {
    let chosen = settings.build.profiles.get(settings.build.selected_profile);
    chosen.is_some_and(|it| it.name == "Release")
}

/// Removes the Configure menu item, which opens another project. The workbench does not support that.
pub fn trim_menus(editor: &Editor) {
    let file = &editor.menu.file_menu;
    let ui = editor.engine.user_interfaces.first();
    ui.send(file.menu, MenuItemMessage::RemoveItem(file.configure));
}

pub fn is_click_on(item: Handle<MenuItem>, message: &UiMessage) -> bool {
    message.destination() == item && matches!(message.data(), Some(MenuItemMessage::Click))
}

/// Hides a message from the stock editor, which receives UI messages after its plugins.
pub fn swallow(message: &mut UiMessage) {
    *message = UiMessage::with_data(WidgetMessage::MouseLeave);
}

/// Advances a pending tooltip's timer by `seconds` of real time, and returns whether one is pending. The timer counts
/// frames, which slow down or stop while the pointer is still.
pub fn advance_tooltip(ui: &mut UserInterface, seconds: f32) -> bool {
    let is_coming = ui.active_tooltip().is_some_and(|it| !it.shown);
    if is_coming {
        ui.update(ui.screen_size(), seconds.min(0.2), &Default::default());
    }
    is_coming
}

/// Hides the 2D/3D switch, because the game is 2D and the scene view keeps every camera in 2D.
pub fn hide_3d_switch(editor: &Editor) {
    let ui = editor.engine.user_interfaces.first();
    let says_3d = |&item: &Handle<_>| {
        ui.traverse_iter(item)
            .any(|(_, it)| it.cast::<Text>().is_some_and(|it| it.text() == "3D"))
    };
    for (handle, widget) in ui.traverse_iter(editor.scene_viewer.window()) {
        if widget
            .cast::<DropdownList>()
            .is_some_and(|list| list.items.iter().any(says_3d))
        {
            ui.send(handle, WidgetMessage::Visibility(false));
        }
    }
}

/// Removes the editor camera's audio listener, whose position would be saved into the scene on every Play.
pub fn remove_camera_listener(editor: &mut Editor) {
    let Some(scene) = editor
        .scenes
        .current_scene_controller_ref()
        .downcast_ref::<GameScene>()
    else {
        return;
    };
    let graph = &mut editor.engine.scenes[scene.scene].graph;
    let listener = graph.find(scene.camera_controller.camera, &mut |it| {
        it.cast::<Listener>().is_some()
    });
    if let Some((listener, _)) = listener {
        graph.remove_node(listener);
    }
}
