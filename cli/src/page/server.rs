//! HTTP: connections, the limit on size, and the headers that every reply carries.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderValue, LOCATION};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};

use super::guard::{Admission, Guard};
use super::{Page, routes};
use crate::failure::Result;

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

pub type Reply = Response<Full<Bytes>>;

pub fn reply(status: StatusCode, media_type: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut reply = Response::new(Full::new(body.into()));
    *reply.status_mut() = status;
    for (name, value) in HEADERS.into_iter().chain([(CONTENT_TYPE.as_str(), media_type)]) {
        reply.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    reply
}

/// An error in the form that `--json` gives it.
pub fn refusal(status: StatusCode, error: &str, hint: Option<&str>) -> Reply {
    reply(status, "application/json", serde_json::json!({ "error": error, "hint": hint }).to_string())
}

/// Answers requests until the process is stopped.
pub fn serve(listener: std::net::TcpListener, guard: Guard, page: Page) -> Result<Infallible> {
    listener.set_nonblocking(true)?;
    let (guard, page) = (Arc::new(guard), Arc::new(page));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Out of file handles, most likely, until an idle connection times out.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let _ = stream.set_nodelay(true);
            let (guard, page) = (guard.clone(), page.clone());
            let service = service_fn(move |request| {
                let (guard, page) = (guard.clone(), page.clone());
                async move { Ok::<_, Infallible>(answer(&guard, page, request).await) }
            });
            tokio::spawn(
                http1::Builder::new().timer(TokioTimer::new()).serve_connection(TokioIo::new(stream), service),
            );
        }
    })
}

async fn answer(guard: &Guard, page: Arc<Page>, request: Request<Incoming>) -> Reply {
    let (head, body) = request.into_parts();
    let path = match guard.check(&head) {
        Admission::Admitted(path) => path.to_string(),
        Admission::Redirected(target) => {
            let mut reply = reply(StatusCode::SEE_OTHER, "text/plain", "");
            reply.headers_mut().extend(HeaderValue::from_str(&target).ok().map(|target| (LOCATION, target)));
            return reply;
        }
        Admission::Refused(problem) => {
            return refusal(StatusCode::FORBIDDEN, problem, Some("open the address that `canon serve` printed"));
        }
    };
    let limit = routes::most_bytes(&path);
    let body =
        if body.size_hint().lower() > limit as u64 { None } else { Limited::new(body, limit).collect().await.ok() };
    let Some(body) = body.map(|body| body.to_bytes()) else {
        let problem = format!("the request is over the limit of {} MB", limit / 1_000_000);
        return refusal(StatusCode::PAYLOAD_TOO_LARGE, &problem, Some("send it in smaller parts"));
    };
    // The store blocks, and a model can take minutes over a transcript.
    let route = move || routes::answer(&page, &head.method, &path, head.uri.query().unwrap_or_default(), &body);
    tokio::task::spawn_blocking(route).await.unwrap_or_else(|_| {
        refusal(StatusCode::INTERNAL_SERVER_ERROR, "canon failed", Some("see the terminal that runs `canon serve`"))
    })
}
