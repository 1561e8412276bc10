//! Records, answers and proposals as people read them.

pub mod answer;
pub mod finding;
pub mod proposal;
pub mod record;
