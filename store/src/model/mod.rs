//! Ids, records, proposals, doubts and errors. Nothing here touches a file.

mod approver;
mod attribution;
mod change;
pub(crate) mod config;
mod error;
mod finding;
pub(crate) mod id;
pub mod key;
mod lookup;
mod person;
mod proposal;
mod record;
pub(crate) mod secret;
mod source;
mod stamp;
mod text;
mod vocabulary;

pub use approver::Approver;
pub use attribution::Attribution;
pub use change::Change;
pub use config::{Config, LintConfig, LintRule};
pub use error::{Error, ErrorKind, Result};
pub use finding::{Finding, Severity};
pub use id::Id;
pub(crate) use id::parse_date;
pub(crate) use lookup::only_match;
pub use person::person_named;
pub use proposal::{Proposal, Shown};
pub use record::{Content, Record};
pub use secret::{Secret, secrets};
pub use source::Source;
pub(crate) use stamp::{Stamp, Stamps};
pub(crate) use text::{Text, plain_number, slug};
pub(crate) use vocabulary::Log;
pub use vocabulary::{Kind, Policy, Relation, Status, Via};
