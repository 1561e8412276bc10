//! One page for the morning.

use std::path::PathBuf;

use canon_log::{Id, Kind, Record, Status};
use chrono::{Datelike, Days, NaiveDate, Weekday};

use super::sheet::{Line, Section, Sheet};
use super::wording::{kind, line, replaces, status};
use super::{Scope, Waiting};
use crate::watch::pass::files_in;

const MOST_IN_A_SECTION: usize = 8;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Brief {
    /// The day that it is for.
    date: NaiveDate,
    /// The person that it is narrowed to.
    person: Option<String>,
    /// The first day of `changed`.
    since: NaiveDate,
    /// The last day of `due` and `review`.
    until: NaiveDate,
    /// Open tasks whose day has passed, the oldest first.
    overdue: Vec<Record>,
    /// Open tasks that are due from `date` to `until`.
    due: Vec<Record>,
    queue: Vec<Waiting>,
    /// Files that wait for the watcher. They are nobody's, so a person's brief has none.
    inbox: Vec<String>,
    /// Files that the watcher gave up on.
    parked: Vec<String>,
    /// What was approved from `since` on: decisions first, then the newest.
    changed: Vec<Record>,
    contested: Vec<Record>,
    /// Valid decisions whose day for review is `until` or earlier.
    review: Vec<Record>,
    /// Records whose text is not what was approved.
    altered: Vec<Id>,
}

impl Brief {
    pub fn gather(scope: &Scope, days_ahead: u16) -> Self {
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
        let names = |folder: &str| {
            let files = files_in(&scope.store.root().join(folder)).into_iter().filter(|_| scope.person.is_none());
            let is_report = |file: &PathBuf| folder != "inbox" && file.extension().is_some_and(|end| end == "log");
            files
                .filter(|file| !is_report(file))
                .filter_map(|file| Some(file.file_name()?.to_string_lossy().into()))
                .collect()
        };
        Self {
            date: today,
            person: scope.person.clone(),
            since,
            until,
            overdue,
            due,
            queue: scope.waiting(|_| true),
            inbox: names("inbox"),
            parked: names("inbox/parked"),
            changed: changed(scope, since),
            contested: scope.records(|_, status| status == Status::Contested),
            review: by_then(valid, |decision| decision.content.review_by),
            altered: scope
                .canon
                .records(|_, status| status == Status::Altered)
                .into_iter()
                .map(|each| each.id)
                .collect(),
        }
    }

    pub fn sheet(&self, scope: &Scope) -> Sheet {
        let language = scope.language();
        let task = |task: &Record| line(task, [task.content.owner.clone(), task.content.due.map(|due| scope.due(due))]);
        let bare = |text: &str| Line { text: text.into(), details: Vec::new(), id: None };
        let change = |record: &Record| {
            let what = Some(kind(language, record.kind).into());
            line(
                record,
                [what, status(language, record.status), record.content.owner.clone(), replaces(language, record)],
            )
        };
        let rival =
            |record: &Record| line(record, [Some(kind(language, record.kind).into()), record.content.topic.clone()]);
        let review = |record: &Record| line(record, [record.content.review_by.map(|day| scope.due(day))]);
        let section = |title: [&str; 3], lines: Vec<Line>, lister| {
            let title = language.pick(title).replace("SINCE", &self.since.to_string());
            Section::new(title.replace("UNTIL", &self.until.to_string()), lines).at_most(MOST_IN_A_SECTION, lister)
        };
        let sections = vec![
            section(
                ["Overdue", "기한 지남", "期限切れ"],
                self.overdue.iter().map(task).collect(),
                "canon task list --overdue",
            ),
            section(
                ["Due by UNTIL", "UNTIL까지 할 일", "UNTIL までのタスク"],
                self.due.iter().map(task).collect(),
                "canon task list",
            ),
            section(
                ["Awaiting approval", "승인 대기", "承認待ち"],
                self.queue.iter().map(|waiting| scope.waiting_line(waiting)).collect(),
                "canon queue",
            ),
            section(
                ["In the inbox", "받은 파일", "受信箱のファイル"],
                self.inbox.iter().map(|name| bare(name)).collect(),
                "canon status",
            ),
            section(
                [
                    "Could not be read, in inbox/parked",
                    "읽지 못한 파일, inbox/parked",
                    "読めなかったファイル、inbox/parked",
                ],
                self.parked.iter().map(|name| bare(name)).collect(),
                "canon status",
            ),
            section(
                ["Changed since SINCE", "SINCE 이후 바뀐 것", "SINCE 以降の変更"],
                self.changed.iter().map(change).collect(),
                "canon log",
            ),
            section(
                [
                    "Contested: these do not hold until settled",
                    "충돌: 정리할 때까지 효력 없음",
                    "競合: 解消するまで無効",
                ],
                self.contested.iter().map(rival).collect(),
                "canon log --status contested",
            ),
            section(
                ["Due for review", "재검토할 결정", "見直す決定"],
                self.review.iter().map(review).collect(),
                "canon brief --json",
            ),
            section(
                ["Changed by hand, without approval", "승인 없이 손으로 고친 기록", "承認なしに手で変更された記録"],
                self.altered.iter().map(|id| bare(id.as_str())).collect(),
                "canon verify",
            ),
        ];
        let title = scope.title(language.pick(["Brief", "브리핑", "ブリーフ"]));
        Sheet { language, title, notes: Vec::new(), sections }
    }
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
