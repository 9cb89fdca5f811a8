//! Acts on what the web page reports.

use super::system::{PageEvent, Storage};
use super::{camp, raids::Raids, shared::Shared, transfer};
use crate::ui::{Browse, ScreenId};
use assets::say;
use fyrox::plugin::PluginContext;

pub(super) fn handle(
    event: PageEvent,
    ctx: &mut PluginContext,
    raids: &mut Raids,
    shared: &mut Shared,
) {
    match event {
        PageEvent::Hidden => {
            let can_pause = raids.active.as_ref().is_some_and(|it| !it.is_shared);
            if can_pause && shared.screens.is_playing() {
                shared.screens.browse(Browse::Open(ScreenId::Pause));
            }
            shared.players.clear_input();
            raids.autosave(ctx.scenes, shared);
        }
        PageEvent::Address(address) => transfer::open_link(&address, ctx, raids, shared),
        PageEvent::Pasted(text) => {
            camp::use_pasted(&text, shared).unwrap_or_else(|why| shared.refuse(why))
        }
        PageEvent::Opened(file) => transfer::open_file(&file, ctx, raids, shared),
        PageEvent::Storage(state) => {
            let cause = match state {
                Storage::Working => return shared.screens.toast(say!("save-works-again")),
                Storage::Denied => say!("storage-denied"),
                Storage::Full => say!("storage-full"),
            };
            shared
                .screens
                .alert(say!("storage-title"), vec![cause, say!("storage-advice")]);
        }
    }
}
