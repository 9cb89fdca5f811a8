//! Hot reloading: a background thread watches the assets folder and loads what changes.

use crate::ui::Art;
use assets::text::{Languages, FOLDERS};
use assets::{mods::name_own_files, Assets};
use base::files::{Layers, Problem, Problems};
use shadow_raiders::Project;
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError, Sender};
use std::sync::Arc;
use std::time::Duration;
use view::{Mixer, Sounds};

/// Polling is cheap and, unlike file events, works with every file system and editor.
const POLL_INTERVAL: Duration = Duration::from_millis(400);

/// A part of the assets folder that changed and loaded without problems.
pub(super) enum Reloaded {
    Values(Arc<Assets>),
    Art(Box<Art>),
    Sounds(Sounds),
    Texts(Languages),
}

/// The reloaded parts, and all current problems.
type Report = (Vec<Reloaded>, Vec<Problem>);

pub(super) struct LiveFiles {
    /// The last valid assets.
    pub assets: Arc<Assets>,
    /// The problems in the files that are on disk.
    pub problems: Option<Problems>,
    reports: Receiver<Report>,
    /// Dropping this ends the thread.
    _alive: Sender<()>,
}

/// The last seen state of one part of the folder, and its problems.
struct WatchedPart<T> {
    seen: T,
    problems: Vec<Problem>,
}

impl<T: PartialEq> WatchedPart<T> {
    fn new(seen: T) -> Self {
        Self {
            seen,
            problems: Vec::new(),
        }
    }

    /// Reloads the part if its state has changed. Returns whether it had changed.
    fn reload(
        &mut self,
        now: T,
        reloaded: &mut Vec<Reloaded>,
        load: impl FnOnce(&T) -> Result<Reloaded, Problems>,
    ) -> bool {
        let has_changed = now != self.seen;
        if has_changed {
            self.problems = load(&now)
                .map(|it| reloaded.push(it))
                .err()
                .map_or(Vec::new(), |it| it.0);
            self.seen = now;
        }
        has_changed
    }
}

impl LiveFiles {
    pub fn watch(project: &Project) -> Result<Self, Problems> {
        let (project, layers) = (project.clone(), project.layers());
        let mut values = WatchedPart::new(project.read_sources());
        let assets = Arc::new(values.seen.clone()?.check()?);
        let [mut art, mut sound] = ["art", "sound"].map(|it| WatchedPart::new(layers.stamp(it)));
        let stamp_texts = |layers: &Layers| FOLDERS.map(|it| layers.stamp(it));
        let mut texts = WatchedPart::new(stamp_texts(&layers));
        let ((report, reports), (alive, is_alive)) = (channel(), channel());
        // A browser has no threads, and no files that change, so it does without.
        let _ = std::thread::Builder::new().spawn(move || {
            while is_alive.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let mut reloaded = Vec::new();
                let has_changed = art.reload(layers.stamp("art"), &mut reloaded, |_| {
                    Art::load(&layers).map(Box::new).map(Reloaded::Art)
                }) | sound.reload(layers.stamp("sound"), &mut reloaded, |_| {
                    Sounds::load(&layers).map(Reloaded::Sounds)
                }) | texts.reload(stamp_texts(&layers), &mut reloaded, |_| {
                    let (languages, problems) = Languages::load(&layers);
                    Problems::check_empty(problems).map(|()| Reloaded::Texts(languages))
                }) | values.reload(project.read_sources(), &mut reloaded, |it| {
                    Ok(Reloaded::Values(it.clone()?.check()?.into()))
                });
                if has_changed {
                    let problems = [
                        &values.problems[..],
                        &art.problems,
                        &sound.problems,
                        &texts.problems,
                    ]
                    .concat();
                    let _ = report.send((
                        reloaded,
                        name_own_files(&project.mods, Problems(problems)).0,
                    ));
                }
            }
        });
        Ok(Self {
            assets,
            problems: None,
            reports,
            _alive: alive,
        })
    }

    /// Returns what has changed since the last call. [`Self::assets`] is already updated.
    pub fn poll(&mut self) -> Vec<Reloaded> {
        let Ok((mut reloaded, problems)) = self.reports.try_recv() else {
            return Vec::new();
        };
        self.problems = Problems::check_empty(problems).err();
        reloaded.retain(|it| match it {
            Reloaded::Values(assets) => {
                *assets != std::mem::replace(&mut self.assets, assets.clone())
            }
            Reloaded::Art(_) | Reloaded::Sounds(_) | Reloaded::Texts(_) => true,
        });
        reloaded
    }
}

/// Loads the images and sounds of every layer as the game does, and returns their problems.
pub fn check_media(layers: &Layers) -> Vec<Problem> {
    let art = Art::load(layers).and_then(|art| art.check(&layers.base));
    let all = [art.err(), Mixer::check(layers).err()]
        .into_iter()
        .flatten();
    all.flat_map(|it| it.0).collect()
}
