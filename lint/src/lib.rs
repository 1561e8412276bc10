//! Checks a draft against the canon, as far as a machine can. Meaning is left to people.

#![warn(missing_docs)]

use std::collections::HashMap;

use aho_corasick::{AhoCorasick, MatchKind};
use canon_log::{Canon, Finding, Id, Kind, Status};
use comrak::nodes::NodeValue;

const UNCHECKED: [&str; 3] = ["[needs check]", "[확인 필요]", "[要確認]"];

/// Words that a draft must not have, with the rule and the message. A term's own name has none: it only shields itself.
type Phrase = (String, Option<(&'static str, String)>);

/// Finds spellings that the glossary avoids, phrases that a valid decision rules out, ids of records that do not hold,
/// and `[needs check]` marks. Code and URLs are skipped. `path` is what the findings call the draft.
pub fn check(canon: &Canon, path: &str, draft: &str) -> Vec<Finding> {
    let phrases = phrases(canon);
    let mut builder = AhoCorasick::builder();
    let searcher = builder
        .ascii_case_insensitive(true)
        .match_kind(MatchKind::LeftmostLongest)
        .build(phrases.iter().map(|phrase| &phrase.0));
    let (code, mut findings) = (code_spans(draft), Vec::new());
    for (number, line) in (1..).zip(draft.lines()) {
        let mut found: Vec<(usize, &str, String)> =
            ids(line).filter_map(|(at, id)| Some((at, "decision", stale(canon, &id)?))).collect();
        for hit in searcher.iter().flat_map(|searcher| searcher.find_iter(line)) {
            // The glossary may avoid "Github" and want "GitHub", so the very spelling is preferred.
            let written = &line[hit.range()];
            let phrase = phrases.iter().find(|phrase| phrase.0 == written).unwrap_or(&phrases[hit.pattern()]);
            let joins = |c: char| c.is_ascii_alphanumeric();
            let is_part = (written.starts_with(joins) && line[..hit.start()].ends_with(joins))
                || (written.ends_with(joins) && line[hit.end()..].starts_with(joins));
            found.extend(
                phrase.1.iter().filter(|_| !is_part).map(|(rule, message)| (hit.start(), *rule, message.clone())),
            );
        }
        found.sort();
        for (at, rule, message) in found {
            let in_code = code.get(&number).is_some_and(|spans| spans.iter().any(|span| span.contains(&(at + 1))));
            let in_url = line[..at].rsplit(char::is_whitespace).next().is_some_and(|word| word.contains("://"));
            if !in_code && !in_url {
                let mut finding = Finding::new(rule, path, number, message);
                (finding.column, finding.excerpt) = (line[..at].chars().count() + 1, Some(line.into()));
                findings.push(finding);
            }
        }
    }
    findings
}

fn phrases(canon: &Canon) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> =
        UNCHECKED.map(|mark| (mark.into(), Some(("unchecked", format!("{mark} was left in"))))).into();
    for record in canon.records(|kind, status| matches!(kind, Kind::Term | Kind::Decision) && status.binds()) {
        let (id, title) = (record.id, record.content.title);
        phrases.extend((record.kind == Kind::Term).then(|| (title.clone(), None)));
        let avoided = |spelling: String| {
            (spelling.clone(), Some(("term", format!("the glossary says \"{title}\", not \"{spelling}\""))))
        };
        let ruled_out = |phrase: String| {
            (phrase.clone(), Some(("decision", format!("\"{phrase}\" is ruled out by {id}: {title}"))))
        };
        phrases.extend(
            record.content.avoid.into_iter().map(avoided).chain(record.content.rules_out.into_iter().map(ruled_out)),
        );
    }
    phrases
}

fn ids(line: &str) -> impl Iterator<Item = (usize, Id)> {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').filter(|word| word.starts_with("D-"));
    words.filter_map(move |word| Some((word.as_ptr().addr() - line.as_ptr().addr(), Id::parse(word)?)))
}

fn stale(canon: &Canon, id: &Id) -> Option<String> {
    let Ok(record) = canon.find(id.as_str()) else { return Some(format!("{id} is not in the canon")) };
    let chain =
        std::iter::successors(Some(record.clone()), |record| canon.find(record.superseded_by.first()?.as_str()).ok());
    let now = chain.take(10_000).last().filter(|end| end.status.binds());
    let instead = now.map(|now| format!("; what holds now is {}: {}", now.id, now.content.title)).unwrap_or_default();
    (!matches!(record.status, Status::Valid | Status::Recorded)).then(|| format!("{id} is {}{instead}", record.status))
}

/// By line, the byte columns that are code, counted from 1.
fn code_spans(draft: &str) -> HashMap<usize, Vec<std::ops::RangeInclusive<usize>>> {
    let (arena, mut spans) = (comrak::Arena::new(), HashMap::<_, Vec<_>>::new());
    for node in comrak::parse_document(&arena, draft, &comrak::Options::default()).descendants() {
        let data = node.data();
        let (start, end) = (data.sourcepos.start, data.sourcepos.end);
        for line in
            (start.line..=end.line).filter(|_| matches!(data.value, NodeValue::Code(_) | NodeValue::CodeBlock(_)))
        {
            let (from, to) = (
                if line == start.line { start.column } else { 1 },
                if line == end.line { end.column } else { usize::MAX },
            );
            spans.entry(line).or_default().push(from..=to);
        }
    }
    spans
}
