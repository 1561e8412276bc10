//! Words, dates and messages in English, Korean and Japanese.
//!
//! This crate serves canon's other crates, which export what their users need of it.
//!
//! ```
//! use canon_text::{Language, msg};
//!
//! let message = msg!("word-decision");
//! assert_eq!(message.to_string(), "decision");
//! assert_eq!(message.say(Language::Korean), "결정");
//! ```

#![warn(missing_docs)]

pub mod catalogue;
pub mod dates;
pub mod fold;
mod harmless;
mod language;
pub mod likeness;
pub mod markup;
pub mod meaning;
mod message;
pub mod particle;
pub mod script;
pub mod statement;
pub mod unseen;
pub mod words;

pub use harmless::harmless;
pub use language::Language;
pub use message::{Arg, Message};
pub use particle::particle;
