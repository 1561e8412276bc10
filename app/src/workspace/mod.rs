//! What every use stands on: the machine, the store, who acts, and how things fail.

pub mod actor;
pub mod days;
pub mod embedder;
pub mod english;
pub mod failure;
pub mod files;
pub mod host;
pub mod network;
pub mod open;
pub mod programs;
pub mod project;
pub mod settings;
mod signing;
