//! Checks drafts against the canon.

mod check;

pub use check::check_text;
