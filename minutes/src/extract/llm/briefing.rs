//! The records that a model should know of, the most relevant first and within a budget.

use std::collections::HashMap;

use canon_log::{Canon, Kind, Record};
use canon_text::likeness::Terms;

use super::chunk::Chunk;
use super::inert::inert;

/// Each kind's heading, and its budget in bytes.
const SECTIONS: [(Kind, &str, usize); 5] = [
    (Kind::Decision, "Valid decisions", 3000),
    (Kind::Task, "Open tasks", 2000),
    (Kind::Person, "People", 800),
    (Kind::Term, "Terms", 1000),
    (Kind::Rejection, "Proposals that reviewers rejected", 1000),
];
const ENTRY_CHARS: usize = 240;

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

    /// The block for a prompt. It shrinks with the chunk, as it may be what did not fit.
    pub fn about(&self, chunk: Chunk) -> String {
        if self.entries.is_empty() {
            return String::new();
        }
        let ranked = self.ranked(chunk);
        let mut block = String::from("<records>\n");
        for (kind, heading, budget) in SECTIONS {
            let lines = ranked.iter().filter(|(record, _)| record.kind == kind).map(|(_, line)| format!("- {line}\n"));
            let spend = |left: &mut usize, line: String| {
                *left = left.checked_sub(line.len())?;
                Some(line)
            };
            let section: String = lines.scan(budget >> chunk.halvings, spend).collect();
            if !section.is_empty() {
                block.extend([heading, ":\n", &section]);
            }
        }
        block + "</records>\n"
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
        ranked.sort_by_key(|(score, _)| *score);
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
