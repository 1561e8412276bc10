//! The built binary, run as people and scripts run it.
#![allow(clippy::unwrap_used, clippy::panic)]

mod agents;
mod answers;
mod context;
mod example;
mod graph;
mod home;
mod import;
mod intake;
mod mcp;
mod meetings;
mod mending;
mod mock;
mod models;
mod page;
mod proposals;
mod spoken;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod watch;
