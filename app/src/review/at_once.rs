//! Proposing and approving in one step, for a person who has typed the change themselves.

use canon_log::{Canon, Change, Proposal, Record};
use canon_text::{Language, Message, msg};
use chrono::NaiveDate;

use super::pending::is_ordinary;
use super::verdict::approve;
use crate::propose::submit::{Notes, Queued, submit};
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

/// Hesitations that only repeat what the person has just typed, or left out.
const NO_NEWS: [&str; 5] =
    ["doubt-no-reason", "doubt-no-source", "doubt-unknown-owner", "doubt-future", "doubt-leaves-nothing"];

pub enum AtOnce {
    Approved(Vec<Record>),
    /// The policy leaves the verdict to someone else.
    Waits(Proposal),
    /// It waits until the person has read its hesitations, or why it could not be approved.
    Held(Proposal, Option<Message>),
}

/// `seen` are the decisions that stood beside the form as it was filled in.
pub fn at_once(
    workspace: &Workspace,
    actor: &Actor,
    seen: &[String],
    make: impl FnOnce(&Canon, NaiveDate) -> Result<Vec<Change>>,
) -> Result<AtOnce> {
    let Queued { canon, mut proposals } = submit(workspace, actor, &Notes::default(), make)?;
    let proposal = proposals.pop().ok_or_else(|| Failure::bare(msg!("propose-no-change")))?;
    if !actor.may_give_verdicts(canon.policy()) {
        return Ok(AtOnce::Waits(proposal));
    }
    if !is_ordinary(&proposal) || proposal.doubts().iter().any(|doubt| is_news(doubt, &proposal, seen)) {
        return Ok(AtOnce::Held(proposal, None));
    }
    // It is in the queue by now. A failure here would have the person send it again, and queue it twice.
    Ok(match approve(workspace, actor, &[proposal.shown()]) {
        Ok(records) => AtOnce::Approved(records),
        Err(failure) => AtOnce::Held(proposal, Some(failure.problem)),
    })
}

/// A topic may hold several decisions, so one that the person saw and left alone is no news unless the two seem to clash.
fn is_news(doubt: &Message, proposal: &Proposal, seen: &[String]) -> bool {
    match doubt.code() {
        "doubt-topic-taken" => {
            let was_seen = doubt.arg("id").is_some_and(|id| seen.contains(&id.say(Language::English)));
            !was_seen || proposal.nearest.iter().any(|near| near.bearing.needs_a_look())
        }
        code => !NO_NEWS.contains(&code),
    }
}
