//! The store's files, the one writer of them, and what this machine keeps beside them.

mod cache;
mod config;
mod copies;
mod files;
mod folder;
mod forget;
mod journal;
mod keep;
mod ledger;
mod overview;
mod patience;
mod writer;

pub(crate) use cache::{Cache, read_checked, write_checked};
pub(crate) use files::{Access, IoContext, file_names, is_in, nanoseconds, optional, queue_file};
pub(crate) use folder::Folder;
pub(crate) use journal::{arriving, stage_logs};
pub(crate) use keep::Keep;
pub(crate) use ledger::Ledger;
pub use patience::patiently;
#[cfg(test)]
pub(crate) use writer::faults;
pub(crate) use writer::{JOURNAL, WORK, Writer, committed};
