//! Putting a name right in all that waits from one meeting: a speaker's label, or a mishearing.

use canon_log::{Attachment, Canon, Change, Kind, Proposal, key};
use canon_minutes::is_speaker_label;
use canon_text::msg;

use crate::memo::{Memo, replace_in, with_attendee};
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
    let is_a_speaker = label_meant(&memo_of(workspace, pending)?, pending, wrong).is_some();
    match rename(workspace, canon, pending, wrong, right)? {
        renamed if is_a_speaker => Ok((renamed, None)),
        0 => Err(Failure::new(msg!("review-name-not-found", wrong), msg!("review-name-not-found-hint"))),
        renamed => Ok((renamed, remember(workspace, canon, actor, wrong, right)?)),
    }
}

fn memo_of(workspace: &Workspace, pending: &Proposal) -> Result<Memo> {
    pending.minutes.as_ref().map_or_else(|| Ok(Memo::default()), |minutes| Memo::of(&workspace.store, minutes))
}

/// The speaker that `name` stands for in `pending`: by their label, or by the name that they were given.
fn label_meant(memo: &Memo, pending: &Proposal, name: &str) -> Option<String> {
    let has = |allows: &dyn Fn(_) -> bool| !replace_in(&mut pending.clone(), name, "", allows).is_empty();
    if memo.speakers.contains_key(name) || is_speaker_label(name) && has(&|_| true) {
        return Some(name.into());
    }
    let mut named = memo.speakers.iter().filter(|(_, speaker)| speaker.name.as_deref() == Some(name));
    named.find(|(_, speaker)| has(&|place| speaker.places.contains(&place))).map(|(label, _)| label.clone())
}

/// Renames in `pending` and in the other proposals of its meeting, all or none.
///
/// A speaker's name moves only where it stands for that speaker, and anyone else's everywhere but there.
pub fn rename(workspace: &Workspace, canon: &Canon, pending: &Proposal, wrong: &str, right: &str) -> Result<usize> {
    let (store, right, mut memo) = (&workspace.store, full_name(canon, right), memo_of(workspace, pending)?);
    let of_meeting =
        |other: &Proposal| other.id == pending.id || (other.minutes.is_some() && other.minutes == pending.minutes);
    let before: Vec<Proposal> = store.queue(canon)?.proposals.into_iter().filter(of_meeting).collect();
    let (mut after, mut attachments) = (before.clone(), Vec::new());
    if let Some(label) = label_meant(&memo, pending, wrong) {
        let speaker = memo.speakers.entry(label.clone()).or_default();
        let was = speaker.name.replace(right.clone());
        for (was, proposal) in was.iter().cycle().zip(&mut after) {
            replace_in(proposal, was, &right, |place| speaker.places.contains(&place));
        }
        memo.name_in(&mut after);
        if let Some(path) = &pending.minutes {
            let minutes = store.read_attachment(path)?.map(|text| with_attendee(&text, &label, was.as_deref(), &right));
            attachments
                .extend(minutes.map(|text| Attachment::new(path, text)).into_iter().chain([memo.attachment(path)]));
        }
    } else {
        let is_a_speakers =
            |place| memo.speakers.values().any(|it| it.name.as_deref() == Some(wrong) && it.places.contains(&place));
        after.iter_mut().for_each(|proposal| _ = replace_in(proposal, wrong, &right, |place| !is_a_speakers(place)));
    }
    let edits = before
        .iter()
        .zip(after)
        .filter(|(before, after)| *before != after)
        .map(|(before, after)| (before.shown(), after));
    let renamed = store.edit_all(edits.collect(), None, &attachments)?;
    renamed.iter().for_each(|proposal| store.note_shown(proposal));
    Ok(renamed.len())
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
