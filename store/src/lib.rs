//! Decisions, tasks, terms and people as sealed, append-only Markdown logs, with a queue in front and search on top.
//!
//! Anyone can [`propose`](Store::propose). Only [`approve`](Store::approve) adds to the logs, and it takes the exact
//! content that was shown. This crate prints nothing and reads no environment.
//!
//! ```
//! use canon_log::{Attribution, Change, Config, Kind, Language, Proposal, Question, Status, Store, Via, key};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let store = Store::init(folder.path(), &Config::new(Language::English, "UTC"))?;
//! let ana = Attribution::new("Ana", "2026-07-17T16:02:11+09:00".parse()?, Via::Script);
//!
//! let mut change = Change::new(Kind::Decision, "Only quotes over $5,000 need sign-off", ana.at.date_naive());
//! change.set_topic("quote approval").set(key::WHY, ["Sign-off added two days to every small order"]);
//! let queued = store.propose(vec![Proposal::new(ana.clone(), vec![change])], &[])?;
//!
//! let question = Question::new("which quotes need sign-off?");
//! assert!(!store.query(&question)?.found);
//! store.approve(&[queued[0].shown()], &ana)?;
//! assert_eq!(store.query(&question)?.results[0].record.status, Status::Valid);
//! # Ok(())
//! # }
//! ```

#![warn(missing_docs)]

// Each of these imports only those above it.
mod model;

mod format;

mod replay;

mod disk;

mod search;

mod store;

mod queue;

mod mend;

mod verify;

#[cfg(test)]
mod crash_tests;

pub use canon_text::likeness::shared_words;
pub use canon_text::meaning::Embedder;
pub use canon_text::{Language, Message};
#[doc(hidden)]
pub use disk::patiently;
pub use format::escape::escape_markdown;
pub use mend::{Adopted, Merged, Resolved, Version};
#[doc(hidden)]
pub use model::People;
pub use model::{
    Approver, Attribution, Bearing, Change, Config, Content, Error, ErrorKind, Finding, Id, Kind, LintConfig, LintRule,
    Neighbour, Policy, Proposal, Record, Relation, Result, Secret, Severity, Shown, Side, Source, Status, Via, key,
    person_named, secrets,
};
#[doc(hidden)]
pub use model::{REDACTED, body_mark, masked};
pub use queue::{Attachment, FileChange, Queue};
pub use replay::derived::marker;
pub use replay::{Brief, Canon, Overview, Top, Topic};
pub use search::{Answer, Conflict, Filter, Hit, Match, Near, Question, Subject};
pub use store::Store;
