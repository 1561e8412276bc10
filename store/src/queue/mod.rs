//! Proposals, and the way from the queue into the logs.

pub(crate) mod admit;
pub(crate) mod approve;
pub(crate) mod change;
pub(crate) mod file;
pub(crate) mod folder;
pub(crate) mod hesitation;
pub(crate) mod minutes;
pub(crate) mod policy;
pub(crate) mod proposal;
mod redact;
pub(crate) mod request;
pub(crate) mod revise;
