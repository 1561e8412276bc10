//! What each path does. GET only reads.

use hyper::{Method, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::server::{Reply, refusal, reply};
use super::{Page, assets, browse, meeting, queue, verdicts, writes};
use crate::failure::{Failure, Result};
use crate::session::store_here;

pub fn most_bytes(path: &str) -> usize {
    if path == "api/ingest" { canon_minutes::MAX_BYTES } else { 1_000_000 }
}

pub fn answer(page: &Page, method: &Method, path: &str, query: &str, body: &[u8]) -> Reply {
    let outcome = match (method, path.strip_prefix("api/")) {
        (&Method::GET, Some(route)) => read(page, route, query),
        (&Method::POST, Some(route)) => {
            let outcome = write(page, route, query, body);
            page.latest.forget();
            outcome
        }
        (&Method::GET, None) => match assets::find(path) {
            Some((media_type, text)) => return reply(StatusCode::OK, media_type, text),
            None => Ok(None),
        },
        _ => Ok(None),
    };
    match outcome {
        Ok(Some(value)) => reply(StatusCode::OK, "application/json", value.to_string()),
        Ok(None) => refusal(StatusCode::NOT_FOUND, &format!("there is no {method} {path}"), Some("reload the page")),
        Err(failure) => refusal(
            StatusCode::BAD_REQUEST,
            &failure.problem.to_string(),
            failure.advice.map(|it| it.to_string()).as_deref(),
        ),
    }
}

fn read(page: &Page, route: &str, query: &str) -> Result<Option<Value>> {
    let store = &store_here()?;
    let snapshot = || page.latest.of(store);
    Ok(Some(match route {
        "state" => browse::state(page, store, &*snapshot()?)?,
        "queue" => queue::read(store, &*snapshot()?)?,
        "query" => browse::query(store, from_query(query)?)?,
        "topics" => browse::topics(&*snapshot()?),
        "topic" => browse::topic(&*snapshot()?, from_query(query)?),
        "records" => browse::records(&*snapshot()?, from_query(query)?),
        "meetings" => meeting::list(store)?,
        "minutes" => meeting::minutes(store, from_query(query)?)?,
        "source" => meeting::source(store, from_query(query)?)?,
        _ => return Ok(None),
    }))
}

fn write(page: &Page, route: &str, query: &str, body: &[u8]) -> Result<Option<Value>> {
    Ok(Some(match route {
        "approve" => verdicts::approve(page, from_json(body)?)?,
        "reject" => verdicts::reject(page, from_json(body)?)?,
        "edit" => writes::edit(from_json(body)?)?,
        "rename" => writes::rename(page, from_json(body)?)?,
        "promote" => writes::promote(from_json(body)?)?,
        "add" => writes::add(page, from_json(body)?)?,
        "ingest" => writes::ingest(from_query(query)?, body)?,
        _ => return Ok(None),
    }))
}

fn from_query<T: DeserializeOwned>(query: &str) -> Result<T> {
    serde_urlencoded::from_str(query).map_err(malformed)
}

fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body).map_err(malformed)
}

fn malformed(problem: impl std::fmt::Display) -> Failure {
    Failure::new(format!("the request is malformed: {problem}"), "reload the page")
}
