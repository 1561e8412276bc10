//! How one record names another.

use std::sync::LazyLock;

use canon_text::fold::{fold, squeeze};
use regex::{Captures, Match, Regex};

use crate::model::prose::{Words, after, before, regex, within};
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

/// The records that a text names, less dates, issues and pages elsewhere.
fn mentions(text: &str) -> impl Iterator<Item = Match<'_>> {
    let is_a_record =
        |found: &Captures| ["link", "file", "name", "number"].iter().any(|name| found.name(name).is_some());
    MENTION.captures_iter(text).filter(is_a_record).filter_map(|found| found.get(0))
}

pub(super) fn names_one(text: &str) -> bool {
    mentions(text).any(|found| !is_bare_number(found))
}

/// Alone, a number may count sections or days.
fn is_bare_number(found: Match) -> bool {
    let digits = found.as_str().trim_start_matches([',', ' ']);
    digits.bytes().all(|byte| byte.is_ascii_digit()) && !digits.starts_with("00")
}

pub(super) fn opens_with_one(text: &str) -> bool {
    MENTION.find(text.trim_start_matches([':', '*', ' '])).is_some_and(|at| at.start() == 0)
}

/// What precedes the record that ends a text, and that record.
pub(super) fn last_in(text: &str) -> Option<(&str, Vec<Reference>)> {
    let last = mentions(text).last().filter(|last| last.end() == text.len())?;
    Some((before(text, last.start()), all_in(last.as_str())))
}

/// Each record in a list, with the words before and after it that may be about it.
pub(super) fn with_surroundings(list: &str) -> Vec<(&str, Vec<Reference>, &str)> {
    const JOINTS: [&str; 5] = [",", ";", " and ", "、", " & "];
    let list = list.trim().trim_start_matches([':', '*', '-', ' ']);
    let has_sections = Words("section|sections|§").occur_in(&fold(list));
    let all: Vec<Match> = mentions(list).filter(|&found| !(has_sections && is_bare_number(found))).collect();
    if all.is_empty() {
        return vec![("", all_in(list), "")];
    }
    let around = |(at, found): (usize, &Match)| {
        let (last, next) = (at.checked_sub(1).map(|at| all[at].end()), all.get(at + 1).map(Match::start));
        let lead = within(list, last.unwrap_or(0)..found.start());
        let trail = within(list, found.end()..next.unwrap_or(list.len()));
        let from = JOINTS.iter().filter_map(|joint| lead.find(joint)).min().filter(|_| last.is_some());
        let to = JOINTS.iter().filter_map(|joint| trail.rfind(joint)).max().filter(|_| next.is_some());
        let lead = if found.as_str().starts_with(',') { "" } else { after(lead, from.unwrap_or(0)) };
        (lead, all_in(found.as_str()), before(trail, to.unwrap_or(trail.len())))
    };
    all.iter().enumerate().map(around).collect()
}
