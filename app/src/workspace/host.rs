//! All that a front end tells of the machine that it runs on.

use std::path::PathBuf;
use std::sync::Arc;

use canon_text::Message;
use chrono::{DateTime, NaiveDate, Utc};

#[derive(Clone)]
pub struct Host {
    pub clock: Arc<dyn Clock>,
    pub progress: Arc<dyn Progress>,
    /// Where indexes and vectors are kept.
    pub cache: Option<PathBuf>,
    /// Where ledgers and downloaded models are kept.
    pub data: Option<PathBuf>,
    /// The user's own `config.toml`.
    pub settings: Option<PathBuf>,
    pub home: Option<PathBuf>,
    /// The SSH key that the user chose to sign with.
    pub signing_key: Option<PathBuf>,
    /// Looks up a variable that the user's settings name, such as the one that holds a model's key.
    pub variable: fn(&str) -> Option<String>,
    pub is_on_path: fn(&str) -> bool,
    /// Whether canon was started by its own extractor, and so must not start one.
    pub is_extracting: bool,
}

pub trait Clock: Send + Sync {
    fn now(&self) -> DateTime<Utc>;

    /// The day on this machine, for work that has no store and so no time zone.
    fn local_day(&self) -> NaiveDate;
}

/// Hears what is worth telling while a use runs. By default nothing is told.
pub trait Progress: Send + Sync {
    fn remark(&self, _remark: Message) {}

    fn warn(&self, _warning: Message) {}

    /// Starts work that may take over a second. It ends when the result is dropped.
    fn begin(&self, _work: Message) -> Box<dyn Work> {
        Box::new(())
    }

    /// Another program is about to speak to the person, as ssh-keygen does for a passphrase.
    fn make_way(&self) {}
}

pub trait Work: Send + Sync {
    fn advance(&self, _done: u64, _total: u64) {}
}

impl Progress for () {}

impl Work for () {}

impl Host {
    /// The same machine, with another listener.
    #[must_use]
    pub fn telling(&self, progress: Arc<dyn Progress>) -> Self {
        Self { progress, ..self.clone() }
    }
}
