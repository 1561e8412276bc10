//! The flags that narrow `query` and `log`.

use canon_log::{Filter, Kind, Question, Status, Store};
use chrono::NaiveDate;

use crate::commands::one_of;
use crate::failure::Result;
use crate::session::{day, today};

#[derive(clap::Args)]
#[command(next_help_heading = "Filters")]
pub struct Filters {
    /// Answer as the canon stood on this day
    #[arg(long, value_name = "DATE")]
    as_of: Option<String>,
    /// Only records of this kind
    #[arg(long, value_parser = one_of(Kind::ALL, Kind::word))]
    kind: Vec<Kind>,
    /// Only records with this status
    #[arg(long, value_parser = one_of(Status::ALL, Status::word))]
    status: Vec<Status>,
    /// Only what this person decided, said or owns
    #[arg(long, value_name = "NAME")]
    person: Option<String>,
    /// Only records from this day on
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Only records up to this day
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
    let mut question = Question::new(&name);
    question.filter.kinds = vec![Kind::Person];
    let people = store.query(&question)?.results.into_iter().filter(|hit| hit.matched.exact);
    let names = people.flat_map(|hit| hit.record.content.names().map(String::from).collect::<Vec<_>>());
    Ok(names.chain([name]).collect())
}
