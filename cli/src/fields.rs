//! The flags that set a record's fields, shared by the commands that change one.

use canon_log::{Canon, Change, Id, Kind, key};
use chrono::NaiveDate;

use crate::failure::{Failure, Result};
use crate::session::coming_day;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "help-heading-fields")]
pub struct Fields {
    #[arg(long, allow_hyphen_values = true)]
    pub text: Option<String>,
    #[arg(long)]
    pub topic: Option<String>,
    #[arg(long, allow_hyphen_values = true)]
    pub why: Option<String>,
    #[arg(long, value_name = "TEXT")]
    pub rejected: Vec<String>,
    #[arg(long, value_name = "PHRASE")]
    pub rules_out: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub by: Vec<String>,
    #[arg(long, value_name = "DATE")]
    pub review_by: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub owner: Option<String>,
    #[arg(long, value_name = "DATE")]
    pub due: Option<String>,
    #[arg(long, value_name = "ID")]
    pub decision: Option<String>,
    #[arg(long, value_name = "TEXT")]
    pub definition: Option<String>,
    #[arg(long)]
    pub role: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub alias: Vec<String>,
    #[arg(long, value_name = "SPELLING")]
    pub avoid: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub misheard: Vec<String>,
}

impl Fields {
    pub fn apply(&self, change: &mut Change, canon: &Canon, today: NaiveDate) -> Result<()> {
        let filled = |value: &&str| !value.trim().is_empty();
        for (flag, given, letter, kind) in [
            ("--owner", &self.owner, 'T', "a task"),
            ("--due", &self.due, 'T', "a task"),
            ("--definition", &self.definition, 'G', "a term"),
            ("--role", &self.role, 'P', "a person"),
        ] {
            if given.as_deref().filter(filled).is_some() && !change.id().as_str().starts_with(letter) {
                return Err(Failure::new(format!("{flag} is for {kind}"), "leave it out; --by names who decided"));
            }
        }
        self.text.iter().for_each(|text| _ = change.set_title(text));
        self.topic.iter().for_each(|topic| _ = change.set_topic(topic));
        for (key, typed) in [(key::REVIEW_BY, &self.review_by), (key::DUE, &self.due)] {
            if typed.is_some() {
                change.set(key, coming_day(&format!("--{key}"), typed.as_deref().filter(filled), today)?);
            }
        }
        if self.decision.is_some() {
            let part = self.decision.as_deref().filter(filled);
            change.set(key::DECISION, part.map(|part| id_of(canon, part, Kind::Decision)).transpose()?);
        }
        if let Some(owner) = &self.owner {
            change.set(key::OWNER, [full_name(canon, owner)]);
        }
        let deciders: Vec<String> = self.by.iter().map(|name| full_name(canon, name)).collect();
        let plain = [
            (key::WHY, self.why.as_slice()),
            (key::REJECTED, &self.rejected),
            (key::RULES_OUT, &self.rules_out),
            (key::DECIDED_BY, &deciders),
            (key::DEFINITION, self.definition.as_slice()),
            (key::ROLE, self.role.as_slice()),
            (key::ALIAS, &self.alias),
            (key::AVOID, &self.avoid),
            (key::MISHEARD, &self.misheard),
        ];
        for (key, values) in plain.into_iter().filter(|(_, values)| !values.is_empty()) {
            change.set(key, values);
        }
        Ok(())
    }
}

/// The name under which people.md lists someone, or else the name as typed.
pub fn full_name(canon: &Canon, typed: &str) -> String {
    let people = canon.records(|kind, status| kind == Kind::Person && status.binds());
    canon_log::person_named(&people, typed).map_or(typed, |person| &person.content.title).into()
}

/// The whole id of the record of this kind that has `part` in its id.
pub fn id_of(canon: &Canon, part: &str, kind: Kind) -> Result<Id> {
    let record = canon.find(part)?;
    if record.kind != kind {
        let hint = format!("take an id from `canon log --kind {kind}`");
        return Err(Failure::new(format!("{} is a {}, not a {kind}", record.id, record.kind), hint));
    }
    Ok(record.id)
}

pub fn whole_ids(canon: &Canon, parts: &[String]) -> Result<Vec<Id>> {
    parts.iter().filter(|part| !part.is_empty()).map(|part| Ok(canon.find(part)?.id)).collect()
}

/// Reads `LEFT=RIGHT`.
pub fn pair(typed: &str) -> std::result::Result<(String, String), &'static str> {
    let sides = typed.split_once('=').map(|(left, right)| (left.trim().to_string(), right.trim().to_string()));
    sides.filter(|(left, right)| !left.is_empty() && !right.is_empty()).ok_or("write two names with = between them")
}
