//! Meetings and existing records in; minutes and proposals out.

mod import;
mod judging;
mod possibly;
pub(crate) mod reading;
pub(crate) mod taking;

pub use import::{Imported, Leftovers, import};
pub use possibly::{possibly, promote};
pub use reading::{Reading, name_speakers, read};
pub use taking::{ReadBy, Taken, take_in};
