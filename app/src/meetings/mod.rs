//! The meetings that a store holds: their minutes, and the sources behind them. Nothing outside those folders is read.

mod kept;
mod mending;
mod mentions;
mod missed;
mod passages;
pub(crate) mod tasks;

pub use kept::{Meeting, list};
pub use mending::{redate, remove};
pub use mentions::{Matter, Mention, mentions, propose_mention};
pub use missed::{Missed, add_missed};
pub use passages::Passages;
pub use tasks::{CameUp, News, came_up, close_out};
