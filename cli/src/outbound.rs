//! What `request`, `gate` and `send` have in common.

use std::path::Path;

use canon_log::{Canon, ErrorKind, Kind, Record, Status, Store};

use crate::failure::{Failure, Result};
use crate::session::read_bytes;

/// The body byte for byte, since that is what the gate compares.
pub fn read_body(path: &Path) -> Result<String> {
    String::from_utf8(read_bytes(path)?)
        .map_err(|_| Failure::new(format!("{} is not UTF-8 text", path.display()), "save it as UTF-8"))
}

pub fn values<'a>(record: &'a Record, key: &'a str) -> impl Iterator<Item = &'a str> {
    record.content.other.iter().filter(move |field| field.0 == key).map(|field| field.1.as_str())
}

/// The request that `part` names, by its own id or its proposal's, if it may go out. Otherwise, why it may not.
pub fn cleared(store: &Store, canon: &Canon, part: &str) -> Result<Result<Record>> {
    let record = match (&canon.verdict(part)[..], canon.find(part)) {
        (_, Ok(record)) => record,
        // Approved on one branch and rejected on another, a proposal has two records, and either stops it.
        ([record, rest @ ..], Err(_)) if rest.iter().all(|other| other.proposal == record.proposal) => record.clone(),
        (_, Err(error)) if error.kind() == ErrorKind::NotFound => {
            let id = store.queue_files()?.find(part).map_err(|_| error)?.id.clone();
            return Ok(Err(Failure::new(format!("{id} is not approved yet"), "a person can run `canon review`")));
        }
        (_, Err(error)) => return Err(error.into()),
    };
    let id = &record.id;
    let problem = match (record.kind, record.status, store.was_sent(canon, id)) {
        (Kind::Request, Status::Recorded, false) => return Ok(Ok(record)),
        (Kind::Request, Status::Recorded, true) => format!("{id} has been sent already"),
        (Kind::Rejection, Status::Recorded, _) => {
            format!("it was rejected: {}", record.content.why.as_deref().unwrap_or_default())
        }
        (Kind::Request | Kind::Rejection, status, _) => format!("{id} is {status}"),
        (kind, ..) => format!("{id} is a {kind}, not a request"),
    };
    Ok(Err(Failure::new(problem, "make a new request")))
}
