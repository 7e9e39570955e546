//! The routes: the embedded page, and `POST /api/v1/answer`.

use std::io;
use std::net::TcpListener;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::{StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use include_dir::{Dir, include_dir};
use recrea::Watch;
use recrea_present::{Lang, page};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_stream::wrappers::ReceiverStream;

use crate::{guard, job};

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";
const UPLOAD_TIME: Duration = Duration::from_secs(20);
const JSON_LINES: [(header::HeaderName, &str); 1] =
    [(header::CONTENT_TYPE, "application/x-ndjson")];

/// Serves until the watch says to stop. `own_name` is what `--host` was given.
pub fn serve(listener: TcpListener, own_name: Option<&str>, watch: &Watch) -> io::Result<()> {
    let routes = Router::new()
        .route("/api/v1/answer", post(answer))
        .fallback(get(file))
        .layer(middleware::from_fn_with_state(own_name.map(str::to_owned), protect));
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        // A reply comes in small pieces, and none should wait for the next.
        let listener = tokio::net::TcpListener::from_std(listener)?
            .tap_io(|connection| drop(connection.set_nodelay(true)));
        let stopped = async {
            while watch.check().is_ok() {
                sleep(Duration::from_millis(100)).await;
            }
        };
        tokio::select! {
            served = axum::serve(listener, routes).into_future() => served,
            () = stopped => Ok(()),
        }
    })
}

async fn protect(State(own_name): State<Option<String>>, request: Request, next: Next) -> Response {
    if !guard::admits(request.headers(), own_name.as_deref()) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let mut response = next.run(request).await;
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
    let path = match address.path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    match WEB.get_file(path) {
        Some(file) => ([(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn answer(request: Request) -> Response {
    let asked = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    let lang = asked.and_then(|list| list.split([',', ';']).find_map(Lang::from_locale));
    match timeout(UPLOAD_TIME, to_bytes(request.into_body(), page::MAX_REQUEST)).await {
        Ok(Ok(request)) => {
            let (lines, stream) = mpsc::channel(1);
            tokio::spawn(job::run(request, lines));
            (JSON_LINES, Body::from_stream(ReceiverStream::new(stream))).into_response()
        }
        Ok(Err(_)) => {
            let refusal = page::refusal(&page::request_too_long(), lang.unwrap_or_default());
            (StatusCode::PAYLOAD_TOO_LARGE, JSON_LINES, refusal + "\n").into_response()
        }
        Err(_) => StatusCode::REQUEST_TIMEOUT.into_response(),
    }
}
