//! The pages that come round again: the morning brief, and a meeting's agenda.

pub mod agenda;
pub mod brief;
pub mod series;
mod sheet;
mod wording;

use canon_log::{Attribution, Canon, Filter, Id, Kind, Language, Proposal, Record, Status, Store};
use chrono::NaiveDate;

use crate::failure::{Failure, Result};
use crate::session::{Session, coming_day, day, in_zone, today};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long = "for", value_name = "PERSON")]
    person: Option<String>,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    date: Option<String>,
    #[arg(long)]
    pub markdown: bool,
}

/// What a routine reads, and for whom and when.
pub struct Scope {
    pub store: Store,
    pub today: NaiveDate,
    canon: Canon,
    queue: Vec<Proposal>,
    people: Vec<Record>,
    since: Option<NaiveDate>,
    /// The person by their name in people.md, or as typed.
    person: Option<String>,
    filter: Filter,
}

/// A proposal in the queue. It is not canon.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Waiting {
    id: Id,
    title: String,
    proposed: Attribution,
    /// How many days it has waited.
    days: i64,
}

impl Scope {
    pub fn read(options: &Options, session: &mut Session) -> Result<Self> {
        let store = session.store()?;
        let (canon, now) = (session.load(&store)?, today(&store)?);
        let queue = store.queue(&canon)?;
        queue.unreadable.iter().for_each(|error| session.ui.warn(error.to_string()));
        let today = coming_day("--date", options.date.as_deref(), now)?.unwrap_or(now);
        let since = day("--since", options.since.as_deref(), today)?;
        if let Some(since) = since.filter(|&since| since > today) {
            return Err(Failure::new(
                format!("--since {since} is after {today}"),
                format!("write a day that has passed, as {today}"),
            ));
        }
        let people = canon.records(|kind, status| kind == Kind::Person && status.binds());
        let (queue, filter) = (queue.proposals, Filter::default());
        let mut scope = Self { store, today, canon, queue, people, since, person: None, filter };
        if let Some(typed) = &options.person {
            let known = scope.known(typed).map(|person| person.content.names().map(String::from).collect::<Vec<_>>());
            if known.is_none() && !scope.people.is_empty() {
                session
                    .ui
                    .warn(format!("\"{typed}\" is not one person in people.md; `canon person list` shows who is"));
            }
            scope.filter.people = known.into_iter().flatten().chain([typed.clone()]).collect();
            scope.person = scope.filter.people.first().cloned();
        }
        Ok(scope)
    }

    fn language(&self) -> Language {
        self.store.config().language
    }

    fn known(&self, name: &str) -> Option<&Record> {
        canon_log::person_named(&self.people, name)
    }

    /// The records that concern the person, or everyone.
    fn records(&self, wanted: impl Fn(Kind, Status) -> bool) -> Vec<Record> {
        let mut records = self.canon.records(wanted);
        records.retain(|record| self.filter.allows(record));
        records
    }

    /// The day in the store's time zone on which something was done, wherever it was done.
    fn day_of(&self, act: &Attribution) -> NaiveDate {
        in_zone(&self.store, act.at).unwrap_or(act.at).date_naive()
    }

    /// The proposals that the person made or is named in, the longest waiting first.
    fn waiting(&self, wanted: impl Fn(&Proposal) -> bool) -> Vec<Waiting> {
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
            proposed: proposal.proposed.clone(),
            days: (self.today - self.day_of(&proposal.proposed)).num_days().max(0),
        };
        let mut waiting: Vec<_> =
            self.queue.iter().filter(|each| wanted(each)).filter(concerns_them).map(describe).collect();
        waiting.sort_by_key(|each| each.proposed.at);
        waiting
    }
}
