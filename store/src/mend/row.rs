//! A row that someone typed or changed in the table on top of a log.

use crate::derived::cells;
use crate::format::escape::unescape;
use crate::text::{key, one_line};
use crate::vocabulary::Log;
use crate::{Attribution, Canon, Id, Proposal};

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
    let id = Id::parse(cells.get(1)?).filter(|id| table.matches(id.as_str()).count() == 1)?;
    canon.state.with_id(&id).find(|&node| canon.status(node).binds())?;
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
    change.set_title(title);
    // A cell shows a value of several lines on one.
    for (key, value) in
        fields.into_iter().filter(|(key, value)| one_line(before.text.get(key).unwrap_or("")) != **value)
    {
        change.set(key, [value]);
    }
    if change == before {
        return Some(None);
    }
    change.validate().ok()?;
    let mut proposal = Proposal::new(proposer.clone(), vec![change]);
    proposal.hesitations.push(format!("The row of {id} was changed by hand in {}.", log.file_name()));
    Some(Some(proposal))
}
