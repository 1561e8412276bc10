//! The built binary, run as people and scripts run it.
#![allow(clippy::unwrap_used, clippy::panic)]

mod answers;
mod example;
mod home;
mod meetings;
mod mock;
mod models;
mod proposals;
#[cfg(unix)]
mod terminal;
