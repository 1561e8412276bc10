//! The built binary, run as people and scripts run it.
#![allow(clippy::unwrap_used, clippy::panic)]

mod answers;
mod example;
mod home;
mod meetings;
mod proposals;
mod spoken;
#[cfg(unix)]
mod terminal;
