//! What a store holds, read once for any number of meetings, and what each of those adds to it.

use canon_log::{Canon, Kind, Record, Store};

use super::earlier::History;
use super::place::Places;
use super::standing::Present;
use crate::model::Document;

/// Meetings that are prepared one after another, and then enter the queue together.
#[doc(hidden)]
pub struct Backlog<'a> {
    pub(super) store: &'a Store,
    pub(super) canon: &'a Canon,
    /// The terms and the people.
    pub(super) listed: Vec<Record>,
    pub(super) present: Present,
    pub(super) places: Places,
    pub(super) history: History,
}

impl<'a> Backlog<'a> {
    pub fn new<'d>(
        store: &'a Store,
        canon: &'a Canon,
        documents: impl IntoIterator<Item = &'d Document>,
    ) -> canon_log::Result<Self> {
        let listed = canon.records(|kind, status| matches!(kind, Kind::Term | Kind::Person) && status.binds());
        let (places, history) = (Places::read(store, documents)?, History::read(store, canon)?);
        Ok(Self { store, canon, listed, present: Present::of(canon), places, history })
    }
}
