//! What an agent is told: the canon when it starts, a reminder on a prompt, and the last session's note.
//!
//! Text for agents is English in every language.

mod budget;
mod handoff;
mod line;
mod opening;
mod reminder;
mod session;

pub use budget::Context;
pub use handoff::{Handoff, Note};
pub use line::line;
pub use opening::{Request, build};
pub use reminder::reminder;
pub use session::SessionMarks;
