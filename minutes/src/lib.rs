//! Finds the decisions and tasks in written minutes, each with the words that it came from.
//!
//! ```
//! use canon_minutes::{Document, ItemKind, extract};
//!
//! let notes = "## Database\n- Decision: Use Postgres because we already run it\n";
//! let meeting = extract(&Document::read("weekly.md", notes.as_bytes(), None)?, None);
//!
//! let item = &meeting.items[0];
//! assert_eq!(item.kind, ItemKind::Decision);
//! assert_eq!(item.topic.as_deref(), Some("database"));
//! assert_eq!(item.source.lines, [2, 2]);
//! # Ok::<(), canon_minutes::Error>(())
//! ```
//!
//! Invariant: this crate writes no file, reads no clock or environment, and cannot approve anything.

#![warn(missing_docs)]

mod classifier;
mod cues;
mod dates;
mod day;
mod definitions;
mod document;
mod docx;
mod error;
mod export;
mod extract;
mod find;
mod grounds;
mod header;
mod import;
mod intake;
mod llm;
mod marker;
mod meeting;
mod outline;
mod people;
mod reason;
mod roles;
mod said;
mod source;
mod speaker;
mod speech;
mod text;
mod topic;
mod transcript;

pub use day::{read_day, read_past_day};
pub use document::{Document, MAX_BYTES, decode};
pub use error::Error;
pub use export::madr_files;
pub use extract::extract;
pub use import::{Import, Note, import};
pub use intake::possibly::{possibly, promote};
pub use intake::{Intake, intake};
pub use llm::agent::{MINUTE_TAKING, check_items, numbered_lines};
pub use llm::{Model, ModelError, Prompt, Reply, Unusable, extract_with};
pub use meeting::{Item, ItemKind, Meeting, Quote};
pub use speaker::is_speaker_label;
pub use transcript::{Transcript, Utterance, transcript};
mod crutch;
