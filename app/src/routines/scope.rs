//! What the brief and the agenda read, and for whom and when.

use canon_log::{Attribution, Canon, Filter, Id, Kind, Proposal, Record, Status};
use canon_text::{Message, msg};
use chrono::NaiveDate;

use crate::ask::names_of;
use crate::workspace::days;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

/// Each as it was typed.
pub struct Options<'a> {
    pub person: Option<&'a str>,
    /// The first day whose changes are reported.
    pub since: Option<&'a str>,
    /// The day from which what is due is counted, if not today.
    pub date: Option<&'a str>,
}

pub struct Scope<'a> {
    workspace: &'a Workspace,
    pub today: NaiveDate,
    pub canon: Canon,
    queue: Vec<Proposal>,
    people: Vec<Record>,
    pub since: Option<NaiveDate>,
    /// The person by their name in people.md, or as typed.
    pub person: Option<String>,
    filter: Filter,
}

/// A proposal in the queue. It is not canon.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Waiting {
    pub id: Id,
    pub title: String,
    /// The title, to be worded for the reader.
    #[serde(skip)]
    pub heading: Message,
    pub proposed: Attribution,
    /// How many days it has waited.
    pub days: i64,
}

impl<'a> Scope<'a> {
    pub fn read(workspace: &'a Workspace, options: &Options) -> Result<Self> {
        let (canon, now) = (workspace.load()?, workspace.today()?);
        let queue = workspace.queue(&canon)?.proposals;
        let today = days::coming("--date", options.date, now)?.unwrap_or(now);
        let since = days::past("--since", options.since, today)?;
        if let Some(since) = since.filter(|&since| since > today) {
            return Err(Failure::new(
                msg!("routine-since-ahead", since, today),
                msg!("routine-since-ahead-hint", today),
            ));
        }
        let people = canon.records(|kind, status| kind == Kind::Person && status.binds());
        let mut scope = Self { workspace, today, canon, queue, people, since, person: None, filter: Filter::default() };
        if let Some(typed) = options.person {
            let known = scope.known(typed).map(|person| person.content.title.clone());
            if known.is_none() && !scope.people.is_empty() {
                workspace.warn(msg!("routine-not-one-person", typed));
            }
            let person = known.unwrap_or_else(|| typed.into());
            scope.filter.people = names_of(workspace, person.clone())?;
            scope.filter.people.push(typed.into());
            scope.person = Some(person);
        }
        Ok(scope)
    }

    pub fn known(&self, name: &str) -> Option<&Record> {
        canon_log::person_named(&self.people, name)
    }

    /// The records that concern the person, or everyone.
    pub fn records(&self, wanted: impl Fn(Kind, Status) -> bool) -> Vec<Record> {
        let mut records = self.canon.records(wanted);
        records.retain(|record| self.filter.allows(record));
        records
    }

    /// The day in the store's time zone on which something was done, wherever it was done.
    pub fn day_of(&self, act: &Attribution) -> NaiveDate {
        self.workspace.in_zone(act.at).unwrap_or(act.at).date_naive()
    }

    /// The proposals that the person made or is named in, the longest waiting first.
    pub fn waiting(&self, wanted: impl Fn(&Proposal) -> bool) -> Vec<Waiting> {
        let is_them =
            |name: &String| self.filter.people.iter().any(|known| known.to_lowercase() == name.to_lowercase());
        let concerns_them = |proposal: &&Proposal| {
            let mut contents = proposal.changes.iter().map(|change| change.content());
            self.person.is_none()
                || is_them(&proposal.proposed.by)
                || contents.any(|content| content.owner.iter().chain(&content.decided_by).any(is_them))
        };
        let describe = |proposal: &Proposal| Waiting {
            id: proposal.id.clone(),
            title: proposal.title(),
            heading: proposal.heading(),
            proposed: proposal.proposed.clone(),
            days: (self.today - self.day_of(&proposal.proposed)).num_days().max(0),
        };
        let mut waiting: Vec<_> =
            self.queue.iter().filter(|each| wanted(each)).filter(concerns_them).map(describe).collect();
        waiting.sort_by_key(|each| each.proposed.at);
        waiting
    }
}
