//! Undo and redo. Each key press reverts or reapplies one file or scene edit, and shows its name.

use crate::interceptor::Interceptor;
use crate::state::{Direction, EditorState, Step};
use fyrox::core::Uuid;
use fyroxed_base::{Editor, Message};

pub fn step(
    direction: Direction,
    state: &mut EditorState,
    editor: &mut Editor,
    interceptor: &mut Interceptor,
) {
    let (verb, done) = match direction {
        Direction::Undo => ("undo", "Undid"),
        Direction::Redo => ("redo", "Redid"),
    };
    let was_refused = state.history.refused.take() == Some(direction);
    loop {
        let (from, to) = state.history.lists(direction);
        match from.pop() {
            None => return state.show_info(format!("Nothing to {verb}.")),
            Some(Step::Scene(id)) => {
                // Skip the steps of a closed scene, whose command stack no longer exists.
                let Some(name) = in_scene(id, direction, editor, interceptor) else {
                    continue;
                };
                to.push(Step::Scene(id));
                return state.show_info(format!("{done}: {name}"));
            }
            Some(Step::Files(change)) => match change.reverse() {
                Ok(reversal) => {
                    state.removed.extend(reversal.removed_files());
                    to.push(Step::Files(reversal));
                    state.reload();
                    return state.show_info(format!("{done}: {}", change.name));
                }
                Err(_) if was_refused => {
                    return state.show_info(format!("Passed over: {}", change.name))
                }
                Err(problem) => {
                    from.push(Step::Files(change));
                    state.history.refused = Some(direction);
                    return state
                        .show_error(format!("{problem}. Press again to pass over this step."));
                }
            },
        }
    }
}

/// Tells the stock editor to undo or redo the scene's next command. Returns the command's name.
fn in_scene(
    id: Uuid,
    direction: Direction,
    editor: &mut Editor,
    interceptor: &mut Interceptor,
) -> Option<String> {
    let entry = editor.scenes.entry_by_scene_id_mut(id)?;
    let top = entry.command_stack.top;
    let (index, message) = match direction {
        Direction::Undo => (top?, Message::UndoCurrentSceneCommand),
        Direction::Redo => (top.map_or(0, |it| it + 1), Message::RedoCurrentSceneCommand),
    };
    let names = entry.controller.command_names(
        &mut entry.command_stack,
        &mut entry.selection,
        &mut editor.engine,
    );
    let name = names.into_iter().nth(index)?;
    entry.has_unsaved_changes = true;
    if editor.scenes.current_scene_entry_ref().id != id {
        interceptor.send_to_stock(Message::SetCurrentScene(id));
    }
    interceptor.send_to_stock(message);
    interceptor.send_to_stock(Message::ForceSync);
    Some(name)
}
