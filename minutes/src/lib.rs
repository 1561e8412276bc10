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

mod cues;
mod dates;
mod day;
mod document;
mod error;
mod export;
mod find;
mod header;
mod import;
mod intake;
mod marker;
mod meeting;
mod outline;
mod people;
mod reason;
mod roles;
mod source;
mod text;
mod topic;

use chrono::NaiveDate;

pub use day::read_day;
pub use document::{Document, MAX_BYTES, decode};
pub use error::Error;
pub use export::madr_files;
pub use import::{Import, Note, import};
pub use intake::{Intake, intake};
pub use meeting::{Item, ItemKind, Meeting, Quote};

use crate::dates::Calendar;
use crate::find::Finder;
use crate::outline::Outline;
use crate::source::Source;

/// Reads a meeting's notes. `date` overrides the date that the notes or their file name give.
pub fn extract(document: &Document, date: Option<NaiveDate>) -> Meeting {
    let source = Source::new(document);
    let outline = Outline::read(&source);
    let cjk_blocks = outline.blocks.iter().filter(|block| block.text.contains(text::is_cjk)).count();
    let month_first = cjk_blocks * 2 > outline.blocks.len();

    let mut meeting = header::read(&outline, source.name, month_first);
    meeting.date = date.or(meeting.date);
    let calendar = Calendar { today: meeting.date, month_first };
    (meeting.items, meeting.open_questions) =
        Finder::new(&source, &outline, &meeting.attendees, calendar, date.is_some()).run();
    meeting.ungrounded = source.drop_ungrounded(&mut meeting.items);
    meeting
}
