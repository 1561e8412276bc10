//! A failure as an HTTP reply.

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Json};
use canon_app::{Failure, FailureKind};
use canon_text::{Language, msg};
use serde_json::json;

use super::bookmark;
use super::rewording::for_the_page;

pub struct Refusal(pub Failure);

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self(failure)
    }
}

/// It has no body until it passes [`worded`], so that no route or extractor needs the language in order to fail.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (status_of(self.0.kind), Extension(self.0)).into_response()
    }
}

/// Gives a refusal its body: `error` and `hint` as `--json` has them, and both in the reader's language.
pub fn worded(reply: Response, language: Language) -> Response {
    let Some(failure) = reply.extensions().get::<Failure>() else { return reply };
    let body = json!({
        "error": failure.problem.to_string(),
        "hint": failure.advice.as_ref().map(ToString::to_string),
        "kind": failure.kind,
        "problem": failure.problem,
        "worded": for_the_page(&failure.message()).say(language),
    });
    (reply.status(), Json(body)).into_response()
}

/// Gives a refusal a body for someone who opened the address in a browser. Nothing of the request is in it.
/// If they followed a bookmark, its script leads a browser that was let in to the present address.
pub fn as_a_page(reply: Response, language: Language, is_followed: bool) -> Response {
    let Some(failure) = reply.extensions().get::<Failure>() else { return reply };
    let [title, advice] = [msg!("serve-old-address"), msg!("serve-old-address-hint")].map(|text| text.say(language));
    let script =
        if is_followed { format!("<script type=module src=/{}></script>", bookmark::SCRIPT) } else { String::new() };
    let page = format!(
        "<!doctype html><html lang={language}><meta name=viewport content='width=device-width'>\
         <meta name=color-scheme content='light dark'><title>canon</title>{script}\
         <main><h1>{title}</h1><p>{advice}</p></main>"
    );
    (status_of(failure.kind), Html(page)).into_response()
}

fn status_of(kind: FailureKind) -> StatusCode {
    match kind {
        FailureKind::Invalid => StatusCode::BAD_REQUEST,
        FailureKind::NotFound => StatusCode::NOT_FOUND,
        FailureKind::Conflict | FailureKind::NewerFormat => StatusCode::CONFLICT,
        FailureKind::Refused => StatusCode::FORBIDDEN,
        FailureKind::NeedsOverride => StatusCode::UNPROCESSABLE_ENTITY,
        FailureKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        FailureKind::Io | FailureKind::OutputClosed => StatusCode::INTERNAL_SERVER_ERROR,
        FailureKind::Outside | FailureKind::Unavailable => StatusCode::BAD_GATEWAY,
    }
}
