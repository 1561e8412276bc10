//! What to have at hand when a recurring meeting starts.

use std::collections::{BTreeMap, HashMap, HashSet};

use canon_log::{Id, Kind, Record, Status};
use chrono::{Days, NaiveDate};

use super::scope::{Options, Scope, Waiting};
use super::series::{self, Held};
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// How far to look back where no meeting has minutes.
const A_WEEK: Days = Days::new(7);

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Agenda {
    /// The day that it is for.
    pub date: NaiveDate,
    /// The person that it is narrowed to.
    pub person: Option<String>,
    /// The last meeting of the series. Without one, every task is listed.
    pub last_meeting: Option<LastMeeting>,
    /// The first day of `decided`, and of the closed tasks.
    pub since: NaiveDate,
    /// Decisions, and retractions of them, from this meeting or elsewhere.
    pub decided: Vec<Record>,
    /// The series' open tasks, and those that were closed from `since` on.
    pub tasks: Vec<Owned>,
    /// The series' proposals that have no verdict yet.
    pub queue: Vec<Waiting>,
    /// What the last meeting left open, in its own words. These are not canon.
    pub open_questions: Vec<String>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct LastMeeting {
    pub title: String,
    pub date: NaiveDate,
    /// Its minutes, relative to the store.
    pub minutes: String,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Owned {
    /// By their name in people.md.
    pub owner: Option<String>,
    /// The open ones first, the soonest due on top.
    pub tasks: Vec<Record>,
}

/// For the series that has the words of `meeting` in its name. Without words, for the one that met last.
pub fn agenda(workspace: &Workspace, options: &Options, meeting: &str) -> Result<Agenda> {
    let scope = Scope::read(workspace, options)?;
    Ok(Agenda::gather(&scope, &series::named(workspace, meeting, scope.today)?))
}

impl Agenda {
    fn gather(scope: &Scope, meetings: &[Held]) -> Self {
        let last = meetings.last();
        let week_ago = scope.today.checked_sub_days(A_WEEK).unwrap_or(scope.today);
        let since = scope.since.or(last.map(|held| held.date)).unwrap_or(week_ago);
        let mut decided = scope.records(|kind, status| {
            matches!(kind, Kind::Decision | Kind::Retraction) && !matches!(status, Status::Altered | Status::Redacted)
        });
        decided.retain(|record| record.date >= since && record.id.as_str().starts_with('D'));

        let mut tasks = scope.records(|kind, status| {
            kind == Kind::Task && matches!(status, Status::Open | Status::Contested | Status::Done | Status::Cancelled)
        });
        let is_closed = |task: &Record| matches!(task.status, Status::Done | Status::Cancelled);
        let own = records_of(scope, meetings);
        tasks.retain(|task| (last.is_none() || own.contains(&task.id)) && (!is_closed(task) || task.date >= since));
        tasks.sort_by_key(|task| (is_closed(task), task.content.due.unwrap_or(NaiveDate::MAX)));
        let mut by_owner: BTreeMap<(bool, Option<String>), Vec<Record>> = BTreeMap::new();
        for task in tasks {
            let owner =
                task.content.owner.as_ref().map(|name| scope.known(name).map_or(name, |known| &known.content.title));
            by_owner.entry((owner.is_none(), owner.cloned())).or_default().push(task);
        }
        Self {
            date: scope.today,
            person: scope.person.clone(),
            last_meeting: last.map(|held| LastMeeting {
                title: held.title.clone(),
                date: held.date,
                minutes: held.minutes.clone(),
            }),
            since,
            decided,
            tasks: by_owner.into_iter().map(|((_, owner), tasks)| Owned { owner, tasks }).collect(),
            queue: scope
                .waiting(|proposal| meetings.iter().any(|held| proposal.minutes.as_ref() == Some(&held.minutes))),
            open_questions: last.map(|held| held.questions.clone()).unwrap_or_default(),
        }
    }
}

/// The records that came from these meetings, their later versions, and the tasks that came from those decisions.
fn records_of(scope: &Scope, meetings: &[Held]) -> HashSet<Id> {
    let records = scope.canon.records(|kind, _| matches!(kind, Kind::Decision | Kind::Task));
    let sources: HashSet<&str> = meetings.iter().map(|held| held.source.as_str()).collect();
    let mut next: Vec<&Id> = meetings.iter().flat_map(|held| &held.ids).collect();
    let mut follow: HashMap<&Id, Vec<&Id>> = HashMap::new();
    for Record { id, content, supersedes, .. } in &records {
        next.extend(content.source.iter().filter(|source| sources.contains(&*source.path)).map(|_| id));
        supersedes.iter().chain(&content.decision).for_each(|earlier| follow.entry(earlier).or_default().push(id));
    }
    let mut own = HashSet::new();
    while let Some(id) = next.pop() {
        if own.insert(id.clone()) {
            next.extend(follow.get(id).into_iter().flatten());
        }
    }
    own
}
