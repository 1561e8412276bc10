//! Putting a name right in all that waits from one meeting: a speaker's label, or a mishearing.

use canon_log::{Attribution, Canon, Change, Kind, Proposal, Store, key};
use canon_minutes::is_speaker_label;

use crate::failure::{Failure, Result};
use crate::fields::full_name;

/// The labels such as `Speaker 2` that a proposal still has for its speaker or its owner.
pub fn labels(proposal: &Proposal) -> Vec<String> {
    let names = proposal.changes.iter().map(Change::content).flat_map(|content| {
        let speaker = content.source.and_then(|source| Some(source.said_by?.split(", ").next()?.to_string()));
        speaker.filter(|speaker| !speaker.contains(':')).into_iter().chain(content.owner)
    });
    let mut labels: Vec<String> = names.filter(|name| is_speaker_label(name)).collect();
    labels.dedup();
    labels
}

/// Renames, and proposes to remember. Returns how many proposals changed, and the new one.
pub fn put_right(
    store: &Store,
    canon: &Canon,
    pending: &Proposal,
    proposer: Attribution,
    wrong: &str,
    right: &str,
) -> Result<(usize, Option<Proposal>)> {
    match rename(store, canon, pending, wrong, right)? {
        0 => Err(Failure::new(format!("\"{wrong}\" is in none of this meeting's proposals"), "check its spelling")),
        renamed => Ok((renamed, remember(store, canon, proposer, wrong, right)?)),
    }
}

/// Renames in `pending` and in the other proposals of its meeting. Quotes stay as they were said.
pub fn rename(store: &Store, canon: &Canon, pending: &Proposal, wrong: &str, right: &str) -> Result<usize> {
    let (right, mut renamed) = (full_name(canon, right), 0);
    let of_meeting =
        |other: &Proposal| other.id == pending.id || (other.minutes.is_some() && other.minutes == pending.minutes);
    for before in store.queue(canon)?.proposals.into_iter().filter(of_meeting) {
        let mut after = before.clone();
        after.changes.iter_mut().for_each(|change| rename_in(change, wrong, &right));
        if after != before {
            after.hesitations.retain(|doubt| replaced(doubt, wrong, "") == *doubt);
            store.note_shown(&store.edit(&before.shown(), after, None)?);
            renamed += 1;
        }
    }
    Ok(renamed)
}

fn rename_in(change: &mut Change, wrong: &str, right: &str) {
    let (content, fixed) = (change.content(), |text: &String| replaced(text, wrong, right));
    change.set_title(&fixed(&content.title)).set(key::WHY, content.why.iter().map(fixed));
    change.set(key::OWNER, content.owner.iter().map(fixed)).set(key::REJECTED, content.rejected.iter().map(fixed));
    if let Some(mut source) = content.source {
        source.said_by = source.said_by.as_ref().map(fixed);
        change.set_source(&source);
    }
}

/// Whole names only: `Speaker 1` is not the start of `Speaker 12`.
fn replaced(text: &str, wrong: &str, right: &str) -> String {
    let (mut out, mut done) = (String::new(), 0);
    let joins = |c: char| c.is_ascii_alphanumeric();
    for (at, _) in text.match_indices(wrong) {
        if !text[..at].ends_with(joins) && !text[at + wrong.len()..].starts_with(joins) {
            out.extend([&text[done..at], right]);
            done = at + wrong.len();
        }
    }
    out + &text[done..]
}

/// Proposes to list `wrong` as a mishearing of the person or the term `right`, if the canon has them.
pub fn remember(
    store: &Store,
    canon: &Canon,
    proposer: Attribution,
    wrong: &str,
    right: &str,
) -> Result<Option<Proposal>> {
    let listed = canon.called(Kind::Person, right).or_else(|| canon.called(Kind::Term, right));
    let Some(listed) = listed.filter(|listed| !listed.content.is_called(wrong) && !is_speaker_label(wrong)) else {
        return Ok(None);
    };
    let mut change = canon.revision(&listed.id, proposer.at.date_naive())?;
    change.add(key::MISHEARD, [wrong]);
    Ok(store.propose(vec![Proposal::new(proposer, vec![change])], &[])?.pop())
}
