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

mod against;
mod attribution;
mod cache;
mod canon;
mod config;
#[cfg(test)]
mod crash_tests;
mod derived;
mod disk;
mod error;
mod format;
mod id;
mod ledger;
mod logs;
mod mend;
mod overview;
mod person;
mod queue;
mod record;
mod replay;
mod search;
mod secret;
mod source;
mod store;
mod text;
mod trust;
mod verify;
mod vocabulary;

pub use attribution::Attribution;
pub use canon::{Canon, Topic};
pub use canon_text::likeness::shared_words;
pub use canon_text::{Language, Message};
pub use config::{Config, LintConfig, LintRule};
pub use derived::marker;
pub use error::{Error, ErrorKind, Result};
pub use format::escape::escape_markdown;
pub use id::Id;
pub use mend::adopt::Adopted;
pub use mend::{Merged, Resolved, Version};
pub use overview::{Brief, Overview, Top};
pub use person::person_named;
pub use queue::approve::FileChange;
pub use queue::change::Change;
pub use queue::folder::{Attachment, Queue};
pub use queue::proposal::{Proposal, Shown};
pub use record::{Content, Record};
pub use search::answer::{Answer, Hit, Match, Question};
pub use search::filter::Filter;
pub use secret::{Secret, secrets};
pub use source::Source;
pub use store::Store;
pub use text::key;
pub use trust::Approver;
pub use verify::{Finding, Severity};
pub use vocabulary::{Kind, Policy, Relation, Status, Via};
mod crutch;
