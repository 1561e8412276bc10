//! An item on its way into the minutes.

use canon_log::{Id, Proposal};

/// What becomes of an item.
#[derive(PartialEq)]
pub(super) enum Fate {
    Queued,
    Possibly,
    ProposedBefore(Id),
    Repeats(Id),
}

/// An item as the minutes list it.
pub(super) struct Entry {
    pub proposal: Proposal,
    pub fate: Fate,
}
