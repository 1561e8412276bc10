//! What narrows a question or a list.

use canon_log::{Content, Filter, Kind, Question, Record, Status, person_named};
use canon_text::fold::fold_name;
use chrono::NaiveDate;

use crate::workspace::days;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// As they were typed.
#[derive(Default)]
pub struct Filters {
    pub as_of: Option<String>,
    pub kinds: Vec<Kind>,
    pub statuses: Vec<Status>,
    pub person: Option<String>,
    pub since: Option<String>,
    pub until: Option<String>,
}

impl Filters {
    pub fn narrows(&self) -> bool {
        let typed = [&self.person, &self.since, &self.until];
        !(self.kinds.is_empty() && self.statuses.is_empty()) || typed.iter().any(|typed| typed.is_some())
    }

    /// The filter, and the day to answer as of.
    pub(super) fn read(self, workspace: &Workspace) -> Result<(Filter, Option<NaiveDate>)> {
        let past = |flag: &str, typed: Option<String>| match typed {
            Some(typed) => days::past(flag, Some(&typed), workspace.today()?),
            None => Ok(None),
        };
        let mut filter = Filter::default();
        (filter.kinds, filter.statuses) = (self.kinds, self.statuses);
        (filter.since, filter.until) = (past("--since", self.since)?, past("--until", self.until)?);
        filter.people = self.person.map(|name| names_of(workspace, name)).transpose()?.unwrap_or_default();
        Ok((filter, past("--as-of", self.as_of)?))
    }
}

/// Every name that someone goes by, the one in people.md first.
pub fn names_of(workspace: &Workspace, name: String) -> Result<Vec<String>> {
    let people_like = |name: &str| {
        let mut question = Question::new(name);
        (question.limit, question.filter.kinds) = (50, vec![Kind::Person]);
        question.by_meaning = false;
        let answer = workspace.store.query(&question);
        answer.map(|answer| answer.results.into_iter().map(|hit| hit.record).collect::<Vec<_>>())
    };
    let found = people_like(&name)?;
    let listed = person_named(&found, &name);
    let mut as_typed = Content::default();
    as_typed.title.clone_from(&name);
    let person = listed.map_or(&as_typed, |person| &person.content);
    let mut others = if listed.is_some() { people_like(&person.title)? } else { found.clone() };
    // Someone who is listed only as "Tom" may well be this Tom.
    let mut short = person.short_names();
    others.retain(|other| other.content.title != person.title && !short.contains(&fold_name(&other.content.title)));
    let bears = |other: &Record, name: &String| {
        other.content.short_names().contains(name) || other.content.names().any(|known| fold_name(known) == *name)
    };
    short.retain(|name| !others.iter().any(|other| bears(other, name)));
    Ok(person.names().map(String::from).chain(short).chain([name]).collect())
}
