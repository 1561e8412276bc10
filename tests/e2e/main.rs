//! The built binary, run as people and scripts run it.
#![allow(clippy::unwrap_used, clippy::panic)]

mod agents;
mod answers;
mod asking;
mod catalogue;
mod comparing;
mod context;
mod digest;
mod drafts;
mod embedding;
mod example;
mod frozen;
#[cfg(unix)]
mod git_hooks;
mod governing;
mod graph;
mod habits;
mod handouts;
mod histories;
mod home;
mod import;
mod imports;
mod intake;
mod keeping;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod launcher;
mod layout;
#[cfg(target_os = "linux")]
mod linking;
mod lint;
#[cfg(unix)]
mod manual;
mod mcp;
mod meetings;
mod mending;
mod minuting;
mod mock;
mod mock_hub;
mod model_servers;
#[cfg(unix)]
mod model_setup;
mod models;
mod outbound;
mod page;
mod proposals;
mod redaction;
mod released;
mod routines;
mod scheduled;
mod seen;
#[cfg(unix)]
mod signed;
mod spoken;
mod standing;
mod story;
mod team;
#[cfg(unix)]
mod terminal;
mod tiny_model;
mod transcripts;
mod undoing;
mod usage;
mod watch;
