//! Where the game's files are. Nothing depends on the working directory.

use assets::mods::Mod;
use base::files::Layers;
use fyrox::core::task::TaskPool;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    /// Assets, prefabs, art and sound.
    pub data: PathBuf,
    /// The entry scenes.
    pub scenes: PathBuf,
    /// The mods that lie over `data`. A later one wins.
    pub mods: Vec<Mod>,
}

impl Project {
    /// The `data` and `scenes` folders under `root`.
    pub fn at(root: impl AsRef<Path>) -> Self {
        let root = root.as_ref();
        Self {
            data: root.join("data"),
            scenes: root.join("scenes"),
            mods: Vec::new(),
        }
    }

    /// The same project with these mods in place of its own.
    pub fn with_mods(&self, mods: Vec<Mod>) -> Self {
        Self {
            mods,
            ..self.clone()
        }
    }

    pub fn layers(&self) -> Layers {
        Layers {
            base: self.data.clone(),
            mods: self.mods.iter().map(|it| it.folder.clone()).collect(),
        }
    }

    /// The folder for scenarios that lies beside the assets. It need not exist.
    pub fn scenarios(&self) -> PathBuf {
        self.data.with_file_name("tests").join("scenarios")
    }

    pub fn raid_scene(&self) -> PathBuf {
        self.scenes.join("raid.rgs")
    }

    pub fn sandbox_scene(&self) -> PathBuf {
        self.scenes.join("sandbox.rgs")
    }
}

/// The threads that load files. A pool starts threads of its own, so all engines share one.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn task_pool() -> Arc<TaskPool> {
    use std::sync::LazyLock;
    static POOL: LazyLock<Arc<TaskPool>> = LazyLock::new(|| Arc::new(TaskPool::new()));
    POOL.clone()
}

/// In a browser a pool has no threads, and cannot be kept in a static.
#[cfg(target_family = "wasm")]
#[expect(clippy::arc_with_non_send_sync, reason = "the engine takes an `Arc`")]
pub(crate) fn task_pool() -> Arc<TaskPool> {
    Arc::new(TaskPool::new())
}
