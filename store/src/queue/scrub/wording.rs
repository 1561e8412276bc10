//! The words of the records that are being redacted, sorted by how far each is followed.

use super::letters::{Letters, Phrase};
use crate::model::{Content, Id, Kind, Proposal, Relation, Source, Status, Text, key, secret, secrets};
use crate::replay::{Canon, NodeIx};

/// A title of fewer letters may well stand elsewhere for reasons of its own.
const FEWEST_LETTERS: usize = 10;
/// With this many words or letters, it is the same sentence even inside a longer one.
const TELLING: (usize, usize) = (5, 30);

#[derive(Default)]
pub(crate) struct Wording {
    /// The records, and the proposals that they came from.
    pub ids: Vec<Id>,
    /// Keys and titles, which are taken out wherever they stand.
    pub everywhere: Vec<Phrase>,
    /// All their words. A reason is often another item's too, so these leave only a copy of the record.
    pub own: Vec<Phrase>,
    /// What is taken out of a passing note, where a gap too many costs nothing.
    pub in_notes: Vec<Phrase>,
    /// The lines that they quote, and what is taken out of those.
    pub quoted: Vec<(Source, Vec<Phrase>)>,
    /// The letters of each title that leaves the canon, with its record's kind.
    titles: Vec<(Kind, String)>,
}

impl Wording {
    /// `waiting` are the proposals whose quotes are to be spared.
    pub fn of(canon: &Canon, nodes: &[NodeIx], waiting: &[&Proposal]) -> Self {
        let mut wording = Self { ids: canon.ids(nodes), ..Self::default() };
        wording.ids.extend(nodes.iter().filter_map(|&node| canon.proposal(node)).cloned());
        if nodes.is_empty() {
            return wording;
        }
        let staying = canon.nodes(|kind, status| kind.is_fact() && status != Status::Redacted);
        let staying = staying.filter(|node| !nodes.contains(node)).map(|node| letters(&canon.text(node).title));
        let staying: foldhash::HashSet<String> = staying.collect();
        let texts: Vec<_> = nodes.iter().map(|&node| (canon.kind(node), canon.own_text(node))).collect();
        let leaves = |text: &Text| !staying.contains(&letters(&text.title));
        texts.iter().for_each(|(kind, text)| wording.add(*kind, text, leaves(text)));

        let mut others: Vec<Source> =
            canon.quotes().into_iter().filter(|(id, _)| !wording.ids.contains(id)).map(|(_, source)| source).collect();
        others.extend(waiting.iter().filter(|it| !wording.is_copied_by(it)).flat_map(|it| quotes_of(it)));
        for (_, text) in &texts {
            for source in [Source::of(text), Source::of_why(text)].into_iter().flatten() {
                let mut said: Vec<Phrase> =
                    [text.title.as_str()].into_iter().chain(text.all(key::WHY)).map(Phrase::anywhere).collect();
                let is_shared = others.iter().any(|other| overlap(other, &source));
                said.retain(|phrase| Letters::of(&source.quote).has(phrase));
                // A line can hold two items, and the other one keeps its words.
                match is_shared {
                    true if !leaves(text) => continue,
                    true if said.first().is_some_and(|first| first.letters == letters(&text.title)) => {}
                    _ => said = vec![Phrase::anywhere(&source.quote)],
                }
                wording.quoted.push((source, said));
            }
        }
        wording
    }

    fn add(&mut self, kind: Kind, text: &Text, leaves: bool) {
        text.values().for_each(|value| self.add_keys(value));
        let kind = text.get(key::CHANGE).and_then(Kind::parse).unwrap_or(kind);
        let is_worded = |key: &str| key::holds_wording(key.trim_start_matches(key::AS_PROPOSED));
        let values = text.fields.iter().filter(|(key, _)| is_worded(key)).map(|(_, value)| value.as_str());
        let values: Vec<&str> = values.chain([text.title.as_str()]).collect();
        self.own.extend(values.iter().map(|value| Phrase::whole(value)));
        // A meeting's topics are made from the opening words of its decisions.
        let title = letters(&text.title);
        let is_from_title = text.topic.contains('-') && text.topic.split('-').all(|word| title.contains(word));
        self.own.extend(is_from_title.then(|| Phrase::whole(&text.topic)));
        if !leaves {
            return;
        }
        let noted = values.into_iter().chain(text.odd_words()).map(Phrase::anywhere);
        self.in_notes.extend(noted.filter(|phrase| phrase.letters.len() >= FEWEST_LETTERS / 2));
        // The name of a term or a person stands in much that is not about the record.
        let sentences = match kind {
            Kind::Term | Kind::Person => [text.get(key::DEFINITION), None],
            _ => [Some(text.title.as_str()), text.get(key::OUTCOME)],
        };
        self.everywhere.extend(sentences.into_iter().flatten().filter_map(sentence));
        self.titles.push((kind, title));
    }

    pub fn add_keys(&mut self, text: &str) {
        for key in secrets(text).into_iter().map(|secret| &text[secret.range]) {
            self.everywhere.extend(secret::fragments(key).iter().map(|fragment| Phrase::anywhere(fragment)));
        }
    }

    pub fn has_title(&self, title: &str) -> bool {
        let title = letters(title);
        self.titles.iter().any(|(_, own)| *own == title)
    }

    /// Whether a proposal is one of the records again, or a correction of one.
    pub fn is_copied_by(&self, proposal: &Proposal) -> bool {
        let [change] = &proposal.changes[..] else { return false };
        let corrects = change.kind == Kind::Correction && change.links.iter().any(|(_, id)| self.ids.contains(id));
        let repeats = match change.kind {
            Kind::Retraction => self.has_title(&change.text.title),
            kind => self.titles.contains(&(kind, letters(&change.text.title))),
        };
        corrects || repeats
    }

    /// Whether a record's text has a key or a sentence of theirs.
    pub fn stands_in(&self, text: &Text) -> bool {
        text.values()
            .map(|value| Letters::of(value))
            .any(|value| self.everywhere.iter().any(|phrase| value.has(phrase)))
    }
}

impl Canon {
    /// The records whose title or reason a note repeats, each with the note's own words for it.
    ///
    /// A redaction made on another machine arrives without its words, so a note has to know beforehand which are whose.
    #[doc(hidden)]
    pub fn echoed_in(&self, note: &str) -> Vec<(Id, String)> {
        let (letters, mut echoes) = (Letters::of(note), Vec::new());
        for node in self.nodes(|kind, status| {
            matches!(kind, Kind::Decision | Kind::Task | Kind::Rejection) && status != Status::Redacted
        }) {
            let text = self.text(node);
            let phrases = text.all(key::WHY).chain([text.title.as_str()]).map(Phrase::anywhere);
            for phrase in phrases.filter(|phrase| phrase.letters.len() >= FEWEST_LETTERS) {
                echoes.extend(letters.find(&phrase).map(|words| (self.id(node).clone(), note[words].to_string())));
            }
        }
        echoes
    }

    /// The records that these proposals redact.
    pub(in crate::queue) fn redacted_by(&self, proposals: &[Proposal]) -> Vec<NodeIx> {
        let links = proposals.iter().flat_map(|proposal| &proposal.changes).flat_map(|change| &change.links);
        links.filter(|link| link.0 == Relation::Redacts).flat_map(|link| self.state.with_id(&link.1)).collect()
    }
}

fn letters(text: &str) -> String {
    Phrase::anywhere(text).letters
}

fn sentence(text: &str) -> Option<Phrase> {
    let length = letters(text).len();
    let is_telling = text.split_whitespace().count() >= TELLING.0 || length >= TELLING.1;
    (length >= FEWEST_LETTERS).then(|| if is_telling { Phrase::anywhere(text) } else { Phrase::whole(text) })
}

pub(super) fn quotes_of(proposal: &Proposal) -> impl Iterator<Item = Source> {
    let contents = proposal.changes.iter().map(|change| change.content());
    contents.flat_map(|Content { source, why_source, .. }| [source, why_source]).flatten()
}

pub(super) fn overlap(a: &Source, b: &Source) -> bool {
    a.path == b.path && a.lines[0] <= b.lines[1] && b.lines[0] <= a.lines[1]
}
