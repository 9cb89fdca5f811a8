//! The game in a browser: the functions that `page/main.js` calls. On any other target this crate is empty.

#![cfg(target_family = "wasm")]

mod event_handler;
mod page;
mod probe;

use app::{Game, Launch, PageEvent, Runner};
use base::files::{self, disk};
use event_handler::EventHandler;
use fyrox::core::log::Log;
use fyrox::{event_loop::EventLoop, platform::web::EventLoopExtWebSys};
use page::JsPage;
use shadow_raiders::{new_engine, Project};
use std::cell::RefCell;
use std::path::Path;
use wasm_bindgen::prelude::*;

/// The page stores what lies under this folder.
const PROFILE: &str = "/profile";

thread_local! {
    static RUNNER: RefCell<Option<Runner>> = const { RefCell::new(None) };
    /// Holds the file that was last opened, since a replay reads its file again.
    static OPENED: RefCell<Option<disk::TempFolder>> = const { RefCell::new(None) };
}

fn project() -> Project {
    Project::at("/")
}

/// `None` before the game has started.
fn with_runner<T>(work: impl FnOnce(&mut Runner) -> T) -> Option<T> {
    RUNNER.with_borrow_mut(|it| it.as_mut().map(work))
}

fn send(event: PageEvent) {
    with_runner(|it| it.page_event(event));
}

/// Adds one of the game's files. Without `bytes`, it is downloaded when the game wants it.
#[wasm_bindgen(js_name = addGameFile)]
pub fn add_game_file(path: &str, bytes: Option<Vec<u8>>) -> Result<(), JsError> {
    Ok(disk::add_packaged(Path::new(path), bytes.as_deref())?)
}

/// Adds one of the player's stored files. Call it for each, oldest first, before `start`.
#[wasm_bindgen(js_name = addPlayerFile)]
pub fn add_player_file(path: &str, bytes: &[u8]) -> Result<(), JsError> {
    Ok(files::replace(Path::new(path), bytes)?)
}

/// `languages` are the browser's, in order of preference.
#[wasm_bindgen]
pub fn start(page: JsPage, languages: Vec<String>) -> Result<(), JsError> {
    Log::set_log_info(false);
    disk::set_backing(Box::new(page.clone()));
    let mut engine = new_engine(event_handler::graphics_params());
    // The engine has just set a hook of its own.
    std::panic::set_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
    let mut game = Game::new(
        project(),
        Path::new(PROFILE),
        Launch::Title,
        &mut engine.scenes,
    )?;
    game.set_system_languages(languages);
    game.set_page(Box::new(page.clone()));
    RUNNER.set(Some(
        Runner::start(engine, game).map_err(|it| JsError::new(&it))?,
    ));
    EventLoop::new()?.spawn_app(EventHandler::new(page));
    Ok(())
}

/// Pauses and saves.
#[wasm_bindgen]
pub fn hide() {
    send(PageEvent::Hidden);
}

#[wasm_bindgen(js_name = openAddress)]
pub fn open_address(address: String) {
    send(PageEvent::Address(address));
}

#[wasm_bindgen]
pub fn paste(text: String) {
    send(PageEvent::Pasted(text));
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: &str, bytes: &[u8]) -> Result<(), JsError> {
    let folder = disk::TempFolder::new("opened-")?;
    let path = folder
        .path()
        .join(Path::new(name).file_name().unwrap_or("file".as_ref()));
    files::replace(&path, bytes)?;
    send(PageEvent::Opened(path));
    OPENED.set(Some(folder));
    Ok(())
}

/// `state` is `working`, `denied` or `full`.
#[wasm_bindgen(js_name = reportStorage)]
pub fn report_storage(state: &str) -> Result<(), JsError> {
    send(PageEvent::Storage(state.parse()?));
    Ok(())
}
