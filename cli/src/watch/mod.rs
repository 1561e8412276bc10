//! The watcher of `inbox/`.

pub mod pass;
pub mod unit;
