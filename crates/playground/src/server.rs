//! The routes: the embedded page, its single file, and the API.

use std::io;
use std::net::{IpAddr, TcpListener};
use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use recrea::Watch;
use recrea_present::{Arg, Lang, page, say};
use tokio_stream::wrappers::ReceiverStream;

use crate::job::Jobs;
use crate::{connections, guard};

/// What `build.rs` has made.
macro_rules! built {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

const HTML: &str = "text/html; charset=utf-8";
const FONT: &str = "font/woff2";
const TEXT: &str = "text/plain; charset=utf-8";
/// Empty unless the build was given one.
static SINGLE_FILE: &[u8] = built!("recrea.html");

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";
const JSON_LINES: [(header::HeaderName, &str); 1] =
    [(header::CONTENT_TYPE, "application/x-ndjson")];

/// What the server is called.
pub struct Names {
    /// What `--host` was given.
    pub host: Option<String>,
    /// The address at which other devices can open it, if they can.
    pub network_url: Option<String>,
}

/// Serves until the watch says to stop.
pub fn serve(listener: TcpListener, names: Names, watch: &Watch) -> io::Result<()> {
    let address = serde_json::json!({ "address": names.network_url }).to_string();
    let routes = Router::new()
        .route("/api/v1/answer", post(answer).with_state(Arc::new(Jobs::default())))
        .route("/api/v1/address", get(([(header::CONTENT_TYPE, "application/json")], address)))
        .fallback(get(file))
        .layer(middleware::from_fn_with_state(Arc::new(names), protect));
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        connections::accept(tokio::net::TcpListener::from_std(listener)?, routes, watch).await;
        Ok(())
    })
}

async fn protect(State(names): State<Arc<Names>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let mut response = if !guard::knows_host(headers, names.host.as_deref()) {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let host = Arg::excerpt(host.unwrap_or_default());
        let text = say!(language(headers), "serve-unknown-host", host);
        (StatusCode::FORBIDDEN, format!("{text}\n")).into_response()
    } else if !guard::is_own_origin(headers) {
        let text = say!(language(headers), "serve-foreign-origin");
        (StatusCode::FORBIDDEN, format!("{text}\n")).into_response()
    } else {
        next.run(request).await
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Only what was embedded can be served: no path reaches the disk.
async fn file(address: Uri) -> Response {
    let (kind, content): (_, &[u8]) = match address.path() {
        "/" | "/index.html" => (HTML, include_bytes!("../web/index.html")),
        "/main.js" => ("text/javascript; charset=utf-8", built!("main.js")),
        "/style.css" => ("text/css; charset=utf-8", built!("style.css")),
        "/icon.svg" => ("image/svg+xml", include_bytes!("../web/icon.svg")),
        "/fonts/fraunces.woff2" => (FONT, include_bytes!("../web/fonts/fraunces.woff2")),
        "/fonts/nunito-sans.woff2" => (FONT, include_bytes!("../web/fonts/nunito-sans.woff2")),
        "/fonts/fraunces-LICENSE.txt" => {
            (TEXT, include_bytes!("../web/fonts/fraunces-LICENSE.txt"))
        }
        "/fonts/nunito-sans-LICENSE.txt" => {
            (TEXT, include_bytes!("../web/fonts/nunito-sans-LICENSE.txt"))
        }
        "/recrea.html" if !SINGLE_FILE.is_empty() => {
            let headers =
                [(header::CONTENT_TYPE, HTML), (header::CONTENT_DISPOSITION, "attachment")];
            return (headers, SINGLE_FILE).into_response();
        }
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    ([(header::CONTENT_TYPE, kind)], content).into_response()
}

async fn answer(
    State(jobs): State<Arc<Jobs>>,
    Extension(client): Extension<IpAddr>,
    request: Request,
) -> Response {
    let lang = language(request.headers());
    match to_bytes(request.into_body(), page::MAX_REQUEST).await {
        Ok(request) => {
            let lines = ReceiverStream::new(jobs.ask(client, request));
            (JSON_LINES, Body::from_stream(lines)).into_response()
        }
        Err(_) => {
            let refusal = page::refusal(&page::request_too_long(), lang);
            (StatusCode::PAYLOAD_TOO_LARGE, JSON_LINES, refusal + "\n").into_response()
        }
    }
}

/// The browser's language.
fn language(headers: &HeaderMap) -> Lang {
    let asked = headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
    asked.and_then(|list| list.split([',', ';']).find_map(Lang::from_locale)).unwrap_or_default()
}
