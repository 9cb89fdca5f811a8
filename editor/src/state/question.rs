//! The prompts that the Assets list shows before it acts: for a name, or to confirm a deletion.

use super::{EditorState, Panel, Request};
use crate::library::{file_name, noun, MapKind};
use assets::AssetKind;
use base::files::Problem;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Question {
    NewAsset(AssetKind),
    NewMap(MapKind),
    NewMod,
    Duplicate(PathBuf),
    /// A new asset that is based on the one at this path.
    Derive(PathBuf),
    Rename(PathBuf),
    /// The path to delete, and the files that refer to it.
    Delete(PathBuf, BTreeSet<PathBuf>),
}

impl Question {
    pub fn prompt(&self) -> String {
        match self {
            Self::NewAsset(kind) => format!("Name of the new {}", noun(*kind)),
            Self::NewMap(it) => format!("Name of the new {}", it.noun()),
            Self::NewMod => "Name of the new mod".to_owned(),
            Self::Derive(path) => format!("Name of the variant of {}", file_name(path)),
            Self::Duplicate(path) => format!("Name of the copy of {}", file_name(path)),
            Self::Rename(path) => format!("New name for {}", file_name(path)),
            Self::Delete(path, _) => format!("Delete {}?", file_name(path)),
        }
    }
}

impl EditorState {
    pub fn ask(&mut self, question: Question) {
        self.form.answer.clear();
        self.question = Some(question);
        self.show(Panel::Assets);
    }

    pub fn ask_to_delete(&mut self, path: &Path) {
        self.ask(Question::Delete(
            path.to_owned(),
            self.library.users_of(path),
        ));
    }

    /// Carries out the open prompt's action. If the action fails, the prompt stays open.
    pub fn answer(&mut self) {
        let (name, beside) = (self.form.answer.clone(), self.biome_folder());
        let made = match self.question.clone() {
            None => return,
            Some(Question::NewMap(it)) => return self.requests.push(Request::NewMap(it, name)),
            Some(Question::NewAsset(kind)) => {
                self.change(format!("New {} {name}", noun(kind)), |change, library| {
                    let path = library.path_for(kind, &name, &beside)?;
                    library.create(change, &path, None).map(|()| path)
                })
            }
            Some(Question::Duplicate(of)) => self.change(
                format!("Duplicate {}", file_name(&of)),
                |change, library| {
                    let original = library.documents.get(&of);
                    let path = library.path_for(
                        original.map_or(AssetKind::Config, |it| it.kind),
                        &name,
                        &of.with_file_name(""),
                    )?;
                    library.create(change, &path, original).map(|()| path)
                },
            ),
            Some(Question::NewMod) => return self.create_mod(&name),
            Some(Question::Derive(of)) => self.change(
                format!("Variant of {}", file_name(&of)),
                |change, library| {
                    let original = library
                        .documents
                        .get(&of)
                        .ok_or_else(|| Problem::in_file(&of, "is gone"))?;
                    let path = library.path_for(original.kind, &name, &of.with_file_name(""))?;
                    library.derive(change, &path, original).map(|()| path)
                },
            ),
            Some(Question::Rename(path)) => self.change(
                format!("Rename {} to {name}", file_name(&path)),
                |change, library| library.rename(change, &path, &name),
            ),
            Some(Question::Delete(path, _)) => self
                .change(format!("Delete {}", file_name(&path)), |change, library| {
                    library.delete(change, &path).map(|()| path.clone())
                }),
        };
        let Some(path) = made else { return };
        self.question = None;
        if let Some(kind) = self.library.documents.get(&path).map(|it| it.kind) {
            self.select(&path);
            if matches!(kind, AssetKind::Biome | AssetKind::Floor) {
                self.show(Panel::Warren);
            }
        }
    }

    /// Moves a file or a folder into `folder`.
    pub fn move_into(&mut self, path: &Path, folder: &Path) {
        let to = folder.join(path.file_name().unwrap_or_default());
        let name = format!("Move {} to {}", file_name(path), folder.display());
        if self
            .change(name, |change, library| library.relocate(change, path, &to))
            .is_some()
            && self.selected.as_deref() == Some(path)
        {
            self.select(&to);
        }
    }

    /// The folder of the selected or previewed biome.
    fn biome_folder(&self) -> PathBuf {
        let of_biome =
            |kind| matches!(kind, AssetKind::Biome | AssetKind::Floor | AssetKind::Shape);
        let selected = self
            .document()
            .filter(|it| of_biome(it.kind))
            .map(|it| it.path.clone());
        let beside = selected.or_else(|| self.preview.floor_file(self.assets()?));
        beside.map_or(self.library.folder.clone(), |it| it.with_file_name(""))
    }
}
