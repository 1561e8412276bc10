//! A copy of the canon for people who do not run canon: what goes into it, and where it may be saved.

use std::fs;
use std::path::Path;

use canon_log::{Filter, Kind, Record, Status};
use canon_text::msg;
use chrono::{DateTime, FixedOffset};

use crate::ask::names_of;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

pub struct Handout {
    pub team: String,
    pub store_id: String,
    pub made: DateTime<FixedOffset>,
    /// Whom it was narrowed to.
    pub person: Option<String>,
    /// Decisions, tasks, terms, then people, each oldest first.
    pub entries: Vec<Entry>,
    /// How many records are left out because their text is not what was approved.
    pub altered: usize,
}

pub struct Entry {
    pub record: Record,
    /// What led to it and befell it, newest first. Some of this may be altered.
    pub history: Vec<Record>,
}

/// Every decision, and the latest version of each task, term and person. None is altered or redacted.
pub fn handout(workspace: &Workspace, kinds: Vec<Kind>, person: Option<String>) -> Result<Handout> {
    let mut filter = Filter::default();
    filter.kinds = kinds;
    filter.people = person.clone().map(|name| names_of(workspace, name)).transpose()?.unwrap_or_default();
    let canon = workspace.load()?;
    let is_wanted = |kind: Kind, status| kind.is_fact() && filter.may_allow(kind, status);
    let is_shown = |kind, status| match status {
        Status::Altered | Status::Redacted => false,
        Status::Superseded => kind == Kind::Decision,
        _ => true,
    };
    let mut records = canon.records(|kind, status| is_wanted(kind, status) && is_shown(kind, status));
    records.sort_by_key(|record| record.kind);
    let records = records.into_iter().filter(|record| filter.allows(record));
    Ok(Handout {
        team: workspace.team(),
        store_id: workspace.store.config().id.clone(),
        made: workspace.now()?,
        person,
        entries: records.map(|record| Entry { history: canon.history(&record.id), record }).collect(),
        altered: canon.count(|kind, status| is_wanted(kind, status) && status == Status::Altered),
    })
}

/// Writes outside the store, and replaces only a file of the same format.
pub fn save_handout(workspace: &Workspace, path: &Path, extension: &str, text: &str) -> Result<()> {
    let real = path.ancestors().find_map(|path| Path::new(".").join(path).canonicalize().ok());
    if real.zip(workspace.store.root().canonicalize().ok()).is_some_and(|(real, root)| real.starts_with(root)) {
        return Err(Failure::new(msg!("upkeep-export-inside", folder = path), msg!("upkeep-export-inside-hint")));
    }
    if path.is_file() && !path.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension)) {
        let failure = Failure::new(msg!("handout-other-file", path), msg!("handout-other-file-hint", extension));
        return Err(failure.of_kind(FailureKind::Conflict));
    }
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
    written.map_err(|cause| Failure::writing(path, &cause))
}
