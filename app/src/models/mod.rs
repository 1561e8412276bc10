//! Calls to the language model that the user configured: `caller` asks it anything, `extractor` has it read meetings,
//! `judge` has it choose among records, and `setup` helps to choose it.

mod api;
mod call;
mod caller;
mod config;
mod extractor;
mod http;
mod judge;
mod probe;
mod process;
mod profile;
mod program;
pub mod setup;

pub use config::{LEAST_CONTEXT, Provider, Settings};
pub use extractor::Extractor;
pub use judge::{Judge, candidates};
