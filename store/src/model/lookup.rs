//! Finding one thing by a part of its id.

use super::error::{Error, ErrorKind, Result};
use super::id::{Id, SHORTEST_PART};

/// The one match for a part of an id. `lister` is the command that shows the candidates.
pub(crate) fn only_match<T>(mut found: Vec<(Id, T)>, part: &str, noun: &str, lister: &str) -> Result<T> {
    found.dedup_by(|a, b| a.0 == b.0);
    if found.len() > 1 {
        let some: Vec<&str> = found.iter().take(5).map(|(id, _)| id.as_str()).collect();
        return Err(Error::invalid(format!("{} {noun}s have \"{part}\" in their id", found.len()))
            .with_hint(format!("give more of the id, such as {}", some.join(", "))));
    }
    found.pop().map(|(_, one)| one).ok_or_else(|| {
        Error::new(ErrorKind::NotFound, format!("no {noun} has \"{part}\" in its id"))
            .with_hint(format!("give at least {SHORTEST_PART} characters of an id from `{lister}`"))
    })
}
