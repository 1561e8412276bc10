//! The flags that several commands share, and what those commands do alike.

mod fields;
mod filters;
mod format;
mod parsers;
mod proposing;
mod reading;
mod reviewer;
mod routine;

pub use fields::FieldFlags;
pub use filters::FilterFlags;
pub use format::TextFormat;
pub use parsers::{one_of, pair, within};
pub use proposing::{Proposing, announce};
pub use reading::ReadingFlags;
pub use reviewer::{RecordsOutput, Reviewer, report};
pub use routine::Routine;
