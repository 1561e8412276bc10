//! Calls to the language model that the user configured: `caller` asks it anything, `extractor` has it read meetings,
//! and `judge` has it choose among records.

mod api;
mod call;
mod caller;
mod config;
mod extractor;
mod http;
mod judge;
mod process;
mod program;

pub use config::{Provider, Settings};
pub use extractor::Extractor;
pub use judge::{Judge, candidates};
