//! One page for the morning.

use std::path::PathBuf;

use canon_log::{Conflict, Id, Kind, Record, Status};
use chrono::{Datelike, Days, NaiveDate, Weekday};

use super::scope::{Options, Scope, Waiting};
use crate::inbox;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Brief {
    /// The day that it is for.
    pub date: NaiveDate,
    /// The person that it is narrowed to.
    pub person: Option<String>,
    /// The first day of `changed`.
    pub since: NaiveDate,
    /// The last day of `due` and `review`.
    pub until: NaiveDate,
    /// Open tasks whose day has passed, the oldest first.
    pub overdue: Vec<Record>,
    /// Open tasks that are due from `date` to `until`.
    pub due: Vec<Record>,
    pub queue: Vec<Waiting>,
    /// Files that wait for the watcher. They are nobody's, so a person's brief has none.
    pub inbox: Vec<String>,
    /// Files that the watcher gave up on.
    pub parked: Vec<String>,
    /// What was approved from `since` on: decisions first, then the newest.
    pub changed: Vec<Record>,
    pub contested: Vec<Record>,
    /// Valid decisions whose day for review is `until` or earlier.
    pub review: Vec<Record>,
    /// Records whose text is not what was approved.
    pub altered: Vec<Id>,
    /// Pairs of valid decisions that seem to disagree, or to repeat each other.
    pub conflicts: Vec<Conflict>,
}

pub fn brief(workspace: &Workspace, options: &Options, days_ahead: u16) -> Result<Brief> {
    let scope = &Scope::read(workspace, options)?;
    let today = scope.today;
    let since = scope.since.unwrap_or_else(|| last_working_day(today));
    let until = today.checked_add_days(Days::new(days_ahead.into())).unwrap_or(today);
    let by_then = |mut records: Vec<Record>, day: fn(&Record) -> Option<NaiveDate>| {
        records.retain(|record| day(record).is_some_and(|day| day <= until));
        records.sort_by_key(day);
        records
    };
    let tasks = by_then(scope.records(|_, status| status == Status::Open), |task| task.content.due);
    let (overdue, due) = tasks.into_iter().partition(|task| task.is_overdue(today));
    let valid = scope.records(|kind, status| kind == Kind::Decision && status.binds());
    let names = |files: Vec<PathBuf>| {
        let shown = files.iter().filter(|_| scope.person.is_none());
        shown.filter_map(|file| Some(file.file_name()?.to_string_lossy().into())).collect()
    };
    Ok(Brief {
        date: today,
        person: scope.person.clone(),
        since,
        until,
        overdue,
        due,
        queue: scope.waiting(|_| true),
        inbox: names(inbox::waiting(workspace)),
        parked: names(inbox::parked(workspace)),
        changed: changed(scope, since),
        contested: scope.records(|_, status| status == Status::Contested),
        review: by_then(valid, |decision| decision.content.review_by),
        conflicts: workspace.store.known_conflicts()?,
        altered: scope.canon.records(|_, status| status == Status::Altered).into_iter().map(|each| each.id).collect(),
    })
}

/// Monday's brief reaches back to Friday.
fn last_working_day(today: NaiveDate) -> NaiveDate {
    let mut earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
    earlier.find(|day| !matches!(day.weekday(), Weekday::Sat | Weekday::Sun)).unwrap_or(today)
}

fn changed(scope: &Scope, since: NaiveDate) -> Vec<Record> {
    let mut changed = scope.records(|kind, status| match (kind, status) {
        (_, Status::Altered | Status::Redacted) => false,
        (Kind::Decision | Kind::Retraction | Kind::Correction | Kind::Topic, _) => true,
        // Of a task, a term or a person, only the latest version is news.
        _ => kind.is_fact() && status != Status::Superseded,
    });
    changed.retain(|record| record.approved.as_ref().is_some_and(|approval| scope.day_of(approval) >= since));
    let is_minor = |record: &Record| !matches!(record.kind, Kind::Decision | Kind::Retraction);
    changed.sort_by_key(|record| (is_minor(record), std::cmp::Reverse(record.approved.as_ref().map(|first| first.at))));
    changed
}
