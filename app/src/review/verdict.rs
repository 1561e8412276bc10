//! Approving and rejecting. Nothing else in the application adds a record that a person has to vouch for.

use canon_log::{Attribution, Record, Shown};
use canon_text::msg;

use crate::workspace::actor::{Actor, Front};
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

/// Refuses where no person is here. A script says that it is one, and the store holds it to the policy.
pub fn require_person(workspace: &Workspace, actor: &Actor) -> Result<()> {
    if actor.front == Front::Script || actor.may_give_verdicts(workspace.policy_for(actor)?) {
        return Ok(());
    }
    let failure = match actor.front {
        Front::Page => Failure::new(msg!("review-page-refused"), msg!("review-page-refused-hint")),
        _ if actor.at_terminal => Failure::new(msg!("review-agent-refused"), msg!("review-agent-refused-hint")),
        _ => Failure::new(msg!("review-no-terminal"), msg!("review-no-terminal-hint")),
    };
    Err(failure.of_kind(FailureKind::Refused))
}

fn reviewer(workspace: &Workspace, actor: &Actor) -> Result<Attribution> {
    require_person(workspace, actor)?;
    workspace.attribute(actor)
}

/// Applies all of them, or none.
pub fn approve(workspace: &Workspace, actor: &Actor, shown: &[Shown]) -> Result<Vec<Record>> {
    let (approval, _work) = (reviewer(workspace, actor)?, workspace.begin(msg!("work-approving")));
    Ok(workspace.store.approve(shown, &approval)?)
}

/// Applies those that can be applied, and hands `refused` the failure of each other one.
pub fn approve_each(
    workspace: &Workspace,
    actor: &Actor,
    mut shown: Vec<Shown>,
    mut refused: impl FnMut(Failure),
) -> Result<Vec<Record>> {
    let (approval, _work) = (reviewer(workspace, actor)?, workspace.begin(msg!("work-approving")));
    loop {
        match workspace.store.approve(&shown, &approval) {
            Err(error) if error.proposal().is_some() => {
                shown.retain(|shown| Some(shown.id()) != error.proposal());
                refused(error.into());
            }
            outcome => return Ok(outcome?),
        }
    }
}

pub fn reject(workspace: &Workspace, actor: &Actor, shown: &[Shown], why: &str) -> Result<Vec<Record>> {
    Ok(workspace.store.reject(shown, why, &reviewer(workspace, actor)?)?)
}
