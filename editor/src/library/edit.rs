//! A change to one value of one file, as a command on the editor's undo stack.

use super::file_name;
use fyroxed_base::command::{CommandContext, CommandTrait};
use serde_json::Value;
use shadow_raiders::assets::{AssetKind, Problem, Source};
use std::path::PathBuf;
use std::sync::mpsc::Sender;

#[derive(Debug)]
pub struct Edit {
    pub path: PathBuf,
    /// The value's place, as a JSON pointer: `/rooms/total`.
    pub pointer: String,
    pub value: Value,
}

/// The value, and the whole file, on one side of an edit.
#[derive(Clone, Debug)]
struct Side {
    value: Value,
    text: Option<String>,
}

#[derive(Debug)]
pub struct EditCommand {
    path: PathBuf,
    pointer: String,
    /// Unknown until the edit has been saved once.
    before: Option<Side>,
    after: Side,
    outcomes: Sender<Result<String, Problem>>,
}

impl EditCommand {
    pub fn new(
        Edit {
            path,
            pointer,
            value,
        }: Edit,
        outcomes: Sender<Result<String, Problem>>,
    ) -> Self {
        Self {
            path,
            pointer,
            before: None,
            after: Side { value, text: None },
            outcomes,
        }
    }

    fn key(&self) -> String {
        self.pointer.trim_start_matches('/').replace('/', ".")
    }

    /// Takes the file from one side to the other, and returns what it held.
    /// The other side's very text comes back, unless the file has been edited outside since:
    /// then only this key changes, and that edit is kept.
    fn cross(&self, from: Option<&Side>, to: &Side) -> Result<Side, Problem> {
        let fault = |message: String| Problem::in_file(&self.path, message);
        let kind = AssetKind::of(&self.path).ok_or_else(|| fault("is not an asset".into()))?;
        let source = Source::read(&self.path)?;
        let mut values = kind.read_values(&source)?;
        let place = (values.pointer_mut(&self.pointer))
            .ok_or_else(|| fault(format!("no longer has `{}`", self.key())))?;
        let value = std::mem::replace(place, to.value.clone());
        let is_untouched = from.is_some_and(|from| from.text.as_ref() == Some(&source.text));
        match &to.text {
            Some(text) if is_untouched => Source::new(&self.path, text).save()?,
            _ => kind.write_values(&self.path, values)?,
        }
        Ok(Side {
            value,
            text: Some(source.text),
        })
    }

    fn text_on_disk(&self) -> Option<String> {
        Source::read(&self.path).ok().map(|source| source.text)
    }

    fn report(&self, verb: &str, outcome: Result<(), Problem>) {
        let said = outcome.map(|()| format!("{verb} {} in {}", self.key(), file_name(&self.path)));
        // Nobody listens while the editor closes.
        self.outcomes.send(said).ok();
    }
}

impl CommandTrait for EditCommand {
    /// The file is saved already, and the scene has not changed.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("Set {} in {}", self.key(), file_name(&self.path))
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        let outcome = self.cross(self.before.as_ref(), &self.after).map(|left| {
            self.before = Some(left);
            self.after.text = self.text_on_disk();
        });
        self.report("Saved", outcome);
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        let Some(before) = self.before.clone() else {
            return;
        };
        let outcome = self.cross(Some(&self.after), &before).map(|left| {
            self.after = left;
            self.before = Some(Side {
                text: self.text_on_disk(),
                ..before
            });
        });
        self.report("Restored", outcome);
    }
}
