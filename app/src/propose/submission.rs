//! Proposals as JSON, from a script or an agent.

use canon_log::{Attribution, Canon, Change, Kind, Proposal, Source, Status, key};
use canon_text::msg;
use chrono::NaiveDate;

use super::fields::{Fields, id_of, whole_ids};
use crate::workspace::days;
use crate::workspace::failure::{Failure, Result};

/// What `canon propose` reads: one item, or `items` (a proposal each), or `changes` (one proposal for them all).
#[derive(Default, serde::Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Submission {
    /// decision (the default), task, term or person.
    kind: Option<Kind>,
    /// The decision or the task in a sentence that stands alone, or the name of the term or the person.
    #[serde(alias = "title", alias = "name")]
    text: Option<String>,
    /// What a decision is about, in a few words.
    topic: Option<String>,
    /// The reason. Leave it out if nobody gave one.
    why: Option<String>,
    /// Alternatives that were turned down.
    rejected: Vec<String>,
    /// Phrases that drafts must no longer use.
    rules_out: Vec<String>,
    /// Patterns for the files that a decision governs, as in a `.gitignore`.
    paths: Vec<String>,
    /// Whether a decision is always in an agent's context.
    pinned: Option<bool>,
    decided_by: Vec<String>,
    date: Option<String>,
    review_by: Option<String>,
    /// Ids of the records that it replaces. A task keeps whatever is not given anew.
    supersedes: Vec<String>,
    owner: Option<String>,
    due: Option<String>,
    /// done or cancelled, for a task that supersedes an open one.
    status: Option<Status>,
    /// The id of the decision that a task came from.
    decision: Option<String>,
    definition: Option<String>,
    role: Option<String>,
    aliases: Vec<String>,
    avoid: Vec<String>,
    misheard: Vec<String>,
    /// The words behind it. canon checks them against the file.
    source: Option<Source>,
    why_source: Option<Source>,
    /// Where it came from, when there is no file to quote.
    source_note: Option<String>,
    /// What the proposal rests on.
    grounds: Option<String>,
    /// What the proposer is unsure of.
    hesitation: Option<String>,
    items: Vec<Submission>,
    changes: Vec<Submission>,
}

impl Submission {
    pub fn parse(name: &str, json: &str) -> Result<Self> {
        let parsed = match json.trim_start().starts_with('[') {
            true => serde_json::from_str(json).map(|items| Self { items, ..Self::default() }),
            false => serde_json::from_str(json),
        };
        parsed.map_err(|error: serde_json::Error| {
            let problem = msg!("propose-bad-json", name, line = error.line(), cause = error.to_string());
            Failure::new(problem, msg!("propose-bad-json-hint"))
        })
    }

    /// One submission for each proposal.
    pub fn split(mut self) -> Result<Vec<Self>> {
        let (listed, grouped) = (!self.items.is_empty(), !self.changes.is_empty());
        let nested = self.items.iter().any(|item| !item.items.is_empty())
            || self.changes.iter().any(|change| !change.items.is_empty() || !change.changes.is_empty());
        if usize::from(listed) + usize::from(grouped) + usize::from(self.text.is_some()) > 1 || nested {
            return Err(Failure::new(msg!("propose-mixed"), msg!("propose-mixed-hint")));
        }
        for item in &mut self.items {
            item.grounds = item.grounds.take().or(self.grounds.clone());
            item.hesitation = item.hesitation.take().or(self.hesitation.clone());
        }
        Ok(if listed { self.items } else { vec![self] })
    }

    fn parts(&self) -> &[Self] {
        if self.changes.is_empty() { std::slice::from_ref(self) } else { &self.changes }
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.parts().iter().flat_map(|part| part.source.iter().chain(&part.why_source))
    }

    pub fn proposal(&self, canon: &Canon, proposer: &Attribution) -> Result<Proposal> {
        let changes = self.parts().iter().map(|part| part.change(canon, proposer.at.date_naive()));
        let mut proposal = Proposal::new(proposer.clone(), changes.collect::<Result<_>>()?);
        let all = || std::iter::once(self).chain(&self.changes);
        proposal.grounds = all().filter_map(|part| part.grounds.clone()).reduce(|one, other| format!("{one}\n{other}"));
        proposal.hesitations = all().filter_map(|part| part.hesitation.clone()).collect();
        Ok(proposal)
    }

    fn change(&self, canon: &Canon, today: NaiveDate) -> Result<Change> {
        let kind = self.kind.unwrap_or(Kind::Decision);
        if !kind.is_fact() {
            return Err(Failure::new(msg!("propose-not-this-way", kind), msg!("propose-not-this-way-hint")));
        }
        let date = days::past("date", self.date.as_deref(), today)?.unwrap_or(today);
        let mut change = match (kind, &self.supersedes[..]) {
            (Kind::Task, [earlier]) => canon.revision(&id_of(canon, earlier, kind)?, date)?,
            _ => Change::new(kind, "", date).set_supersedes(whole_ids(canon, &self.supersedes)?).clone(),
        };
        let fields = Fields {
            text: self.text.clone(),
            topic: self.topic.clone(),
            why: self.why.clone(),
            rejected: self.rejected.clone(),
            rules_out: self.rules_out.clone(),
            paths: self.paths.clone(),
            pinned: self.pinned,
            by: self.decided_by.clone(),
            review_by: self.review_by.clone(),
            owner: self.owner.clone(),
            due: self.due.clone(),
            decision: self.decision.clone(),
            definition: self.definition.clone(),
            role: self.role.clone(),
            alias: self.aliases.clone(),
            avoid: self.avoid.clone(),
            misheard: self.misheard.clone(),
        };
        fields.apply(change.set_status(self.status.filter(|status| !status.binds())), canon, today)?;
        match &self.source {
            Some(source) => change.set_source(source).set("source-note", &self.source_note),
            None => change.add(key::SOURCE, &self.source_note),
        };
        self.why_source.iter().for_each(|source| _ = change.set_why_source(source));
        Ok(change)
    }
}
