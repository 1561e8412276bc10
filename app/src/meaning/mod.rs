//! Turning comparison by meaning on and off, for this user on this machine.

mod download;
mod hub;
mod switch;

pub use switch::{DEFAULT_MODEL, Source, Status, offer, status, turn_off, turn_on};
