//! The editor plugin: connects `EditorState` to the editor's windows and messages.

use crate::layout::{self, holder};
use crate::library::{create_map, register_templates};
use crate::menu::{self, MainMenu};
use crate::panels::Panel;
use crate::state::{EditorState, Request, Step};
use crate::tasks::{Task, Tasks};
use crate::widgets::{Mount, Node, Reaction};
use crate::{
    browser::Browser, file_dialog::FileDialog, popup::PopupList, scene_view::SceneView,
    shortcuts::Shortcuts,
};
use crate::{inspector, selection, stock, thumbnails};
use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::{
    dock::DockingManagerMessage, message::UiMessage, widget::WidgetMessage, window::Window,
};
use fyroxed_base::{plugin::EditorPlugin, plugins::inspector::InspectorPlugin, Editor, Message};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use strum::IntoEnumIterator;

/// How often the folder is checked for outside changes, and progress bars are redrawn.
const POLL_INTERVAL: Duration = Duration::from_millis(300);
const IDLE_AFTER: Duration = Duration::from_secs(2);
/// An idle editor sleeps, and a change needs this many frames to be laid out, painted and drawn.
const FRAMES_TO_SHOW: u32 = 4;

/// A view function and the place in the editor's UI where its output is shown.
struct Pane {
    mount: Mount,
    view: fn(&EditorState) -> Node,
    is_stale: bool,
}

pub struct Workbench {
    pub state: EditorState,
    panes: Vec<Pane>,
    windows: Vec<(Panel, Handle<Window>)>,
    inspector_window: Handle<Window>,
    menu: MainMenu,
    popup: PopupList,
    pub scene_view: SceneView,
    browser: Browser,
    shortcuts: Shortcuts,
    tasks: Tasks,
    file_dialog: Option<FileDialog>,
    /// The file list that the engine's registry was built from, and the media revision of the current thumbnails.
    registered: (Vec<PathBuf>, u64),
    last_frame: Instant,
    last_poll: Instant,
    last_input: Instant,
    /// The state may have changed since the panes were last shown.
    is_dirty: bool,
    /// The files of the open scenes may have changed.
    are_scenes_due: bool,
    frames_to_show: u32,
}

impl Workbench {
    pub fn new(mut state: EditorState, editor: &mut Editor) -> Self {
        register_templates(&editor.engine.resource_manager, &state.library.folder);
        state.changed = None;
        let registered = (state.library.files(), state.library.media_revision);
        thumbnails::register(&mut editor.asset_browser.preview_generators, &state);
        stock::trim_menus(editor);
        stock::hide_3d_switch(editor);
        let menu = MainMenu::install(editor);

        let head = editor.plugins.get::<InspectorPlugin>().head;
        let ui = editor.engine.user_interfaces.first_mut();
        let inspector_window = ui
            .find_handle_up(head, &mut |it| it.cast::<Window>().is_some())
            .to_variant();
        let ctx = &mut ui.build_ctx();
        let mut panes = Vec::new();
        let mut pane = |view| {
            let holder = holder(ctx);
            panes.push(Pane {
                mount: Mount::new(holder),
                view,
                is_stale: true,
            });
            holder
        };
        let form = pane(inspector::view);
        let bar = pane(menu::bar);
        let contents = Panel::iter()
            .map(|panel| (panel, pane(panel.view())))
            .collect::<Vec<_>>();
        let windows = contents
            .into_iter()
            .map(|(panel, content)| (panel, layout::window(panel, content, ctx)))
            .collect();
        let popup = PopupList::new(ctx);
        ui.send(form, WidgetMessage::link_with(head));
        ui.send(bar, WidgetMessage::link_with(editor.root_grid));
        layout::install(editor, inspector_window);

        Self {
            state,
            panes,
            windows,
            inspector_window,
            menu,
            popup,
            scene_view: SceneView::default(),
            browser: Browser::default(),
            shortcuts: Shortcuts::default(),
            tasks: Tasks::install(editor),
            file_dialog: None,
            registered,
            last_frame: Instant::now(),
            last_poll: Instant::now(),
            last_input: Instant::now(),
            is_dirty: true,
            are_scenes_due: false,
            frames_to_show: 0,
        }
    }

    /// Whether every queued task and request has been carried out.
    pub fn is_idle(&self) -> bool {
        self.tasks.is_idle() && self.state.requests.is_empty()
    }

    fn handle_requests(&mut self, editor: &mut Editor) {
        for request in std::mem::take(&mut self.state.requests) {
            match request {
                Request::Select(path) => {
                    selection::select(editor, path);
                    layout::reveal(self.inspector_window, editor);
                }
                Request::PickFile(extensions, action) => {
                    self.file_dialog = Some(FileDialog::open(
                        extensions,
                        action,
                        editor.engine.user_interfaces.first_mut(),
                    ));
                }
                Request::AfterSaving(action) => self.tasks.push(Task::AfterSaving(action)),
                Request::Open(path) => open_scene(path, editor),
                Request::NewMap(drawing, name) => {
                    let resources = &editor.engine.resource_manager;
                    let made = self.state.change(
                        format!("New {} {name}", drawing.noun()),
                        |change, library| create_map(change, library, drawing, &name, resources),
                    );
                    if let Some(path) = made {
                        self.state.question = None;
                        self.state.changed.get_or_insert_default();
                        self.sync_engine(editor);
                        self.state.show_info(format!(
                            "Created {}. Select Ground to paint it.",
                            path.display()
                        ));
                        layout::reveal(editor.world_viewer.window, editor);
                        open_scene(path, editor);
                    }
                    self.is_dirty = true;
                }
                Request::Show(wanted) => {
                    let windows = self.windows.iter().filter(|(panel, _)| *panel == wanted);
                    windows.for_each(|(_, window)| layout::reveal(*window, editor));
                }
            }
        }
    }

    /// Updates the engine's registry, resources and thumbnails after files have changed.
    fn sync_engine(&mut self, editor: &mut Editor) {
        let Some(changed) = self.state.changed.take() else {
            return;
        };
        (self.is_dirty, self.are_scenes_due) = (true, true);
        let now = (
            self.state.library.files(),
            self.state.library.media_revision,
        );
        let (files, media_revision) = std::mem::replace(&mut self.registered, now);
        if media_revision != self.registered.1 {
            thumbnails::register(&mut editor.asset_browser.preview_generators, &self.state);
        }
        let resources = &editor.engine.resource_manager;
        if files != self.registered.0 {
            resources.update_or_load_registry();
        }
        for path in changed {
            resources.state().try_reload_resource_from_path(&path);
        }
    }

    fn update_state(&mut self, editor: &mut Editor) {
        let selected = selection::current(editor).map(PathBuf::from);
        let has_selection = !editor.scenes.current_scene_entry_ref().selection.is_empty();
        self.is_dirty |=
            std::mem::replace(&mut self.state.has_selection, has_selection) != has_selection;
        let is_reselected = self.state.selected != selected;
        let is_due = self.last_poll.elapsed() >= POLL_INTERVAL;
        if is_reselected || is_due {
            if self.state.reload() || self.registered.0 != self.state.library.files() {
                self.state.deduplicate_copies();
                self.state.changed.get_or_insert_default();
            }
            (self.last_poll, self.are_scenes_due) = (Instant::now(), true);
        }
        self.sync_engine(editor);
        if is_reselected {
            self.state.selected.clone_from(&selected);
            self.state.follow_selection();
            self.state.find_users();
            selected.inspect(|path| {
                selection::highlight_in_browser(path, editor.engine.user_interfaces.first())
            });
        }
        self.is_dirty |= self.state.poll() || is_reselected || (is_due && self.state.is_busy());
    }

    /// Updates the state, and then every visible pane.
    fn refresh(&mut self, editor: &mut Editor) {
        self.update_state(editor);
        if std::mem::take(&mut self.is_dirty) {
            self.state.preview.rebuild(&self.state.library);
            self.panes.iter_mut().for_each(|pane| pane.is_stale = true);
        }
        let ui = editor.engine.user_interfaces.first_mut();
        if self
            .windows
            .iter()
            .any(|&(panel, window)| panel == Panel::Enemy && ui[window].is_globally_visible())
        {
            self.state.update_card();
        }
        for pane in &mut self.panes {
            if pane.mount.is_visible(ui) {
                if std::mem::take(&mut pane.is_stale) {
                    pane.mount.show((pane.view)(&self.state), ui);
                    self.frames_to_show = FRAMES_TO_SHOW;
                }
                pane.mount.paint(&self.state, ui);
            }
        }
    }
}

fn open_scene(path: PathBuf, editor: &Editor) {
    editor.message_sender.send(Message::LoadScene(path));
    layout::reveal(editor.scene_viewer.window(), editor);
}

impl EditorPlugin for Workbench {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(
            WidgetMessage::MouseMove { .. }
            | WidgetMessage::MouseUp { .. }
            | WidgetMessage::KeyDown(_),
        ) = message.data()
        {
            self.last_input = Instant::now();
        }
        self.tasks.interceptor.forward();
        self.shortcuts.handle_message(message, editor);
        selection::intercept_browser(message, editor);
        if stock::is_click_on(editor.menu.file_menu.export_project, message) {
            self.state.export();
            self.is_dirty = true;
            return stock::swallow(message);
        }
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(DockingManagerMessage::Layout(_)) = message.data() {
            let stock_windows = [editor.audio_panel.window];
            let windows = self
                .windows
                .iter()
                .map(|(_, window)| *window)
                .chain(stock_windows);
            windows.for_each(|window| layout::hide_if_undocked(window, ui));
        }
        self.is_dirty |= self.browser.intercept(message, &mut self.state, ui);

        let from_popup = self.popup.mount.react(message, ui);
        let (is_from_popup, filter) = (from_popup.is_some(), self.state.form.filter.clone());
        let from_pane = || {
            self.panes
                .iter_mut()
                .find_map(|pane| pane.mount.react(message, ui))
        };
        let from_window = || {
            self.menu
                .react(message)
                .or_else(|| self.file_dialog.as_ref()?.react(message))
        };
        match from_popup.or_else(from_pane).or_else(from_window) {
            Some(Reaction::Run(action, input)) => action(&mut self.state, &input),
            Some(Reaction::Move(action, gesture)) => {
                // Many gestures arrive in one frame, so redraw only once, at the end of the frame.
                action(&mut self.state, gesture);
                self.is_dirty = true;
                return;
            }
            Some(Reaction::Open(menu, owner)) => {
                return self.popup.open(menu, owner, &mut self.state, ui)
            }
            None => return,
        }
        if is_from_popup && self.state.form.filter != filter {
            self.popup.show(&self.state, ui);
        } else if is_from_popup {
            self.popup.close(ui);
        }
        self.is_dirty = true;
        self.handle_requests(editor);
        self.refresh(editor);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        self.tasks.interceptor.mark_delivered();
        match message {
            Message::DoCommand(_) => {
                let scene = editor.scenes.current_scene_entry_ref().id;
                self.state.history.add(Step::Scene(scene));
            }
            Message::ForceSync => selection::drop_removed_nodes(editor),
            _ => {}
        }
    }

    fn on_update(&mut self, _: &mut Editor, _: ApplicationLoopController) {
        self.tasks.interceptor.forward();
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        stock::remove_camera_listener(editor);
        self.are_scenes_due = true;
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.shortcuts.end_frame(editor);
        for task in self.shortcuts.asked.drain(..) {
            self.tasks.push(task);
        }
        self.tasks.scenes.track_opened(editor);
        let (focus, is_hand_made) = (self.shortcuts.focus, self.scene_view.is_hand_made);
        if (self.tasks).advance(focus, is_hand_made, &mut self.state, editor) {
            (self.is_dirty, self.frames_to_show) = (true, FRAMES_TO_SHOW);
        }
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now())
            .elapsed()
            .as_secs_f32();
        if stock::advance_tooltip(editor.engine.user_interfaces.first_mut(), seconds) {
            self.frames_to_show = FRAMES_TO_SHOW;
        }
        (self.popup).hide_tooltip_behind(editor.engine.user_interfaces.first());
        self.frames_to_show = self.frames_to_show.saturating_sub(1);
        self.refresh(editor);
        self.handle_requests(editor);
        self.tasks.interceptor.forward();
        if self.tasks.interceptor.is_idle() && std::mem::take(&mut self.are_scenes_due) {
            self.tasks.scenes.sync_with_files(&mut self.state, editor);
            self.tasks.interceptor.forward();
        }
        if !self.is_idle() {
            (self.is_dirty, self.frames_to_show) = (true, FRAMES_TO_SHOW);
        }
        if self.scene_view.follow(&mut self.state, editor) {
            (self.is_dirty, self.frames_to_show) = (true, FRAMES_TO_SHOW);
        }
        // While the designer is idle, redraw less often to leave CPU time for the background job.
        if self.state.is_busy() && self.last_input.elapsed() > IDLE_AFTER {
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.refresh(editor);
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.state.is_busy() || self.frames_to_show > 0
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.state.launcher.stop();
    }
}
