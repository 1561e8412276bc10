//! What a route has to work with.

use std::path::PathBuf;
use std::sync::Arc;

use canon_app::{Actor, Host, Result, Workspace};
use canon_text::{Language, Message};

use super::rewording::for_the_page;
use super::snapshot::{Latest, Snapshot};
use super::working::Working;

/// What lasts for one run of `canon serve`.
pub struct Page {
    host: Host,
    folder: PathBuf,
    reviewer: Actor,
    /// For a reader who has chosen none.
    pub(super) language: Language,
    pub(super) latest: Latest,
    working: Arc<Working>,
}

impl Page {
    pub fn new(workspace: &Workspace, reviewer: Actor, language: Language) -> Self {
        // The reader is at the page, and not at the terminal that started it.
        let working = Arc::new(Working::default());
        let host = workspace.host.telling(working.clone());
        Self { host, folder: workspace.store.root().into(), reviewer, language, latest: Latest::default(), working }
    }

    /// Opens the store afresh, as its settings may have changed.
    pub(super) fn visit(&self, language: Language) -> Result<Visit<'_>> {
        let workspace = Workspace::open(&self.host, &self.folder)?;
        Ok(Visit { workspace, reviewer: &self.reviewer, language, working: &self.working, latest: &self.latest })
    }
}

/// What lasts for one request.
pub struct Visit<'a> {
    pub workspace: Workspace,
    pub reviewer: &'a Actor,
    pub language: Language,
    pub(super) working: &'a Working,
    latest: &'a Latest,
}

impl Visit<'_> {
    pub fn snapshot(&self) -> Result<Arc<Snapshot>> {
        self.latest.of(&self.workspace)
    }

    pub fn say_all(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| for_the_page(message).say(self.language)).collect()
    }
}
