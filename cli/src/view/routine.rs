//! The brief and the agenda as sheets.

use std::cmp::Ordering;

use canon_app::routines::{Agenda, Brief, LastMeeting, Owned, Waiting};
use canon_log::{Kind, Record, Status};
use canon_text::dates::weekday_name;
use canon_text::{Arg, Message, msg};
use chrono::{Datelike, NaiveDate};

use super::sheet::{Line, Section, Sheet};

const MOST_IN_A_SECTION: usize = 8;

pub fn brief(brief: &Brief) -> Sheet {
    let owner = |record: &Record| record.content.owner.as_ref().map(Arg::from);
    let task = |task: &Record| line(task, [owner(task), due(task.content.due, brief.date)]);
    let change = |record: &Record| line(record, [kind(record), status(record), owner(record), replaces(record)]);
    let rival = |record: &Record| {
        let holds = record.sides.first().map(|own| own.holds().into());
        line(record, [kind(record), record.content.topic.as_ref().map(Arg::from), holds])
    };
    let review = |record: &Record| line(record, [due(record.content.review_by, brief.date)]);
    let Brief { since, until, .. } = *brief;
    let sections = [
        (Section::new(msg!("routine-overdue"), brief.overdue.iter().map(task)), "canon task list --overdue"),
        (Section::new(msg!("routine-due-by", until), brief.due.iter().map(task)), "canon task list"),
        (awaiting(&brief.queue), "canon queue"),
        (Section::new(msg!("routine-inbox"), brief.inbox.iter().map(Line::bare)), "canon status"),
        (Section::new(msg!("routine-parked"), brief.parked.iter().map(Line::bare)), "canon status"),
        (Section::new(msg!("routine-changed", since), brief.changed.iter().map(change)), "canon log"),
        (Section::new(msg!("routine-rivals"), brief.contested.iter().map(rival)), "canon log --status contested"),
        (Section::new(msg!("routine-review"), brief.review.iter().map(review)), "canon brief --json"),
        (
            Section::new(
                msg!("conflict-section"),
                brief
                    .conflicts
                    .iter()
                    .map(|it| Line::bare(msg!("conflict-pair", earlier = &it.ids[0], later = &it.ids[1]))),
            ),
            "canon conflicts",
        ),
        (Section::new(msg!("routine-altered"), brief.altered.iter().map(Line::bare)), "canon verify"),
    ];
    Sheet {
        title: title(msg!("routine-brief"), brief.date, brief.person.as_deref()),
        note: None,
        sections: sections.map(|(section, lister)| section.at_most(MOST_IN_A_SECTION, lister)).into(),
    }
}

pub fn agenda(agenda: &Agenda) -> Sheet {
    let decision = |record: &Record| {
        let standing = if record.kind == Kind::Retraction { kind(record) } else { status(record) };
        line(record, [standing, Some(dated(record.date).into()), replaces(record)])
    };
    let task = |task: &Record| {
        line(task, [status(task), due(task.content.due.filter(|_| task.status == Status::Open), agenda.date)])
    };
    let tasks = agenda.tasks.iter().map(|Owned { owner, tasks }| {
        let title =
            owner.as_deref().map_or(msg!("routine-tasks-unowned"), |owner| msg!("routine-tasks-of", owner = owner));
        Section::new(title, tasks.iter().map(task))
    });
    let decided = Section::new(msg!("routine-decided", since = agenda.since), agenda.decided.iter().map(decision));
    let questions = Section::new(msg!("routine-questions"), agenda.open_questions.iter().map(Line::bare));
    let note = match &agenda.last_meeting {
        Some(LastMeeting { title, minutes, .. }) => msg!("routine-last-meeting", title = title, minutes = minutes),
        None => msg!("routine-no-meeting"),
    };
    Sheet {
        title: title(msg!("routine-agenda"), agenda.date, agenda.person.as_deref()),
        note: Some(note),
        sections: [decided].into_iter().chain(tasks).chain([awaiting(&agenda.queue), questions]).collect(),
    }
}

fn title(name: Message, day: NaiveDate, person: Option<&str>) -> Vec<Arg> {
    [name.into(), dated(day).into()].into_iter().chain(person.map(Arg::from)).collect()
}

fn awaiting(queue: &[Waiting]) -> Section {
    let line = |waiting: &Waiting| {
        let by = msg!("routine-proposed-by", name = &waiting.proposed.by);
        let waited = (waiting.days > 0).then(|| msg!("routine-waited", days = waiting.days));
        let details = [by].into_iter().chain(waited).map(Arg::from).collect();
        Line { text: waiting.heading.clone().into(), details, id: Some(waiting.id.clone()) }
    };
    Section::new(msg!("routine-awaiting"), queue.iter().map(line))
}

fn line(record: &Record, details: impl IntoIterator<Item = Option<Arg>>) -> Line {
    let text = record.content.outcome.as_ref().unwrap_or(&record.content.title).into();
    Line { text, details: details.into_iter().flatten().collect(), id: Some(record.id.clone()) }
}

/// `2026-07-17 (Fri)`.
fn dated(day: NaiveDate) -> Message {
    msg!("routine-day", day, weekday = weekday_name(day.weekday()))
}

/// `due 2026-07-24 (Fri), 3 days overdue`.
fn due(day: Option<NaiveDate>, today: NaiveDate) -> Option<Arg> {
    let day = day?;
    Some(Arg::from(match day.cmp(&today) {
        Ordering::Less => msg!("routine-late", day = dated(day), days = (today - day).num_days()),
        Ordering::Equal => msg!("routine-due-today"),
        Ordering::Greater => msg!("routine-due", day = dated(day)),
    }))
}

fn kind(record: &Record) -> Option<Arg> {
    Some(Arg::from(match record.kind {
        Kind::Retraction => msg!("routine-withdrawn"),
        Kind::Correction if record.notes_beside => msg!("record-both-hold"),
        Kind::Correction => msg!("routine-corrected"),
        Kind::Topic => msg!("routine-renamed"),
        other => other.name(),
    }))
}

/// Where a record stands, unless it simply holds.
fn status(record: &Record) -> Option<Arg> {
    Some(Arg::from(match record.status {
        Status::Valid | Status::Recorded => return None,
        Status::Superseded => msg!("routine-superseded"),
        Status::Retracted => msg!("routine-retracted"),
        Status::Contested => msg!("routine-contested"),
        Status::Proposed => msg!("routine-never-accepted"),
        Status::Rejected => msg!("routine-turned-down"),
        other => other.name(),
    }))
}

fn replaces(record: &Record) -> Option<Arg> {
    let is_reversal = record.kind == Kind::Decision && !record.supersedes.is_empty();
    is_reversal.then(|| msg!("routine-replaces", ids = Arg::list(&record.supersedes)).into())
}
