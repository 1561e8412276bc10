//! The records that a model should know of, the most relevant first and within a budget.

use std::collections::HashMap;

use canon_log::{Canon, Id, Kind, Record};
use canon_text::likeness::Terms;

use super::chunk::Chunk;
use super::inert::inert;

/// Each kind's heading, and its parts of the room, of sixteen.
const SECTIONS: [(Kind, &str, usize); 5] = [
    (Kind::Decision, "Valid decisions", 7),
    (Kind::Task, "Open tasks", 5),
    (Kind::Person, "People", 2),
    (Kind::Term, "Terms", 1),
    (Kind::Rejection, "Proposals that reviewers rejected", 1),
];
const ENTRY_CHARS: usize = 240;

/// The records in one prompt.
#[derive(Default)]
pub(super) struct Brief {
    pub text: String,
    pub kinds: Vec<Kind>,
    pub decisions: Vec<Id>,
}

#[derive(Default)]
pub(super) struct Briefing {
    /// Oldest first, each with its line in a prompt.
    entries: Vec<(Record, String)>,
    /// The entries that hold each word.
    index: HashMap<String, Vec<usize>>,
}

impl Briefing {
    pub fn of(canon: &Canon) -> Self {
        let mut briefing = Self::default();
        for record in canon.records(|kind, status| status.binds() || kind == Kind::Rejection) {
            let Some(mut line) = describe(&record) else { continue };
            for word in Terms::of(&line).iter() {
                briefing.index.entry(word.clone()).or_default().push(briefing.entries.len());
            }
            if matches!(record.kind, Kind::Decision | Kind::Task) {
                line = format!("{}: {line}", record.id);
            }
            briefing.entries.push((record, line));
        }
        briefing
    }

    /// The valid decision or the open task with this id.
    pub fn find(&self, kind: Kind, id: &str) -> Option<&Record> {
        self.of_kind(kind).find(|record| record.id.as_str().eq_ignore_ascii_case(id))
    }

    pub fn knows_person(&self, name: &str) -> bool {
        self.of_kind(Kind::Person).any(|person| person.content.is_called(name))
    }

    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Record> {
        self.entries.iter().map(|(record, _)| record).filter(move |record| record.kind == kind)
    }

    /// The records that bear most on `chunk`, within `room` bytes.
    pub fn about(&self, chunk: Chunk, room: usize) -> Brief {
        let (ranked, mut brief) = (self.ranked(chunk), Brief::default());
        for (kind, heading, parts) in SECTIONS {
            let spend = |left: &mut usize, entry: &'_ (Record, String)| {
                left.checked_sub(entry.1.len() + 3).map(|rest| *left = rest)
            };
            let mut chosen: Vec<_> = ranked.iter().copied().filter(|(record, _)| record.kind == kind).collect();
            chosen.truncate(chosen.iter().copied().scan(room * parts / 16, spend).count());
            chosen.sort_by_key(|(record, _)| (record.date, &record.content.title));
            if !chosen.is_empty() {
                brief.kinds.push(kind);
                brief
                    .text
                    .extend([heading, ":\n"].into_iter().chain(chosen.iter().flat_map(|(_, line)| ["- ", line, "\n"])));
                brief
                    .decisions
                    .extend(chosen.iter().filter(|_| kind == Kind::Decision).map(|(record, _)| record.id.clone()));
            }
        }
        if !brief.text.is_empty() {
            brief.text = format!("<records>\n{}</records>\n", brief.text);
        }
        brief
    }

    /// By the rare words shared with the chunk, then the newest first.
    fn ranked(&self, chunk: Chunk) -> Vec<&(Record, String)> {
        let texts = chunk.units.iter().flat_map(|unit| unit.speaker().into_iter().chain([unit.text]));
        let said = Terms::of(&texts.collect::<Vec<_>>().join("\n"));
        let mut scores = vec![0; self.entries.len()];
        for holders in said.iter().filter_map(|word| self.index.get(word)) {
            let rarity = (2 * self.entries.len() / holders.len()).ilog2();
            holders.iter().for_each(|&holder| scores[holder] += rarity);
        }
        let mut ranked: Vec<_> = scores.into_iter().zip(&self.entries).collect();
        ranked.sort_by_key(|(score, (record, _))| (*score, record.date, &record.content.title));
        ranked.into_iter().rev().map(|(_, entry)| entry).collect()
    }
}

fn describe(record: &Record) -> Option<String> {
    let content = &record.content;
    let note = |label: &str, value: Option<&str>| value.map(|value| format!(" ({label}: {value})")).unwrap_or_default();
    let other_names = Some(content.names().skip(1).collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty());
    let also = note("also", other_names.as_deref());
    let notes = match record.kind {
        Kind::Decision => note("topic", content.topic.as_deref()),
        Kind::Task => {
            note("owner", content.owner.as_deref()) + &note("due", content.due.map(|due| due.to_string()).as_deref())
        }
        Kind::Person => also + &note("role", content.role.as_deref()),
        Kind::Term => also + &note("means", content.definition.as_deref()),
        Kind::Rejection => note("rejected because", Some(content.why.as_deref()?)),
        _ => return None,
    };
    let title = content.title.chars().take(ENTRY_CHARS * 2 / 3);
    Some(inert(&title.chain(notes.chars()).take(ENTRY_CHARS).collect::<String>()))
}
