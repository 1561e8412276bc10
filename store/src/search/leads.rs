//! The records that a question's words, names and ids lead to.

use std::io;

use canon_text::words::Word;
use foldhash::HashSet;

use super::build::Exact;
use super::chain::{current, subject};
use super::index::{Excerpt, Index};
use super::map::is_long;
use super::plan;
use super::question::Question;
use super::rank::Scored;
use super::relevance::Words;
use crate::model::{Id, Kind, Status, parse_date};
use crate::replay::{Canon, Day, NodeIx};

/// A record that may be a result, before the work of presenting it.
pub(super) struct Lead {
    /// Which excerpt holds it.
    pub excerpt: usize,
    pub node: NodeIx,
    pub matched: NodeIx,
    pub document: u32,
    pub words: Words,
    /// The most of the question that stands in one paragraph, with the heading.
    pub together: f32,
    pub is_long: bool,
    pub closeness: Option<f32>,
    /// Whether meaning alone makes it the answer.
    pub is_meant: bool,
    pub exact: bool,
}

pub(super) struct Search<'a> {
    pub index: &'a mut Index,
    pub question: &'a Question,
    pub day: Day,
    pub excerpts: Vec<Canon>,
    pub leads: Vec<Lead>,
    seen: HashSet<(Id, Option<blake3::Hash>)>,
}

pub(super) fn is_id_like(word: &str, shortest: usize) -> bool {
    let hex = word.trim_start_matches(['D', 'T', 'G', 'P', 't', 'g', 'p']);
    word.len() >= shortest && hex.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

impl<'a> Search<'a> {
    pub fn new(index: &'a mut Index, question: &'a Question, day: Day) -> Self {
        Self { index, question, day, excerpts: Vec::new(), leads: Vec::new(), seen: HashSet::default() }
    }

    pub fn exact_documents(&mut self) -> io::Result<Vec<u32>> {
        let text = self.question.text.trim();
        let mut documents = Vec::new();
        let parts = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        // A date or a long number is not taken for an id while words may answer.
        let is_id = |word: &&str| is_id_like(word, 8) && (word.len() == 8 || word.len() > 12 || *word == text);
        for part in parts.filter(is_id).filter(|word| parse_date(word).is_none()).take(8) {
            documents.extend(self.index.map.with_id_part(part)?);
        }
        let renames = self.index.excerpt(&[], Day::Any)?.canon;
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
        let by_sentence = self.index.with_exact(&Exact::Sentence.term(text))?.into_iter().rev();
        Ok(by_sentence.chain(newest_first.into_iter().map(|(_, document)| document)).collect())
    }

    /// Lets a term or a person be asked for by any of its names.
    pub fn expand_names(&mut self, words: &mut [Word]) -> io::Result<()> {
        for start in 0..words.len() {
            for end in start + 1..=words.len().min(start + 4) {
                let name: String = words[start..end].iter().map(|word| word.text.as_str()).collect();
                let documents = self.index.with_exact(&Exact::Name.term(&name))?;
                if documents.is_empty() {
                    continue;
                }
                let Excerpt { canon, nodes } = self.index.excerpt(&documents, Day::Any)?;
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

    /// As [`follow`](Self::follow), for documents that have no score of their own.
    pub fn follow_all(&mut self, documents: Vec<u32>, words: Words, exact: bool) -> io::Result<()> {
        self.follow(&documents.into_iter().map(|document| Scored { document, words }).collect::<Vec<_>>(), exact)
    }

    /// Adds the records that these documents lead to, unless a better document has led there already.
    pub fn follow(&mut self, scored: &[Scored], exact: bool) -> io::Result<()> {
        if scored.is_empty() {
            return Ok(());
        }
        let documents: Vec<u32> = scored.iter().map(|scored| scored.document).collect();
        let Excerpt { canon, nodes } = self.index.excerpt(&documents, self.day)?;
        let (filter, excerpt) = (&self.question.filter, self.excerpts.len());
        let subjects: Vec<NodeIx> = nodes.iter().map(|&node| subject(&canon, node)).collect();
        let matches_itself: HashSet<NodeIx> = subjects.iter().copied().filter(|_| exact).collect();
        let is_wanted = |node: NodeIx| match canon.kind(node) {
            Kind::Rejection => {
                self.question.rejections
                    && canon.status(node) == Status::Recorded
                    && !matches!(self.day, Day::AsOf(day) if canon.date(node) > day)
                    && [Status::Recorded, Status::Rejected].iter().any(|&it| filter.may_allow(Kind::Rejection, it))
            }
            kind => kind.is_fact() && filter.may_allow(kind, canon.status(node)),
        };
        for (&matched, &Scored { document, words }) in subjects.iter().zip(scored) {
            let wanted_as_it_is =
                filter.statuses.contains(&canon.status(matched)) && !canon.state.nodes[matched].future;
            for node in if wanted_as_it_is { vec![matched] } else { current(&canon, matched) } {
                if is_wanted(node)
                    && (filter.is_by_kind_and_status() || filter.allows(&canon.record(node)))
                    && self.seen.insert((canon.id(node).clone(), canon.state.digest(&canon.logs, node)))
                {
                    let is_long = is_long(&canon, matched);
                    let (matched, closeness) = (if matches_itself.contains(&node) { node } else { matched }, None);
                    self.leads.push(Lead {
                        excerpt,
                        node,
                        matched,
                        document,
                        words,
                        together: words.covered,
                        is_long,
                        closeness,
                        is_meant: false,
                        exact,
                    });
                }
            }
        }
        self.excerpts.push(canon);
        Ok(())
    }
}
