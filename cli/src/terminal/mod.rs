//! The terminal that a command runs in. Results go to stdout; remarks, prompts and progress go to stderr.

mod outcome;
mod progress;
mod prompt;
mod remarks;
mod session;
mod ui;

pub use outcome::{Outcome, Result};
pub use session::Session;
#[cfg(test)]
pub use ui::ErrorOutput;
pub use ui::Ui;
