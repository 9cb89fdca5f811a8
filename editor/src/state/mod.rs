//! The workbench's whole state. Panels draw it, and widget actions change it.

mod balance;
mod card;
mod census;
mod form;
mod heat;
mod history;
mod mods;
mod preview;
mod question;
mod replays;
mod suite;
mod sweep;
mod tuner;
mod waves;

pub use balance::{Balance, BotGear, BotResults, BotSettings};
pub use heat::HeatResults;
pub use history::{Direction, Step};
pub use preview::{Gesture, Layer};
pub use question::Question;
pub use suite::Suite;
pub use sweep::Sweep;
pub use tuner::TunedKey;

use crate::launcher::{self, Launcher};
use crate::library::{file_name, read_text, Art, Change, Document, Library, MapKind};
use assets::{AssetKind, Assets, EnemyId};
use base::files::Problem;
use form::Form;
use preview::Preview;
use serde_json::Value;
use shadow_raiders::Project;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use strum_macros::EnumIter;
use view::Atlas;
use waves::Waves;

/// A widget's callback. A text field passes its text as the second argument.
pub type Action = Rc<dyn Fn(&mut EditorState, &str)>;

/// Shown where a panel has no assets to work with.
pub const NO_ASSETS: &str = "The assets have problems. Mend them, and this panel comes to life.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Panel {
    Assets,
    Warren,
    Seeds,
    Sweep,
    Waves,
    Enemy,
    Balance,
    Tune,
    Tests,
    Problems,
}

/// An operation that needs the Fyrox `Editor`, so the plugin carries it out.
pub enum Request {
    Select(PathBuf),
    Show(Panel),
    /// Saves the open scenes, and then runs the action.
    AfterSaving(Action),
    /// Opens a scene.
    Open(PathBuf),
    /// Makes a map or a room with this name, and opens it.
    NewMap(MapKind, String),
    /// Asks for a file with one of these extensions, and passes its path to the action.
    PickFile(&'static [&'static str], Action),
}

/// The status message in the menu bar.
#[derive(Default)]
pub struct Notice {
    pub text: String,
    pub is_bad: bool,
}

pub struct EditorState {
    pub library: Library,
    pub art: Art,
    pub selected: Option<PathBuf>,
    /// Whether an asset or a scene node is selected.
    pub has_selection: bool,
    pub question: Option<Question>,
    pub history: history::History,
    /// Changed files that the engine has not reloaded yet.
    pub changed: Option<Vec<PathBuf>>,
    /// Files that undoable steps have removed.
    pub removed: BTreeSet<PathBuf>,
    /// The value that "Play this floor" passes to `--gear`.
    pub gear: String,
    pub form: Form,
    pub preview: Preview,
    pub sweep: Sweep,
    pub waves: Waves,
    pub card: card::EnemyCard,
    pub census: census::Census,
    pub balance: Balance,
    pub heat: heat::Heat,
    pub tuner: tuner::Tuner,
    pub suite: Suite,
    replays: replays::Replays,
    pub launcher: Launcher,
    pub exporter: Launcher,
    pub notice: Notice,
    pub requests: Vec<Request>,
}

impl EditorState {
    pub fn new(data: PathBuf) -> Self {
        let mut state = Self {
            art: Art::default(),
            library: Library::new(data),
            selected: None,
            has_selection: false,
            question: None,
            history: Default::default(),
            changed: None,
            removed: BTreeSet::new(),
            gear: "campaign".to_owned(),
            form: Form::default(),
            preview: Preview::default(),
            sweep: Sweep::default(),
            waves: Waves::default(),
            card: Default::default(),
            census: Default::default(),
            balance: Balance::default(),
            heat: Default::default(),
            tuner: Default::default(),
            suite: Suite::default(),
            replays: Default::default(),
            launcher: Launcher::default(),
            exporter: Launcher::default(),
            notice: Notice::default(),
            requests: Vec::new(),
        };
        state.reload();
        state
    }

    /// Rereads the folder, and returns whether anything in it has changed.
    pub fn reload(&mut self) -> bool {
        // The assets come first, because they decide which mods have media.
        let changed = self.library.reload();
        let has_new_media = self.library.reload_media();
        if has_new_media {
            // If the atlas fails to load, keep the previous one. The Problems panel reports the error.
            let atlas = Atlas::load(&self.library.project.layers())
                .ok()
                .map(Arc::new)
                .or(self.art.atlas.take());
            self.art = Art::load(&self.library.folder, atlas);
        }
        let changed = changed.or(has_new_media.then(Vec::new));
        let has_changed = changed.is_some();
        if let Some(files) = changed {
            self.changed.get_or_insert_default().extend(files);
            self.find_users();
        }
        has_changed
    }

    /// Gives new ids and names to files copied outside the editor. Files in the registry count as the originals.
    pub fn deduplicate_copies(&mut self) {
        let registry =
            read_text(&self.library.folder.join("resources.registry")).unwrap_or_default();
        let copies = self.library.copies(|path| {
            registry.contains(&format!("{:?}", path.to_string_lossy().replace('\\', "/")))
        });
        let Some(first) = copies.first() else { return };
        // This is not an undo step, because undoing it would only restore the conflict.
        match Change::make(String::new(), |change| {
            self.library.deduplicate(change, &copies)
        }) {
            Ok(_) => self.show_info(format!(
                "The copies in {} now have names and ids of their own.",
                first.with_file_name("").display()
            )),
            Err(problem) => self.show_error(problem),
        }
        self.changed.get_or_insert_default();
        self.reload();
    }

    pub fn find_users(&mut self) {
        self.form.users = self
            .selected
            .as_ref()
            .map(|it| self.library.users_of(it))
            .unwrap_or_default();
    }

    /// The editor's working directory is the project root.
    pub fn project(&self) -> Project {
        Project::at(std::env::current_dir().unwrap_or_default())
            .with_mods(self.library.project.mods.clone())
    }

    /// The last valid assets. A previewed biome or floor that is not in the campaign is added to their ladder.
    pub fn shared_assets(&self) -> Option<&Arc<Assets>> {
        self.preview
            .extended_assets()
            .or(self.library.assets.as_ref())
    }

    pub fn assets(&self) -> Option<&Assets> {
        self.shared_assets().map(|it| &**it)
    }

    /// The enemy that the card shows: the most recently selected enemy, or else the first.
    pub fn card_enemy(&self) -> Option<&EnemyId> {
        let enemies = &self.assets()?.enemies;
        self.card
            .enemy
            .as_ref()
            .filter(|it| enemies.contains_key(it))
            .or(enemies.keys().next())
    }

    pub fn update_card(&mut self) {
        let rung = self.assets().and_then(|it| self.preview.rung(it));
        if let (Some(assets), Some(id), Some(rung)) =
            (self.shared_assets(), self.card_enemy(), rung)
        {
            let (project, assets, id, floor) =
                (self.project(), assets.clone(), id.clone(), rung.number);
            self.card.measure(project, assets, id, floor);
        }
    }

    pub fn document(&self) -> Option<&Document> {
        self.library.document_with(self.selected.as_ref()?)
    }

    pub fn select(&mut self, path: &Path) {
        self.requests.push(Request::Select(path.to_owned()));
    }

    pub fn show(&mut self, panel: Panel) {
        self.requests.push(Request::Show(panel));
    }

    /// Runs `work` as one undoable step, and shows the outcome in the menu bar.
    pub fn change<T>(
        &mut self,
        name: String,
        work: impl FnOnce(&mut Change, &Library) -> Result<T, Problem>,
    ) -> Option<T> {
        let made = self.try_change(name, work);
        made.map_err(|problem| self.show_error(problem)).ok()
    }

    /// Like `change`, but returns the error instead of showing it.
    pub fn try_change<T>(
        &mut self,
        name: String,
        work: impl FnOnce(&mut Change, &Library) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.reload();
        let (change, made) = self
            .library
            .change(name, |change| work(change, &self.library))?;
        if !change.is_empty() {
            self.show_info(format!("Saved: {}", change.name));
            self.removed.extend(change.removed_files());
            self.history.add(Step::Files(change));
            self.reload();
        }
        Ok(made)
    }

    /// Saves one value of a file.
    pub fn edit(&mut self, path: &Path, pointer: &str, value: Value) {
        self.change(set_step_name(path, pointer), |change, _| {
            change.set(path, pointer, value)
        });
    }

    pub fn show_info(&mut self, text: impl ToString) {
        self.notice = Notice {
            text: text.to_string(),
            is_bad: false,
        };
    }

    pub fn show_error(&mut self, text: impl ToString) {
        self.notice = Notice {
            text: text.to_string(),
            is_bad: true,
        };
    }

    /// Whether the assets are valid, so that they can be played or measured. If not, shows the Problems panel.
    pub fn check_valid(&mut self) -> bool {
        if !self.library.is_valid {
            self.show_error("Mend the problems first.");
            self.show(Panel::Problems);
        }
        self.library.is_valid
    }

    /// The assets to measure. If they have problems, shows those instead.
    pub fn valid_assets(&mut self) -> Option<Arc<Assets>> {
        self.shared_assets().cloned().filter(|_| self.check_valid())
    }

    /// The Balance panel's settings, which all of the bot's jobs share, with another number of raids.
    fn bot_settings(&self, raids: u32) -> BotSettings {
        BotSettings {
            raids,
            ..self.balance.settings.clone()
        }
    }

    /// Runs `action` after all pending edits and open scenes have been saved.
    pub fn after_saving(&mut self, action: impl Fn(&mut Self) + 'static) {
        let action = Rc::new(move |state: &mut Self, _: &str| action(state));
        self.requests.push(Request::AfterSaving(action));
    }

    /// Saves the open scenes, and starts the game with these command-line arguments.
    pub fn play(&mut self, arguments: &[&str]) {
        let arguments = Vec::from_iter(arguments.iter().map(|&it| it.to_owned()));
        self.after_saving(move |state| {
            state.launch(&Vec::from_iter(arguments.iter().map(String::as_str)));
        });
    }

    /// Starts the game without saving first.
    pub fn launch(&mut self, arguments: &[&str]) {
        if self.check_valid() {
            match self.launcher.start(&self.library.project, arguments) {
                Ok(()) if self.launcher.is_starting() => self.show_info("Starting the game..."),
                Ok(()) => self.show_info(launcher::RUNNING),
                Err(error) => self.show_error(error),
            }
        }
    }

    /// Saves the open scenes, and packages the game with the current assets.
    pub fn export(&mut self) {
        self.after_saving(|it| {
            it.start_export(&["pack", "dist/shadow-raiders"], "Packing the game...")
        });
    }

    fn start_export(&mut self, arguments: &[&str], news: &str) {
        if self.check_valid() {
            match self.exporter.start_job(&self.library.project, arguments) {
                Ok(()) => self.show_info(news),
                Err(error) => self.show_error(error),
            }
        }
    }

    /// Makes the panels show the newly selected asset.
    pub fn follow_selection(&mut self) {
        let document = self
            .selected
            .as_ref()
            .and_then(|path| self.library.document_with(path));
        if let (Some(assets), Some(document)) = (&self.library.assets, document) {
            self.preview.follow(assets, document);
            match document.kind {
                AssetKind::Enemy => self.card.enemy = Some(document.name.as_str().into()),
                AssetKind::Waves => self.waves.set = Some(document.name.as_str().into()),
                _ => {}
            }
        }
    }

    /// Whether a background job is running, so that the panels must keep redrawing.
    pub fn is_busy(&self) -> bool {
        let jobs = [
            self.sweep.job.is_some(),
            self.balance.job.is_some(),
            self.card.job.is_some(),
            self.census.job.is_some(),
            self.exporter.is_running(),
            self.heat.measurement.job.is_some(),
            self.tuner.measurement.job.is_some(),
            self.suite.measurement.job.is_some(),
            self.replays.is_recording(),
        ];
        jobs.contains(&true) || self.library.is_checking() || self.launcher.is_starting()
    }

    /// Collects results from background jobs and child processes. Returns `true` if anything has changed.
    pub fn poll(&mut self) -> bool {
        let news = [
            self.launcher.poll(),
            self.exporter.poll(),
            self.sweep.poll(),
            self.balance.poll(),
            self.heat.poll(),
            self.tuner.poll(),
            self.suite.poll(),
        ];
        let has_news = news.iter().any(Option::is_some);
        for outcome in news.into_iter().flatten() {
            match outcome {
                Ok(text) => self.show_info(text),
                Err(text) => self.show_error(text),
            }
        }
        self.library.finish_checking()
            | self.card.poll()
            | self.count_rooms()
            | self.show_recorded_raid()
            | has_news
    }
}

/// The name of the undo step that sets one key.
pub fn set_step_name(path: &Path, pointer: &str) -> String {
    format!(
        "Set {} in {}",
        pointer.trim_start_matches('/').replace('/', "."),
        file_name(path)
    )
}
