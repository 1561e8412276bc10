//! What someone asks for in a form, beside the record that it is about.

use canon_log::{Canon, Change, Kind, Status, key};
use canon_text::msg;
use chrono::NaiveDate;

use super::changes::{self, Decision};
use super::fields::Fields;
use crate::workspace::days;
use crate::workspace::failure::{Failure, Result};

#[derive(serde::Deserialize)]
#[serde(tag = "to", rename_all = "lowercase", deny_unknown_fields)]
pub enum Wish {
    Decide {
        fields: Fields,
        supersedes: Vec<String>,
        date: Option<String>,
    },
    /// A new task, term or person.
    Add {
        kind: Kind,
        fields: Fields,
    },
    /// The next version of a task, a term or a person.
    Change {
        id: String,
        fields: Fields,
    },
    Correct {
        id: String,
        fields: Fields,
    },
    Withdraw {
        id: String,
        why: String,
    },
    Close {
        id: String,
        cancelled: bool,
        why: Option<String>,
    },
    Rename {
        topic: String,
        name: String,
    },
    Merge {
        topic: String,
        into: String,
    },
    Undo {
        id: String,
        why: Option<String>,
    },
    /// Of the records that are contested with one another, this one holds.
    Keep {
        id: String,
    },
}

impl Wish {
    pub fn changes(self, canon: &Canon, today: NaiveDate) -> Result<Vec<Change>> {
        match self {
            Self::Decide { fields, supersedes, date } => {
                let date = days::past(msg!("serve-the-date"), date.as_deref(), today)?.map(|day| day.to_string());
                changes::decision(canon, today, Decision { fields, supersedes, date, source: None })
            }
            Self::Add { kind: Kind::Task, fields } => changes::task(canon, today, None, &fields, None),
            Self::Add { kind: kind @ (Kind::Term | Kind::Person), fields } => new_name(canon, today, kind, &fields),
            Self::Add { kind, .. } => Err(Failure::bare(msg!("propose-not-this-way", kind))),
            Self::Change { fields, .. } | Self::Correct { fields, .. } if fields == Fields::default() => {
                Err(Failure::bare(msg!("propose-no-change")))
            }
            Self::Change { id, fields } => next_version(canon, today, &id, &fields),
            Self::Correct { id, fields } => changes::correction(canon, today, &id, &fields),
            Self::Withdraw { id, why } => changes::retraction(canon, today, &[id], &why, None),
            Self::Close { id, cancelled, why } => {
                let status = if cancelled { Status::Cancelled } else { Status::Done };
                changes::task_closing(canon, today, &id, status, why.as_deref(), None)
            }
            Self::Rename { topic, name } => changes::topic_rename(canon, today, &topic, &name, None),
            Self::Merge { topic, into } => changes::topic_merge(canon, today, &[topic], &into, None),
            Self::Undo { id, why } => changes::undoing(canon, today, Some(&id), why.as_deref()),
            Self::Keep { id } => kept(canon, today, &id),
        }
    }
}

/// A task that was closed stays so.
fn next_version(canon: &Canon, today: NaiveDate, part: &str, fields: &Fields) -> Result<Vec<Change>> {
    let mut change = canon.revision(&canon.find(part)?.id, today)?;
    fields.apply(&mut change, canon, today)?;
    Ok(vec![change])
}

/// Unlike the command, a form for a new one never changes one that is listed.
fn new_name(canon: &Canon, today: NaiveDate, kind: Kind, fields: &Fields) -> Result<Vec<Change>> {
    let name = fields.text.as_deref().unwrap_or_default().trim();

    match canon.called(kind, name).filter(|known| known.content.title.to_lowercase() == name.to_lowercase()) {
        Some(known) => Err(Failure::bare(msg!("propose-listed-already", name = known.content.title))),
        None => changes::named(canon, today, kind, name, fields),
    }
}

fn kept(canon: &Canon, today: NaiveDate, part: &str) -> Result<Vec<Change>> {
    let record = canon.find(part)?;
    if record.status != Status::Contested {
        return Err(Failure::bare(msg!("propose-no-change")));
    }
    let mut change = canon.revision(&record.id, today)?;
    change.set(key::WHY, &record.content.why);
    record.content.why_source.iter().for_each(|source| _ = change.set_why_source(source));
    Ok(vec![change])
}
