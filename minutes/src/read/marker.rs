//! Labels inside a line: `Decision: …`, `ACTION (Ana) - …`, `… → TODO: …`, `【決定】…`, `… [TODO]`.

use crate::model::prose::{Words, after, before, trailing_note, trim_separators, within};
use crate::read::people::names;
use crate::read::roles::{MAX_NAME, Role, role_of};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Label<'a> {
    pub role: Role,
    /// The text that leads up to the label.
    pub lead: &'a str,
    /// What the label has in brackets, which is usually an owner.
    pub note: Option<&'a str>,
    pub value: &'a str,
}

const COLONS: [char; 2] = [':', '：'];
const BRACKETS: [(char, char); 6] = [('【', '】'), ('[', ']'), ('［', '］'), ('(', ')'), ('（', '）'), ('＜', '＞')];
const CLAUSE_ENDS: &str = ".。?？!,、，;:：→⇒>(（[|/–—";
/// The commands of meeting bots.
const COMMANDS: [(&str, Role); 4] =
    [("#agreed ", Role::Decision), ("#decision ", Role::Decision), ("#action ", Role::Task), ("#topic ", Role::Topic)];
/// In capitals these mark an item even without a colon.
const SHOUTED: Words = Words("RESOLVED|DECISION|DECIDED|AGREED|ACTION ITEM|ACTION|TODO");

/// The label with which the text opens.
pub(crate) fn leading(text: &str) -> Option<Label<'_>> {
    let text = text.strip_prefix(':').unwrap_or(text);
    let bracketed = || {
        let (name, value) = BRACKETS.iter().find_map(|&(open, close)| text.strip_prefix(open)?.split_once(close))?;
        named(name, value).or_else(|| {
            let (name, note) = name.split_once(COLONS)?;
            named(name, value)
                .filter(|label| label.role.item_kind().is_some())
                .map(|label| Label { note: Some(note), ..label })
        })
    };
    let with_colon = || text.split_once(COLONS).and_then(|(name, value)| named(name, value));
    let with_dash = || {
        let (name, value) =
            [" - ", " – ", "—", "→", "⇒", " -> ", ") "].iter().find_map(|dash| text.split_once(dash))?;
        named(name, value)
            .filter(|label| !name.contains('(') && (label.role.item_kind().is_some() || label.role.is_detail()))
    };
    let command = || {
        let (value, role) = COMMANDS.iter().find_map(|&(command, role)| Some((text.strip_prefix(command)?, role)))?;
        Some(Label { role, lead: "", note: None, value })
    };
    let shouted = || {
        let name =
            SHOUTED.iter().find(|name| text.strip_prefix(name).is_some_and(|rest| rest.starts_with([' ', ','])))?;
        named(name, after(text, name.len())).filter(|label| label.value.contains(|c: char| c.is_lowercase()))
    };
    let spaced = || {
        let (name, value) = text.split_once(' ')?;
        named(name, value).filter(|label| !name.is_ascii() && matches!(label.role, Role::Date | Role::Attendees))
    };
    bracketed().or_else(with_colon).or_else(with_dash).or_else(command).or_else(shouted).or_else(spaced)
}

fn named<'a>(name: &'a str, value: &'a str) -> Option<Label<'a>> {
    if value.starts_with("//") {
        return None;
    }
    let value = trim_separators_keeping_colon(value);
    let note = trailing_note(name).map(|(_, note)| note);
    let label = |role, note| Label { role, lead: "", note, value };
    if let Some(role) = role_of(name) {
        return Some(label(role, note));
    }
    // "AI" is short for "action item" only where somebody is given the work.
    let bare = trailing_note(name).map_or(name, |(body, _)| body).trim();
    if matches!(bare, "AI" | "AP") && (note.is_some() || crate::read::people::assignee(value).is_some()) {
        return Some(label(Role::Task, note));
    }
    let (name, owner) =
        name.split_once(" for ").or_else(|| name.split_once(" on ")).or_else(|| name.split_once(" @"))?;
    (role_of(name)? == Role::Task && names(owner).is_some()).then(|| label(Role::Task, Some(owner)))
}

/// A closing colon says that the value goes on in the list below.
fn trim_separators_keeping_colon(value: &str) -> &str {
    let value = value.trim_start_matches(|c: char| c.is_whitespace() || ":：,".contains(c)).trim_end();
    value.strip_prefix("- ").unwrap_or(value)
}

/// The first label with a colon, after the start of the text, whose role is `wanted`.
pub(crate) fn inner(text: &str, wanted: impl Fn(Role) -> bool) -> Option<Label<'_>> {
    let mut from = 0;
    text.match_indices(COLONS).find_map(|(at, colon)| {
        let clause = within(text, from..at);
        let offset = std::mem::replace(&mut from, at + colon.len());
        let unnoted = trailing_note(clause).map_or(clause, |(body, _)| body).trim_end();
        let clause_start = unnoted.rsplit(|c| CLAUSE_ENDS.contains(c)).next()?.rsplit(" - ").next()?;
        let last_word = clause_start.rsplit(' ').next().filter(|word| !word.starts_with(char::is_lowercase));
        [Some(clause_start), last_word].into_iter().flatten().find_map(|name| {
            let start = offset + unnoted.len() - name.len();
            let label = named(within(text, start..at), after(text, from)).filter(|label| wanted(label.role))?;
            // A lone last word is a label only if it could not be the end of a phrase, as in "no decision:".
            let is_plain_label = name == clause_start || label.role.is_detail() || SHOUTED.has(name);
            is_plain_label.then_some(Label { lead: before(text, start), ..label })
        })
    })
}

/// The marker of a decision or a task, wherever it stands.
pub(crate) fn item(text: &str) -> Option<Label<'_>> {
    if let Some(label) = leading(text).filter(|label| label.role.item_kind().is_some()) {
        return Some(label);
    }
    let tag = || {
        BRACKETS.iter().find_map(|&(open, close)| {
            let (lead, rest) = text.rsplit_once(open)?;
            let (name, value) = rest.split_once(close)?;
            let label = named(name, value).filter(|label| label.role.item_kind().is_some())?;
            // Round brackets also hold glosses, as in "a job (task) runs".
            let is_tag = !"(（".contains(open) || (value.trim().is_empty() && !name.starts_with(char::is_lowercase));
            is_tag.then_some(match trim_separators(value).contains(char::is_alphanumeric) {
                true => Label { lead, ..label },
                false => Label { value: trim_separators(lead), ..label },
            })
        })
    };
    inner(text, |role| role.item_kind().is_some()).or_else(tag)
}

/// Splits `Ana: words` into the name and the words.
pub(crate) fn speaker(text: &str) -> Option<(&str, &str)> {
    let (name, words) = text.split_once(COLONS)?;
    let is_name =
        name.len() <= MAX_NAME && !words.starts_with(|c: char| c == '/' || c.is_ascii_digit()) && names(name).is_some();
    is_name.then(|| (name.trim(), words.trim()))
}
