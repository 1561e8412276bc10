//! What an agent is told: the canon when it starts, what bears on a task, a prompt or an edit, and the last session's note.
//!
//! Text for agents is English in every language. Only a branch's decisions are written for people.

mod branch;
mod budget;
mod editing;
mod handoff;
mod line;
mod opening;
mod paths;
mod reminder;
mod session;
mod task;

pub use branch::{BranchOutput, branch};
pub use budget::Context;
pub use editing::before_editing;
pub use handoff::{Handoff, Note};
pub use line::line;
pub use opening::{Request, build};
pub use reminder::reminder;
pub use session::SessionMarks;
