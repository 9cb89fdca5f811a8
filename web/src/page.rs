//! The object through which `page/main.js` serves the game.

use app::Page;
use base::files::disk::Backing;
use fyrox::core::web_sys::HtmlCanvasElement;
use session::server_url::ServerUrl;
use std::path::Path;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type JsPage;

    #[wasm_bindgen(method, getter, js_name = site)]
    fn site_address(this: &JsPage) -> String;

    #[wasm_bindgen(method, getter, js_name = isSecondTab)]
    fn is_second_tab(this: &JsPage) -> bool;

    #[wasm_bindgen(method, js_name = storeFile)]
    fn store_file(this: &JsPage, path: &str, bytes: Option<Vec<u8>>);

    #[wasm_bindgen(method, js_name = fetchFile)]
    fn fetch_file(this: &JsPage, path: &str);

    #[wasm_bindgen(method, js_name = copyText)]
    fn copy_text(this: &JsPage, text: &str);

    #[wasm_bindgen(method, js_name = askToPaste)]
    fn ask_to_paste(this: &JsPage);

    #[wasm_bindgen(method, js_name = offerFile)]
    fn offer_file(this: &JsPage, name: &str, bytes: Vec<u8>);

    #[wasm_bindgen(method, js_name = askForFile)]
    fn ask_for_file(this: &JsPage);

    /// A new canvas that has a WebGL2 context. `None` while the browser gives none.
    #[wasm_bindgen(method, js_name = newCanvas)]
    pub fn new_canvas(this: &JsPage) -> Option<HtmlCanvasElement>;

    #[wasm_bindgen(method, js_name = isContextLost)]
    pub fn is_context_lost(this: &JsPage) -> bool;

    #[wasm_bindgen(method, js_name = frameDrawn)]
    pub fn frame_drawn(this: &JsPage, is_waiting_for_art: bool);

    /// Raises the page's `error` event.
    #[wasm_bindgen(js_name = reportError)]
    pub fn report_panic(message: &str);
}

impl Backing for JsPage {
    fn store(&self, path: &Path, bytes: Option<&[u8]>) {
        if path.starts_with(crate::PROFILE) {
            self.store_file(&path.to_string_lossy(), bytes.map(Vec::from));
        }
    }

    fn download(&self, path: &Path) {
        self.fetch_file(&path.to_string_lossy());
    }

    fn is_in_use_elsewhere(&self) -> bool {
        self.is_second_tab()
    }
}

impl Page for JsPage {
    fn site(&self) -> Option<ServerUrl> {
        self.site_address().parse().ok()
    }

    fn copy(&self, text: &str) {
        self.copy_text(text);
    }

    fn paste(&self) {
        self.ask_to_paste();
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        self.offer_file(name, bytes.to_vec());
    }

    fn choose_file(&self) {
        self.ask_for_file();
    }
}
