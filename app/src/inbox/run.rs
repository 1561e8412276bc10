//! The record of the last pass over the inbox.

use std::fs;

use canon_text::Message;
use chrono::{DateTime, FixedOffset};

use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

const LAST_RUN: &str = "inbox/.last-run.json";

/// What the watcher last did.
#[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
pub struct Run {
    pub at: DateTime<FixedOffset>,
    /// The files that became minutes.
    pub ingested: Vec<String>,
    /// What went wrong, a file each.
    failed: Vec<String>,
    /// Why it stopped before the inbox was empty.
    paused: Option<String>,
    /// Whether it stopped because its budget was spent.
    #[serde(skip)]
    pub spent: bool,
    #[serde(skip)]
    told: Told,
}

/// `failed` and `paused` as messages, which can be worded in any language.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Told {
    failures: Vec<Message>,
    pause: Option<Message>,
}

/// A run as its file holds it. An earlier release wrote only the English.
#[derive(serde::Serialize, serde::Deserialize)]
struct Stored<R, T> {
    #[serde(flatten)]
    run: R,
    messages: Option<T>,
}

impl Run {
    pub fn starting(at: DateTime<FixedOffset>) -> Self {
        Self { at, ingested: Vec::new(), failed: Vec::new(), paused: None, spent: false, told: Told::default() }
    }

    pub fn last(workspace: &Workspace) -> Option<Self> {
        let Stored::<Self, Told> { run, messages } =
            serde_json::from_slice(&fs::read(workspace.path(LAST_RUN)).ok()?).ok()?;
        let told = messages.unwrap_or_else(|| Told {
            failures: run.failed.iter().map(Message::verbatim).collect(),
            pause: run.paused.as_ref().map(Message::verbatim),
        });
        Some(Self { told, ..run })
    }

    /// What went wrong, a file each.
    pub fn failures(&self) -> &[Message] {
        &self.told.failures
    }

    /// Why it stopped before the inbox was empty.
    pub fn pause(&self) -> Option<&Message> {
        self.told.pause.as_ref()
    }

    pub fn note_failure(&mut self, failure: Message) {
        self.failed.push(failure.to_string());
        self.told.failures.push(failure);
    }

    pub fn note_pause(&mut self, reason: Message) {
        self.paused = Some(reason.to_string());
        self.told.pause = Some(reason);
    }

    pub fn save(&self, workspace: &Workspace) -> Result<()> {
        let path = workspace.path(LAST_RUN);
        let json = serde_json::to_vec(&Stored { run: self, messages: Some(&self.told) }).map_err(Failure::outside)?;
        fs::write(&path, json).map_err(|cause| Failure::writing(&path, &cause))
    }
}
