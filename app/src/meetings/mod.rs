//! The meetings that a store holds: their minutes, and the sources behind them. Nothing outside those folders is read.

mod kept;
mod missed;
mod passages;

pub use kept::{Meeting, list};
pub use missed::{Missed, add_missed};
pub use passages::Passages;
