//! The team's news of a few days, for people who do not open canon.

use std::collections::{HashMap, HashSet};

use canon_log::{Id, Kind, Record, Status, Via};
use chrono::{Days, NaiveDate};

use super::scope::{Options, Scope};
use super::series;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

const A_WEEK: Days = Days::new(7);
/// A meeting may be reviewed some days after it was held. One that is older than this is an archive being filled.
const LATE_REVIEW: Days = Days::new(30);

#[derive(serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Digest {
    /// Its first day.
    pub since: NaiveDate,
    /// Its last day, which is today.
    pub until: NaiveDate,
    /// New decisions that hold, or will from a later day. The oldest comes first.
    pub decided: Vec<Decided>,
    /// Earlier decisions that were withdrawn with nothing in their place.
    pub withdrawn: Vec<Withdrawn>,
    /// New decisions that are at odds with another, and do not hold until that is settled.
    pub contested: Vec<Record>,
    pub done: Vec<Record>,
    /// Every open task whose day has passed, the oldest first.
    pub late: Vec<Record>,
    /// New tasks that are open, and not late.
    pub new: Vec<Record>,
    /// What the meetings of these days left open, in their own words. These are not canon.
    pub open_questions: Vec<String>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Decided {
    /// What held before `since`, and is replaced by it.
    pub was: Vec<String>,
    pub now: Record,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Withdrawn {
    pub was: String,
    pub retraction: Record,
}

/// From the typed day `since` on, or for the last week.
pub fn digest(workspace: &Workspace, since: Option<&str>) -> Result<Digest> {
    let scope = &Scope::read(workspace, &Options { person: None, since, date: None })?;
    let (until, since) = (scope.today, scope.since.or(scope.today.checked_sub_days(A_WEEK)).unwrap_or(scope.today));
    let all = scope.records(|kind, _| matches!(kind, Kind::Decision | Kind::Task | Kind::Retraction));
    let days = Period { scope, since, by_id: all.iter().map(|record| (&record.id, record)).collect() };
    let news = |kind: Kind, statuses: &'static [Status]| {
        let days = &days;
        all.iter().filter(move |it| it.kind == kind && statuses.contains(&it.status) && days.is_news(it))
    };
    let decided = |now: &Record| {
        let before = days.before(now);
        // Settling a conflict, or undoing a slip of these days, restates what held already.
        let was: Vec<_> = before.iter().map(|it| sentence(it)).filter(|was| *was != sentence(now)).collect();
        (before.is_empty() || !was.is_empty()).then(|| Decided { was, now: now.clone() })
    };
    let mut withdrawn = Vec::new();
    for retraction in news(Kind::Retraction, &[Status::Recorded]) {
        let gone =
            days.named(&retraction.concerns).filter(|it| (it.kind, it.status) == (Kind::Decision, Status::Retracted));
        let held = gone.flat_map(|it| if days.is_news(it) { days.before(it) } else { vec![it] });
        withdrawn.extend(held.map(|it| Withdrawn { was: sentence(it), retraction: retraction.clone() }));
    }
    let mut late: Vec<Record> = all.iter().filter(|task| task.is_overdue(until)).cloned().collect();
    late.sort_by_key(|task| task.content.due);
    let is_new = |task: &&Record| !task.is_overdue(until) && days.before(task).is_empty();
    let (meetings, mut asked) = (series::held(workspace, until)?, HashSet::new());
    let questions = meetings.into_iter().filter(|held| held.date >= since).flat_map(|held| held.questions);
    Ok(Digest {
        since,
        until,
        decided: news(Kind::Decision, &[Status::Valid, Status::Scheduled]).filter_map(decided).collect(),
        withdrawn,
        contested: news(Kind::Decision, &[Status::Contested]).cloned().collect(),
        done: news(Kind::Task, &[Status::Done]).cloned().collect(),
        late,
        new: news(Kind::Task, &[Status::Open]).filter(is_new).cloned().collect(),
        open_questions: questions.filter(|question| asked.insert(question.clone())).collect(),
    })
}

/// What a record says. An imported one's title may only name its subject.
pub fn sentence(record: &Record) -> String {
    record.content.outcome.as_ref().unwrap_or(&record.content.title).clone()
}

struct Period<'a> {
    scope: &'a Scope<'a>,
    since: NaiveDate,
    by_id: HashMap<&'a Id, &'a Record>,
}

impl<'a> Period<'a> {
    fn is_news(&self, record: &Record) -> bool {
        let Some(approval) = &record.approved else { return false };
        let is_dated = (self.since..=self.scope.today).contains(&record.date);
        match record.proposed.as_ref().filter(|proposed| proposed.via == Via::Import) {
            // What has no date is given the day of its import.
            Some(import) => {
                let states_it =
                    record.content.body.as_ref().is_some_and(|body| body.contains(&record.date.to_string()));
                is_dated && (record.date != import.at.date_naive() || states_it)
            }
            None => {
                let is_recent = record.date.checked_add_days(LATE_REVIEW).is_some_and(|day| day >= self.since);
                // A change to what held is news, whatever day it bears.
                let changes = self.named(&record.supersedes).chain(self.named(&record.concerns)).any(|earlier| {
                    earlier.date > record.date || earlier.approved.iter().any(|it| self.scope.day_of(it) < self.since)
                });
                is_dated || (self.scope.day_of(approval) >= self.since && (is_recent || changes))
            }
        }
    }

    fn named(&self, ids: &[Id]) -> impl Iterator<Item = &'a Record> {
        ids.iter().filter_map(|id| self.by_id.get(id).copied())
    }

    /// The records from before these days that it replaces, by however many steps.
    fn before(&self, record: &Record) -> Vec<&'a Record> {
        let mut next: Vec<&Record> = self.named(&record.supersedes).collect();
        let (mut seen, mut found) = (HashSet::new(), Vec::new());
        while let Some(earlier) = next.pop() {
            if !seen.insert(&earlier.id) || matches!(earlier.status, Status::Altered | Status::Redacted) {
                continue;
            }
            if self.is_news(earlier) { next.extend(self.named(&earlier.supersedes)) } else { found.push(earlier) }
        }
        found
    }
}
