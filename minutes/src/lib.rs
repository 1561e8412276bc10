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

mod day;
mod export;
mod extract;
mod import;
mod intake;
mod model;
mod read;

pub use day::{read_day, read_past_day};
pub use export::madr_files;
pub use extract::llm::agent::{check_items, check_reply, numbered_lines, whole_prompt};
pub use extract::llm::prompt::MINUTE_TAKING;
pub use extract::llm::{Model, ModelError, Prompt, Reply, Unusable, extract_with};
pub use extract::rules::extract;
#[cfg(feature = "train")]
#[doc(hidden)]
pub use extract::speech::classifier::training::training_rows;
#[doc(hidden)]
pub use import::{Drift, drift, import_again};
pub use import::{Import, Note, import};
pub use intake::possibly::{possibly, promote};
#[doc(hidden)]
pub use intake::{Backlog, intake_next};
pub use intake::{Intake, Minutes, intake};
#[doc(hidden)]
pub use intake::{possibly::SUFFIX as POSSIBLY_SUFFIX, redate::redate};
pub use model::Error;
pub use model::is_speaker_label;
#[doc(hidden)]
pub use model::topic::of_text as topic_of;
pub use model::{Document, MAX_BYTES, Transcript, Utterance};
pub use model::{Item, ItemKind, Meeting, Quote};
#[doc(hidden)]
pub use read::display_name::own_name;
pub use read::encoding::decode;
pub use read::transcript::transcript;
