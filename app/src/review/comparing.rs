//! What a reviewer says of a proposal and a record near it.

use canon_log::{Change, Id, Kind, Neighbour, Proposal, Record, key};
use canon_text::msg;

use super::verdict::{reject, require_person};
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    /// It takes the other's place, and its topic. Another proposal is rejected for it.
    Replaces,
    /// It adds nothing, and is rejected.
    Same,
    /// Both hold, and the pair is not raised again.
    Beside,
}

pub enum Compared {
    /// It still waits for its verdict.
    Edited(Box<Proposal>),
    Rejected(Vec<Record>),
}

/// `pending` is as the queue gave it, with its nearest. `part` is in the id of one of those.
pub fn compare(
    workspace: &Workspace,
    actor: &Actor,
    pending: &Proposal,
    part: &str,
    stance: Stance,
) -> Result<Compared> {
    let unknown = || {
        Failure::new(msg!("compare-not-near", part, id = &pending.id), msg!("compare-not-near-hint", id = &pending.id))
    };
    let other = pending.nearest.iter().find(|near| near.id.has_part(part) || near.record.has_part(part));
    let other = other.ok_or_else(|| unknown().of_kind(FailureKind::NotFound))?;
    // Reasons stay in the team's log, so they are in the store's language.
    let language = workspace.store.config().language;
    let mut edited = pending.clone();
    let [change] = &mut edited.changes[..] else {
        return Err(Failure::new(msg!("review-several", id = &pending.id), msg!("review-several-hint")));
    };
    let doubts = pending.doubts();
    let names = |id: &Id| doubts.iter().any(|doubt| doubt.texts().contains(&id.as_str()));
    let links = change.links().iter().map(|(_, id)| id.clone());
    // A link that canon guessed gives way to the reviewer's choice. One that the proposer made stays.
    let mut kept: Vec<Id> =
        links.filter(|id| *id != other.record && (stance == Stance::Beside || !names(id))).collect();
    let mut replaced_proposal = None;
    match stance {
        Stance::Same => {
            let why = msg!("compare-same-as", id = &other.id).say(language);
            return reject(workspace, actor, &[pending.shown()], &why).map(Compared::Rejected);
        }
        Stance::Beside => _ = change.add(key::BESIDE, [&other.record]),
        Stance::Replaces if other.is_pending() => {
            require_person(workspace, actor)?;
            let waiting = workspace.store.queue_files()?.find(other.id.as_str())?.clone();
            let [its] = &waiting.changes[..] else {
                return Err(Failure::new(msg!("review-several", id = &other.id), msg!("compare-approve-first-hint")));
            };
            kept.extend(its.links().iter().map(|(_, id)| id.clone()));
            replaced_proposal = Some(waiting.shown());
        }
        Stance::Replaces => kept.push(other.record.clone()),
    }
    change.set_supersedes(kept);
    if stance == Stance::Replaces {
        take_over(workspace, change, other)?;
    }
    let is_settled =
        |id: &Id| *id == other.id || stance == Stance::Replaces && pending.nearest.iter().any(|it| it.id == *id);
    let mut settled =
        doubts.iter().map(|doubt| doubt.texts().into_iter().filter_map(Id::parse).any(|id| is_settled(&id)));
    edited.hesitations.retain(|_| settled.next() != Some(true));
    let edited = workspace.store.edit(&pending.shown(), edited, None)?;
    if let Some(shown) = replaced_proposal {
        reject(workspace, actor, &[shown], &msg!("compare-replaced-by", id = &pending.id).say(language))?;
    }
    Ok(Compared::Edited(edited.into()))
}

/// A decision takes the other's topic. A task keeps whatever it does not say anew.
fn take_over(workspace: &Workspace, change: &mut Change, other: &Neighbour) -> Result<()> {
    let beside =
        change.content().other.into_iter().filter(|(key, id)| key == key::BESIDE && id != other.record.as_str());
    change.set(key::BESIDE, beside.map(|(_, id)| id).collect::<Vec<_>>());
    if change.kind() == Kind::Decision {
        change.set_topic(&other.topic);
    } else if !other.is_pending() {
        let (now, was) = (change.content(), workspace.store.load()?.find(other.record.as_str())?.content);
        change.set(key::OWNER, now.owner.or(was.owner)).set(key::DUE, now.due.or(was.due));
        change.set(key::DECISION, now.decision.or(was.decision));
    }
    Ok(())
}
