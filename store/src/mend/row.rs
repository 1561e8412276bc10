//! A row that someone typed or changed in the table on top of a log.

use canon_text::fold::one_line;
use canon_text::msg;

use super::typed::NOTE;
use crate::format::escape::unescape;
use crate::model::{Attribution, Change, Id, Log, Proposal, key, parse_date};
use crate::replay::Canon;
use crate::replay::derived::cells;

/// The row as the new entry that it stands for. The whole row is kept too.
pub(super) fn as_entry(log: Log, row: &str) -> String {
    let cells: Vec<&str> = row.trim().trim_matches('|').split('|').map(str::trim).collect();
    let (first, rest) = (cells[0], cells.get(2).or(cells.last()).copied().unwrap_or_default());
    let entry = match log {
        Log::Tasks => format!("### {rest}\n- owner: {first}\n- due: {}", cells.get(3).copied().unwrap_or_default()),
        Log::Glossary => format!("### {first}\n- definition: {rest}"),
        Log::People => format!("### {first}\n- role: {rest}"),
        _ => format!("### [{first}] {rest}"),
    };
    format!("{entry}\n{row}")
}

/// Whether a proposal to correct the row's record has the words of every cell already.
pub(super) fn is_told_by(row: &str, made: &Proposal) -> bool {
    let tells = |change: &Change, cell: &str| {
        let (text, cell) = (&change.text, unescape(cell));
        let mut values = text.fields.iter().map(|(_, value)| value).chain([&text.topic, &text.title]);
        cell.is_empty()
            || change.links.iter().any(|(_, id)| id.as_str() == cell)
            || values.any(|it| one_line(it) == cell)
    };
    cells(row).is_some_and(|cells| made.changes.iter().any(|change| cells.iter().all(|cell| tells(change, cell))))
}

/// The change that a record's own row was given: none if its cells are as they were drawn.
///
/// The outer `None` is for a row that cannot be read so, such as a copy of one that still stands in `table`.
pub(super) fn as_change(
    canon: &Canon,
    log: Log,
    table: &str,
    row: &str,
    proposer: &Attribution,
) -> Option<Option<Proposal>> {
    let cells = cells(row)?;
    let id = Id::parse(cells.get(1)?)?;
    let node = canon.state.with_id(&id).next()?;
    let today = proposer.at.date_naive();
    let mut change =
        if log == Log::Decisions { canon.correction(&id, today) } else { canon.revision(&id, today) }.ok()?;
    let (before, typed) = (change.clone(), cells.iter().map(|cell| unescape(cell)).collect::<Vec<_>>());
    let (title, fields) = match (log, &typed[..]) {
        (Log::Decisions, [topic, _, title]) => {
            change.set_topic(topic);
            (title, vec![])
        }
        (Log::Tasks, [owner, _, title, due]) => (title, vec![(key::OWNER, owner), (key::DUE, due)]),
        (Log::Glossary, [name, _, definition]) => (name, vec![(key::DEFINITION, definition)]),
        (Log::People, [name, _, role]) => (name, vec![(key::ROLE, role)]),
        _ => return None,
    };
    let is_a_copy = table.matches(id.as_str()).count() > 1 && *title != before.text.title;
    if is_a_copy {
        return None;
    }
    change.set_title(title);
    let mut doubts = vec![msg!("doubt-row-changed", id, file = log.file_name())];
    // A cell shows a value of several lines on one.
    for (key, value) in
        fields.into_iter().filter(|(key, value)| one_line(before.text.get(key).unwrap_or("")) != **value)
    {
        if key == key::DUE && !value.is_empty() && parse_date(value).is_none() {
            change.add(NOTE, [format!("due: {value}")]);
            doubts.push(msg!("doubt-due-not-date", value));
        } else {
            change.set(key, [value]);
        }
    }
    if change == before {
        return Some(None);
    }
    change.validate().ok().filter(|()| canon.status(node).binds())?;
    let mut proposal = Proposal::new(proposer.clone(), vec![change]);
    doubts.into_iter().for_each(|doubt| proposal.hesitate(doubt));
    Some(Some(proposal))
}
