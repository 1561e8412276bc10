//! Takes an approval back, by changes that put things as they were before it. Nothing is erased.

use std::collections::{BTreeMap, BTreeSet};

use canon_text::msg;
use chrono::NaiveDate;

use crate::model::{Approver, Change, Error, Id, Kind, Policy, Record, Relation, Result, Status, key};
use crate::replay::{Canon, NodeIx};

impl Canon {
    /// The records that the latest approved proposal became. A rejection is no approval.
    pub fn last_approved(&self) -> Vec<Record> {
        let approved = || self.nodes(|kind, _| !matches!(kind, Kind::Rejection | Kind::Signature | Kind::Send));
        // Approvals are timed to the second. Within one, the log that was saved last tells, and then the place in it.
        let when = |&node: &NodeIx| {
            let entry = self.state.entry(&self.logs, node);
            let saved = self.logs.stamps.get(entry.file).map(|stamp| stamp.modified);
            (self.approvals(node).last().map(|last| last.at), saved, entry.span.start)
        };
        let Some(latest) = approved().max_by_key(when) else { return Vec::new() };
        approved().filter(|&node| self.proposal(node) == self.proposal(latest)).map(|node| self.record(node)).collect()
    }

    /// The changes that undo these records. What they replaced comes back as a copy, with its own day and source.
    pub fn undoing(&self, ids: &[Id], today: NaiveDate) -> Result<Vec<Change>> {
        let undone: BTreeSet<NodeIx> = ids.iter().map(|id| self.find_node(id.as_str())).collect::<Result<_>>()?;
        if undone.is_empty() {
            return Err(Error::invalid(msg!("undo-nothing")).advising(msg!("store-run", command = "canon log")));
        }
        let (mut changes, mut restored) = (Vec::new(), BTreeMap::<NodeIx, Vec<NodeIx>>::new());
        for &node in &undone {
            let standing = self.restored_as(node).filter(|copy| !undone.contains(copy)).unwrap_or(node);
            let ties = self.state.nodes[standing].ties();
            let later = [&ties.successors[..], &ties.upcoming].concat();
            if later.iter().any(|next| !undone.contains(next)) {
                let problem = msg!("undo-not-last", id = self.id(node), later = self.ids(&later));
                let last = self.state.ends(later[0]).first().copied().unwrap_or(later[0]);
                return Err(Error::conflict(problem).advising(msg!("undo-not-last-hint", id = self.id(last))));
            }
            let earlier = self.before(node, &undone);
            if !later.is_empty() {
                continue;
            } else if earlier.is_empty() {
                changes.push(self.reversal(standing, today)?);
            }
            earlier.into_iter().for_each(|earlier| restored.entry(earlier).or_default().push(standing));
        }
        for (earlier, undone) in restored {
            let mut change = self.copy(earlier, self.kind(earlier), self.date(earlier))?;
            change.status = self.state.envelope(&self.logs, earlier).and_then(|envelope| envelope.status);
            let rivals = undone.iter().flat_map(|&node| self.rivals(node));
            change.set_supersedes(rivals.chain(undone.clone()).map(|node| self.id(node).clone()));
            change.add(key::UNDOES, self.ids(&undone));
            changes.push(change);
        }
        Ok(changes)
    }

    /// The copy by which an undo brought a record back, so that a chain can be taken back step by step.
    fn restored_as(&self, node: NodeIx) -> Option<NodeIx> {
        let [end] = self.state.ends(node)[..] else { return None };
        let is_copy =
            self.kind(end) == self.kind(node) && self.kind(end).is_fact() && self.date(end) == self.date(node);
        let said = |node: NodeIx| {
            let mut text = self.text(node);
            text.remove(&[key::PROPOSED, key::GROUNDS, key::EDITED, key::UNDOES, key::UNDONE_BECAUSE]);
            (text, self.state.envelope(&self.logs, node).map(|envelope| envelope.status))
        };
        (is_copy && self.own_text(end).get(key::UNDOES).is_some() && said(end) == said(node)).then_some(end)
    }

    pub(super) fn has_gone_out(&self, request: &Id) -> bool {
        self.nodes(|kind, _| kind == Kind::Send)
            .any(|node| self.own_text(node).get(key::REQUEST) == Some(request.as_str()))
    }

    fn rivals(&self, node: NodeIx) -> impl Iterator<Item = NodeIx> {
        self.state.nodes[node].ties().rivals.iter().copied().filter(|&rival| self.kind(rival) != Kind::Correction)
    }

    /// The facts that would stand if the `undone` had never been approved.
    fn before(&self, node: NodeIx, undone: &BTreeSet<NodeIx>) -> BTreeSet<NodeIx> {
        let rivals: BTreeSet<NodeIx> = self.rivals(node).filter(|rival| !undone.contains(rival)).collect();
        let (mut found, mut next) = (BTreeSet::new(), vec![node]);
        while let Some(step) = next.pop() {
            let replaced = self.state.nodes[step].ties().replaces.iter().copied();
            next.extend(replaced.filter(|&earlier| found.insert(earlier) && undone.contains(&earlier)));
        }
        let standing = if rivals.is_empty() { found } else { rivals };
        standing.into_iter().filter(|node| self.kind(*node).is_fact() && !undone.contains(node)).collect()
    }

    /// What undoes a record that replaced no fact.
    fn reversal(&self, node: NodeIx, today: NaiveDate) -> Result<Change> {
        let (id, kind) = (self.id(node), self.kind(node));
        let mut change = match kind {
            Kind::Rejection => return self.proposed_again(node),
            Kind::Correction => self.earlier_wording(node, today)?,
            Kind::Topic => self.earlier_topic(node, today)?,
            Kind::Policy => {
                let earlier = self.state.nodes[node].ties().replaces.first().map(|&earlier| self.own_text(earlier));
                let earlier = earlier.unwrap_or_default();
                let approvers: Vec<Approver> = Approver::listed_in(&earlier).flatten().collect();
                self.policy_change(Policy::parse(&earlier.title).unwrap_or(Policy::Explicit), &approvers, today)
            }
            _ if kind.is_fact() || kind == Kind::Request && !self.has_gone_out(id) => {
                let ids = self.ids(&self.rivals(node).chain([node]).collect::<Vec<_>>());
                self.retraction(&ids, "", today)?
            }
            _ => return Err(Error::invalid(msg!("undo-impossible", id, kind)).advising(msg!("undo-impossible-hint"))),
        };
        change.add(key::UNDOES, [id]);
        Ok(change)
    }

    fn earlier_wording(&self, correction: NodeIx, today: NaiveDate) -> Result<Change> {
        let (id, later) = (self.id(correction), &self.state.nodes[correction].ties().corrected_by);
        if let Some(&next) = later.first() {
            let problem = msg!("undo-not-last", id, later = self.ids(later));
            return Err(Error::conflict(problem).advising(msg!("undo-not-last-hint", id = self.id(next))));
        }
        let mut change = self.correction(id, today)?;
        let links = self.state.envelope(&self.logs, correction).into_iter().flat_map(|envelope| &envelope.links);
        let earlier = links.flat_map(|link| self.state.targets(&self.logs, link)).next();
        let earlier = earlier.filter(|&node| !matches!(self.status(node), Status::Altered | Status::Redacted));
        let unusable = || Error::invalid(msg!("store-unusable", id, status = Status::Altered));
        let grounds: Vec<String> = change.text.all(key::GROUNDS).map(String::from).collect();
        change.text = self.own_text(earlier.ok_or_else(unusable)?);
        change.text.remove(&[key::PROPOSED, key::EDITED, key::UNDOES, key::UNDONE_BECAUSE]);
        change.set(key::GROUNDS, grounds);
        Ok(change)
    }

    /// A rename is renamed back, which takes later decisions along. A merge is made void, so that each keeps its own topic.
    fn earlier_topic(&self, moved: NodeIx, today: NaiveDate) -> Result<Change> {
        let (text, approved) = (self.own_text(moved), |node| self.approvals(node).first().map(|first| first.at));
        let (from, to) = (text.get(key::FROM).unwrap_or_default(), &text.topic);
        let was_there = |node: NodeIx| self.own_text(node).topic == *to && approved(node) <= approved(moved);
        let is_merge = self.nodes(|kind, _| kind == Kind::Decision).any(was_there);
        let overridden = self.state.nodes[moved].ties().replaces.first().map(|&earlier| self.own_text(earlier));
        if overridden.is_none() && !is_merge {
            return self.topic_move(to, from, today);
        }
        let mut change = Change::new(Kind::Topic, &format!("{to} → {from}"), today);
        change.set_topic(from);
        if let Some(earlier) = overridden {
            change.set_title(&earlier.title).set_topic(&earlier.topic).set(key::FROM, earlier.get(key::FROM));
        }
        change.set_supersedes([self.id(moved).clone()]);
        Ok(change)
    }

    /// A rejection keeps what was proposed, unless that was several changes.
    fn proposed_again(&self, rejection: NodeIx) -> Result<Change> {
        let text = self.own_text(rejection);
        let kind = text.get(key::CHANGE).and_then(Kind::parse).filter(|kind| kind.is_fact());
        let not_kept =
            || Error::invalid(msg!("undo-not-kept", id = self.id(rejection))).advising(msg!("undo-not-kept-hint"));
        let mut change = Change::new(kind.ok_or_else(not_kept)?, &text.title, self.date(rejection));
        change.set_topic(&text.topic);
        for (name, value) in &text.fields {
            match name.strip_prefix(key::AS_PROPOSED) {
                Some(key::STATUS) => change.status = Status::parse(value),
                Some(name) if Relation::parse(name).is_some() => {
                    change.links.extend(Id::parse(value).map(|id| (Relation::Supersedes, id)));
                }
                Some(name) => _ = change.add(name, [value]),
                None if [key::SOURCE, key::QUOTE, key::WHY_SOURCE, key::WHY_QUOTE].contains(&name.as_str()) => {
                    change.add(name, [value]);
                }
                None => {}
            }
        }
        Ok(change)
    }
}
