//! What to have at hand when a recurring meeting starts.

use std::collections::{BTreeMap, HashMap, HashSet};

use canon_log::{Id, Kind, Record, Status};
use chrono::{Days, NaiveDate};

use super::series::Held;
use super::sheet::{Line, Section, Sheet};
use super::wording::{dated, kind, line, replaces, status};
use super::{Scope, Waiting};

/// How far to look back where no meeting has minutes.
const A_WEEK: Days = Days::new(7);

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Agenda {
    /// The day that it is for.
    date: NaiveDate,
    /// The person that it is narrowed to.
    person: Option<String>,
    /// The last meeting of the series. Without one, every task is listed.
    last_meeting: Option<LastMeeting>,
    /// The first day of `decided`, and of the closed tasks.
    since: NaiveDate,
    /// Decisions, and retractions of them, from this meeting or elsewhere.
    decided: Vec<Record>,
    /// The series' open tasks, and those that were closed from `since` on.
    tasks: Vec<Owned>,
    /// The series' proposals that have no verdict yet.
    queue: Vec<Waiting>,
    /// What the last meeting left open, in its own words. These are not canon.
    open_questions: Vec<String>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
struct LastMeeting {
    title: String,
    date: NaiveDate,
    /// Its minutes, relative to the store.
    minutes: String,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
struct Owned {
    /// By their name in people.md.
    owner: Option<String>,
    /// The open ones first, the soonest due on top.
    tasks: Vec<Record>,
}

impl Agenda {
    pub fn gather(scope: &Scope, meetings: &[Held]) -> Self {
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

    pub fn sheet(&self, scope: &Scope) -> Sheet {
        let language = scope.language();
        let decision = |record: &Record| {
            let withdrawn = (record.kind == Kind::Retraction).then(|| kind(language, record.kind).into());
            let standing = withdrawn.or(status(language, record.status));
            line(record, [standing, Some(dated(language, record.date)), replaces(language, record)])
        };
        let task = |task: &Record| {
            let due = task.content.due.filter(|_| task.status == Status::Open).map(|due| scope.due(due));
            line(task, [status(language, task.status), due])
        };
        let tasks = self.tasks.iter().map(|Owned { owner, tasks }| {
            let owner = owner.as_deref().unwrap_or(language.pick(["no owner", "담당자 없음", "担当者なし"]));
            Section::new(format!("{}: {owner}", language.pick(["Tasks", "할 일", "タスク"])), tasks.iter().map(task))
        });
        let since = self.since;
        let decided = language.pick([
            format!("Decided since {since}"),
            format!("{since} 이후의 결정"),
            format!("{since} 以降の決定"),
        ]);
        let mut sections = vec![Section::new(decided, self.decided.iter().map(decision))];
        sections.extend(tasks);
        sections.push(Section::new(
            language.pick(["Awaiting approval", "승인 대기", "承認待ち"]),
            self.queue.iter().map(|waiting| scope.waiting_line(waiting)),
        ));
        sections.push(Section::new(
            language.pick(["Open questions from last time", "지난 회의의 미결 사항", "前回の未決事項"]),
            self.open_questions.iter().map(|text| Line { text: text.clone(), details: Vec::new(), id: None }),
        ));
        let note = match &self.last_meeting {
            Some(LastMeeting { title, minutes, .. }) => {
                format!("{}: {title} ({minutes})", language.pick(["Last meeting", "지난 회의", "前回"]))
            }
            None => String::from(language.pick([
                "No meeting has minutes yet, so every task is listed.",
                "아직 회의록이 없어 모든 할 일을 보여 줍니다.",
                "議事録がまだないため、すべてのタスクを表示します。",
            ])),
        };
        Sheet {
            language,
            title: scope.title(language.pick(["Agenda", "회의 안건", "アジェンダ"])),
            notes: vec![note],
            sections,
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
