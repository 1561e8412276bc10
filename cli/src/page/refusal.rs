//! A failure as an HTTP reply.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use canon_app::{Failure, FailureKind};
use canon_text::Language;
use serde_json::json;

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
        "worded": failure.message().say(language),
    });
    (reply.status(), Json(body)).into_response()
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
