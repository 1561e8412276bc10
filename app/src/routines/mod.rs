//! The reports that come round again: the morning brief, a meeting's agenda, the digest, the status and the statistics.

mod agenda;
mod brief;
mod digest;
mod scope;
mod series;
mod stats;
mod status;

pub use agenda::{Agenda, LastMeeting, Owned, agenda};
pub use brief::{Brief, brief};
pub use digest::{Decided, Digest, Withdrawn, digest, sentence};
pub use scope::{Options, Waiting};
pub use stats::{Row, StatsOutput, stats};
pub use status::{StatusOutput, status};
