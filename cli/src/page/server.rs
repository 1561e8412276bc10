//! HTTP: the layers around the routes, and the headers that every reply carries.

use std::io;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use axum::serve::ListenerExt;
use canon_text::Language;

use super::bookmark::{self, Ports};
use super::guard::{Guard, admit};
use super::visit::Page;
use super::{refusal, routes};

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Answers requests until the process is stopped.
pub fn serve(listener: std::net::TcpListener, earlier: &Ports, guard: Guard, page: Page) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let language = page.language;
    // A router's layers run after it has matched the path, so the routes lie behind one that matches everything.
    let site = Router::new()
        .fallback_service(routes::router(Arc::new(page)))
        .layer(from_fn_with_state(Arc::new(guard), admit))
        .layer(from_fn_with_state(language, frame));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        earlier.lead_to(listener.local_addr()?.port())?;
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, site).await
    })
}

/// Settles the reader's language on the way in, and finishes the reply on the way out.
async fn frame(State(usual): State<Language>, mut request: Request, next: Next) -> Response {
    let chosen = request.headers().get("canon-language").and_then(|word| Language::parse(word.to_str().ok()?));
    let language = chosen.unwrap_or(usual);
    request.extensions_mut().insert(language);
    let is_opened = request.headers().get("accept").is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"));
    let is_followed = bookmark::is_followed(request.headers());
    let reply = next.run(request).await;
    let mut reply =
        if is_opened { refusal::as_a_page(reply, language, is_followed) } else { refusal::worded(reply, language) };
    for (name, value) in HEADERS {
        reply.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    reply
}
