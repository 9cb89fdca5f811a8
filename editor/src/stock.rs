//! Fits the stock editor to this project: what cannot work is taken out.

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

/// What holds until the editor has saved settings of its own.
pub fn first_settings() -> Settings {
    let mut settings = Settings::default();
    // Hot reloading needs the game as a dynamic library, which it is not.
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
pub fn spare_software_rendering(editor: &mut Editor) {
    let has_no_gpu = cfg!(target_os = "linux") && !Path::new("/dev/dri").exists();
    if let (true, GraphicsContext::Uninitialized(window)) =
        (has_no_gpu, &mut editor.engine.graphics_context)
    {
        window.msaa_sample_count = None;
    }
}

/// Lets the editor's font draw every script that the game's can.
pub fn add_fonts(data: &Path) {
    let files = font_files(data).into_iter();
    BUILT_IN_FONT.resource().data_ref().fallbacks = Fonts::read_regular(files);
}

/// Whether the build profile beside the green arrow asks for an optimised game.
pub fn is_release(settings: &Settings) -> bool {
    let chosen = settings.build.profiles.get(settings.build.selected_profile);
    chosen.is_some_and(|it| it.name == "Release")
}

/// Configure would move the editor to another project, and the workbench cannot follow.
pub fn trim_menus(editor: &Editor) {
    let (file, ui) = (
        &editor.menu.file_menu,
        editor.engine.user_interfaces.first(),
    );
    ui.send(file.menu, MenuItemMessage::RemoveItem(file.configure));
}

pub fn is_click_on(item: Handle<MenuItem>, message: &UiMessage) -> bool {
    message.destination() == item && matches!(message.data(), Some(MenuItemMessage::Click))
}

/// Keeps a message from the stock editor, which hears of it after its plugins.
pub fn swallow(message: &mut UiMessage) {
    *message = UiMessage::with_data(WidgetMessage::MouseLeave);
}

/// A tooltip's timer counts frames, which are slow or stopped under a resting pointer.
/// This lets `seconds` of real time count, and tells whether one is still on its way.
pub fn hurry_tooltip(ui: &mut UserInterface, seconds: f32) -> bool {
    let is_coming = ui.active_tooltip().is_some_and(|it| !it.shown);
    if is_coming {
        ui.update(ui.screen_size(), seconds.min(0.2), &Default::default());
    }
    is_coming
}

/// The game is flat, so the scene view keeps every camera in 2D.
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

/// The editor's camera carries a listener, whose place would be saved into the scene on every Play.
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
