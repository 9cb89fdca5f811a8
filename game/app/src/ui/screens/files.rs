//! Choosing a file to open, with any device.

use super::mods::{shortened, LONGEST_LINE};
use crate::ui::folder_listing::{FileUse, Sought};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{MIST, SMALL, STRONG};
use crate::ui::{command::Transfer, context::Context};
use assets::say;

const FILES_A_PAGE: usize = 7;

pub(super) fn screen(context: &Context, page: Page) -> Element {
    let (folder, entries) = (&context.listing.folder, &context.listing.entries);
    let (shown, pager) = page.paged(entries.len(), FILES_A_PAGE);
    let first = shown.start;
    let line = |index: usize| {
        let it = &entries[index];
        let name = shortened(
            it.path.file_name().unwrap_or_default().display(),
            LONGEST_LINE / 2,
        );
        let (icon, action) = match it.file_use {
            Some(FileUse::Mod) => ("icon_scroll", say!("mods-install-this")),
            Some(FileUse::Save | FileUse::Recording) => ("icon_scroll", say!("file-open-this")),
            None => ("chest", say!("mods-open-folder")),
        };
        row(
            8.0,
            [
                context.art.icon(icon, 26.0),
                text(STRONG, name).grow(),
                text(SMALL, action).color(MIST),
            ],
        )
        .padding(12.0, 7.0)
        .skin(Skin::Button)
        .on(Transfer::PickFile(index))
        .first(index == first)
    };
    let (title, none) = match context.listing.sought {
        Sought::Mod => (say!("mods"), say!("mods-no-files")),
        Sought::SaveOrRecording => (say!("file-open"), say!("file-none")),
    };
    let body = column(6.0, [note(shortened(folder.display(), 2 * LONGEST_LINE))])
        .with(shown.map(line))
        .with(entries.is_empty().then(|| note(none)))
        .with([spacer()])
        .with(pager);
    let up = button(say!("mods-parent-folder"), Transfer::ParentFolder)
        .height(34.0)
        .first(entries.is_empty());
    let up = up.disable(folder.parent().is_none().then(|| say!("mods-at-the-end")));
    context.tabbed_card(title, up, body, say!("back"))
}
