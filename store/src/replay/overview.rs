//! The canon in brief, for readers who need the top of each list and cannot wait for a replay.

use std::cmp::Reverse;

use canon_text::fold::cut;
use chrono::NaiveDate;
use rayon::prelude::*;

use super::canon::Canon;
use super::state::NodeIx;
use crate::model::{Id, Kind, Record, Status, key};

const LONGEST_TITLE: usize = 240;
const LONGEST_DETAIL: usize = 140;

/// One record in a line's worth of words.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Brief {
    /// Its id.
    pub id: Id,
    /// Where it stands.
    pub status: Status,
    /// Its topic, or nothing.
    pub topic: String,
    /// Its title, cut short if it is very long.
    pub title: String,
    /// Its title alone, where `title` goes on with an imported record's outcome.
    pub subject: Option<String>,
    /// The start of its reason, its definition, its role or its owner; for an edited record, what was edited.
    pub detail: String,
    /// The day a task is due, or a scheduled decision starts.
    pub due: Option<NaiveDate>,
    /// In a list of changes, the day on which the change was approved.
    pub changed: Option<NaiveDate>,
    /// The records that replace it or contest it, or that a scheduled decision will replace.
    pub others: Vec<Id>,
}

impl Brief {
    /// A record in brief.
    pub fn of(record: &Record) -> Self {
        let content = &record.content;
        let own_side = record.sides.first().map(|own| own.holds().to_string());
        let detail = match record.kind {
            Kind::Task if own_side.is_some() => &own_side,
            Kind::Task => &content.owner,
            Kind::Term => &content.definition,
            Kind::Person => &content.role,
            _ => &content.why,
        };
        let is_scheduled = record.status == Status::Scheduled;
        let later = if is_scheduled { &record.supersedes } else { &record.superseded_by };
        let also = content.outcome.iter().map(|outcome| format!(" — {outcome}"));
        let aliases = (!content.aliases.is_empty()).then(|| format!(" (also {})", content.aliases.join(", ")));
        let avoid = (!content.avoid.is_empty()).then(|| format!(" (not {})", content.avoid.join(", ")));
        let partly =
            content.partly_superseded().map(|words| format!(" (PARTLY SUPERSEDED: {})", cut(&words, LONGEST_DETAIL)));
        Self {
            id: record.id.clone(),
            status: record.status,
            topic: content.topic.clone().unwrap_or_default(),
            title: cut(
                &also.chain(aliases).chain(avoid).fold(content.title.clone(), |all, part| all + &part),
                LONGEST_TITLE,
            ) + partly.as_deref().unwrap_or_default(),
            subject: (content.outcome.as_ref())
                .map(|_| cut(&content.title, LONGEST_TITLE) + partly.as_deref().unwrap_or_default()),
            detail: cut(detail.as_deref().unwrap_or_default(), LONGEST_DETAIL),
            due: content.due.filter(|_| own_side.is_none()).or(is_scheduled.then_some(record.date)),
            changed: None,
            others: later.iter().chain(&record.contested_with).cloned().collect(),
        }
    }
}

/// The first of a list, and its length.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Top<T> {
    /// The first, in the list's order.
    pub first: Vec<T>,
    /// How many there are in all.
    pub total: usize,
}

/// The top of each list that an agent needs.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Overview {
    /// Changes whenever a record is added or its status changes.
    pub fingerprint: String,
    /// Contested records, newest first.
    pub contested: Top<Brief>,
    /// Valid decisions, newest first.
    pub decisions: Top<Brief>,
    /// Those of them that are pinned.
    pub pinned: Top<Brief>,
    /// Decisions whose day has not come, the furthest first.
    pub scheduled: Top<Brief>,
    /// Open tasks, the soonest due first.
    pub tasks: Top<Brief>,
    /// Terms, newest first.
    pub terms: Top<Brief>,
    /// People, newest first.
    pub people: Top<Brief>,
    /// Rejected proposals, the latest first.
    pub rejections: Top<Brief>,
    /// Records in force that a reviewer edited, the latest first.
    pub edits: Top<Brief>,
    /// Records that stopped holding, the latest change first.
    pub ended: Top<Brief>,
    /// Records in force, by when they were approved or corrected, the latest first.
    pub added: Top<Brief>,
    /// Topics with their numbers of valid decisions, the largest and then the latest first.
    pub topics: Top<(String, usize)>,
    /// What is amiss in the logs.
    pub warnings: Vec<String>,
}

impl Canon {
    /// The overview, with up to `most` of each list.
    pub fn overview(&self, most: usize) -> Overview {
        let top = |nodes: Vec<NodeIx>, amend: &dyn Fn(NodeIx, &Record, &mut Brief)| {
            let brief = |&node: &NodeIx| {
                let record = self.record(node);
                let mut brief = Brief::of(&record);
                amend(node, &record, &mut brief);
                brief
            };
            Top { first: nodes.iter().take(most).map(brief).collect(), total: nodes.len() }
        };
        let plain = |nodes| top(nodes, &|_, _, _| {});
        let all = 0..self.state.nodes.len();
        let approved: Vec<_> =
            all.clone().into_par_iter().map(|node| self.approvals(node).first().map(|first| first.at)).collect();
        let changed = |node: NodeIx| {
            let held = &self.state.nodes[node];
            held.ties().successors.iter().chain([&held.wording]).filter_map(|&event| approved[event]).max()
        };
        let newest = |wanted: &dyn Fn(Kind, Status) -> bool| {
            let mut nodes: Vec<NodeIx> = self.nodes(wanted).collect();
            nodes.sort_by_cached_key(|&node| Reverse((self.date(node), approved[node], node)));
            nodes
        };
        let latest = |wanted: &dyn Fn(Kind, Status) -> bool| {
            let mut nodes = newest(wanted);
            nodes.sort_by_cached_key(|&node| Reverse(changed(node)));
            nodes
        };
        let dated = |node, _: &Record, brief: &mut Brief| brief.changed = changed(node).map(|at| at.date_naive());
        let in_force = |wanted: Kind| newest(&|kind, status| kind == wanted && status.binds());

        let mut tasks = in_force(Kind::Task);
        tasks.sort_by_cached_key(|&node| self.text(node).get(key::DUE).map_or("9999".into(), String::from));
        let added = latest(&|kind, status| kind.is_fact() && status.binds());
        let was_edited = |node: &&NodeIx| {
            memchr::memmem::find(self.logs.bytes(self.state.entry(&self.logs, **node)), b"\n- edited:").is_some()
        };
        let edits = top(added.iter().filter(was_edited).copied().collect(), &|node, _, brief| {
            brief.detail = cut(&self.own_text(node).all(key::EDITED).collect::<Vec<_>>().join("; "), LONGEST_TITLE);
        });
        let decisions = in_force(Kind::Decision);
        let is_pinned = |node: &&NodeIx| {
            let wording = self.state.entry(&self.logs, self.state.nodes[**node].wording);
            memchr::memmem::find(self.logs.bytes(wording), key::PINNED.as_bytes()).is_some()
                && self.record(**node).content.pinned
        };
        let is_over =
            |status| matches!(status, Status::Superseded | Status::Retracted | Status::Done | Status::Cancelled);
        let mut topics = self.topics();
        topics.retain(|topic| topic.valid > 0);
        topics.sort_by_key(|topic| Reverse((topic.valid, topic.latest)));
        let states: Vec<u8> =
            all.flat_map(|node| self.id(node).as_str().bytes().chain(self.status(node).word().bytes())).collect();
        Overview {
            fingerprint: blake3::hash(&states).to_hex()[..16].into(),
            contested: plain(newest(&|kind, status| kind.is_fact() && status == Status::Contested)),
            pinned: plain(decisions.iter().filter(is_pinned).copied().collect()),
            decisions: plain(decisions),
            scheduled: plain(newest(&|_, status| status == Status::Scheduled)),
            tasks: plain(tasks),
            terms: plain(in_force(Kind::Term)),
            people: plain(in_force(Kind::Person)),
            rejections: plain(latest(&|kind, status| kind == Kind::Rejection && status == Status::Recorded)),
            edits,
            // An earlier version of a task has not ended: the task goes on in its next one.
            ended: top(
                latest(&|kind, status| {
                    kind.is_fact() && is_over(status) && (kind, status) != (Kind::Task, Status::Superseded)
                }),
                &dated,
            ),
            added: top(added, &dated),
            topics: Top {
                total: topics.len(),
                first: topics.into_iter().take(most.saturating_mul(3)).map(|topic| (topic.name, topic.valid)).collect(),
            },
            warnings: self.warnings(),
        }
    }
}
