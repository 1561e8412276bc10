//! The flags that narrow `query` and `log`.

use canon_log::{Filter, Kind, Question, Status, Store, person_named};
use chrono::NaiveDate;

use crate::commands::one_of;
use crate::failure::Result;
use crate::session::{day, today};

#[derive(clap::Args)]
#[command(next_help_heading = "help-heading-filters")]
pub struct Filters {
    #[arg(long, value_name = "DATE")]
    as_of: Option<String>,
    #[arg(long, value_parser = one_of(Kind::ALL, Kind::word))]
    kind: Vec<Kind>,
    #[arg(long, value_parser = one_of(Status::ALL, Status::word))]
    status: Vec<Status>,
    #[arg(long, value_name = "NAME")]
    person: Option<String>,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
}

impl Filters {
    /// The filter, and the day to answer as of.
    pub fn read(self, store: &Store) -> Result<(Filter, Option<NaiveDate>)> {
        let past = |flag, typed: Option<String>| match typed {
            Some(typed) => day(flag, Some(&typed), today(store)?),
            None => Ok(None),
        };
        let mut filter = Filter::default();
        (filter.kinds, filter.statuses) = (self.kind, self.status);
        (filter.since, filter.until) = (past("--since", self.since)?, past("--until", self.until)?);
        filter.people = self.person.map(|name| names_of(store, name)).transpose()?.unwrap_or_default();
        Ok((filter, past("--as-of", self.as_of)?))
    }
}

/// Every name that someone goes by.
pub fn names_of(store: &Store, name: String) -> Result<Vec<String>> {
    let people_like = |name: &str| {
        let mut question = Question::new(name);
        (question.limit, question.filter.kinds) = (50, vec![Kind::Person]);
        store.query(&question).map(|answer| answer.results.into_iter().map(|hit| hit.record).collect::<Vec<_>>())
    };
    let Some(person) = person_named(&people_like(&name)?, &name).cloned() else { return Ok(vec![name]) };
    let namesakes = people_like(&person.content.title)?;
    let mut names = person.content.short_names();
    names.retain(|short| person_named(&namesakes, short).is_some_and(|meant| meant.id == person.id));
    Ok(person.content.names().map(String::from).chain(names).chain([name]).collect())
}
