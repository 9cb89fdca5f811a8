//! Seeded runs of edits, selections, saves, outside edits, undos and redos. After every action, the real editor's files
//! and scene must match a simple model.

use super::designer::*;
use super::mapping::is_open;
use super::scene_files::{has_saved, root_name, select_node, set_root_name, ROOM, ROOM_PATH};
use crate::library::MapKind;
use crate::state::{Direction, Request};
use fyroxed_base::Editor;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::path::Path;

const WAVES: &str = "waves/standard.waves";
const ENTRIES: [(&str, &str); 4] = [
    ("swarm", "trash"),
    ("grunt", "mid"),
    ("runner", "mid"),
    ("brute", "heavy"),
];
const ACTIONS: u32 = 60;

#[derive(Clone, Copy, Debug)]
enum Action {
    SetWeight(usize, u32),
    SetWeightOutside(usize, u32),
    NewRoom,
    NameRoom(u32),
    SelectNode,
    SelectAsset,
    Save,
    Step(Direction),
}

/// The name of the room's root, in its file and on screen.
#[derive(Clone)]
struct Room {
    saved: String,
    shown: String,
}

/// The state that an undo or a redo swaps with the current state.
#[derive(Clone)]
enum Swap {
    Weight { entry: usize, from: u32, to: u32 },
    Name(String),
    Room(Option<Room>),
}

#[derive(Clone, Default)]
struct Model {
    weights: [u32; 4],
    room: Option<Room>,
    done: Vec<Swap>,
    undone: Vec<Swap>,
    refused: Option<Direction>,
}

impl Model {
    /// Returns the inverse swap.
    fn swap(&mut self, swap: Swap) -> Swap {
        match swap {
            Swap::Weight { entry, from, to } => {
                self.weights[entry] = to;
                Swap::Weight {
                    entry,
                    from: to,
                    to: from,
                }
            }
            Swap::Name(name) => Swap::Name(std::mem::replace(
                &mut self.room.as_mut().unwrap().shown,
                name,
            )),
            Swap::Room(room) => Swap::Room(std::mem::replace(&mut self.room, room)),
        }
    }

    fn edit(&mut self, swap: Swap) {
        let reverse = self.swap(swap);
        self.done.push(reverse);
        (self.undone, self.refused) = (Vec::new(), None);
    }

    fn list(&mut self, direction: Direction) -> &mut Vec<Swap> {
        match direction {
            Direction::Undo => &mut self.done,
            Direction::Redo => &mut self.undone,
        }
    }

    fn step(&mut self, direction: Direction) {
        let was_refused = self.refused.take() == Some(direction);
        let Some(swap) = self.list(direction).pop() else {
            return;
        };
        // A value that has since been set outside the editor is kept. A second press skips the step.
        if matches!(swap, Swap::Weight { entry, from, .. } if self.weights[entry] != from) {
            if !was_refused {
                self.list(direction).push(swap);
                self.refused = Some(direction);
            }
            return;
        }
        let reverse = self.swap(swap);
        match direction {
            Direction::Undo => self.undone.push(reverse),
            Direction::Redo => self.done.push(reverse),
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::SetWeight(entry, to) => {
                let from = self.weights[entry];
                self.edit(Swap::Weight { entry, from, to });
            }
            Action::SetWeightOutside(entry, to) => self.weights[entry] = to,
            Action::NewRoom => {
                let (saved, shown) = ("Room".into(), "Room".into());
                self.edit(Swap::Room(Some(Room { saved, shown })));
            }
            Action::NameRoom(number) => self.edit(Swap::Name(format!("Room {number}"))),
            Action::SelectNode | Action::SelectAsset => {}
            Action::Save => self
                .room
                .iter_mut()
                .for_each(|it| it.saved = it.shown.clone()),
            Action::Step(direction) => self.step(direction),
        }
    }

    /// `fresh` is a number that no earlier action has used.
    fn pick(&self, fresh: u32, dice: &mut impl Rng) -> Action {
        let entry = dice.gen_range(0..ENTRIES.len());
        match dice.gen_range(0..16) {
            0..=1 => Action::SetWeight(entry, fresh),
            2..=3 => Action::SetWeightOutside(entry, fresh),
            4..=7 => Action::Step(Direction::Undo),
            8..=10 => Action::Step(Direction::Redo),
            11 => Action::SelectAsset,
            _ if self.room.is_none() => Action::NewRoom,
            12 => Action::NameRoom(fresh),
            13..=14 => Action::SelectNode,
            _ => Action::Save,
        }
    }

    fn waves_text(&self) -> String {
        let entry = |((enemy, stream), weight)| {
            format!(
                "[[entries]]\nenemy = \"{enemy}\"\nstream = \"{stream}\"\nweight = {weight}.0\n"
            )
        };
        Vec::from_iter(ENTRIES.into_iter().zip(self.weights).map(entry)).join("\n")
    }

    fn check(&self, editor: &mut Editor, actions: &[Action]) {
        assert_eq!(file(WAVES), self.waves_text(), "{actions:?}");
        assert_eq!(
            Path::new(ROOM_PATH).exists(),
            self.room.is_some(),
            "{actions:?}"
        );
        if let Some(room) = &self.room {
            assert!(has_saved(ROOM, &room.saved), "{actions:?}");
            assert_eq!(root_name(editor), room.shown, "{actions:?}");
        }
    }
}

/// The action has already been applied to `model`.
fn perform(designer: Designer, action: Action, model: &Model) -> Designer {
    let (waves, text) = (Path::new("data").join(WAVES), model.waves_text());
    match action {
        Action::SetWeight(entry, to) => designer.then(move |editor| {
            let pointer = format!("/entries/{entry}/weight");
            state_mut(editor).edit(&waves, &pointer, f64::from(to).into());
        }),
        Action::SetWeightOutside(..) => designer.then(move |_| overwrite(WAVES, &text)),
        Action::NewRoom => designer.then(|editor| {
            let request = Request::NewMap(MapKind::Room, "hall".into());
            state_mut(editor).requests.push(request);
        }),
        Action::NameRoom(number) => {
            designer.then(move |editor| set_root_name(editor, &format!("Room {number}")))
        }
        Action::SelectNode => designer.then(|editor| select_node(editor, "Ground")),
        Action::SelectAsset => designer.then(move |editor| state_mut(editor).select(&waves)),
        Action::Save => designer.save(),
        Action::Step(Direction::Undo) => designer.undo(),
        Action::Step(Direction::Redo) => designer.redo(),
    }
}

#[test]
fn any_run_of_actions_gives_the_files_that_the_model_gives() {
    for seed in 0..2 {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut model = Model {
            weights: [1; 4],
            ..Model::default()
        };
        let text = model.waves_text();
        let mut designer = Designer::new().then(move |_| overwrite(WAVES, &text));
        let mut actions = Vec::new();
        for fresh in 2..2 + ACTIONS {
            let action = model.pick(fresh, &mut dice);
            model.apply(action);
            actions.push(action);
            let (expected, actions, has_room) =
                (model.clone(), actions.clone(), model.room.is_some());
            designer = perform(designer, action, &model)
                .until(
                    &format!("the right scene is open after {actions:?}"),
                    move |editor| is_open(editor, ROOM_PATH) == has_room,
                )
                .then(move |editor| expected.check(editor, &actions));
        }
        designer.run();
    }
}
