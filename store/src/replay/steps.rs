//! The order in which replay works.

use chrono::NaiveDate;

use super::state::State;
use super::{contest, topics};
use crate::format::logs::Logs;

pub(crate) fn replay(logs: &Logs, as_of: Option<NaiveDate>) -> State {
    let mut state = State::linked(logs, as_of);
    contest::mark(&mut state, logs);
    contest::mark_also_rejected(&mut state, logs);
    topics::resolve(&mut state, logs);
    state
}
