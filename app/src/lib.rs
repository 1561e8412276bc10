//! Each use of canon, written once for the terminal, the page, MCP, hooks and the watcher.
//!
//! A use takes a [`Workspace`], which brings the store, the clock and the progress sink, and an [`Actor`] if it writes.
//! It returns data, or a [`Failure`]. Putting either into words is left to the front end.
//!
//! Invariant: this crate prints nothing, and knows no arguments, no protocol of a front end, no working directory and no
//! environment. It serves the `canon` binary alone: other programs use `canon-log`, `canon-minutes` and `canon-lint`.

#![doc(hidden)]

pub mod agents;
pub mod ask;
pub mod conflicts;
pub mod context;
pub mod drafts;
pub mod git;
pub mod inbox;
pub mod ingest;
pub mod launcher;
pub mod lineage;
pub mod meaning;
pub mod meetings;
pub mod memo;
pub mod models;
pub mod propose;
pub mod review;
pub mod routines;
pub mod send;
pub mod unsent;
pub mod upkeep;
mod workspace;

pub use workspace::actor::{Actor, Front};
pub use workspace::failure::{Failure, FailureKind, Result};
pub use workspace::host::{Clock, Host, Progress, Work};
pub use workspace::open::Workspace;
pub use workspace::{days, files, programs, settings};
