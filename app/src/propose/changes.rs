//! What someone asks for, as changes to the canon. [`super::submit`] queues them.

use canon_log::{Canon, Change, Kind, Status, key};
use canon_text::msg;
use chrono::NaiveDate;

use super::fields::{Fields, id_of, whole_ids};
use crate::workspace::days;
use crate::workspace::failure::{Failure, Result};

pub struct Decision {
    pub fields: Fields,
    pub supersedes: Vec<String>,
    pub date: Option<String>,
    /// Where it was decided, in a few words.
    pub source: Option<String>,
}

pub fn decision(canon: &Canon, today: NaiveDate, decision: Decision) -> Result<Vec<Change>> {
    let date = days::past("--date", decision.date.as_deref(), today)?.unwrap_or(today);
    let mut change = Change::new(Kind::Decision, "", date);
    decision.fields.apply(&mut change, canon, today)?;
    change.set(key::SOURCE, decision.source).set_supersedes(whole_ids(canon, &decision.supersedes)?);
    Ok(vec![change])
}

/// A fix of a record's wording.
pub fn correction(canon: &Canon, today: NaiveDate, part: &str, fields: &Fields) -> Result<Vec<Change>> {
    let mut change = canon.correction(&canon.find(part)?.id, today)?;
    let before = change.content();
    fields.apply(&mut change, canon, today)?;
    if change.content() == before {
        return Err(Failure::new(msg!("propose-no-change"), msg!("propose-no-change-amend-hint")));
    }
    Ok(vec![change])
}

pub fn retraction(
    canon: &Canon,
    today: NaiveDate,
    parts: &[String],
    why: &str,
    date: Option<&str>,
) -> Result<Vec<Change>> {
    let date = days::past("--date", date, today)?.unwrap_or(today);
    Ok(vec![canon.retraction(&whole_ids(canon, parts)?, why, date)?])
}

/// What takes back one record, all that a proposal became, or with no `part` the latest approval.
pub fn undoing(canon: &Canon, today: NaiveDate, part: Option<&str>, why: Option<&str>) -> Result<Vec<Change>> {
    let records = match part {
        None => canon.last_approved(),
        Some(part) => match (canon.find(part), canon.verdict(part)) {
            (Err(_), records) if !records.is_empty() => records,
            (record, _) => vec![record?],
        },
    };
    let mut changes = canon.undoing(&records.into_iter().map(|record| record.id).collect::<Vec<_>>(), today)?;
    for change in &mut changes {
        // A restored record keeps its own reason.
        change.add(if change.kind() == Kind::Retraction { key::WHY } else { key::UNDONE_BECAUSE }, why);
    }
    Ok(changes)
}

pub fn redaction(canon: &Canon, today: NaiveDate, part: &str, why: &str) -> Result<Vec<Change>> {
    Ok(canon.redaction(&canon.find(part)?.id, why, today)?)
}

/// A new name for a topic, which no other topic may have.
pub fn topic_rename(canon: &Canon, today: NaiveDate, old: &str, new: &str, why: Option<&str>) -> Result<Vec<Change>> {
    let name = canon.topic_named(new);
    if name != canon.topic_named(old) && canon.topics().iter().any(|topic| topic.name == name) {
        return Err(Failure::new(msg!("propose-topic-exists", name), msg!("propose-topic-exists-hint")));
    }
    topic_merge(canon, today, &[old.into()], new, why)
}

pub fn topic_merge(
    canon: &Canon,
    today: NaiveDate,
    topics: &[String],
    into: &str,
    why: Option<&str>,
) -> Result<Vec<Change>> {
    topics.iter().map(|topic| Ok(canon.topic_move(topic, into, today)?.set(key::WHY, why).clone())).collect()
}

/// A new task or, given a part of any id that one has had, its next version, open.
pub fn task(
    canon: &Canon,
    today: NaiveDate,
    part: Option<&str>,
    fields: &Fields,
    date: Option<&str>,
) -> Result<Vec<Change>> {
    let date = days::past("--date", date, today)?.unwrap_or(today);
    let mut change = match part {
        Some(part) => canon.revision(&id_of(canon, part, Kind::Task)?, date)?,
        None => Change::new(Kind::Task, "", date),
    };
    if *fields == Fields::default() && change.status().is_none() && change.links().len() == 1 {
        return Err(Failure::new(msg!("propose-no-change"), msg!("propose-no-change-task-hint")));
    }
    // "Friday" is counted from the day on which it was said.
    fields.apply(change.set_status(None), canon, date)?;
    Ok(vec![change])
}

pub fn task_closing(
    canon: &Canon,
    today: NaiveDate,
    part: &str,
    status: Status,
    why: Option<&str>,
    date: Option<&str>,
) -> Result<Vec<Change>> {
    let date = days::past("--date", date, today)?.unwrap_or(today);
    let mut change = canon.revision(&id_of(canon, part, Kind::Task)?, date)?;
    if change.status() == Some(status) && change.links().len() == 1 {
        return Err(Failure::new(msg!("propose-task-closed", status), msg!("propose-task-closed-hint")));
    }
    change.set_status(Some(status)).set(key::WHY, why);
    Ok(vec![change])
}

/// A term or a person. Under a known name it is that record's next version, and the lists are added to.
pub fn named(canon: &Canon, today: NaiveDate, kind: Kind, name: &str, fields: &Fields) -> Result<Vec<Change>> {
    // Under an alias it may be someone else, whose record must not be taken over unasked.
    let known = canon.called(kind, name).filter(|known| known.content.title.to_lowercase() == name.to_lowercase());
    let mut change = match &known {
        Some(known) => canon.revision(&known.id, today)?,
        None => Change::new(kind, name, today),
    };
    let before = change.content();
    change.set_title(name);
    for (key, value) in [(key::DEFINITION, &fields.definition), (key::ROLE, &fields.role)] {
        value.iter().for_each(|value| _ = change.set(key, [value]));
    }
    change.add(key::ALIAS, &fields.alias).add(key::AVOID, &fields.avoid).add(key::MISHEARD, &fields.misheard);
    match known.filter(|known| known.status == Status::Valid && change.content() == before) {
        Some(known) => Err(Failure::new(msg!("propose-says-that", id = known.id), msg!("propose-says-that-hint"))),
        None => Ok(vec![change]),
    }
}

/// An act that goes out, such as an email.
pub fn request(today: NaiveDate, act: &str, to: &[String], body: &str, undo: Option<&str>) -> Result<Vec<Change>> {
    Ok(vec![Change::request(act, to, body, today).set(key::UNDO, undo).clone()])
}
