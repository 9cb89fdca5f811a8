//! A scripted designer: a list of steps, each tried on every frame until it can be done.

use crate::{plugin::Workbench, state::EditorState, widgets::SketchView};
use base::files::Source;
use fyrox::core::{algebra::Vector2, log::Log, pool::Handle};
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent};
use fyrox::gui::scroll_viewer::ScrollViewer;
use fyrox::gui::test::UserInterfaceTestingExtension;
use fyrox::gui::{text::Text, text_box::TextBox, UiNode, UserInterface};
use fyroxed_base::{plugin::EditorPlugin, Editor};
use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
pub use test_support::copy_tree;

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(45);
/// Frames between steps, in which the interface lays itself out.
const PAUSE: u32 = 4;
const PIXELS_PER_NOTCH: f32 = 30.0;

/// The working directory is shared by the whole process, so only one editor runs at a time.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// On start, the editor sorts every folder above its project, reads the disk for each comparison, and panics if an
/// entry disappears meanwhile. Any program can cause that in the system's temporary folder, so each test gets a
/// persistent folder next to the test executable.
fn project_folder() -> tempfile::TempDir {
    let test = std::thread::current()
        .name()
        .unwrap_or("main")
        .replace("::", "-");
    let home = std::env::current_exe()
        .unwrap()
        .with_file_name("editor-projects")
        .join(test);
    std::fs::create_dir_all(&home).unwrap();
    tempfile::tempdir_in(home).unwrap()
}

type Step = Box<dyn FnMut(&mut Editor) -> bool>;

#[derive(Default)]
pub struct Designer {
    steps: VecDeque<(String, Step)>,
    pause: u32,
    waiting_since: Option<Instant>,
}

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn state(editor: &Editor) -> &EditorState {
    &editor.plugins.get::<Workbench>().state
}

pub fn state_mut(editor: &mut Editor) -> &mut EditorState {
    &mut editor.plugins.get_mut::<Workbench>().state
}

/// A file of the copy that the editor is working on.
pub fn file(path: &str) -> String {
    Source::read(&Path::new("data").join(path)).unwrap().text
}

/// The same file as the project ships it.
pub fn shipped(path: &str) -> String {
    Source::read(&checkout().join("data").join(path))
        .unwrap()
        .text
}

/// The files in the copy that were changed, added or deleted. Like `git status`, this ignores line endings.
pub fn differences() -> Vec<String> {
    let files = |root: &Path| -> std::collections::BTreeMap<_, _> {
        let entries = ["data", "scenes", "tests/scenarios"]
            .into_iter()
            .flat_map(|it| fyrox::walkdir::WalkDir::new(root.join(it)))
            .flatten();
        entries
            .filter_map(|it| {
                Some((
                    it.path().strip_prefix(root).ok()?.to_str()?.to_owned(),
                    Vec::from_iter(
                        std::fs::read(it.path())
                            .ok()?
                            .into_iter()
                            .filter(|&it| it != b'\r'),
                    ),
                ))
            })
            .collect()
    };
    let (ours, shipped) = (files(Path::new(".")), files(checkout()));
    let paths: std::collections::BTreeSet<_> = ours.keys().chain(shipped.keys()).collect();
    paths
        .into_iter()
        .filter(|it| ours.contains_key(*it) || !it.starts_with("data/mods"))
        .filter(|it| ours.get(*it) != shipped.get(*it))
        .cloned()
        .collect()
}

pub fn overwrite(path: &str, text: &str) {
    std::fs::write(Path::new("data").join(path), text).unwrap();
}

pub fn ui(editor: &Editor) -> &UserInterface {
    editor.engine.user_interfaces.first()
}

pub fn visible(ui: &UserInterface) -> impl Iterator<Item = (Handle<UiNode>, &UiNode)> {
    ui.pair_iter()
        .filter(|(_, widget)| widget.is_globally_visible())
}

/// The widget with this name, or else with exactly this text.
pub fn find(ui: &UserInterface, label: &str) -> Option<Handle<UiNode>> {
    let named = visible(ui).find(|(_, widget)| widget.name() == label);
    let worded =
        || visible(ui).find(|(_, it)| it.cast::<Text>().is_some_and(|it| it.text() == label));
    named.or_else(worded).map(|(handle, _)| handle)
}

/// All the text of a widget and its descendants.
pub fn words(editor: &Editor, label: &str) -> String {
    let ui = ui(editor);
    let inside = find(ui, label)
        .into_iter()
        .flat_map(|handle| ui.traverse_iter(handle));
    let said = inside.filter_map(|(_, it)| {
        it.cast::<Text>()
            .map(Text::text)
            .or(it.cast::<TextBox>().map(TextBox::text))
    });
    let mut said: Vec<_> = said.collect();
    // Children are visited last to first.
    said.reverse();
    said.join(" ")
}

pub fn sketch_view(editor: &Editor) -> Option<&SketchView> {
    visible(ui(editor)).find_map(|(_, widget)| widget.cast())
}

pub fn is_drawn(editor: &Editor, words: &str) -> bool {
    sketch_view(editor).is_some_and(|sketch_view| sketch_view.words().any(|it| it == words))
}

/// Where to click a widget, once it has been scrolled into view.
fn reach(ui: &mut UserInterface, label: &str) -> Option<Vector2<f32>> {
    let handle = find(ui, label)?;
    let middle = ui.node(handle).screen_bounds().center();
    let list = ui.find_up(handle, &mut |it| it.cast::<ScrollViewer>().is_some());
    match list.map(|(_, list)| list.screen_bounds()) {
        Some(window) if !window.inflate(0.0, -4.0).contains(middle) => {
            // Point at the scroll bar, where no field can capture the wheel.
            let position = Vector2::new(window.x() + window.w() - 6.0, window.center().y);
            ui.process_os_event(&OsEvent::CursorMoved { position });
            ui.process_os_event(&OsEvent::MouseWheel(
                0.0,
                (position.y - middle.y) / PIXELS_PER_NOTCH,
            ));
            None
        }
        _ => Some(middle),
    }
}

fn hold_control(ui: &mut UserInterface, control: bool) {
    let state = if control {
        ButtonState::Pressed
    } else {
        ButtonState::Released
    };
    ui.process_os_event(&OsEvent::KeyboardInput {
        button: KeyCode::ControlLeft,
        state,
        text: String::new(),
    });
    ui.process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers {
        control,
        ..Default::default()
    }));
}

pub fn tap_with_control(ui: &mut UserInterface, key: KeyCode, letter: &str) {
    hold_control(ui, true);
    press(ui, key, letter);
    hold_control(ui, false);
}

pub fn press(ui: &mut UserInterface, button: KeyCode, text: &str) {
    for (state, text) in [(ButtonState::Pressed, text), (ButtonState::Released, "")] {
        ui.process_os_event(&OsEvent::KeyboardInput {
            button,
            state,
            text: text.to_owned(),
        });
    }
}

impl Designer {
    pub fn new() -> Self {
        Self::default().until("the scene is open", |editor| {
            editor.scenes.has_active_scene()
        })
    }

    fn step(mut self, what: String, step: impl FnMut(&mut Editor) -> bool + 'static) -> Self {
        self.steps.push_back((what, Box::new(step)));
        self
    }

    fn act(
        self,
        what: String,
        mut act: impl FnMut(&mut UserInterface) -> Option<()> + 'static,
    ) -> Self {
        self.step(what, move |editor| {
            act(editor.engine.user_interfaces.first_mut()).is_some()
        })
    }

    pub fn until(self, what: &str, holds: impl Fn(&Editor) -> bool + 'static) -> Self {
        self.step(what.to_owned(), move |editor| holds(editor))
    }

    pub fn then(self, check: impl FnOnce(&mut Editor) + 'static) -> Self {
        let mut check = Some(check);
        self.step("a check".to_owned(), move |editor| {
            check.take().map(|check| check(editor)).is_some()
        })
    }

    pub fn click(self, label: &str) -> Self {
        let label = label.to_owned();
        self.act(format!("click {label}"), move |ui| {
            reach(ui, &label).map(|at| ui.click(at))
        })
    }

    pub fn right_click(self, label: &'static str) -> Self {
        self.act(format!("right-click {label}"), move |ui| {
            let position = reach(ui, label)?;
            ui.process_os_event(&OsEvent::CursorMoved { position });
            for state in [ButtonState::Pressed, ButtonState::Released] {
                ui.process_os_event(&OsEvent::MouseInput {
                    button: MouseButton::Right,
                    state,
                });
            }
            Some(())
        })
    }

    /// Clicks the first spot of a map or chart whose hint contains `part`.
    pub fn click_spot(self, part: &'static str) -> Self {
        self.step(format!("click the spot that says {part}"), move |editor| {
            let spot = sketch_view(editor)
                .and_then(|it| it.hints().find(|(hint, _)| hint.contains(part)))
                .map(|it| it.1);
            spot.map(|at| editor.engine.user_interfaces.first_mut().click(at))
                .is_some()
        })
    }

    /// Clicks into a field, which selects its text, types over that, and presses Enter.
    pub fn enter(self, label: &str, text: &'static str) -> Self {
        self.click(label).type_in(text)
    }

    /// Types into the field that has the focus, with no Enter.
    pub fn type_only(self, text: &'static str) -> Self {
        self.act(format!("type {text}"), move |ui| {
            text.chars()
                .for_each(|letter| press(ui, KeyCode::KeyQ, &letter.to_string()));
            Some(())
        })
    }

    /// Types into the field that has the focus, and presses Enter.
    pub fn type_in(self, text: &'static str) -> Self {
        self.act(format!("type {text}"), move |ui| {
            text.chars()
                .for_each(|letter| press(ui, KeyCode::KeyQ, &letter.to_string()));

            press(ui, KeyCode::Enter, "");
            Some(())
        })
    }

    /// Taps a key with Ctrl held, all within one frame. `letter` is what the layout types with it.
    pub fn tap_with_control(self, key: KeyCode, letter: &'static str) -> Self {
        self.act(format!("tap Ctrl+{letter}"), move |ui| {
            tap_with_control(ui, key, letter);
            Some(())
        })
    }

    pub fn undo(self) -> Self {
        self.tap_with_control(KeyCode::KeyZ, "z")
    }

    pub fn redo(self) -> Self {
        self.tap_with_control(KeyCode::KeyY, "y")
    }

    pub fn save(self) -> Self {
        self.tap_with_control(KeyCode::KeyS, "s")
    }

    /// Presses a key with Ctrl held for a few frames.
    pub fn shortcut(self, key: KeyCode) -> Self {
        let pressed = self.act(format!("press Ctrl+{key:?}"), move |ui| {
            hold_control(ui, true);
            press(ui, key, &key.as_ref()[3..].to_lowercase());
            Some(())
        });
        pressed.act("let go of Ctrl".to_owned(), |ui| {
            hold_control(ui, false);
            Some(())
        })
    }

    pub fn run(self) {
        let _turn = take_turn();
        let project = project_folder();
        for folder in ["data", "scenes", "tests/scenarios"] {
            copy_tree(&checkout().join(folder), &project.path().join(folder));
        }
        // A designer may have mods of their own in the checkout.
        let _ = std::fs::remove_dir_all(project.path().join("data/mods"));
        Log::set_log_info(false);
        let mut editor = crate::open(project.path()).unwrap();
        let ui = editor.engine.user_interfaces.first_mut();
        ui.set_screen_size(editor.settings.windows.window_size);
        editor.add_editor_plugin(self);
        editor.run_headless();
        std::env::set_current_dir(checkout()).unwrap();
    }
}

impl EditorPlugin for Designer {
    fn on_post_update(&mut self, editor: &mut Editor, control: ApplicationLoopController) {
        // As a person would, wait for the last action to take effect.
        if !editor.plugins.get::<Workbench>().is_idle() {
            self.pause = self.pause.max(2);
            std::thread::sleep(Duration::from_millis(10));
        }
        if self.pause > 0 {
            self.pause -= 1;
            return;
        }
        let Some((what, step)) = self.steps.front_mut() else {
            return control.exit();
        };
        if step(editor) {
            self.steps.pop_front();
            (self.pause, self.waiting_since) = (PAUSE, None);
        } else {
            let waited = self
                .waiting_since
                .get_or_insert_with(Instant::now)
                .elapsed();
            assert!(
                waited < PATIENCE,
                "gave up on: {what}; the notice says: {}",
                state(editor).notice.text
            );
        }
    }
}
