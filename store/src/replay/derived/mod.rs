//! The text that canon writes and never reads: markers, pointers and the tables of the present.
//!
//! Invariant: every other byte of a log is left as it is.

mod blank;
mod edit;
mod redraw;
mod table;

pub(crate) use edit::Part;
pub(crate) use redraw::Redraw;
pub use redraw::marker;
pub(crate) use table::cells;
