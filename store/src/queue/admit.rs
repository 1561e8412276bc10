//! The rules that a proposal must meet to enter the canon, and its sealed text if it does.

use blake3::Hash;
use canon_text::msg;
use foldhash::{HashMap, HashSet};

use crate::format::block::write_field;
use crate::format::seal::{self, Envelope, Link, Seal};
use crate::format::signature;
use crate::model::key::{self, APPROVED};
use crate::model::{Attribution, Change, Error, Id, Kind, Proposal, Relation, Result, Status};
use crate::replay::{Canon, NodeIx};

/// The grounds of a correction that was made knowing that its subject is retired. Any other is refused as out of date.
pub(crate) const FIXES_HISTORY: &str = "It fixes the wording of a record that no longer holds";

/// Gives a new or edited proposal its final form, and refuses one that could never be approved.
pub(crate) fn prepare(canon: &Canon, proposal: &mut Proposal) -> Result<()> {
    if proposal.changes.is_empty() {
        return Err(Error::invalid(msg!("store-no-change")));
    }
    proposal.check_size()?;
    // A request goes out byte for byte. Its check calls a key an error, which a reviewer has to override.
    if proposal.changes.iter().all(|change| change.kind != Kind::Request) {
        proposal.mask();
    }
    let mut reminted: HashMap<Id, Id> = HashMap::default();
    for change in &mut proposal.changes {
        change.validate()?;
        if change.kind != Kind::Topic {
            change.text.topic = canon.renamed(&change.text.topic).into();
        }
        let first = change.id.clone();
        while !canon.state.with_id(&change.id).is_empty() {
            change.id = Id::mint(first.letter(), first.date());
            reminted.insert(first.clone(), change.id.clone());
        }
    }
    for (_, target) in proposal.changes.iter_mut().flat_map(|change| &mut change.links) {
        if let Some(new) = reminted.get(target) {
            *target = new.clone();
        }
    }
    check(canon, proposal)
}

/// Whether the proposal could be applied now, by itself.
pub(crate) fn check(canon: &Canon, proposal: &Proposal) -> Result<()> {
    let mut batch = Batch::new(canon);
    for change in in_order(proposal)? {
        batch.admit(proposal, change)?;
        batch.arrived.insert(change.id.clone(), (change.kind, Hash::from_bytes([0; 32])));
    }
    Ok(())
}

/// Proposals that are approved at one go, each seeing those before it.
pub(crate) struct Batch<'a> {
    canon: &'a Canon,
    arrived: HashMap<Id, (Kind, Hash)>,
    /// Which proposal of the batch has replaced or corrected a record.
    taken: HashMap<(Id, bool), Id>,
    /// The sealed records.
    pub text: String,
}

impl<'a> Batch<'a> {
    pub fn new(canon: &'a Canon) -> Self {
        Self { canon, arrived: HashMap::default(), taken: HashMap::default(), text: String::new() }
    }

    pub fn seal(&mut self, proposal: &Proposal, approval: &Attribution) -> Result<()> {
        let (proposed, approved) = (proposal.proposed.to_string(), approval.to_string());
        for change in in_order(proposal)? {
            let links = self.admit(proposal, change)?;
            let mut change = change.clone();
            if proposal.changes.len() == 1 {
                change.add(key::GROUNDS, &proposal.grounds);
            }
            change.set(key::PROPOSED, [&proposed]);
            let fields = change.text.fields.iter().map(|(key, value)| (key.as_str(), value.as_str()));
            let envelope = Envelope {
                id: change.id.clone(),
                kind: change.kind,
                date: change.date,
                status: change.status,
                proposal: proposal.id.clone(),
                links,
                text: seal::text_digest(&change.salt, &change.text.topic, &change.text.title, fields),
            };
            let digest = envelope.digest();
            change.write(&mut self.text);
            write_field(&mut self.text, APPROVED, &approved);
            let approvals = vec![seal::approval_digest(&digest, &approved)];
            Seal { envelope, digest, salt: Some(&change.salt), approvals }.write(&mut self.text);
            self.arrived.insert(change.id, (change.kind, digest));
        }
        Ok(())
    }

    /// The records sealed so far, as a signature lists them.
    pub fn listing(&self) -> String {
        signature::listing(self.arrived.iter().map(|(id, (_, envelope))| (id, *envelope)))
    }

    /// Checks a change's links, and pins them.
    fn admit(&mut self, proposal: &Proposal, change: &Change) -> Result<Vec<Link>> {
        let canon = self.canon;
        if !canon.state.with_id(&change.id).is_empty() || self.arrived.contains_key(&change.id) {
            return Err(Error::conflict(msg!("store-id-taken", id = &change.id)).advising(msg!("store-id-taken-hint")));
        }
        let retires = !matches!(change.status, Some(Status::Proposed | Status::Rejected));
        let mut links = Vec::new();
        for (relation, target) in &change.links {
            let mut pins = Vec::from_iter(self.arrived.get(target).copied());
            for node in canon.state.with_id(target) {
                if retires {
                    still_open(canon, node, *relation, change)?;
                }
                pins.extend(canon.state.digest(&canon.logs, node).map(|pin| (canon.kind(node), pin)));
            }
            if pins.is_empty() {
                return Err(Error::invalid(msg!("store-no-target", target)).advising(msg!("store-no-target-hint")));
            }
            if let Some((kind, _)) = pins.iter().find(|(kind, _)| !fits(change.kind, *kind)) {
                return Err(Error::invalid(msg!("store-wrong-target", kind = &change.kind, target, other = kind))
                    .advising(msg!("store-see", id = target)));
            }
            let claim = (target.clone(), *relation == Relation::Corrects);
            if retires && *self.taken.entry(claim).or_insert_with(|| proposal.id.clone()) != proposal.id {
                return Err(Error::conflict(msg!("store-claimed", target)).advising(msg!("store-claimed-hint")));
            }
            links.extend(pins.into_iter().map(|(_, pin)| Link { relation: *relation, target: target.clone(), pin }));
        }
        Ok(links)
    }
}

fn fits(kind: Kind, target: Kind) -> bool {
    match kind {
        Kind::Redaction => !matches!(target, Kind::Policy | Kind::Signature | Kind::Send),
        Kind::Correction => target.is_fact() || target == Kind::Correction,
        Kind::Retraction => target.is_fact() || matches!(target, Kind::Retraction | Kind::Request),
        _ => target == kind || (kind.is_fact() && target == Kind::Retraction),
    }
}

/// Refuses a link to a record that something else has already acted on.
fn still_open(canon: &Canon, node: NodeIx, relation: Relation, change: &Change) -> Result<()> {
    let ties = canon.state.nodes[node].ties();
    let subject = ties.subject.unwrap_or(node);
    let (id, status) = (canon.id(subject), canon.status(subject));
    let fixes_history = relation == Relation::Corrects && change.text.all(key::GROUNDS).any(|it| it == FIXES_HISTORY);
    let successors = if fixes_history { &[][..] } else { &canon.state.nodes[subject].ties().successors };
    let refuse = |problem, hint| Err(Error::conflict(problem).advising(hint));
    if relation == Relation::Redacts {
        Ok(())
    } else if status == Status::Altered {
        refuse(msg!("store-altered", id), msg!("store-run", command = "canon verify"))
    } else if successors.iter().any(|&next| canon.kind(next) != Kind::Retraction) {
        let (by, ends) = (canon.ids(successors), canon.ids(&canon.state.ends(subject)));
        refuse(msg!("store-superseded", id, by), msg!("store-superseded-hint", ends))
    } else if !successors.is_empty() {
        refuse(msg!("store-retracted", id), msg!("store-retracted-hint"))
    } else if !ties.upcoming.is_empty() && relation != Relation::Corrects {
        let by = canon.ids(&ties.upcoming);
        refuse(msg!("store-has-upcoming", id, by = &by), msg!("store-has-upcoming-hint", by))
    } else if relation == Relation::Corrects {
        match ties.corrected_by.is_empty() {
            true => Ok(()),
            false => refuse(msg!("store-corrected", id), msg!("store-corrected-hint", id)),
        }
    } else {
        let named = |rival: NodeIx| change.links.iter().any(|(_, target)| target == canon.id(rival));
        let mut left_out = ties.rivals.clone();
        left_out.retain(|&rival| canon.kind(rival) != Kind::Correction && !named(rival));
        match left_out.is_empty() {
            true => Ok(()),
            false => refuse(msg!("store-contested", id, rivals = canon.ids(&left_out)), msg!("store-contested-hint")),
        }
    }
}

/// The changes, each after those that it names, since a link pins a finished envelope.
fn in_order(proposal: &Proposal) -> Result<Vec<&Change>> {
    let by_id: HashMap<&Id, &Change> = proposal.changes.iter().map(|change| (&change.id, change)).collect();
    if by_id.len() < proposal.changes.len() {
        return Err(Error::invalid(msg!("store-same-id")).advising(msg!("store-same-id-hint")));
    }
    let (mut ordered, mut placed, mut entered) = (Vec::new(), HashSet::default(), HashSet::default());
    let mut stack: Vec<(&Change, bool)> = proposal.changes.iter().rev().map(|change| (change, false)).collect();
    while let Some((change, targets_placed)) = stack.pop() {
        if targets_placed {
            placed.insert(&change.id);
            ordered.push(change);
        } else if entered.insert(&change.id) {
            stack.push((change, true));
            stack.extend(change.links.iter().filter_map(|(_, target)| Some((*by_id.get(target)?, false))));
        } else if !placed.contains(&change.id) {
            return Err(Error::invalid(msg!("store-circle", id = &change.id)).advising(msg!("store-circle-hint")));
        }
    }
    Ok(ordered)
}
