//! What the other folders pass between them: a document, the meeting in it, and quotes of it.

mod document;
mod error;
mod korean_noun;
mod meeting;
pub(crate) mod prose;
pub(crate) mod source;
mod speaker;
pub(crate) mod struck;
pub(crate) mod topic;
mod transcript;

pub use self::document::{Document, MAX_BYTES};
pub(crate) use self::document::{MAX_LINES, MAX_WORDS, Users};
pub use self::error::Error;
pub(crate) use self::error::Export;
pub use self::meeting::{Item, ItemKind, Meeting, Quote};
pub use self::speaker::is_speaker_label;
pub use self::transcript::{Transcript, Utterance};
