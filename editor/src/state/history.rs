//! One list of all that can be undone, in the order that it was done. Selecting is no step.

use crate::library::Change;
use fyrox::core::Uuid;
use std::path::Path;

pub enum Step {
    Files(Change),
    /// A command on the stack of the open scene with this id.
    Scene(Uuid),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The next step that way has just been refused, so another press passes over it.
    pub refused: Option<Direction>,
}

impl History {
    pub fn add(&mut self, step: Step) {
        self.done.push(step);
        (self.undone, self.refused) = (Vec::new(), None);
    }

    /// Call when the editor has saved a scene over `old`, so that no step takes that for an outside edit.
    pub fn note_save(&mut self, path: &Path, old: &[u8], new: &[u8]) {
        for step in self.done.iter_mut().chain(&mut self.undone) {
            if let Step::Files(change) = step {
                change.note_save(path, old, new);
            }
        }
    }

    /// The list that a step is taken from, and the one that it then joins.
    pub fn lists(&mut self, direction: Direction) -> (&mut Vec<Step>, &mut Vec<Step>) {
        match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        }
    }
}
