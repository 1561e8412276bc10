//! The meetings that wait in `inbox/`, for the watcher or for an agent that takes minutes.

mod files;
mod pass;
mod run;
mod transcripts;

pub use files::{folder, parked, waiting};
pub use pass::{Rules, pass};
pub use run::Run;
pub use transcripts::{Submitted, numbered_lines, submit_minutes, transcripts};
