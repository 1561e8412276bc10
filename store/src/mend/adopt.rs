//! Turns what people typed into the logs into proposals, and puts the sealed text back.

use foldhash::HashMap;

use super::{current, splice, unsigned};
use crate::derived::Redraw;
use crate::error::Result;
use crate::format::block::{APPROVED, Block, Heading, is_reserved};
use crate::format::escape::unescape;
use crate::format::scan::{Entry, Flaw, decode, line_end, scan, split_seal};
use crate::ledger::Ledger;
use crate::queue::hesitation;
use crate::text::{key, one_line};
use crate::vocabulary::Log;
use crate::{Attribution, Canon, Change, Id, Kind, Proposal, Relation, Status, Store};

const NOTE: &str = "note";

/// What [`Store::adopt`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Adopted {
    /// One for each entry that was typed or changed.
    pub proposals: Vec<Proposal>,
    /// Records whose approved text is back.
    pub restored: Vec<Id>,
    /// Altered records of which no approved copy was found. They are left as they are.
    pub unrestored: Vec<Id>,
}

impl Store {
    /// Moves hand-typed entries, hand edits and unsigned records out of the logs and into the queue.
    ///
    /// A record's approved text comes from the ledger, or from `older`, which gives earlier versions of a log by its name,
    /// and only if it matches the seal. With `put_back`, records that the ledger has and the logs lack are restored too.
    pub fn adopt<I: IntoIterator<Item = Vec<u8>>>(
        &self,
        proposer: &Attribution,
        put_back: bool,
        older: impl Fn(&str) -> I,
    ) -> Result<Adopted> {
        let (writer, canon) = self.begin()?;
        self.refuse_conflicts(&canon)?;
        let ledger = self.cache.as_ref().and_then(|cache| Ledger::open(cache, &writer));
        let (mut files, mut adopted, mut typed) = (current(&canon), Adopted::default(), Vec::new());
        let unsigned = unsigned::as_proposals(&canon, proposer);
        for (log, (file, bytes)) in Log::ALL.into_iter().filter_map(|log| Some((log, canon.logs.file(log)?))) {
            let is_redacted = |entry: &Entry| {
                entry
                    .id
                    .iter()
                    .flat_map(|id| canon.state.with_id(id))
                    .any(|node| canon.status(node) == Status::Redacted)
            };
            let flawed: Vec<&Entry> = canon
                .logs
                .entries_in(file)
                .iter()
                .filter(|entry| entry.flaw.is_some_and(|flaw| flaw != Flaw::Unsigned) && !is_redacted(entry))
                .collect();
            let gone = ledger
                .iter()
                .filter(|_| put_back)
                .flat_map(|ledger| ledger.vanished(&canon))
                .filter(|id| Log::of(id) == log);
            let gone: Vec<Id> = gone.collect();
            let wanted = flawed
                .iter()
                .filter_map(|entry| Some((entry.id.clone()?, entry.sealed.as_ref().map(|sealed| sealed.1))));
            let wanted: HashMap<_, _> = wanted.chain(gone.iter().map(|id| (id.clone(), None))).collect();
            let in_ledger = wanted.keys().filter_map(|id| ledger.as_ref()?.copy(id));
            let saved = intact_copies(&wanted, in_ledger.chain(older(log.file_name())));

            let mut edits: Vec<(_, &[u8])> = Vec::new();
            for entry in flawed {
                let text = decode(canon.logs.bytes(entry)).into_owned();
                match (entry.id.as_ref().map(|id| (id, saved.get(id))), split_seal(&text).1) {
                    (Some((id, Some(copy))), _) => {
                        edits.push((entry.span.clone(), copy));
                        adopted.restored.push(id.clone());
                        typed.push((log, Some(id.clone()), text));
                    }
                    (Some((id, None)), Some(_)) => adopted.unrestored.push(id.clone()),
                    _ => {
                        edits.push((entry.span.clone(), &[]));
                        typed.push((log, None, text));
                    }
                }
            }
            edits.extend(
                unsigned.iter().filter(|(entry, _)| entry.file == file).map(|(entry, _)| (entry.span.clone(), &[][..])),
            );
            for start in Redraw::of(&canon, log, self.config().language).foreign_rows {
                let span = start..line_end(bytes, start);
                if edits.iter().all(|(taken, _)| !taken.contains(&start)) {
                    typed.push((log, None, row_as_entry(log, &decode(&bytes[span.clone()]))));
                    edits.push((span, &[]));
                }
            }
            edits.sort_by_key(|(span, _)| span.start);
            let back: Vec<&[u8]> = gone.iter().filter_map(|id| saved.get(id)).map(Vec::as_slice).collect();
            files[log as usize] = splice(bytes, edits, &back);
            adopted.restored.extend(gone.into_iter().filter(|id| saved.contains_key(id)));
        }
        drop(ledger);

        let mended = self.replay_files(files, &canon)?;
        for (log, edited, text) in typed {
            adopted.proposals.extend(proposal(&mended, log, edited.as_ref(), &text, proposer)?);
        }
        adopted.proposals.extend(unsigned::regrouped(unsigned.into_iter().map(|(_, proposal)| proposal)));
        hesitation::notice(self, &mended, &mut adopted.proposals);
        adopted.proposals =
            adopted.proposals.iter().map(|new| self.stage_proposal(&writer, new)).collect::<Result<_>>()?;
        self.replace_logs(&writer, &canon, &mended)?;
        Ok(adopted)
    }
}

/// Looks through `versions` until it has a copy of each wanted record that verifies, with the wanted envelope if known.
fn intact_copies(
    wanted: &HashMap<Id, Option<blake3::Hash>>,
    mut versions: impl Iterator<Item = Vec<u8>>,
) -> HashMap<Id, Vec<u8>> {
    let mut saved = HashMap::default();
    while let Some(version) = (saved.len() < wanted.len()).then(|| versions.next()).flatten() {
        for entry in scan(0, &version).into_iter().filter(|entry| entry.flaw.is_none()) {
            let Some((envelope, digest)) = entry.sealed else { continue };
            if wanted.get(&envelope.id).is_some_and(|pinned| pinned.is_none_or(|pinned| pinned == digest)) {
                saved.entry(envelope.id).or_insert_with(|| version[entry.span].to_vec());
            }
        }
    }
    saved
}

/// A row of the table as the entry that it stands for. The whole row is kept too.
fn row_as_entry(log: Log, row: &str) -> String {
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

/// `None` if a record's edit changed none of its words.
fn proposal(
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
    proposal.hesitations.push(match edited {
        Some(id) => {
            format!("{id} was edited by hand. If that is a change of mind, reject this and supersede it instead.")
        }
        None => format!("It was typed into {} by hand.", log.file_name()),
    });
    Ok(Some(proposal))
}
