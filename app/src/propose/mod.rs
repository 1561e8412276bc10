//! Putting changes in the queue. Anyone may.

pub mod changes;
pub(crate) mod fields;
mod json;
pub(crate) mod output;
mod submission;
pub(crate) mod submit;
mod wish;

pub use fields::{Fields, whole_ids};
pub use json::{json, unquoted};
pub use output::{ProposalOutput, ProposalsOutput};
pub use submission::Submission;
pub use submit::{Notes, Queued, submit};
pub use wish::Wish;
