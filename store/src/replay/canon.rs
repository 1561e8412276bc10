//! The canon as replay leaves it, for reading.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rayon::prelude::*;

use super::state::{Day, NodeIx, State};
use super::steps::replay;
use crate::format::logs::Logs;
use crate::model::key::{self, APPROVED};
use crate::model::{
    Attribution, Content, Id, Kind, Record, Relation, Result, Side, Sought, Source, Status, Text, only_match,
    plain_number, slug,
};

/// Every record of a store, with its status, at one moment.
#[derive(Debug)]
pub struct Canon {
    pub(crate) logs: Logs,
    pub(crate) state: State,
}

/// A topic, and how its decisions stand.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Topic {
    /// Its present name.
    pub name: String,
    /// Its former names, which still find it.
    pub aliases: Vec<String>,
    /// How many of its decisions are valid.
    pub valid: usize,
    /// How many decisions it has in all.
    pub decisions: usize,
    /// The day of its latest decision.
    pub latest: NaiveDate,
}

impl Canon {
    pub(crate) fn replay(logs: Logs) -> Self {
        Self { state: replay(&logs, Day::Any), logs }
    }

    /// The canon as it stood on `day`. Later corrections and renames still apply, as they reverse nothing.
    #[must_use]
    pub fn as_of(mut self, day: NaiveDate) -> Self {
        self.state = replay(&self.logs, Day::AsOf(day));
        self
    }

    /// The canon on the day `today`: a decision for a later day is `scheduled`, and what it replaces still holds.
    #[must_use]
    pub(crate) fn on(mut self, today: Option<NaiveDate>) -> Self {
        let has_later =
            |today: &NaiveDate| self.nodes(|kind, _| kind == Kind::Decision).any(|node| self.date(node) > *today);
        if let Some(today) = today.filter(has_later) {
            self.state = replay(&self.logs, Day::Today(today));
        }
        self
    }

    /// The records for which `wanted` holds, oldest first.
    pub fn records(&self, wanted: impl Fn(Kind, Status) -> bool) -> Vec<Record> {
        let mut records: Vec<Record> = self.nodes(wanted).map(|node| self.record(node)).collect();
        records.sort_by_cached_key(|record| (record.date, record.approved.as_ref().map(|first| first.at)));
        records
    }

    /// The records for which `wanted` holds, each in the wording that was approved, without later corrections.
    pub fn records_as_approved(&self, wanted: impl Fn(Kind, Status) -> bool) -> Vec<Record> {
        let as_approved = |node: NodeIx| match self.record(node) {
            record if record.corrected_by.is_none() || record.approved.is_none() => record,
            record => Record { content: Content::read(self.own_text(node)), ..record },
        };
        self.nodes(wanted).map(as_approved).collect()
    }

    /// The facts and corrections that may hold a whole text, as imported ones do, oldest first. No others are read.
    #[doc(hidden)]
    pub fn records_with_body(&self) -> Vec<Record> {
        let finder = memchr::memmem::Finder::new("body:");
        let has_one = |node: &NodeIx| finder.find(self.logs.bytes(self.state.entry(&self.logs, *node))).is_some();
        let nodes: Vec<NodeIx> = self.nodes(|kind, _| kind.is_fact() || kind == Kind::Correction).collect();
        let mut records: Vec<Record> = nodes.into_par_iter().filter(has_one).map(|node| self.record(node)).collect();
        records.sort_by_cached_key(|record| (record.date, record.approved.as_ref().map(|first| first.at)));
        records
    }

    /// Each quote in an intact record, with that record's id.
    pub fn quotes(&self) -> Vec<(Id, Source)> {
        let finder = memchr::memmem::Finder::new("quote:");
        let of = |node: NodeIx| {
            let entry = self.state.entry(&self.logs, node);
            let text =
                finder.find(self.logs.bytes(entry)).filter(|_| entry.flaw.is_none()).map(|_| self.own_text(node));
            let sources = text.into_iter().flat_map(|text| [Source::of(&text), Source::of_why(&text)]).flatten();
            sources.map(move |source| (self.id(node).clone(), source))
        };
        (0..self.state.nodes.len()).into_par_iter().flat_map_iter(of).collect()
    }

    /// How many records `wanted` holds for.
    pub fn count(&self, wanted: impl Fn(Kind, Status) -> bool) -> usize {
        self.nodes(wanted).count()
    }

    /// The record with `part` in its id, or else the imported one that had that number, such as `ADR-0012`.
    pub fn find(&self, part: &str) -> Result<Record> {
        self.find_node(part).map(|node| self.record(node))
    }

    /// The records that a proposal became, or its rejection. `part` is some part of the proposal's id.
    pub fn verdict(&self, part: &str) -> Vec<Record> {
        let from_it = |&node: &NodeIx| self.proposal(node).is_some_and(|proposal| proposal.has_part(part));
        self.nodes(|_, _| true).filter(from_it).map(|node| self.record(node)).collect()
    }

    /// What led to a record and what befell it, newest first: the records it replaced, and the events on them all.
    pub fn history(&self, id: &Id) -> Vec<Record> {
        self.state.with_id(id).next().map(|node| self.history_of(node)).unwrap_or_default()
    }

    /// The topics that have a decision, by name.
    pub fn topics(&self) -> Vec<Topic> {
        let mut topics: BTreeMap<String, Topic> = BTreeMap::new();
        for node in self.nodes(|kind, status| kind == Kind::Decision && status != Status::Altered) {
            let topic = topics.entry(self.topic(node)).or_default();
            topic.decisions += 1;
            topic.valid += usize::from(self.status(node).binds());
            topic.latest = topic.latest.max(self.date(node));
        }
        topics.remove("");
        for (former, present) in &self.state.renamed {
            topics.entry(present.clone()).and_modify(|topic| topic.aliases.push(former.clone()));
        }
        topics.into_iter().map(|(name, topic)| Topic { name, ..topic }).collect()
    }

    /// The present name of the topic that was typed as `name`.
    pub fn topic_named(&self, name: &str) -> String {
        self.renamed(&slug(name)).into()
    }

    pub(crate) fn renamed<'a>(&'a self, topic: &'a str) -> &'a str {
        self.state.renamed.get(topic).map_or(topic, String::as_str)
    }

    pub(crate) fn nodes(&self, wanted: impl Fn(Kind, Status) -> bool) -> impl Iterator<Item = NodeIx> {
        let nodes = self.state.nodes.iter().enumerate();
        nodes.filter(move |(_, node)| !node.future && wanted(node.kind, node.status)).map(|(index, _)| index)
    }

    pub(crate) fn find_node(&self, part: &str) -> Result<NodeIx> {
        if let Some(node) = Id::parse(part).and_then(|id| self.state.with_id(&id).next()) {
            return Ok(node);
        }
        let found = self.state.nodes.iter().enumerate().filter(|(_, node)| node.id.has_part(part));
        let found: Vec<_> = found.map(|(index, node)| (node.id.clone(), index)).collect();
        only_match(if found.is_empty() { self.numbered(part) } else { found }, part, Sought::Record)
    }

    /// The imported decisions that had a number such as `ADR-0012`, each in its latest import.
    fn numbered(&self, typed: &str) -> Vec<(Id, NodeIx)> {
        let is_number = typed.chars().take(2).all(char::is_alphabetic) && typed.ends_with(char::is_numeric);
        let wanted = plain_number(typed);
        let has_it = |&node: &NodeIx| self.text(node).get(key::NUMBER).is_some_and(|its| plain_number(its) == wanted);
        let all: Vec<NodeIx> = self.nodes(|kind, _| is_number && kind == Kind::Decision).filter(has_it).collect();
        let is_latest =
            |node: &&NodeIx| self.state.nodes[**node].ties().successors.iter().all(|next| !all.contains(next));
        all.iter().filter(is_latest).map(|&node| (self.id(node).clone(), node)).collect()
    }

    pub(crate) fn id(&self, node: NodeIx) -> &Id {
        &self.state.nodes[node].id
    }

    pub(crate) fn ids(&self, nodes: &[NodeIx]) -> Vec<Id> {
        let mut ids: Vec<Id> = nodes.iter().map(|&node| self.id(node).clone()).collect();
        ids.dedup();
        ids
    }

    pub(crate) fn kind(&self, node: NodeIx) -> Kind {
        self.state.nodes[node].kind
    }

    pub(crate) fn status(&self, node: NodeIx) -> Status {
        self.state.nodes[node].status
    }

    pub(crate) fn date(&self, node: NodeIx) -> NaiveDate {
        self.state.date(&self.logs, node)
    }

    pub(crate) fn proposal(&self, node: NodeIx) -> Option<&Id> {
        self.state.envelope(&self.logs, node).map(|envelope| &envelope.proposal)
    }

    /// The text of a record as it was sealed, without later corrections.
    pub(crate) fn own_text(&self, node: NodeIx) -> Text {
        self.logs.text(self.state.entry(&self.logs, node))
    }

    pub(crate) fn text(&self, node: NodeIx) -> Text {
        let mut text = self.own_text(self.state.nodes[node].wording);
        if self.kind(node) != Kind::Topic {
            text.topic = self.renamed(&text.topic).into();
        }
        text
    }

    pub(crate) fn topic(&self, node: NodeIx) -> String {
        let entry = self.state.entry(&self.logs, self.state.nodes[node].wording);
        self.logs.with_heading(entry, |topic, _| self.renamed(topic).into())
    }

    pub(crate) fn record(&self, index: NodeIx) -> Record {
        let node = &self.state.nodes[index];
        let ties = node.ties();
        let mut text = self.text(index);
        match node.status {
            Status::Altered => text.fields.clear(),
            Status::Redacted => text = Text::default(),
            _ => {}
        }
        let first_text = (node.wording != index && !text.fields.is_empty()).then(|| self.own_text(index));
        let proposed = first_text.as_ref().unwrap_or(&text).get(key::PROPOSED).and_then(Attribution::parse);
        let envelope = self.state.envelope(&self.logs, index);
        let links = envelope.filter(|sealed| sealed.took_effect()).map(|sealed| sealed.shown_links());
        let (supersedes, concerns): (Vec<_>, Vec<_>) =
            links.into_iter().flatten().partition(|(relation, _)| *relation == Relation::Supersedes);
        let (retractions, successors): (Vec<NodeIx>, Vec<NodeIx>) =
            ties.successors.iter().chain(&ties.twin).partition(|&&next| self.kind(next) == Kind::Retraction);
        let mut approvals = self.approvals(index).into_iter();
        Record {
            id: node.id.clone(),
            kind: node.kind,
            content: Content::read(text),
            status: node.status,
            date: self.date(index),
            supersedes: supersedes.into_iter().map(|(_, id)| id.clone()).collect(),
            superseded_by: self.ids(&successors),
            concerns: concerns.into_iter().map(|(_, id)| id.clone()).collect(),
            retracted_by: self.ids(&retractions),
            corrected_by: (node.wording != index).then(|| self.id(node.wording).clone()),
            earlier_title: self.earlier_title(index),
            notes_beside: node.kind == Kind::Correction && self.notes_beside(index),
            contested_with: if node.status == Status::Contested { self.ids(&ties.rivals) } else { Vec::new() },
            sides: self.sides(index),
            proposal: self.proposal(index).cloned(),
            proposed,
            approved: approvals.next(),
            also_approved: approvals.collect(),
        }
    }

    fn sides(&self, task: NodeIx) -> Vec<Side> {
        if (self.kind(task), self.status(task)) != (Kind::Task, Status::Contested) {
            return Vec::new();
        }
        let side = |&node: &NodeIx| {
            let sealed = self.state.envelope(&self.logs, node).and_then(|envelope| envelope.status);
            let status =
                if self.kind(node) == Kind::Retraction { Status::Retracted } else { sealed.unwrap_or(Status::Open) };
            let Content { title, owner, due, .. } = Content::read(self.text(node));
            let approved_by = self.approvals(node).into_iter().next().map(|first| first.by);
            Side { id: self.id(node).clone(), status, title, owner, due, approved_by }
        };
        let is_shown = |&&node: &&NodeIx| !matches!(self.status(node), Status::Altered | Status::Redacted);
        [&task].into_iter().chain(&self.state.nodes[task].ties().rivals).filter(is_shown).map(side).collect()
    }

    fn notes_beside(&self, correction: NodeIx) -> bool {
        let text = self.own_text(correction);
        text.all(crate::model::key::GROUNDS).any(|grounds| grounds == crate::model::key::BOTH_HOLD)
            && self.earlier_title(correction).as_ref() == Some(&text.title)
    }

    fn earlier_title(&self, correction: NodeIx) -> Option<String> {
        let link = self.state.envelope(&self.logs, correction)?.links.first()?;
        let earlier = self.state.targets(&self.logs, link).next().filter(|_| link.relation == Relation::Corrects)?;
        (!matches!(self.status(earlier), Status::Altered | Status::Redacted)).then(|| self.own_text(earlier).title)
    }

    /// The approvals in all intact copies, earliest first.
    pub(crate) fn approvals(&self, node: NodeIx) -> Vec<Attribution> {
        let mut approvals = Vec::new();
        if self.status(node) != Status::Altered {
            for copy in self.state.copies(&self.logs, node).filter(|copy| self.state.flaw(node, copy).is_none()) {
                self.logs.with_block(copy, |block| {
                    approvals.extend(block.values(APPROVED).filter_map(Attribution::parse));
                });
            }
        }
        approvals.sort();
        approvals.dedup();
        approvals
    }

    pub(crate) fn history_of(&self, node: NodeIx) -> Vec<Record> {
        let chain = self.state.reach(node, |ties| &ties.replaces);
        let mut past: Vec<NodeIx> = Vec::new();
        let mut topics = Vec::new();
        for &link in &chain {
            let ties = self.state.nodes[link].ties();
            past.extend(ties.successors.iter().filter(|&&next| self.kind(next) == Kind::Retraction));
            past.extend(ties.redacted_by);
            past.extend(self.state.reach(link, |ties| &ties.corrected_by).into_iter().rev());
            topics.push(self.own_text(link).topic);
        }
        topics.retain(|topic| self.state.renamed.contains_key(topic));
        if !topics.is_empty() {
            let moved = |&rename: &NodeIx| {
                self.own_text(rename).get(key::FROM).is_some_and(|from| topics.iter().any(|topic| topic == from))
            };
            past.extend(self.nodes(|kind, status| kind == Kind::Topic && status == Status::Recorded).filter(moved));
        }
        let mut seen = foldhash::HashSet::default();
        past.retain(|&other| other != node && seen.insert(other));
        past.sort_by_key(|&other| std::cmp::Reverse(self.date(other)));
        past.into_iter().map(|other| self.record(other)).collect()
    }
}
