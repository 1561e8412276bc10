//! Checks a draft against the canon, as far as a machine can.
//!
//! ```
//! use canon_log::{Config, Language, Store};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let store = Store::init(folder.path(), &Config::new(Language::English, "UTC"))?;
//! let draft = "We meet on Friday, July 16, 2026.";
//! let findings = canon_lint::check(&store.load()?, store.config(), "mail.md", draft, "2026-07-01".parse()?)?;
//! assert_eq!(findings[0].message, "2026-07-16 is a Thursday, not a Friday");
//! # Ok(())
//! # }
//! ```
//!
//! Invariant: this crate writes no file and reads no clock or environment, and no finding repeats a secret.

#![warn(missing_docs)]

mod decision;
mod draft;
mod fault;
mod folded;
mod linter;
mod mask;
mod name;
mod page;
mod phrases;
mod report;
mod secret;
mod silence;
mod stated;
mod structure;
mod successors;
mod team;
mod template;
mod term;
mod unchecked;
mod weekday;
mod words;

pub use crate::draft::Draft;
pub use crate::linter::{Linter, check};
pub use crate::report::{EXCERPT_LEAD, Report};
pub use crate::stated::{Aids, Case, Closeness, MOST_SENTENCES, Offered, Pick, Touch};
pub use crate::team::BadRule;
