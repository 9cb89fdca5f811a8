//! Actions that must see every edit made before them: undo, save, play, close and exit.
//!
//! Text typed into a field is committed only when the field loses the focus, and a scene edit takes effect only when
//! its message is handled. So a task first removes the focus, and then waits until no messages are pending.

use crate::state::{Action, Direction, EditorState};
use crate::undo;
use crate::{interceptor::Interceptor, open_scenes::OpenScenes, panels::warren, selection, stock};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::{text_box::TextBox, widget::WidgetMessage, UiNode};
use fyroxed_base::{Editor, Message, SaveSceneConfirmationDialogAction};
use std::collections::VecDeque;

pub enum Task {
    Step(Direction),
    Save,
    SaveAs,
    Close,
    Exit,
    /// The stock editor's Play button.
    PlayScene,
    /// Saves every open scene that has unsaved edits, and then runs the action.
    AfterSaving(Action),
}

pub struct Tasks {
    pub interceptor: Interceptor,
    pub scenes: OpenScenes,
    queue: VecDeque<Task>,
    /// The text field that was unfocused for the task at the front of the queue.
    left_field: Option<Handle<UiNode>>,
}

impl Tasks {
    pub fn install(editor: &mut Editor) -> Self {
        Self {
            interceptor: Interceptor::install(editor),
            scenes: OpenScenes::default(),
            queue: VecDeque::new(),
            left_field: None,
        }
    }

    pub fn push(&mut self, task: Task) {
        self.queue.push_back(task);
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.is_settled()
    }

    fn is_settled(&self) -> bool {
        self.interceptor.is_idle() && !self.scenes.is_switching()
    }

    /// Call at the end of a frame. Returns `true` if the state may have changed.
    pub fn advance(
        &mut self,
        focus: Handle<UiNode>,
        is_hand_made: bool,
        state: &mut EditorState,
        editor: &mut Editor,
    ) -> bool {
        let mut has_acted = false;
        while let Some(message) = self.interceptor.take() {
            self.handle(message, state, editor);
            has_acted = true;
        }
        if self.queue.is_empty() || !self.is_settled() {
            return has_acted;
        }
        let ui = editor.engine.user_interfaces.first();
        if self.left_field.is_none() && ui.try_get_of_type::<TextBox>(focus).is_ok() {
            self.left_field = Some(focus);
            ui.send(ui.root(), WidgetMessage::Focus);
            return has_acted;
        }
        let (task, field) = (self.queue.pop_front(), self.left_field.take());
        if let (Some(Task::Save), Some(field)) = (&task, field) {
            ui.send(field, WidgetMessage::Focus);
        }
        if let Some(task) = task {
            self.run(task, is_hand_made, state, editor);
        }
        true
    }

    fn handle(&mut self, message: Message, state: &mut EditorState, editor: &mut Editor) {
        match message {
            Message::DoCommand(command) => selection::apply(command, editor),
            Message::UndoCurrentSceneCommand => self.push(Task::Step(Direction::Undo)),
            Message::RedoCurrentSceneCommand => self.push(Task::Step(Direction::Redo)),
            Message::SwitchToBuildMode { .. } => self.push(Task::PlayScene),
            Message::Exit { .. } => self.push(Task::Exit),
            Message::LoadScene(path) => match crate::library::check_size(&path) {
                Ok(()) => self.interceptor.send_to_stock(Message::LoadScene(path)),
                Err(problem) => state.show_error(problem),
            },
            Message::SaveScene { id, path } => {
                if let Err(problem) = self.scenes.save(id, &path, state, editor) {
                    state.show_error(problem);
                    self.interceptor.cancel_closing(editor);
                }
            }
            Message::SaveSelectionAsPrefab(path) => {
                if let Err(problem) = crate::open_scenes::save_prefab(&path, state, editor) {
                    state.show_error(problem);
                }
            }
            other => self.interceptor.send_to_stock(other),
        }
    }

    fn run(
        &mut self,
        task: Task,
        is_hand_made: bool,
        state: &mut EditorState,
        editor: &mut Editor,
    ) {
        let entry = editor.scenes.current_scene_entry_ref();
        let (id, path, sender) = (entry.id, entry.path.clone(), editor.message_sender.clone());
        match (task, path) {
            (Task::Step(direction), _) => {
                undo::step(direction, state, editor, &mut self.interceptor)
            }
            (Task::Exit, _) => self
                .interceptor
                .send_to_stock(Message::Exit { force: false }),
            (Task::AfterSaving(action), _) => {
                if self.prepare_launch(state, editor) {
                    action(state, "");
                }
            }
            _ if !editor.scenes.has_active_scene() => state.show_info("No scene is open."),
            (Task::Save, Some(path)) => sender.send(Message::SaveScene { id, path }),
            (Task::Save | Task::SaveAs, _) => sender.send(Message::OpenSaveSceneDialog {
                default_file_info: entry.default_file_info(),
            }),
            (Task::Close, _) if entry.need_save() => {
                let action = SaveSceneConfirmationDialogAction::CloseScene(id);
                sender.send(Message::OpenSaveSceneConfirmationDialog { id, action });
            }
            (Task::Close, _) => sender.send(Message::CloseScene(id)),
            (Task::PlayScene, None) => state.show_error("Save this scene under a name to play it."),
            (Task::PlayScene, Some(path)) => {
                if self.prepare_launch(state, editor) {
                    let floor = warren::arguments(state).ok().filter(|_| !is_hand_made);
                    // Saving may have moved the scene into the open mod.
                    let saved = editor.scenes.current_scene_entry_ref().path.as_ref();
                    let path = saved.unwrap_or(&path).to_string_lossy();
                    let mut arguments = vec!["play", "--override-scene", &path];
                    arguments.extend(floor.iter().flatten().map(String::as_str));
                    state.launch(&arguments);
                }
            }
        }
    }

    /// Saves the open scenes and reloads the files. If saving fails, shows the reason and returns `false`.
    fn prepare_launch(&mut self, state: &mut EditorState, editor: &mut Editor) -> bool {
        let is_release = stock::is_release(&editor.settings);
        (state.launcher.is_release, state.exporter.is_release) = (is_release, is_release);
        let saved = self.scenes.save_all(state, editor);
        state.reload();
        saved.map_err(|problem| state.show_error(problem)).is_ok()
    }
}
