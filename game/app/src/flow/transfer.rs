//! Moves things in and out of the game: saves, recordings, mods and links.

use super::raids::{Origin, Raids};
use super::{daily_board, guest, launch::Practice, modding, shared::Shared};
use crate::ui::{brief, Browse, FileUse, FolderListing, ScreenId, Transfer};
use assets::{say, text::Phrase};
use base::files::{self, FileKind, Problem};
use base::{chance::Seed, FloorNumber};
use fyrox::plugin::PluginContext;
use session::{lan::Ticket, web_link::WebLink};
use std::path::Path;

const SAVE_NAME: &str = "shadow-raiders-save.json";

pub(super) fn execute(
    command: Transfer,
    ctx: &mut PluginContext,
    raids: &mut Raids,
    shared: &mut Shared,
) -> Result<(), Phrase> {
    match command {
        Transfer::ExportSave => export(SAVE_NAME, &shared.saves.profile.to_file(), shared)?,
        Transfer::ExportRecording(index) => {
            let line = shared.saves.profile.history().get(index);
            let name = line
                .and_then(|it| it.recording.clone())
                .ok_or(say!("choice-gone"))?;
            let path = shared.recordings.path(&name);
            let bytes = files::read(&path, FileKind::Recording);
            let bytes = bytes.map_err(|it| Phrase::verbatim(Problem::unreadable(&path, it)))?;
            export(&name, &bytes, shared)?
        }
        Transfer::CopyFloorLink(floor, seed) => {
            copy_link(&WebLink::Floor(floor, Some(seed)), shared)?
        }
        Transfer::CopyEntryLink(entry) => copy_link(&WebLink::Watch(entry), shared)?,
        Transfer::ChooseFile(sought) => match shared.system.page() {
            Some(page) => page.choose_file(),
            None => {
                shared.listing = FolderListing::read(&shared.listing.folder, sought);
                shared.screens.browse(Browse::Open(ScreenId::Files));
            }
        },
        Transfer::ParentFolder => {
            if let Some(parent) = shared.listing.folder.parent().map(Path::to_owned) {
                show_folder(&parent, shared);
            }
        }
        Transfer::PickFile(index) => match shared.listing.entries.get(index).cloned() {
            Some(it) if it.file_use.is_some() => open_file(&it.path, ctx, raids, shared),
            Some(it) => show_folder(&it.path, shared),
            None => {}
        },
    }
    Ok(())
}

fn show_folder(folder: &Path, shared: &mut Shared) {
    shared.listing = FolderListing::read(folder, shared.listing.sought);
    shared.screens.browse(Browse::Switch(ScreenId::Files));
}

fn export(name: &str, bytes: &[u8], shared: &mut Shared) -> Result<(), Phrase> {
    let file = shared
        .system
        .export(name.as_ref(), bytes, &shared.downloads);
    let file = file.map_err(Phrase::verbatim)?;
    shared
        .screens
        .toast(say!("file-exported", file = file.display()));
    Ok(())
}

fn copy_link(link: &WebLink, shared: &mut Shared) -> Result<(), Phrase> {
    let site = shared.server().ok_or(say!("choice-gone"))?;
    shared.system.copy(link.at(&site))?;
    shared.screens.toast(say!("link-copied"));
    Ok(())
}

/// Opens a save, a recording or a mod that the player has chosen or dropped.
pub(super) fn open_file(
    path: &Path,
    ctx: &mut PluginContext,
    raids: &mut Raids,
    shared: &mut Shared,
) {
    match FileUse::of(path) {
        // Installing says what is wrong with anything else.
        Some(FileUse::Mod) | None => modding::install(path, raids, shared),
        Some(_) if is_busy(raids, shared) => shared.refuse(say!("file-not-now")),
        Some(FileUse::Recording) => {
            raids.try_to_start(Origin::Replay(path.into()), ctx, shared);
        }
        Some(FileUse::Save) => match shared.saves.import(path, &shared.files.assets) {
            Ok(()) => {
                raids.exit_to(ctx.scenes, shared, ScreenId::Title);
                shared.screens.browse(Browse::Open(ScreenId::NewCampaign));
                shared.screens.toast(say!("save-imported"));
            }
            Err(problem) => {
                let line = brief(&problem, path.parent().unwrap_or(path));
                shared.screens.alert(say!("save-not-imported"), vec![line]);
            }
        },
    }
}

/// Whether opening something would end a raid that is being played, or leave a party.
fn is_busy(raids: &Raids, shared: &Shared) -> bool {
    let is_over = shared.screens.id() == ScreenId::Result;
    let is_raiding = raids
        .active
        .as_ref()
        .is_some_and(|it| it.is_played() && !is_over);
    is_raiding || !shared.players.party.link.is_free()
}

/// Does what a page's address asks for, if anything.
pub(super) fn open_link(
    address: &str,
    ctx: &mut PluginContext,
    raids: &mut Raids,
    shared: &mut Shared,
) {
    let opened = match WebLink::read(address) {
        None => Ok(()),
        Some(Err(why)) => Err(why),
        Some(Ok(_)) if is_busy(raids, shared) => Err(say!("file-not-now")),
        Some(Ok(WebLink::Floor(floor, seed))) => {
            practise(floor, seed, ctx, raids, shared);
            Ok(())
        }
        Some(Ok(WebLink::Watch(entry))) => {
            raids.exit_to(ctx.scenes, shared, ScreenId::Title);
            daily_board::watch(entry, shared);
            Ok(())
        }
        Some(Ok(WebLink::Join(invitation))) => {
            raids.exit_to(ctx.scenes, shared, ScreenId::PARTY);
            guest::join(Ticket::Invitation(invitation), shared)
        }
    };
    shared
        .screens
        .alert(say!("link-not-opened"), Vec::from_iter(opened.err()));
}

/// With the campaign's gear if that has reached the floor. It opens paused, since the player was waiting for a download.
fn practise(
    floor: FloorNumber,
    seed: Option<Seed>,
    ctx: &mut PluginContext,
    raids: &mut Raids,
    shared: &mut Shared,
) {
    let origin = match shared
        .saves
        .profile
        .has_reached(&shared.files.assets, floor)
    {
        true => Origin::Camp(floor, seed.unwrap_or_else(Seed::fresh)),
        false => Origin::CommandLine(Practice {
            floor,
            seed,
            ..Default::default()
        }),
    };
    if raids.try_to_start(origin, ctx, shared) {
        shared.screens.browse(Browse::Open(ScreenId::Pause));
    }
}
