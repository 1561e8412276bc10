//! What a route has to work with.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use canon_app::{Actor, Host, Result, Workspace};
use canon_text::{Language, Message};

use super::rewording::for_the_page;
use super::snapshot::{Latest, Snapshot};
use super::working::Working;

/// What lasts for one run of `canon serve`.
pub struct Page {
    pub(super) host: Host,
    /// Where the store is, or is to be made.
    pub(super) folder: PathBuf,
    reviewer: Mutex<Actor>,
    /// For a reader who has chosen none.
    pub(super) language: Language,
    pub(super) latest: Latest,
    working: Arc<Working>,
}

impl Page {
    pub fn new(host: &Host, folder: PathBuf, reviewer: Actor, language: Language) -> Self {
        // The reader is at the page, and not at the terminal that started it.
        let working = Arc::new(Working::default());
        let host = host.telling(working.clone());
        Self { host, folder, reviewer: reviewer.into(), language, latest: Latest::default(), working }
    }

    /// Their name can be changed while the page runs.
    pub(super) fn reviewer(&self) -> MutexGuard<'_, Actor> {
        self.reviewer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Opens the store afresh, as its settings may have changed.
    pub(super) fn visit<'a>(&'a self, reviewer: &'a Actor, language: Language) -> Result<Visit<'a>> {
        let workspace = Workspace::open(&self.host, &self.folder)?;
        Ok(Visit { workspace, reviewer, language, working: &self.working, page: self })
    }
}

/// What lasts for one request.
pub struct Visit<'a> {
    pub workspace: Workspace,
    pub reviewer: &'a Actor,
    pub language: Language,
    pub(super) working: &'a Working,
    pub(super) page: &'a Page,
}

impl Visit<'_> {
    pub fn snapshot(&self) -> Result<Arc<Snapshot>> {
        self.page.latest.of(&self.workspace)
    }

    pub fn say_all(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| for_the_page(message).say(self.language)).collect()
    }
}
