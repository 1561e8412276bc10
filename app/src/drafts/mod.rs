//! Checks drafts against the canon.

mod check;
mod file;

pub use check::{LintOutput, Named, Options, check_text, lint};
