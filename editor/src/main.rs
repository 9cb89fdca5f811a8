//! The Fyrox editor with the Shadow Raiders workbench. `docs/designing.md` is its guide.

#![cfg_attr(feature = "double-click", windows_subsystem = "windows")]

mod browser;
mod file_dialog;
mod inspector;
mod interceptor;
mod job;
mod launcher;
mod layout;
mod library;
mod menu;
mod open_scenes;
mod panels;
mod plugin;
mod popup;
mod scene_view;
mod script_fields;
mod selection;
mod shortcuts;
mod state;
mod stock;
mod tasks;
#[cfg(test)]
mod tests;
mod thumbnails;
mod undo;
mod widgets;

use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const DATA: &str = "data";
const ENTRY_SCENE: &str = "scenes/raid.rgs";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            #[cfg(all(windows, feature = "double-click"))]
            let _ = <winsafe::HWND as winsafe::prelude::Handle>::NULL.MessageBox(
                &message,
                "Shadow Raiders",
                winsafe::co::MB::ICONERROR,
            );
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), String> {
    if std::env::args_os().len() > 1 {
        return Err("the editor takes no arguments; docs/designing.md is its guide".into());
    }
    let event_loop =
        EventLoop::new().map_err(|error| format!("no window can be opened: {error}"))?;
    open(&project_root()?)?.run(event_loop);
    Ok(())
}

/// Finds the project root above the working directory, or else above the executable, or else above the build folder.
fn project_root() -> Result<PathBuf, String> {
    let here = std::env::current_dir().unwrap_or_default();
    let program = std::env::current_exe().unwrap_or_default();
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_checkout =
        |folder: &&Path| folder.join(DATA).is_dir() && folder.join(ENTRY_SCENE).is_file();
    let found = here
        .ancestors()
        .chain(program.ancestors())
        .chain(built_in.ancestors())
        .find(is_checkout);
    found.map(Path::to_owned).ok_or_else(|| {
        format!(
            "no folder around {} holds {DATA} and {ENTRY_SCENE}",
            here.display()
        )
    })
}

/// Creates the editor for the project in `root`, and makes `root` the working directory, as Fyrox requires.
fn open(root: &Path) -> Result<Editor, String> {
    std::env::set_current_dir(root).map_err(|error| format!("{}: {error}", root.display()))?;
    // Copied files need new ids before the engine scans the folder, or it could mistake a copy for the original.
    let mut state = state::EditorState::new(DATA.into());
    state.deduplicate_copies();
    stock::add_fonts(Path::new(DATA));
    let startup = StartupData {
        working_directory: PathBuf::new(),
        scenes: vec![ENTRY_SCENE.into()],
        named_objects: false,
    };
    let mut editor = Editor::new_with_settings(Some(startup), stock::default_settings());
    editor.user_project_name = " - Shadow Raiders - ".into();
    editor.user_project_icon = library::read(&Path::new(DATA).join("art/ui/window_icon.png")).ok();
    stock::disable_msaa_without_gpu(&mut editor);

    let engine = &editor.engine;
    shadow_raiders::register(&engine.serialization_context, &engine.resource_manager);
    script_fields::register(&editor);
    let workbench = plugin::Workbench::new(state, &mut editor);
    editor.add_editor_plugin(workbench);
    Ok(editor)
}
