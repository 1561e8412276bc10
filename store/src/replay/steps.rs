//! The order in which replay works.

use super::state::{Day, State};
use super::{contest, topics};
use crate::format::logs::Logs;

pub(crate) fn replay(logs: &Logs, day: Day) -> State {
    let mut state = State::linked(logs, day);
    contest::mark(&mut state, logs);
    contest::mark_also_rejected(&mut state, logs);
    topics::resolve(&mut state, logs);
    state
}
