//! Carries out the commands of the Mods screen.

use super::{raids::Raids, shared::Shared};
use crate::ui::{brief, Browse, Modding, ScreenId};
use assets::{say, text::Phrase};
use session::party::Link;
use std::path::Path;

pub(super) fn execute(command: Modding, raids: &Raids, shared: &mut Shared) {
    let count = shared.mods.installed.mods.len();
    match command {
        _ if !may_change(raids, shared) => {}
        Modding::Toggle(index) if index < count => {
            shared.mods.installed.mods[index].is_on ^= true;
            apply(shared);
        }
        Modding::Raise(index) if (1..count).contains(&index) => {
            reorder(index, index - 1, Modding::Raise, shared)
        }
        Modding::Lower(index) if index + 1 < count => {
            reorder(index, index + 1, Modding::Lower, shared)
        }
        Modding::Remove(index) if index < count => match shared.mods.installed.remove(index) {
            Ok(()) => {
                show_list(0, shared);
                apply(shared);
            }
            Err(problem) => shared.refuse(Phrase::verbatim(problem)),
        },
        Modding::Toggle(_) | Modding::Raise(_) | Modding::Lower(_) | Modding::Remove(_) => {}
    }
}

/// Installs a zip or a folder, and shows it in the list.
pub(super) fn install(source: &Path, raids: &Raids, shared: &mut Shared) {
    if !may_change(raids, shared) {
        return;
    }
    match shared.mods.installed.install(source) {
        Ok(index) => {
            show_list(index, shared);
            apply(shared);
            let installed = &shared.mods.installed.mods[index];
            if installed.is_in_use() {
                shared.screens.toast(say!(
                    "mods-installed",
                    name = Phrase::verbatim(installed.title())
                ));
            }
        }
        Err(problems) => {
            let lines = problems
                .0
                .iter()
                .map(|it| brief(it, source.parent().unwrap_or(source)));
            shared
                .screens
                .alert(say!("mods-not-installed"), lines.collect());
        }
    }
}

/// Tells the player why not, if mods cannot change now.
fn may_change(raids: &Raids, shared: &mut Shared) -> bool {
    let refusal = match shared.players.party.link {
        _ if raids.active.is_some() => Some(say!("mods-not-in-raid")),
        Link::Hosting { .. } | Link::Visiting(_) => Some(say!("mods-not-in-party")),
        Link::None | Link::Finding(_) => shared.saves.lockout().cloned(),
    };
    refusal.map(|why| shared.refuse(why)).is_none()
}

fn reorder(from: usize, to: usize, button: fn(usize) -> Modding, shared: &mut Shared) {
    shared.mods.installed.mods.swap(from, to);
    show_list(to, shared);
    shared.screens.focus = Some(button(to).into());
    apply(shared);
}

/// Opens the list on the page of the mod at `index`.
fn show_list(index: usize, shared: &mut Shared) {
    shared.screens.jump(ScreenId::Title);
    shared.screens.browse(Browse::Open(ScreenId::Mods(index)));
}

fn apply(shared: &mut Shared) {
    if let Err(problem) = shared.mods.installed.save() {
        shared
            .screens
            .alert(say!("mods-not-saved"), vec![Phrase::verbatim(problem)]);
    }
    shared.reload_mods();
}
