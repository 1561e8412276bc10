//! Reads what someone typed into a log as the change that they meant. No word of it is dropped.

use canon_text::fold::one_line;
use canon_text::msg;

use crate::format::block::{Block, Heading};
use crate::format::escape::unescape;
use crate::format::scan::{decode, split_seal};
use crate::model::key::{self, APPROVED, is_reserved};
use crate::model::{Attribution, Change, Id, Kind, Log, Proposal, Relation, Result, Text};
use crate::replay::Canon;

pub(super) const NOTE: &str = "note";

/// `None` if a record's edit changed none of its words.
pub(super) fn proposal(
    canon: &Canon,
    log: Log,
    edited: Option<&Id>,
    entry: &str,
    proposer: &Attribution,
) -> Result<Option<Proposal>> {
    let (text, today) = (split_seal(entry).0, proposer.at.date_naive());
    let original = edited.and_then(|id| canon.state.with_id(id).next());
    let as_approved = original
        .map(|node| decode(canon.logs.bytes(canon.state.entry(&canon.logs, node))).into_owned())
        .unwrap_or_default();
    let (block, first_line) = (Block::parse(text), text.lines().next().unwrap_or_default());
    let heading = Heading::parse(first_line);
    let words = heading.as_ref().map_or(first_line, |heading| {
        if Id::parse(heading.id).is_some() { &heading.sealed[heading.id.len()..] } else { heading.sealed }
    });
    let (topic, title) = words.trim().strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", words));

    let correction = edited.and_then(|id| canon.correction(id, today).ok());
    let kind = if log == Log::Verdicts { Kind::Decision } else { log.usual_kind() };
    let latest = correction.as_ref().map(|correction| correction.text.clone());
    let mut change = correction.unwrap_or_else(|| Change::new(kind, "", today));
    change.text.fields.clear();
    change.set_title(&unescape(title)).set_topic(&unescape(topic));
    // Whatever has no field of its own is kept as a note.
    let mut notes: Vec<&str> =
        text.lines().skip(1).filter(|line| !as_approved.lines().any(|old| old.trim_end() == line.trim_end())).collect();
    for field in block.fields.iter().filter(|field| field.key != key::PROPOSED && field.key != APPROVED) {
        let target = Id::parse(&field.value).filter(|_| field.key == Relation::Supersedes.word() && edited.is_none());
        let mut with_it = change.clone();
        match target {
            Some(target) => with_it.links.push((Relation::Supersedes, target)),
            None if is_reserved(&field.key) => continue,
            None => _ = with_it.add(&field.key, [&field.value]),
        }
        if with_it.clone().set_title("-").set_topic("t").validate().is_ok() {
            change = with_it;
            notes.retain(|note| Some(*note) != text.lines().nth(field.line + 1));
        }
    }
    change.links.sort();
    change.links.dedup();
    notes.retain(|note| {
        !change.text.fields.iter().any(|(_, value)| value.contains('\n') && value.contains(note.trim()))
    });
    change.add(NOTE, [notes.join("\n")]);
    if let Some(mut approved) = original.map(|node| canon.own_text(node)) {
        approved.remove(&[key::PROPOSED]);
        if approved == change.text {
            return Ok(None);
        }
        latest.iter().for_each(|latest| keep_corrections(&mut change, &approved, latest));
    }
    if change.text.title.is_empty() {
        change.set_title(&one_line(notes.first().copied().unwrap_or("(untitled)")));
    }
    if change.kind == Kind::Decision && change.text.topic.is_empty() {
        let opening: String =
            change.text.title.split(' ').take(3).collect::<Vec<_>>().join(" ").chars().take(60).collect();
        change.set_topic(if opening.contains(char::is_alphanumeric) { &opening } else { "general" });
    }
    change.validate()?;
    let mut proposal = Proposal::new(proposer.clone(), vec![change]);
    proposal.hesitate(match edited {
        Some(id) => msg!("doubt-edited-by-hand", id),
        None => msg!("doubt-typed-by-hand", file = log.file_name()),
    });
    Ok(Some(proposal))
}

/// Keeps in `change` what was typed over `approved`, and takes the rest from `latest`, which later corrections made.
fn keep_corrections(change: &mut Change, approved: &Text, latest: &Text) {
    let typed = std::mem::replace(&mut change.text, latest.clone());
    if typed.title != approved.title {
        change.set_title(&typed.title);
    }
    if typed.topic != approved.topic {
        change.set_topic(&typed.topic);
    }
    for (key, _) in typed.fields.iter().chain(&approved.fields).filter(|(key, _)| key != key::GROUNDS) {
        if !typed.all(key).eq(approved.all(key)) {
            change.set(key, typed.all(key));
        }
    }
}
