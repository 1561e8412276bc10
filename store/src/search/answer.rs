//! From a question to the records that answer it now.

use std::io;

use canon_text::Message;
use canon_text::words::{Word, telling_words};
use chrono::NaiveDate;

use super::build::Exact;
use super::filter::Filter;
use super::fresh::{Progress, with_index};
use super::index::{Excerpt, Index};
use super::passage::{Reader, near_misses};
use super::{plan, rank};
use crate::disk::Folder;
use crate::model::{Id, Kind, Record, Result, Status, Typed, key, parse_date};
use crate::replay::{Canon, NodeIx};

/// A record must reach this share of the score that the question could reach, or nothing was decided on it.
const RELEVANT: f32 = 0.265;
/// How much of a score comes from the words standing in one paragraph.
const TOGETHER: f32 = 0.2;
/// How many matches past the limit are read, since their status and their text can still reorder them.
const SPARE: usize = 5;

/// What to ask.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// A topic, an id or plain words.
    pub text: String,
    /// The most results to give.
    pub limit: usize,
    /// Answer as the canon stood on this day.
    pub as_of: Option<NaiveDate>,
    /// Which records may answer.
    pub filter: Filter,
}

impl Question {
    /// A question about the present, with up to five results.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), limit: 5, as_of: None, filter: Filter::default() }
    }
}

/// What the canon says on a question.
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// Whether a relevant record exists, whatever its status. If not, the results are only the nearest.
    pub found: bool,
    /// The best first.
    pub results: Vec<Hit>,
    /// How many more records the topic has than the limit let through.
    pub more: usize,
    /// What is amiss in the logs, and may bear on the answer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(skip)]
    typed: Typed,
}

impl Answer {
    /// Its `warnings`, to be said in any language.
    pub fn cautions(&self) -> Vec<Message> {
        self.warnings.iter().map(|english| self.typed.behind(english)).collect()
    }

    fn warned(mut self, cautions: Vec<Message>) -> Self {
        self.warnings.extend(cautions.into_iter().map(|caution| self.typed.keep(caution)));
        self
    }
}

/// One record of an [`Answer`].
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Hit {
    /// The record at the end of the chain that matched.
    #[serde(flatten)]
    pub record: Record,
    /// Whether it answers the question, as opposed to being merely near it.
    pub relevant: bool,
    /// How it was found.
    pub matched: Match,
    /// What it replaced and what befell it, newest first.
    pub history: Vec<Record>,
    /// The open tasks that came from it, or from what it replaced.
    pub tasks: Vec<Record>,
}

/// How a [`Hit`] was found.
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Match {
    /// Whether the question was its id, topic, number or name.
    pub exact: bool,
    /// Its share, from 0 to 1, of the score that the question could reach.
    pub score: f32,
    /// The record that matched, when that is another in its chain, such as a retired one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub through: Option<Id>,
    /// The alternative that matched, which was turned down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected: Option<String>,
    /// The part of a long record that matched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passage: Option<String>,
    /// Weighty words of the question that it does not mention, so that it may be about something else.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<String>,
}

pub(crate) fn ask(folder: &Folder, question: &Question, progress: Progress) -> Result<Answer> {
    Ok(with_index(folder, progress, |index| answer(index, question))?.warned(folder.conflicted_copies()))
}

/// A record that may be a result, before the work of presenting it.
struct Lead {
    /// Which excerpt holds it.
    excerpt: usize,
    node: NodeIx,
    matched: NodeIx,
    share: f32,
    exact: bool,
}

struct Search<'a> {
    index: &'a mut Index,
    question: &'a Question,
    excerpts: Vec<Canon>,
    leads: Vec<Lead>,
    seen: foldhash::HashSet<(Id, Option<blake3::Hash>)>,
}

fn answer(index: &mut Index, question: &Question) -> io::Result<Answer> {
    let mut search = Search { index, question, excerpts: Vec::new(), leads: Vec::new(), seen: Default::default() };
    let exact = search.exact_documents()?;
    search.follow(&exact.into_iter().map(|document| (document, 1.0)).collect::<Vec<_>>(), true)?;
    let more = search.leads.len().saturating_sub(question.limit);

    let mut words = telling_words(&question.text);
    search.expand_names(&mut words)?;
    plan::add_spellings(search.index, &mut words)?;
    let (mut wanted, mut followed) = (question.limit.min(1 << 20) + SPARE, 0);
    // Filters and chains can use up any number of matches, so ask for more until enough are left.
    let weights = loop {
        let ranking = rank::best(search.index, &words, wanted)?;
        search.follow(&ranking.best[followed..], false)?;
        if search.leads.len() >= question.limit || ranking.best.len() < wanted {
            break ranking.weights;
        }
        (followed, wanted) = (wanted, wanted * 4);
    };
    let mut reader = Reader::new(&words, &weights);
    for lead in search.leads.iter_mut().filter(|lead| !lead.exact) {
        let text = search.excerpts[lead.excerpt].text(lead.matched);
        let heading = format!("{} {}", text.topic, text.title);
        let written = text.fields.iter().filter(|(key, _)| ![key::PROPOSED, key::SOURCE].contains(&key.as_str()));
        let together = reader.together(&heading, written.map(|(_, value)| value.as_str()));
        let share = (1.0 - TOGETHER) * lead.share + TOGETHER * together;
        lead.share = (share + near_misses(&words, &weights, &heading)).min(1.0);
    }
    if !search.leads.iter().any(|lead| lead.share >= RELEVANT) && is_id_like(question.text.trim(), 4) {
        let by_id = search.index.map.with_id_part(question.text.trim())?;
        search.follow(&by_id.into_iter().map(|document| (document, 1.0)).collect::<Vec<_>>(), true)?;
    }

    let Search { mut leads, excerpts, index, .. } = search;
    leads.sort_by(|a, b| standing(b, &excerpts).total_cmp(&standing(a, &excerpts)));
    leads.truncate(question.limit);
    let results: Vec<Hit> = leads.iter().map(|lead| present(&excerpts[lead.excerpt], lead, &mut reader)).collect();
    let found = results.iter().any(|hit| hit.relevant);
    Ok(Answer { found, results, more, warnings: Vec::new(), typed: Typed::default() }.warned(index.warnings.clone()))
}

/// The question is what was decided, so at a like score a decision in force comes before anything else.
fn standing(lead: &Lead, excerpts: &[Canon]) -> f32 {
    let canon = &excerpts[lead.excerpt];
    let by_kind = if canon.kind(lead.node) == Kind::Decision { 1.0 } else { 0.8 };
    let by_status = match canon.status(lead.node) {
        Status::Valid | Status::Open | Status::Contested | Status::Altered => 1.0,
        _ => 0.9,
    };
    let tier = f32::from(u8::from(lead.exact) + u8::from(lead.share >= RELEVANT));
    tier + lead.share * by_kind * by_status
}

fn is_id_like(word: &str, shortest: usize) -> bool {
    let hex = word.trim_start_matches(['D', 'T', 'G', 'P', 't', 'g', 'p']);
    word.len() >= shortest && hex.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

impl Search<'_> {
    fn exact_documents(&mut self) -> io::Result<Vec<u32>> {
        let text = self.question.text.trim();
        let mut documents = Vec::new();
        let parts = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        // A date or a long number is not taken for an id while words may answer.
        let is_id = |word: &&str| is_id_like(word, 8) && (word.len() == 8 || word.len() > 12 || *word == text);
        for part in parts.filter(is_id).filter(|word| parse_date(word).is_none()).take(8) {
            documents.extend(self.index.map.with_id_part(part)?);
        }
        let renames = self.index.excerpt(&[], None)?.canon;
        let topic = renames.topic_named(text);
        let former = renames.state.renamed.iter().filter(|(_, present)| **present == topic).map(|(name, _)| name);
        for name in former.chain([&topic]) {
            documents.extend(self.index.with_exact(&Exact::Topic.term(name))?);
        }
        documents.extend(self.index.with_exact(&Exact::Name.term(text))?);
        let words: Vec<&str> =
            text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        // A bare number counts only as the whole question.
        let spelt = words.windows(2).map(<[_]>::concat).chain(words.iter().map(|word| word.to_string()));
        let lettered = spelt.filter(|word| word.starts_with(char::is_alphabetic)).take(128);
        for number in lettered.chain([text.into()]).filter(|word| word.ends_with(char::is_numeric)) {
            documents.extend(self.index.with_exact(&Exact::Number.term(&number))?);
        }
        let rows = self.index.rows(&documents)?;
        let mut newest_first: Vec<_> = rows.iter().map(|row| std::cmp::Reverse(row.order)).zip(documents).collect();
        newest_first.sort_unstable();
        Ok(newest_first.into_iter().map(|(_, document)| document).collect())
    }

    /// Lets a term or a person be asked for by any of its names.
    fn expand_names(&mut self, words: &mut [Word]) -> io::Result<()> {
        for start in 0..words.len() {
            for end in start + 1..=words.len().min(start + 4) {
                let name: String = words[start..end].iter().map(|word| word.text.as_str()).collect();
                let documents = self.index.with_exact(&Exact::Name.term(&name))?;
                if documents.is_empty() {
                    continue;
                }
                let Excerpt { canon, nodes } = self.index.excerpt(&documents, None)?;
                let mut present: Vec<NodeIx> = nodes.iter().flat_map(|&node| current(&canon, node)).collect();
                present.sort_unstable();
                for node in present.into_iter().filter(|&node| canon.status(node).binds()) {
                    let content = canon.record(node).content;
                    for other in content.names().chain(content.avoid.iter().map(String::as_str)) {
                        if Exact::Name.term(other) != Exact::Name.term(&name) {
                            plan::add_alias(&mut words[start..end], other);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Adds the records that these documents lead to, unless a better document has led there already.
    fn follow(&mut self, scored: &[(u32, f32)], exact: bool) -> io::Result<()> {
        if scored.is_empty() {
            return Ok(());
        }
        let documents: Vec<u32> = scored.iter().map(|(document, _)| *document).collect();
        let Excerpt { canon, nodes } = self.index.excerpt(&documents, self.question.as_of)?;
        let filter = &self.question.filter;
        let subjects: Vec<NodeIx> = nodes.iter().map(|&node| subject(&canon, node)).collect();
        let matches_itself: foldhash::HashSet<NodeIx> = subjects.iter().copied().filter(|_| exact).collect();
        for (&matched, &(_, share)) in subjects.iter().zip(scored) {
            let wanted_as_it_is =
                filter.statuses.contains(&canon.status(matched)) && !canon.state.nodes[matched].future;
            for node in if wanted_as_it_is { vec![matched] } else { current(&canon, matched) } {
                let identity = (canon.id(node).clone(), canon.state.digest(&canon.logs, node));
                if canon.kind(node).is_fact()
                    && filter.may_allow(canon.kind(node), canon.status(node))
                    && (filter.is_by_kind_and_status() || filter.allows(&canon.record(node)))
                    && self.seen.insert(identity)
                {
                    let matched = if matches_itself.contains(&node) { node } else { matched };
                    self.leads.push(Lead { excerpt: self.excerpts.len(), node, matched, share, exact });
                }
            }
        }
        self.excerpts.push(canon);
        Ok(())
    }
}

/// The record that an event is about.
fn subject(canon: &Canon, node: NodeIx) -> NodeIx {
    let ties = canon.state.nodes[node].ties();
    match canon.kind(node) {
        Kind::Retraction => ties.replaces.iter().copied().find(|&target| canon.kind(target).is_fact()).unwrap_or(node),
        _ => ties.subject.unwrap_or(node),
    }
}

/// Where a record's chain stands on the day asked about, with whatever contests it there.
fn current(canon: &Canon, node: NodeIx) -> Vec<NodeIx> {
    let nodes = &canon.state.nodes;
    let start = subject(canon, node);
    let mut earlier = if nodes[start].future { canon.state.reach(start, |ties| &ties.replaces) } else { vec![start] };
    earlier.retain(|&node| !nodes[node].future);
    let mut ends: Vec<NodeIx> = earlier.into_iter().flat_map(|node| canon.state.ends(node)).collect();
    ends.extend(ends.clone().into_iter().flat_map(|end| &nodes[end].ties().rivals));
    let stands_for = |end: NodeIx| match canon.kind(end) {
        // What a retraction withdrew is the answer, labelled so, unless another branch replaced it.
        Kind::Retraction => nodes[end]
            .ties()
            .replaces
            .iter()
            .copied()
            .filter(|&node| nodes[node].status != Status::Superseded)
            .collect(),
        _ => vec![nodes[end].ties().twin.unwrap_or(end)],
    };
    ends.into_iter().flat_map(stands_for).collect()
}

fn present(canon: &Canon, lead: &Lead, reader: &mut Reader) -> Hit {
    let record = canon.record(lead.node);
    let history = canon.history_of(lead.node);
    let from_it = |task: &Record| {
        task.content.decision.as_ref().is_some_and(|id| *id == record.id || history.iter().any(|past| past.id == *id))
    };
    let mut tasks = canon.records(|kind, status| kind == Kind::Task && status == Status::Open);
    tasks.retain(from_it);

    let mut matched = Match {
        exact: lead.exact,
        score: (lead.share * 1000.0).round() / 1000.0,
        through: (lead.matched != lead.node).then(|| canon.id(lead.matched).clone()),
        rejected: None,
        passage: None,
        missing: Vec::new(),
    };
    if !lead.exact {
        let content =
            if matched.through.is_some() { canon.record(lead.matched).content } else { record.content.clone() };
        let in_heading = reader.coverage(content.topic.as_deref().into_iter().chain([&*content.title]));
        let alternatives = content.rejected.iter().chain(&content.rules_out).map(String::as_str);
        matched.rejected = reader.best(alternatives).filter(|best| best.1 > in_heading).map(|best| best.0.into());
        let text = canon.text(lead.matched);
        let fields = text.fields.iter().map(|(_, value)| value.as_str());
        matched.missing = reader.missing(fields.chain([&*text.topic, &text.title, &record.content.title]));
        let passage = content.body.as_deref().and_then(|body| reader.passage(body));
        matched.passage = passage.filter(|best| best.1 > in_heading).map(|best| best.0);
    }
    Hit { record, relevant: lead.share >= RELEVANT, matched, history, tasks }
}
