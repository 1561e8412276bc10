//! The records, their ties and their statuses.

use std::collections::BTreeMap;
use std::ops::Range;

use blake3::Hash;
use chrono::NaiveDate;
use rayon::prelude::*;

use crate::format::logs::Logs;
use crate::format::scan::{Entry, Flaw, PARALLEL_FROM};
use crate::format::seal::{Envelope, Link};
use crate::model::{Id, Kind, Log, Relation, Status};

/// The position of a record in [`State::nodes`].
pub(crate) type NodeIx = usize;

/// The day for which the records are replayed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Day {
    /// Every record counts. The files are drawn so, as they must not change by themselves.
    #[default]
    Any,
    /// A decision for a later day is shown, and has no effect yet.
    Today(NaiveDate),
    /// Later records are left out.
    AsOf(NaiveDate),
}

/// One record: an id with one envelope, however many copies of it the logs hold.
#[derive(Debug)]
pub(crate) struct Node {
    pub id: Id,
    /// Its copies in [`State::order`], the best one first.
    copies: Range<usize>,
    pub kind: Kind,
    pub status: Status,
    /// The record whose text it shows: itself, or its latest correction.
    pub wording: NodeIx,
    /// Whether it was decided after the day asked about.
    pub future: bool,
    ties: Option<Box<Ties>>,
}

/// Most records have none of these, so they are kept out of line.
#[derive(Debug, Default)]
pub(crate) struct Ties {
    /// The records that it supersedes or retracts.
    pub replaces: Vec<NodeIx>,
    /// The records that supersede or retract it.
    pub successors: Vec<NodeIx>,
    /// The decisions that will supersede it, on their day.
    pub upcoming: Vec<NodeIx>,
    /// The corrections that name it.
    pub corrected_by: Vec<NodeIx>,
    /// For a correction, the record whose wording it fixes.
    pub subject: Option<NodeIx>,
    /// What a record must name along with it: those it is contested with, or its twins.
    pub rivals: Vec<NodeIx>,
    /// The identical record, approved separately, that stands for both.
    pub twin: Option<NodeIx>,
    pub redacted_by: Option<NodeIx>,
}

static NO_TIES: Ties = Ties {
    replaces: Vec::new(),
    successors: Vec::new(),
    upcoming: Vec::new(),
    corrected_by: Vec::new(),
    subject: None,
    rivals: Vec::new(),
    twin: None,
    redacted_by: None,
};

impl Node {
    pub fn ties(&self) -> &Ties {
        self.ties.as_deref().unwrap_or(&NO_TIES)
    }

    pub(super) fn ties_mut(&mut self) -> &mut Ties {
        self.ties.get_or_insert_default()
    }
}

#[derive(Debug, Default)]
pub(crate) struct State {
    /// Indices of the entries that have an id, by id.
    order: Vec<usize>,
    /// By id.
    pub nodes: Vec<Node>,
    /// From a topic's former name to its present one.
    pub renamed: BTreeMap<String, String>,
}

impl State {
    /// What the records' own links make of them, before any is compared with another.
    pub(super) fn linked(logs: &Logs, day: Day) -> Self {
        let mut state = Self::gather(logs);
        let counted = state.mark_future(logs, day);
        state.tie(logs, &counted);
        for node in 0..state.nodes.len() {
            state.nodes[node].status = match state.own_status(logs, node) {
                Status::Valid if matches!(day, Day::Today(_)) && state.nodes[node].future => Status::Scheduled,
                status => status,
            };
            state.nodes[node].future &= matches!(day, Day::AsOf(_));
        }
        state.apply_corrections();
        state
    }

    fn gather(logs: &Logs) -> Self {
        let rank = |index: usize| {
            let entry = &logs.entries[index];
            let digest = entry.sealed.as_ref().map(|(_, digest)| digest.as_bytes());
            (digest.is_none(), digest, entry.flaw, logs.bytes(entry))
        };
        let mut sorted: Vec<(Id, usize)> =
            logs.entries.iter().enumerate().filter_map(|(index, entry)| Some((entry.id.clone()?, index))).collect();
        let order = |a: &(Id, usize), b: &(Id, usize)| a.0.cmp(&b.0).then_with(|| rank(a.1).cmp(&rank(b.1)));
        if sorted.len() < PARALLEL_FROM {
            sorted.sort_unstable_by(order)
        } else {
            sorted.par_sort_unstable_by(order)
        }

        let mut state = Self { order: sorted.iter().map(|(_, index)| *index).collect(), ..Self::default() };
        state.nodes.reserve(sorted.len());
        let mut previous: Option<Hash> = None;
        for (at, (id, index)) in sorted.into_iter().enumerate() {
            let sealed = logs.entries[index].sealed.as_ref();
            let digest = sealed.map(|(_, digest)| *digest);
            match state.nodes.last_mut() {
                Some(last) if last.id == id && (digest.is_none() || digest == previous) => last.copies.end += 1,
                _ => {
                    let kind = sealed.map_or_else(|| Log::of(&id).usual_kind(), |s| s.0.kind);
                    let (wording, status) = (state.nodes.len(), Status::Altered);
                    state.nodes.push(Node { id, copies: at..at + 1, kind, status, wording, future: false, ties: None });
                    previous = digest;
                }
            }
        }
        state
    }

    /// Every copy of a record in the logs, the best one first.
    pub fn copies<'a>(&'a self, logs: &'a Logs, node: NodeIx) -> impl Iterator<Item = &'a Entry> {
        self.order[self.nodes[node].copies.clone()].iter().map(|&index| &logs.entries[index])
    }

    pub fn entry<'a>(&self, logs: &'a Logs, node: NodeIx) -> &'a Entry {
        &logs.entries[self.order[self.nodes[node].copies.start]]
    }

    pub fn envelope<'a>(&self, logs: &'a Logs, node: NodeIx) -> Option<&'a Envelope> {
        self.entry(logs, node).sealed.as_ref().map(|(envelope, _)| envelope)
    }

    pub fn digest(&self, logs: &Logs, node: NodeIx) -> Option<Hash> {
        self.entry(logs, node).sealed.as_ref().map(|(_, digest)| *digest)
    }

    pub fn date(&self, logs: &Logs, node: NodeIx) -> NaiveDate {
        self.envelope(logs, node).map_or_else(|| self.nodes[node].id.date(), |envelope| envelope.date)
    }

    /// The records with this id: more than one only if it was approved with two different contents.
    pub fn with_id(&self, id: &Id) -> Range<NodeIx> {
        let start = self.nodes.partition_point(|node| node.id < *id);
        start..start + self.nodes[start..].iter().take_while(|node| node.id == *id).count()
    }

    /// The record that a link pins. Failing that, any with its id: tampering with a target must not revive it.
    pub fn targets(&self, logs: &Logs, link: &Link) -> Range<NodeIx> {
        let named = self.with_id(&link.target);
        named.clone().find(|&node| self.digest(logs, node) == Some(link.pin)).map_or(named, |node| node..node + 1)
    }

    fn links<'a>(&self, logs: &'a Logs, node: NodeIx) -> &'a [Link] {
        self.envelope(logs, node).filter(|envelope| envelope.took_effect()).map_or(&[], |envelope| &envelope.links)
    }

    /// Returns which records' links count on that day.
    fn mark_future(&mut self, logs: &Logs, asked: Day) -> Vec<bool> {
        let mut counted = vec![true; self.nodes.len()];
        let (Day::Today(day) | Day::AsOf(day)) = asked else { return counted };
        let mut present = Vec::new();
        for (node, counts) in counted.iter_mut().enumerate() {
            // Fixes of wording and of names are not changes of mind, so they apply to the past too.
            let dated = self.nodes[node].kind.is_fact() || self.nodes[node].kind == Kind::Retraction;
            let waits = matches!(asked, Day::AsOf(_)) || self.nodes[node].kind == Kind::Decision;
            self.nodes[node].future = dated && waits && self.date(logs, node) > day;
            *counts = !self.nodes[node].future;
            if dated && *counts {
                present.push(node);
            }
        }
        // A chain holds even where a record in its middle bears a later date than its end.
        while let Some(node) = present.pop() {
            for target in self.links(logs, node).iter().flat_map(|link| self.targets(logs, link)) {
                if !std::mem::replace(&mut counted[target], true) {
                    present.push(target);
                }
            }
        }
        counted
    }

    fn tie(&mut self, logs: &Logs, counted: &[bool]) {
        for (node, &counts) in counted.iter().enumerate() {
            for link in self.links(logs, node) {
                for target in self.targets(logs, link).filter(|&target| target != node) {
                    match link.relation {
                        Relation::Supersedes | Relation::Retracts => {
                            self.nodes[node].ties_mut().replaces.push(target);
                            let ties = self.nodes[target].ties_mut();
                            if counts { &mut ties.successors } else { &mut ties.upcoming }.push(node);
                        }
                        Relation::Corrects => self.nodes[target].ties_mut().corrected_by.push(node),
                        Relation::Redacts => self.nodes[target].ties_mut().redacted_by = Some(node),
                    }
                }
            }
        }
    }

    fn own_status(&self, logs: &Logs, index: NodeIx) -> Status {
        let (node, entry) = (&self.nodes[index], self.entry(logs, index));
        let successors = &node.ties().successors;
        if node.ties().redacted_by.is_some() {
            Status::Redacted
        } else if entry.flaw.is_some() {
            Status::Altered
        } else if successors.iter().any(|&next| self.nodes[next].kind != Kind::Retraction) {
            Status::Superseded
        } else if !successors.is_empty() {
            Status::Retracted
        } else if let Some(sealed) = self.envelope(logs, index).and_then(|envelope| envelope.status) {
            sealed
        } else {
            match node.kind {
                Kind::Task => Status::Open,
                Kind::Decision | Kind::Term | Kind::Person | Kind::Policy => Status::Valid,
                _ => Status::Recorded,
            }
        }
    }

    fn apply_corrections(&mut self) {
        for subject in 0..self.nodes.len() {
            if self.nodes[subject].kind == Kind::Correction || self.nodes[subject].ties().corrected_by.is_empty() {
                continue;
            }
            let mut latest = self.reach(subject, |ties| &ties.corrected_by);
            let redaction = self.nodes[subject].ties().redacted_by;
            for &correction in &latest[1..] {
                // One that an old branch brings is a copy of the text that was removed.
                if redaction.is_some() && self.nodes[correction].ties().redacted_by.is_none() {
                    self.nodes[correction].ties_mut().redacted_by = redaction;
                    self.nodes[correction].status = Status::Redacted;
                }
                self.nodes[correction].ties_mut().subject = Some(subject);
            }
            latest.retain(|&correction| self.nodes[correction].ties().corrected_by.is_empty());
            let Some(&wording) = latest.iter().min() else { continue };
            let unreadable = Some(self.nodes[wording].status).filter(|&status| status != Status::Recorded);
            let node = &mut self.nodes[subject];
            node.wording = wording;
            if let Some(status @ (Status::Altered | Status::Redacted)) = unreadable {
                node.status = status;
            } else if latest.len() > 1 && node.status.binds() {
                node.status = Status::Contested;
                node.ties_mut().rivals = latest;
            }
        }
    }

    /// `from`, then all that `step` leads to, nearest first.
    pub fn reach(&self, from: NodeIx, step: impl Fn(&Ties) -> &Vec<NodeIx>) -> Vec<NodeIx> {
        let mut found = vec![from];
        let mut seen = foldhash::HashSet::default();
        let mut at = 0;
        while let Some(&node) = found.get(at) {
            found.extend(step(self.nodes[node].ties()).iter().filter(|&&next| next != from && seen.insert(next)));
            at += 1;
        }
        found
    }

    /// The ends of the chains that start at `from`, which is one itself if nothing replaces it.
    pub fn ends(&self, from: NodeIx) -> Vec<NodeIx> {
        let mut ends = self.reach(from, |ties| &ties.successors);
        ends.retain(|&node| self.nodes[node].ties().successors.is_empty());
        ends.sort_unstable();
        ends
    }

    /// Why a copy is not to be trusted. A blank that a redaction accounts for is no flaw.
    pub fn flaw(&self, node: NodeIx, copy: &Entry) -> Option<Flaw> {
        copy.flaw.filter(|&flaw| flaw != Flaw::Blanked || self.nodes[node].status != Status::Redacted)
    }
}
