//! Each kind of file, without the words of a redacted record.

use serde_json::Value;

use super::letters::{Letters, Phrase, with_gaps, without};
use super::wording::{Wording, overlap, quotes_of};
use crate::model::{Proposal, REDACTED, key};

/// What stands between an item of the minutes and its verdict.
const BEFORE_VERDICT: &str = "** — ";

impl Wording {
    fn is_named_in(&self, text: &str) -> bool {
        self.ids.iter().any(|id| text.contains(id.as_str()))
    }

    /// The phrases for a text, with all the records' own if it is about them.
    fn phrases(&self, is_about_them: bool) -> impl Iterator<Item = &Phrase> {
        self.everywhere.iter().chain(self.own.iter().filter(move |_| is_about_them))
    }

    /// What is to leave a proposal's quotes.
    fn in_quotes_of(&self, proposal: &Proposal) -> Vec<&Phrase> {
        let shared = self.quoted.iter().filter(|(own, _)| quotes_of(proposal).any(|other| overlap(own, &other)));
        shared.flat_map(|(_, phrases)| phrases).collect()
    }

    pub(super) fn proposal(&self, file: &str) -> String {
        let Ok(before) = Proposal::from_markdown("", file) else { return without(file, &self.everywhere) };
        let (mut proposal, is_copy, quoted) = (before.clone(), self.is_copied_by(&before), self.in_quotes_of(&before));
        proposal.edit_texts(&|key, text| {
            let is_quote = matches!(key, key::QUOTE | key::WHY_QUOTE);
            let phrases = self.phrases(is_copy).chain(quoted.iter().copied().filter(|_| is_quote));
            if key::holds_wording(key) { without(text, phrases) } else { text.into() }
        });
        let is_about_them = is_copy || before.all_hesitations().any(|doubt| self.is_named_in(doubt));
        proposal.edit_doubts(&|text| without(text, self.phrases(is_about_them)));
        // A comment may still hold a hesitation that someone has reworded.
        let is_untouched = proposal == before && without(file, &self.everywhere) == file;
        if is_untouched { file.into() } else { proposal.to_markdown() }
    }

    /// `waiting` are the proposals that they may list, as they were.
    pub(super) fn minutes(&self, minutes: &str, waiting: &[&Proposal]) -> String {
        let (mut out, mut item, mut is_blanked) = (String::new(), None, false);
        for line in minutes.split_inclusive('\n') {
            let verdict = line.strip_prefix("- **").and_then(|rest| Some(rest.rsplit_once(BEFORE_VERDICT)?.1));
            if !line.starts_with("  ") {
                item = verdict.and_then(|verdict| waiting.iter().find(|it| verdict.contains(it.id.as_str())));
                is_blanked = verdict.is_some_and(|verdict| self.is_named_in(verdict));
            }
            let is_form = line.starts_with("## ") || line.starts_with("<!--") || line.contains("](../sources/");
            match verdict {
                Some(verdict) if is_blanked => out.extend(["- **", REDACTED, BEFORE_VERDICT, verdict]),
                _ if is_blanked => {}
                _ if is_form => out.push_str(line),
                _ => {
                    let is_about_them = item.map_or_else(|| self.is_named_in(line), |it| self.is_copied_by(it));
                    let quoted =
                        item.filter(|_| line.contains('“')).map(|it| self.in_quotes_of(it)).unwrap_or_default();
                    out.push_str(&without(line, self.phrases(is_about_them).chain(quoted)));
                }
            }
        }
        out
    }

    pub(super) fn source(&self, path: &str, text: &str) -> String {
        let letters = Letters::of(text);
        let mut gaps: Vec<_> = self.everywhere.iter().flat_map(|phrase| letters.find(phrase)).collect();
        for (source, phrases) in self.quoted.iter().filter(|(source, _)| source.path == path) {
            let after = |lines: usize| text.split_inclusive('\n').take(lines).map(str::len).sum::<usize>();
            let start = after(source.lines[0].saturating_sub(1));
            let cited = Letters::of(&text[start..after(source.lines[1]).max(start)]);
            let pieces = phrases.iter().flat_map(|phrase| cited.find_pieces(phrase));
            gaps.extend(pieces.map(|piece| start + piece.start..start + piece.end));
        }
        with_gaps(text, gaps)
    }

    pub(super) fn note(&self, text: &str) -> String {
        without(text, self.everywhere.iter().chain(&self.in_notes))
    }
}

/// A JSON file with each of its strings edited. One that nothing changes keeps its bytes.
pub(super) fn json(file: &str, edit: &dyn Fn(&str) -> String) -> String {
    fn walk(value: &mut Value, edit: &dyn Fn(&str) -> String) {
        match value {
            Value::String(text) => *text = edit(text),
            Value::Array(items) => items.iter_mut().for_each(|item| walk(item, edit)),
            Value::Object(fields) => fields.values_mut().for_each(|field| walk(field, edit)),
            _ => {}
        }
    }
    let Ok(before) = serde_json::from_str::<Value>(file) else { return edit(file) };
    let mut after = before.clone();
    walk(&mut after, edit);
    if after == before { file.into() } else { format!("{after:#}\n") }
}
