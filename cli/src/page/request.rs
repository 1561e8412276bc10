//! Reading a request's query and body, within the limits on size.

use std::error::Error;

use axum::body::{Bytes, HttpBody, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Query, Request};
use axum::http::request::Parts;
use canon_app::{Failure, FailureKind};
use canon_text::msg;
use serde::de::DeserializeOwned;

use super::refusal::Refusal;

const MOST_JSON_BYTES: usize = 1_000_000;

pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Refusal;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let query =
            Query::try_from_uri(&head.uri).map_err(|problem| malformed(problem.source().unwrap_or(&problem)))?;
        Ok(Self(query.0))
    }
}

/// A body of at most `MOST` bytes. Unlike axum's own limit, it refuses one that announces more without reading it.
pub struct Capped<const MOST: usize>(pub Bytes);

impl<const MOST: usize, S: Sync> FromRequest<S> for Capped<MOST> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let body = request.into_body();
        let bytes = if body.size_hint().lower() > MOST as u64 { None } else { to_bytes(body, MOST).await.ok() };
        bytes.map(Self).ok_or_else(|| {
            let problem = msg!("serve-too-large", megabytes = MOST / 1_000_000);
            Refusal(Failure::new(problem, msg!("serve-too-large-hint")).of_kind(FailureKind::TooLarge))
        })
    }
}

/// A JSON body, whatever media type it claims.
pub struct Posted<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Posted<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let Capped::<MOST_JSON_BYTES>(body) = Capped::from_request(request, state).await?;
        serde_json::from_slice(&body).map(Self).map_err(|problem| malformed(&problem))
    }
}

fn malformed(problem: &dyn Error) -> Refusal {
    Refusal(Failure::new(msg!("serve-malformed", problem = problem.to_string()), msg!("serve-reload")))
}
