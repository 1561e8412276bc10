//! Who can approve, and the signature that the strictest policy asks of them.

use std::sync::Arc;

use canon_text::{Message, msg};

use crate::format::scan::Flaw;
use crate::format::signature;
use crate::model::{Approver, Attribution, Change, Error, ErrorKind, Kind, Policy, Proposal, Result, Status, Via, key};
use crate::replay::{Canon, NodeIx};
use crate::store::Store;

impl Canon {
    /// The policy in force. Where its record is contested or altered, the stricter reading holds.
    pub fn policy(&self) -> Policy {
        let read = |node: NodeIx| match self.status(node) {
            Status::Altered | Status::Redacted => Policy::Terminal,
            _ => Policy::parse(&self.own_text(node).title).unwrap_or(Policy::Terminal),
        };
        let signed = (!self.logs.trust.approvers.is_empty()).then_some(Policy::Signed);
        self.live_policies().into_iter().map(read).chain(signed).max().unwrap_or(Policy::Explicit)
    }

    /// Those who may sign. Empty unless the policy is `signed`.
    pub fn approvers(&self) -> Vec<Approver> {
        self.logs.trust.approvers.clone()
    }

    /// A change of the approval policy. Only `signed` has approvers.
    pub fn policy_change(&self, policy: Policy, approvers: &[Approver], date: chrono::NaiveDate) -> Change {
        let mut change = Change::new(Kind::Policy, policy.word(), date);
        change.set(key::APPROVER, approvers.iter().map(|approver| format!("{} {}", approver.key, approver.name)));
        change.set_supersedes(self.ids(&self.live_policies()));
        change
    }

    fn live_policies(&self) -> Vec<NodeIx> {
        let policies = self.nodes(|kind, _| kind == Kind::Policy);
        policies.filter(|&node| self.state.nodes[node].ties().successors.is_empty()).collect()
    }
}

fn refusal(problem: Message, hint: Message) -> Error {
    Error::new(ErrorKind::Refused, problem).advising(hint)
}

/// Refuses a verdict that the policy does not allow. Returns the keys of which one must sign it, if any must.
pub(super) fn authorise(canon: &Canon, proposals: &mut [Proposal], approval: &Attribution) -> Result<Vec<Approver>> {
    match approval.via {
        _ if approval.by.is_empty() => {
            return Err(refusal(msg!("store-nameless-verdict"), msg!("store-nameless-verdict-hint")));
        }
        Via::Terminal | Via::Page => {}
        Via::Script if canon.policy() == Policy::Explicit => {}
        _ => {
            let problem = msg!("store-needs-person");
            return Err(refusal(problem, msg!("store-needs-person-hint")));
        }
    }
    let mut listed = canon.approvers();
    let mut changes: Vec<&mut Change> = proposals.iter_mut().flat_map(|proposal| &mut proposal.changes).collect();
    match &mut changes[..] {
        [change] if change.kind == Kind::Policy => {
            let next: Vec<Approver> = Approver::listed_in(&change.text).flatten().collect();
            endorse(canon, change, &next)?;
            listed = if listed.is_empty() { next } else { listed };
        }
        several if several.iter().any(|change| change.kind == Kind::Policy) => {
            return Err(Error::invalid(msg!("store-policy-alone")).advising(msg!("store-policy-alone-hint")));
        }
        _ => {}
    }
    let own: Vec<Approver> = listed.iter().filter(|approver| approver.is_called(&approval.by)).cloned().collect();
    if own.is_empty() && !listed.is_empty() {
        let names = listed.iter().map(|approver| approver.name.as_str()).collect::<Vec<_>>();
        let hint = msg!("store-not-approver-hint");
        return Err(refusal(msg!("store-not-approver", name = &approval.by, names), hint));
    }
    Ok(own)
}

/// Has a policy name the records that hold now and that its own keys have not signed, so that they go on holding.
fn endorse(canon: &Canon, policy: &mut Change, approvers: &[Approver]) -> Result<()> {
    let logs = &canon.logs;
    if approvers.is_empty() {
        return match logs.entries.iter().any(|entry| entry.flaw == Some(Flaw::Unsigned)) {
            true => Err(refusal(msg!("store-would-validate"), msg!("store-would-validate-hint"))),
            false => Ok(()),
        };
    }
    let signed = logs.trust.signed_by(approvers);
    let sealed = (0..canon.state.nodes.len()).filter_map(|node| canon.state.entry(logs, node).sealed.as_ref());
    let uncovered = sealed.filter(|(envelope, digest)| {
        signature::needs_signature(envelope) && !signed.contains(digest) && !logs.trust.endorsed.contains(digest)
    });
    policy.set(key::ENDORSES, [signature::listing(uncovered.map(|(envelope, digest)| (&envelope.id, *digest)))]);
    Ok(())
}

impl Store {
    /// Lets verdicts be signed, where the policy asks for it.
    ///
    /// `sign` returns what `ssh-keygen -Y sign` prints for the message, with that approver's key and in the namespace
    /// [`Approver::NAMESPACE`], or why it cannot.
    #[must_use]
    pub fn with_signer(
        self,
        sign: impl Fn(&Approver, &[u8]) -> Result<String, String> + Send + Sync + 'static,
    ) -> Self {
        self.with_typed_signer(move |approver, message| sign(approver, message).map_err(Message::verbatim))
    }

    /// As [`with_signer`](Self::with_signer), for a signer whose failures can be said in any language.
    #[must_use]
    pub fn with_typed_signer(
        mut self,
        sign: impl Fn(&Approver, &[u8]) -> Result<String, Message> + Send + Sync + 'static,
    ) -> Self {
        self.signer = Some(Arc::new(sign));
        self
    }

    /// The record of a signature, by the first of `keys` that is at hand, over the records that `covers` lists.
    pub(super) fn sign(&self, keys: &[Approver], covers: &str, approval: &Attribution) -> Result<Change> {
        let (message, mut problems) = (signature::message(&self.config().id, covers), Vec::new());
        for approver in keys {
            let no_signer = || Err(msg!("store-no-signer"));
            match self.signer.as_ref().map_or_else(no_signer, |sign| sign(approver, message.as_bytes())) {
                Ok(signature) if signature::signer(&message, &signature).as_ref() == Some(&approver.data) => {
                    let title = format!("{}, {}", approver.name, approver.fingerprint);
                    let mut record = Change::new(Kind::Signature, &title, approval.at.date_naive());
                    record.set(key::COVERS, [covers]).set(key::SIGNATURE, [signature]);
                    return Ok(record);
                }
                Ok(_) => problems.push(msg!("store-wrong-signature", key = &approver.fingerprint)),
                Err(problem) => problems.push(problem),
            }
        }
        let problems = problems.into_iter().reduce(|first, second| msg!("store-both", first, second));
        let problems = problems.unwrap_or_else(|| msg!("store-no-signer"));
        Err(refusal(msg!("store-unsigned", problems), msg!("store-unsigned-hint")))
    }
}
