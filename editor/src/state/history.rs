//! A single chronological undo history for file and scene edits. Selection changes are not recorded.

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
    /// The next step in this direction has just failed, so another press skips it.
    pub refused: Option<Direction>,
}

impl History {
    pub fn add(&mut self, step: Step) {
        self.done.push(step);
        (self.undone, self.refused) = (Vec::new(), None);
    }

    /// Call after the editor saves a scene over `old`, so that no step mistakes the save for an outside edit.
    pub fn record_save(&mut self, path: &Path, old: &[u8], new: &[u8]) {
        for step in self.done.iter_mut().chain(&mut self.undone) {
            if let Step::Files(change) = step {
                change.record_save(path, old, new);
            }
        }
    }

    /// The stack to pop a step from, and the stack to push it onto.
    pub fn lists(&mut self, direction: Direction) -> (&mut Vec<Step>, &mut Vec<Step>) {
        match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        }
    }
}
