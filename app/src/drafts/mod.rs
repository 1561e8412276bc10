//! Checks drafts against the canon.

mod aids;
mod check;
mod file;

pub use check::{Comparison, LintOutput, Named, Options, Touched, check_text, lint};
