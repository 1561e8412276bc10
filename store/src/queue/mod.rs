//! The way from the queue into the logs.

mod admit;
mod approve;
mod compare;
mod discard;
pub(crate) mod hesitation;
mod inherit;
mod minutes;
mod pending;
mod policy;
mod redact;
mod request;
mod revise;
mod scrub;
mod send;

pub use approve::FileChange;
pub use pending::{Attachment, Queue};
mod undo;
