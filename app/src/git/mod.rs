//! What canon asks of git.

mod changes;
pub(crate) mod conflicts;
mod hook;
pub(crate) mod repository;
pub(crate) mod setup;

pub use setup::{Installed, install};
