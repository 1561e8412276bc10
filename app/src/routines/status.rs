//! What the canon holds, and what needs attention.

use std::path::PathBuf;

use canon_log::{Finding, Kind, Policy, Status};

use crate::git::repository::Repository;
use crate::inbox::{self, Run};
use crate::ingest::drift::drift;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct StatusOutput {
    /// The store's folder.
    pub path: PathBuf,
    pub policy: Policy,
    pub valid_decisions: usize,
    /// Decisions for a later day, which do not bind yet.
    pub scheduled: usize,
    /// Every decision, whatever its status.
    pub decisions: usize,
    pub open_tasks: usize,
    pub overdue_tasks: usize,
    pub terms: usize,
    pub people: usize,
    /// Proposals in the queue.
    pub pending: usize,
    /// Pairs of valid decisions that seem to disagree, or to repeat each other.
    pub conflicts: usize,
    pub contested: usize,
    pub altered: usize,
    /// Imported files that have changed since, by their paths in the project.
    pub changed_imports: Vec<String>,
    /// Files that wait in the inbox.
    pub inbox: usize,
    /// Files that the watcher gave up on.
    pub parked: usize,
    /// The watcher's last run.
    pub watch: Option<Run>,
    /// What to do, in a git repository that does not merge it or does not check it.
    #[serde(skip)]
    pub missing_git_setup: Option<canon_text::Message>,
    /// Records that were approved on this machine and are gone. In a repository, git tells of that.
    #[serde(skip)]
    pub vanished: Vec<Finding>,
}

pub fn status(workspace: &Workspace) -> Result<StatusOutput> {
    let (store, canon, today) = (&workspace.store, workspace.load()?, workspace.today()?);
    let (queue, repository) = (workspace.queue(&canon)?, Repository::around(store));
    let binding = |wanted| canon.count(|kind, status| kind == wanted && status.binds());
    let tasks = canon.records(|_, status| status == Status::Open);
    Ok(StatusOutput {
        path: store.root().into(),
        policy: canon.policy(),
        valid_decisions: binding(Kind::Decision),
        scheduled: canon.count(|_, status| status == Status::Scheduled),
        decisions: canon.count(|kind, _| kind == Kind::Decision),
        open_tasks: tasks.len(),
        overdue_tasks: tasks.iter().filter(|task| task.is_overdue(today)).count(),
        terms: binding(Kind::Term),
        people: binding(Kind::Person),
        pending: queue.proposals.len(),
        conflicts: store.known_conflicts()?.len(),
        contested: canon.count(|_, status| status == Status::Contested),
        altered: canon.count(|_, status| status == Status::Altered),
        changed_imports: drift(store, &canon)?.changed,
        inbox: inbox::waiting(workspace).len(),
        parked: inbox::parked(workspace).len(),
        watch: Run::last(workspace),
        vanished: if repository.is_none() { store.vanished(&canon)?.unwrap_or_default() } else { Vec::new() },
        missing_git_setup: repository.and_then(|repository| repository.missing_setup()),
    })
}
