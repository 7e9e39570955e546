//! The engine for a page with no server. `web/` runs it in a worker; `scripts/site` builds both.
//!
//! This crate is internal to Récréa and offers no stable Rust API: use `recrea`.

use recrea::Watch;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);
}

/// Answers one request. Nothing here stops the work: the page ends its worker instead.
#[wasm_bindgen]
pub fn reply(request: &str, entropy: u64) -> String {
    let watch =
        Watch::default().on_progress(|done, total| report_progress(done as f64, total as f64));
    recrea_present::page::reply(request.as_bytes(), watch, entropy)
}
