//! Meetings and existing records in; minutes and proposals out.

pub(crate) mod drift;
mod import;
mod judging;
mod pasting;
mod paths;
mod possibly;
pub(crate) mod reading;
pub(crate) mod taking;

pub use import::{Imported, Leftovers, import, import_files};
pub use pasting::{kept, prompt, read_again, take_reply};
pub use possibly::{possibly, promote};
pub use reading::{Reading, check_speakers, read};
pub use taking::{ReadBy, Taken, take_all, take_in};
