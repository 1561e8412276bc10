//! Lists of records.

use canon_log::{Canon, Filter, Kind, Record, Status};
use chrono::NaiveDate;

use super::filters::{Filters, names_of};
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// The records, oldest first.
pub fn log(workspace: &Workspace, topic: Option<&str>, filters: Filters) -> Result<Vec<Record>> {
    let (filter, as_of) = filters.read(workspace)?;
    let canon = as_of.into_iter().fold(workspace.load()?, Canon::as_of);
    let topic = topic.map(|typed| canon.topic_named(typed));
    // A rejection holds words that were never approved, and a signature holds none.
    let listed = |kind| !matches!(kind, Kind::Rejection | Kind::Signature) || filter.kinds.contains(&kind);
    let mut records = canon.records(|kind, status| listed(kind) && filter.may_allow(kind, status));
    records.retain(|record| filter.allows(record) && (topic.is_none() || record.content.topic == topic));
    Ok(records)
}

#[derive(Default)]
pub struct TaskList {
    pub owner: Option<String>,
    /// Only those whose day has passed.
    pub overdue: bool,
    /// Finished and cancelled ones too.
    pub all: bool,
}

/// The soonest due first.
pub fn tasks(workspace: &Workspace, wanted: TaskList) -> Result<Vec<Record>> {
    let (today, mut filter) = (workspace.today()?, Filter::default());
    filter.kinds = vec![Kind::Task];
    filter.statuses = vec![Status::Open, Status::Contested];
    filter.statuses.extend([Status::Done, Status::Cancelled].into_iter().filter(|_| wanted.all));
    filter.people = wanted.owner.map(|name| names_of(workspace, name)).transpose()?.unwrap_or_default();
    let mut tasks = workspace.load()?.records(|kind, status| filter.may_allow(kind, status));
    tasks.retain(|task| filter.allows(task) && (!wanted.overdue || task.is_overdue(today)));
    tasks.sort_by_key(|task| task.content.due.unwrap_or(NaiveDate::MAX));
    Ok(tasks)
}

/// The present terms or people, by name.
pub fn named(workspace: &Workspace, kind: Kind) -> Result<Vec<Record>> {
    let is_present = |its, status| its == kind && matches!(status, Status::Valid | Status::Contested);
    let mut records = workspace.load()?.records(is_present);
    records.sort_by_cached_key(|record| record.content.title.to_lowercase());
    Ok(records)
}
