//! The fields of a record, as someone typed them.

use canon_log::{Canon, Change, Id, Kind, key};
use canon_text::msg;
use chrono::NaiveDate;

use crate::workspace::days;
use crate::workspace::failure::{Failure, Result};

/// Each replaces the field's values. An empty value removes the field.
#[derive(Default, PartialEq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fields {
    pub text: Option<String>,
    pub topic: Option<String>,
    pub why: Option<String>,
    pub rejected: Vec<String>,
    pub rules_out: Vec<String>,
    pub paths: Vec<String>,
    pub pinned: Option<bool>,
    pub by: Vec<String>,
    pub review_by: Option<String>,
    pub owner: Option<String>,
    pub due: Option<String>,
    pub decision: Option<String>,
    pub definition: Option<String>,
    pub role: Option<String>,
    pub alias: Vec<String>,
    pub avoid: Vec<String>,
    pub misheard: Vec<String>,
}

impl Fields {
    pub fn apply(&self, change: &mut Change, canon: &Canon, today: NaiveDate) -> Result<()> {
        let filled = |value: &&str| !value.trim().is_empty();
        let pinned = self.pinned.map(|is_pinned| if is_pinned { key::YES.into() } else { String::new() });
        let paths: Vec<String> = self.paths.iter().map(|path| path.replace('\\', "/")).collect();
        for (flag, given, letter, kind) in [
            ("--path", &self.paths.iter().max().cloned(), 'D', Kind::Decision),
            ("--pin", &pinned, 'D', Kind::Decision),
            ("--owner", &self.owner, 'T', Kind::Task),
            ("--due", &self.due, 'T', Kind::Task),
            ("--definition", &self.definition, 'G', Kind::Term),
            ("--role", &self.role, 'P', Kind::Person),
        ] {
            if given.as_deref().filter(filled).is_some() && !change.id().as_str().starts_with(letter) {
                return Err(Failure::new(msg!("propose-wrong-field", flag, kind), msg!("propose-wrong-field-hint")));
            }
        }
        self.text.iter().for_each(|text| _ = change.set_title(text));
        self.topic.iter().for_each(|topic| _ = change.set_topic(topic));
        for (key, typed) in [(key::REVIEW_BY, &self.review_by), (key::DUE, &self.due)] {
            if typed.is_some() {
                change.set(key, days::coming(format!("--{key}"), typed.as_deref().filter(filled), today)?);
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
            (key::GOVERNS, &paths),
            (key::PINNED, pinned.as_slice()),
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
        let problem = msg!("propose-wrong-kind", id = record.id, found = record.kind, kind);
        return Err(Failure::new(problem, msg!("propose-wrong-kind-hint", word = kind.word())));
    }
    Ok(record.id)
}

pub fn whole_ids(canon: &Canon, parts: &[String]) -> Result<Vec<Id>> {
    parts.iter().filter(|part| !part.is_empty()).map(|part| Ok(canon.find(part)?.id)).collect()
}
