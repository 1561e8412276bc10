//! Calls to the language model that the user configured: `caller` asks it anything, and `extractor` has it read meetings.

mod api;
mod call;
mod caller;
mod config;
mod extractor;
mod http;
mod process;
mod program;

pub use config::{Provider, Settings};
pub use extractor::Extractor;
