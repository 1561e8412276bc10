//! Who can approve.

use canon_log::{Approver, Kind, Policy, Proposal, Status};
use canon_text::msg;

use super::verdict::approve;
use crate::propose::submit::{Notes, Queued, submit};
use crate::workspace::actor::{Actor, Front};
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct PolicyOutput {
    pub policy: Policy,
    /// Those who may sign.
    pub approvers: Vec<Approver>,
}

pub struct PolicyWish {
    pub policy: Policy,
    pub add: Vec<Approver>,
    /// Names, or the fingerprints of keys.
    pub remove: Vec<String>,
}

pub enum Setting {
    InForce(PolicyOutput),
    Proposed(Box<Queued>),
}

/// The policy in force, or the proposal that would make it as wished.
pub fn policy(workspace: &Workspace, actor: &Actor, notes: &Notes, wish: Option<PolicyWish>) -> Result<Setting> {
    let canon = workspace.load()?;
    let (mut policy, approvers) = (canon.policy(), canon.approvers());
    let is_contested = canon.count(|kind, status| kind == Kind::Policy && status == Status::Contested) > 0;
    if let Some(wish) = wish {
        let wanted = wish.policy;
        let listed = wish.applied_to(if wanted == Policy::Signed { approvers.clone() } else { Vec::new() })?;
        if (policy, wanted) == (Policy::Explicit, Policy::Terminal) && listed.is_empty() {
            policy = tighten(workspace, actor).map(|()| wanted)?;
        } else if (wanted, &listed) != (policy, &approvers) || is_contested {
            let change = |canon: &canon_log::Canon, today| Ok(vec![canon.policy_change(wanted, &listed, today)]);
            return Ok(Setting::Proposed(submit(workspace, actor, notes, change)?.into()));
        }
    }
    Ok(Setting::InForce(PolicyOutput { policy, approvers }))
}

impl PolicyWish {
    fn applied_to(self, mut approvers: Vec<Approver>) -> Result<Vec<Approver>> {
        for name in &self.remove {
            let before = approvers.len();
            approvers.retain(|approver| !approver.is_called(name) && approver.fingerprint != *name);
            if approvers.len() == before {
                return Err(Failure::new(msg!("review-not-an-approver", name), msg!("review-not-an-approver-hint")));
            }
        }
        for added in self.add {
            approvers.retain(|approver| approver.key != added.key);
            approvers.push(added);
        }
        if approvers.is_empty() && self.policy == Policy::Signed {
            return Err(Failure::new(msg!("review-no-approver"), msg!("review-no-approver-hint")));
        }
        Ok(approvers)
    }
}

/// From `explicit` to `terminal`, which the looser policy lets any script do.
pub fn tighten(workspace: &Workspace, actor: &Actor) -> Result<()> {
    let script = Actor { front: Front::Script, ..actor.clone() };
    let queued = submit(workspace, &script, &Notes::default(), |canon, today| {
        Ok(vec![canon.policy_change(Policy::Terminal, &[], today)])
    })?;
    approve(workspace, &script, &queued.proposals.iter().map(Proposal::shown).collect::<Vec<_>>()).map(drop)
}
