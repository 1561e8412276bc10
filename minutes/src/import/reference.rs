//! How one record names another, and the sentences that say which replaces which.

use std::sync::LazyLock;

use canon_text::fold::{fold, squeeze};
use regex::Regex;

use super::standing::{REPLACES, is_partial};
use crate::model::prose::{Words, after, before, regex};
use crate::read::outline::plain;

static MENTION: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x)
          \[[^\]]*\]\(<?(?<link>[^)>\#]*)[^)]*\)
        | (?:link:|xref:)?(?<file>[^\s<>()\[\]`,:]+\.(?:md|markdown|rst|adoc|txt))
        | (?<elsewhere>https?://\S+|(?i-u:issue|pr|pull\ request|rfc)\ ?\#?[0-9]+)
        | (?<name>[A-Z]-[0-9]{4}-[0-9A-Za-z-]+|[0-9]{4,8}(?:-[0-9]+)*-[A-Za-z][A-Za-z0-9_-]*)
        | [0-9]{4}[-./][0-9]{1,2}[-./][0-9]{1,2}
        | (?<number>(?:(?i-u:adr|dec|decision)[-_\ ]?\#?|(?-u:\b)(?:DR?|DD)-?|^\#?|,\ \#?|\#)[0-9]+(?-u:\b))",
    )
});

const SUPERSEDED_BY: Words =
    Words("superseded by|superceded by|replaced by|obsoleted by|deprecated by|in favor of|in favour of");
const SUPERSEDES: Words = Words("supersedes|supercedes|replaces|obsoletes");
const THIS_RECORD: Words = Words(
    "this|this adr|this decision|this record|this adr is|this decision is|this adr has been|this decision has been|this adr was|this decision was",
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reference {
    Path(String),
    Number(u64),
    /// A title, a slug or an id, squeezed.
    Name(String),
}

/// The records that a value names. A value that names none may be a title.
pub(super) fn all_in(value: &str) -> Vec<Reference> {
    let value = value.trim().trim_start_matches([':', '*', '-', ' ']);
    let mut found = Vec::new();
    for mention in MENTION.captures_iter(value) {
        let part = |name| mention.name(name).map(|part| part.as_str());
        if let Some(path) = part("link").or(part("file")) {
            found.push(Reference::Path(path.replace("%20", " ")));
            let label = mention[0].strip_prefix('[').and_then(|rest| rest.split(']').next());
            // An anchor, or a page on another site, may still bear the record's number.
            if path.is_empty() || (path.contains("://") && fold(label.unwrap_or_default()).starts_with("adr")) {
                found.extend(label.map(all_in).unwrap_or_default());
            }
        }
        found.extend(part("name").map(|name| Reference::Name(squeeze(name))));
        found.extend(part("number").and_then(last_number).map(Reference::Number));
    }
    if found.is_empty() {
        found.push(Reference::Name(squeeze(&plain(value))));
    }
    found
}

pub(super) fn last_number(text: &str) -> Option<u64> {
    text.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

pub(super) enum Claim {
    Supersedes(Vec<Reference>),
    SupersededBy(Vec<Reference>),
}

/// What a line says about its own record. Outside a status, the verb must have that record as its subject.
pub(super) fn claim(line: &str, in_status: bool) -> Option<Claim> {
    if !["upersed", "uperced", "eplace", "bsolete", "UPERSED", "favo", "대체", "置"]
        .iter()
        .any(|cue| line.contains(cue))
    {
        return None;
    }
    let lower = line.to_ascii_lowercase();
    if is_partial(line) {
        return None;
    }
    let object = |verbs: Words| {
        let at = verbs.find(&lower)?;
        let subject = before(&lower, at.start).rsplit(". ").next()?.trim_matches(|c: char| !c.is_alphabetic());
        let rest = after(line, at.end);
        let next_verb = [SUPERSEDES, SUPERSEDED_BY, Words(". see|; |see also|amends")]
            .iter()
            .filter_map(|words| words.find(after(&lower, at.end)))
            .map(|next| next.start)
            .min();
        let named = all_in(before(rest, next_verb.unwrap_or(rest.len())));
        let opens_with_one = MENTION.find(rest.trim_start_matches([':', '*', ' '])).is_some_and(|at| at.start() == 0);
        (in_status || (opens_with_one && (subject.is_empty() || THIS_RECORD.has(subject)))).then_some(named)
    };
    let verb_last = || {
        let lead = before(line, REPLACES.find(line)?.start).trim_end();
        let last = MENTION.find_iter(lead).last().filter(|last| last.end() == lead.len())?;
        Some(all_in(last.as_str()))
    };
    object(SUPERSEDED_BY)
        .map(Claim::SupersededBy)
        .or_else(|| object(SUPERSEDES).or_else(verb_last).map(Claim::Supersedes))
}
