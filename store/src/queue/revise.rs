//! Changes that start from a record which is already in the canon.

use canon_text::fold::{cut, fold_name};
use canon_text::msg;
use chrono::NaiveDate;

use super::admit::FIXES_HISTORY;
use crate::model::{Change, Error, Id, Kind, Log, Record, Relation, Result, Status, key, slug};
use crate::replay::{Canon, NodeIx};

impl Change {
    /// Whether it is a correction that was made only to note that two decisions hold side by side.
    #[doc(hidden)]
    pub fn notes_beside(&self) -> bool {
        self.kind == Kind::Correction && self.text.all(key::GROUNDS).any(|grounds| grounds == key::BOTH_HOLD)
    }
}

impl Canon {
    /// The next version of a task, term or person: a copy that supersedes it. An earlier id leads to the latest.
    pub fn revision(&self, id: &Id, date: NaiveDate) -> Result<Change> {
        let asked = self.find_node(id.as_str())?;
        let latest = self.state.ends(asked).into_iter().find(|&end| self.kind(end).is_fact()).unwrap_or(asked);
        let mut change = self.copy(latest, self.kind(latest), date)?;
        change.text.remove(&[key::WHY, key::WHY_SOURCE, key::WHY_QUOTE]);
        let rivals =
            self.state.nodes[latest].ties().rivals.iter().filter(|&&rival| self.kind(rival) != Kind::Correction);
        change.set_supersedes(rivals.chain([&latest]).map(|&node| self.id(node).clone()));
        change.status = self.state.envelope(&self.logs, latest).and_then(|envelope| envelope.status);
        Ok(change)
    }

    /// A correction of a record's wording, starting as a copy of it.
    pub fn correction(&self, id: &Id, date: NaiveDate) -> Result<Change> {
        let asked = self.find_node(id.as_str())?;
        let subject = self.state.nodes[asked].ties().subject.unwrap_or(asked);
        let mut change = self.copy(subject, Kind::Correction, date)?;
        let mut latest = self.state.reach(subject, |ties| &ties.corrected_by);
        latest.retain(|&node| self.state.nodes[node].ties().corrected_by.is_empty());
        let ties = self.state.nodes[subject].ties();
        let is_retired = !ties.successors.is_empty() || !ties.upcoming.is_empty();
        change.add(key::GROUNDS, is_retired.then_some(FIXES_HISTORY));
        change.set_links(Relation::Corrects, self.ids(&latest));
        Ok(change)
    }

    /// A note on a record that it holds beside `other`. A sealed record cannot gain a field, so this is a correction.
    #[doc(hidden)]
    pub fn note_beside(&self, id: &Id, other: &Id, date: NaiveDate) -> Result<Change> {
        let mut change = self.correction(id, date)?;
        change.add(key::BESIDE, [other]).add(key::GROUNDS, [key::BOTH_HOLD]);
        Ok(change)
    }

    /// A note on an imported record that the `later` ones replace a part of it.
    #[doc(hidden)]
    pub fn note_narrowed(&self, id: &Id, later: &[String], date: NaiveDate) -> Result<Change> {
        let mut change = self.correction(id, date)?;
        change.add(key::PARTLY_SUPERSEDED_BY, later).add(key::GROUNDS, [key::NARROWED]);
        Ok(change)
    }

    /// A retraction of records, which leaves them with no successor.
    pub fn retraction(&self, ids: &[Id], why: &str, date: NaiveDate) -> Result<Change> {
        let first = ids.first().ok_or_else(|| Error::invalid(msg!("store-nothing-to-retract")))?;
        let mut change = self.copy(self.find_node(first.as_str())?, Kind::Retraction, date)?;
        change.text.fields.clear();
        if ids.len() > 1 {
            change.set_title(&format!("{} (and {} more)", cut(&change.text.title, 200), ids.len() - 1));
        }
        change.set(key::WHY, [why]).set_links(Relation::Retracts, ids.iter().cloned());
        Ok(change)
    }

    /// Moves every decision under the topic `from` to the topic `to`. The old name stays as an alias.
    pub fn topic_move(&self, from: &str, to: &str, date: NaiveDate) -> Result<Change> {
        let (from, typed) = (self.topic_named(from), slug(to));
        // Going back to a former name makes it the present one again.
        let to = if self.renamed(&typed) == from { typed } else { self.renamed(&typed).into() };
        if !self.topics().iter().any(|topic| topic.name == from) {
            return Err(
                Error::invalid(msg!("store-no-topic", from)).advising(msg!("store-run", command = "canon topics"))
            );
        }
        if from == to || to.is_empty() {
            return Err(
                Error::invalid(msg!("store-same-topic", from)).advising(msg!("store-run", command = "canon topics"))
            );
        }
        let overridden = self
            .nodes(|kind, status| kind == Kind::Topic && status != Status::Superseded)
            .filter(|&node| self.own_text(node).get(key::FROM).is_some_and(|earlier| earlier == from || earlier == to));
        let mut change = Change::new(Kind::Topic, &format!("{from} → {to}"), date);
        change.set_topic(&to).set(key::FROM, [&from]).set_supersedes(overridden.map(|node| self.id(node).clone()));
        Ok(change)
    }

    /// The present term or person that goes by `name`.
    pub fn called(&self, kind: Kind, name: &str) -> Option<Record> {
        let mut present =
            self.records(|its, status| its == kind && matches!(status, Status::Valid | Status::Contested));
        present.retain(|record| record.content.is_called(name));
        let is_title = |record: &Record| fold_name(&record.content.title) == fold_name(name);
        present.into_iter().max_by_key(is_title)
    }

    pub(super) fn copy(&self, node: NodeIx, kind: Kind, date: NaiveDate) -> Result<Change> {
        let (id, status) = (self.id(node), self.status(node));
        if !self.kind(node).is_fact() && (self.kind(node), kind) != (Kind::Request, Kind::Retraction) {
            return Err(Error::invalid(msg!("store-unchangeable", id, kind = self.kind(node)))
                .advising(msg!("store-unchangeable-hint")));
        }
        if matches!(status, Status::Altered | Status::Redacted) {
            return Err(Error::invalid(msg!("store-unusable", id, status))
                .advising(msg!("store-run", command = "canon verify")));
        }
        let mut change = Change::in_log(Log::of(id), kind, "", date);
        change.text = self.text(node);
        change.text.remove(&[key::PROPOSED, key::GROUNDS, key::EDITED, key::UNDOES, key::UNDONE_BECAUSE]);
        Ok(change)
    }
}
