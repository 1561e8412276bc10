//! The store through its public API.
#![allow(clippy::unwrap_used, clippy::panic)]

mod contests;
mod fixture;
mod history;
mod messages;
mod properties;
mod queue;
mod seals;
mod search;
mod secrets;
mod signing;
