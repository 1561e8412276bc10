//! Putting a name right in all that waits from one meeting: a speaker's label, or a mishearing.

use canon_log::{Canon, Change, Kind, Proposal, key};
use canon_minutes::is_speaker_label;
use canon_text::msg;

use crate::propose::fields::full_name;
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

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
    workspace: &Workspace,
    canon: &Canon,
    pending: &Proposal,
    actor: &Actor,
    wrong: &str,
    right: &str,
) -> Result<(usize, Option<Proposal>)> {
    match rename(workspace, canon, pending, wrong, right)? {
        0 => Err(Failure::new(msg!("review-name-not-found", wrong), msg!("review-name-not-found-hint"))),
        renamed => Ok((renamed, remember(workspace, canon, actor, wrong, right)?)),
    }
}

/// Renames in `pending` and in the other proposals of its meeting. Quotes stay as they were said.
pub fn rename(workspace: &Workspace, canon: &Canon, pending: &Proposal, wrong: &str, right: &str) -> Result<usize> {
    let (store, right, mut renamed) = (&workspace.store, full_name(canon, right), 0);
    let of_meeting =
        |other: &Proposal| other.id == pending.id || (other.minutes.is_some() && other.minutes == pending.minutes);
    for before in store.queue(canon)?.proposals.into_iter().filter(of_meeting) {
        let mut after = before.clone();
        after.changes.iter_mut().for_each(|change| rename_in(change, wrong, &right));
        if after != before {
            let is_about_it = |text: &str| replaced(text, wrong, "") != text;
            let mut settled = before.doubts().into_iter().map(|doubt| doubt.texts().into_iter().any(is_about_it));
            after.hesitations.retain(|_| settled.next() != Some(true));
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
    workspace: &Workspace,
    canon: &Canon,
    actor: &Actor,
    wrong: &str,
    right: &str,
) -> Result<Option<Proposal>> {
    let listed = canon.called(Kind::Person, right).or_else(|| canon.called(Kind::Term, right));
    let Some(listed) = listed.filter(|listed| !listed.content.is_called(wrong) && !is_speaker_label(wrong)) else {
        return Ok(None);
    };
    let proposer = workspace.attribute(actor)?;
    let mut change = canon.revision(&listed.id, proposer.at.date_naive())?;
    change.add(key::MISHEARD, [wrong]);
    Ok(workspace.store.propose(vec![Proposal::new(proposer, vec![change])], &[])?.pop())
}

/// The owner before and after an edit, if it put a listed person in place of a name that nobody has.
pub fn misheard_owner(canon: &Canon, before: &Proposal, after: &Proposal) -> Option<(String, String)> {
    let [was, now] = [before, after].map(|version| version.changes.first()?.content().owner);
    let is_listed = |name: &str| canon.called(Kind::Person, name).is_some();
    was.zip(now).filter(|(was, now)| !is_listed(was) && is_listed(now) && !is_speaker_label(was))
}
