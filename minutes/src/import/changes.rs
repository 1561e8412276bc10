//! The changes that bring the canon into line with the files.

use std::collections::{BTreeMap, HashSet};

use canon_log::{Canon, Change, Id, Kind, Status, Store, key};
use canon_text::msg;
use chrono::NaiveDate;

use super::earlier::{self, Earlier, Known, REIMPORTS, State, fingerprint};
use super::entry::Entry;
use super::links::{self, Link, Links, Node};
use super::rejected::Rejected;
use super::report::{Import, Note};
use crate::model::topic;

/// What an entry calls for.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Leave,
    /// It cannot be proposed, and a note says why.
    Hold,
    /// A new record, in place of the known one if there is one.
    Add,
    Correct,
    Retract,
}

struct Plan<'a> {
    entries: Vec<Entry>,
    known: &'a [Known],
    olds: Vec<Option<&'a Known>>,
    steps: Vec<Step>,
}

pub(super) fn plan(
    store: &Store,
    canon: &Canon,
    mut entries: Vec<Entry>,
    earlier: &Earlier,
    rejected: &Rejected,
    today: NaiveDate,
    import: &mut Import,
) -> canon_log::Result<Vec<Change>> {
    let known = &earlier.known[..];
    let pairs = earlier::pair(store, &entries, known);
    let paired: HashSet<usize> = pairs.iter().flatten().copied().collect();
    let absent: Vec<_> = known.iter().enumerate().filter(|(at, _)| !paired.contains(at)).collect();
    let Links { whole: mut links, partial } = links::resolve(&mut entries, &absent);
    import.guessed.extend(gone(&entries, &absent));

    let olds = pairs.iter().map(|pair| pair.map(|at| &known[at])).collect();
    let mut plan = Plan { steps: vec![Step::Leave; entries.len()], entries, known, olds };
    let turned_down = plan.hold_rejected(rejected, &mut import.skipped);
    links.retain(|link| !turned_down.contains(&link.newer));
    plan.hold_back(&links, &earlier.altered, &mut import.skipped);
    plan.choose_steps(&mut links);
    let narrowed = plan.narrowed(&partial);
    plan.changes(canon, &links, narrowed, today, import)
}

/// Records that still hold, though the file that they came from no longer has them.
fn gone(entries: &[Entry], absent: &[(usize, &Known)]) -> Vec<Note> {
    let files: HashSet<&str> = entries.iter().map(|entry| entry.source.path.as_str()).collect();
    let holds = |old: &&Known| old.status().is_some_and(Status::binds) && files.contains(old.source.path.as_str());
    let note = |old: &Known| {
        let message = msg!("import-gone", title = &old.content.title, id = &old.id);
        Note::of(&old.source.path, None, message)
    };
    absent.iter().map(|(_, old)| *old).filter(holds).map(note).collect()
}

impl<'a> Plan<'a> {
    fn old(&self, node: Node) -> Option<&'a Known> {
        match node {
            Node::Entry(at) => self.olds[at],
            Node::Known(at) => Some(&self.known[at]),
        }
    }

    /// Whether a change in this proposal can act on it.
    fn is_open(&self, node: Node) -> bool {
        let is_held = matches!(node, Node::Entry(at) if self.steps[at] == Step::Hold);
        !is_held && self.old(node).is_none_or(|old| old.status().is_some())
    }

    fn is_reworded(&self, at: usize) -> bool {
        self.olds[at].is_some_and(|old| old.fingerprint != fingerprint(&self.entries[at].body))
    }

    fn hold_rejected(&mut self, rejected: &Rejected, skipped: &mut Vec<Note>) -> HashSet<Node> {
        let rejections = rejected.of(self.entries.iter().map(|entry| (entry.kind, entry.body.as_str())));
        let mut held = HashSet::new();
        for (at, id) in rejections.into_iter().enumerate().filter_map(|(at, id)| Some((at, id?))) {
            // It may have been approved since.
            if self.olds[at].is_none() || self.is_reworded(at) {
                self.steps[at] = Step::Hold;
                skipped.push(self.entries[at].note(msg!("import-was-rejected", id)));
                held.insert(Node::Entry(at));
            }
        }
        held
    }

    /// For each record that is yet to say so, the names of those that replace a part of it.
    fn narrowed(&self, partial: &[Link]) -> BTreeMap<Node, Vec<String>> {
        let mut narrowed = BTreeMap::<Node, Vec<String>>::new();
        for link in partial.iter().filter(|link| self.is_open(link.older) && self.is_open(link.newer)) {
            let Node::Entry(at) = link.newer else { continue };
            let Entry { number, title, .. } = &self.entries[at];
            let name = number.as_ref().unwrap_or(title);
            if self.old(link.older).is_none_or(|old| narrowers(old).all(|known| known != name)) {
                narrowed.entry(link.older).or_default().push(name.clone());
            }
        }
        narrowed
    }

    fn hold_back(&mut self, links: &[Link], altered: &HashSet<String>, skipped: &mut Vec<Note>) {
        let mut held = Vec::new();
        for (at, entry) in self.entries.iter().enumerate() {
            let why = match self.olds[at].map(|old| (&old.id, &old.state)) {
                None if altered.contains(&entry.title) => msg!("import-altered"),
                Some((_, State::Waiting(id))) if self.is_reworded(at) => {
                    msg!("import-version-waits", id)
                }
                Some((id, State::Closed)) if self.is_reworded(at) && entry.sealed_status().is_none() => {
                    msg!("import-no-longer-holds", id)
                }
                _ => continue,
            };
            held.push((at, why));
        }
        for link in links.iter().filter(|link| self.is_open(link.newer)) {
            if let (Node::Entry(at), Some(State::Waiting(id))) =
                (link.newer, self.old(link.older).map(|old| &old.state))
            {
                held.push((at, msg!("import-predecessor-waits", id)));
            }
        }
        for (at, why) in held {
            self.steps[at] = Step::Hold;
            skipped.push(self.entries[at].note(why));
        }
    }

    /// Leaves in `links` only those that this proposal makes.
    fn choose_steps(&mut self, links: &mut Vec<Link>) {
        let (mut replaced, mut replacing) = (HashSet::new(), HashSet::new());
        for link in std::mem::take(links) {
            if !self.is_open(link.older) {
                continue;
            }
            if matches!(link.newer, Node::Entry(_)) && self.is_open(link.newer) {
                replaced.insert(link.older);
                replacing.insert(link.newer);
                links.push(link);
            } else if let Node::Entry(at) = link.older {
                self.entries[at].status = self.entries[at].sealed_status().or(Some(Status::Superseded));
            }
        }
        for at in 0..self.entries.len() {
            let node = Node::Entry(at);
            if !self.is_open(node) {
                continue;
            }
            let is_replaced = replaced.contains(&node);
            if is_replaced && matches!(self.entries[at].status, Some(Status::Superseded | Status::Retracted)) {
                self.entries[at].status = None;
            }
            let entry = &self.entries[at];
            self.steps[at] = match self.olds[at] {
                None => Step::Add,
                // Links are sealed, so a record that gains one is made anew.
                Some(_) if replacing.contains(&node) => Step::Add,
                Some(old) if !is_replaced && old.status().filter(|status| !status.binds()) != entry.sealed_status() => {
                    if entry.status == Some(Status::Retracted) {
                        Step::Retract
                    } else {
                        Step::Add
                    }
                }
                Some(_) if !self.is_reworded(at) => Step::Leave,
                Some(old) if is_reassigned(entry, old) => Step::Add,
                Some(_) => Step::Correct,
            };
        }
    }

    fn changes(
        &self,
        canon: &Canon,
        links: &[Link],
        mut narrowed: BTreeMap<Node, Vec<String>>,
        today: NaiveDate,
        import: &mut Import,
    ) -> canon_log::Result<Vec<Change>> {
        let (mut changes, mut added) = (Vec::new(), vec![None; self.entries.len()]);
        for (at, entry) in self.entries.iter().enumerate() {
            match (self.steps[at], self.olds[at]) {
                (Step::Leave, _) => import.unchanged += 1,
                (Step::Add, old) => {
                    import.guessed.extend(entry.guesses.iter().cloned());
                    if entry.date.is_none() && old.is_none() && entry.kind == Kind::Decision {
                        import.guessed.push(entry.note(msg!("import-no-date")));
                    }
                    added[at] = Some(changes.len());
                    let mut change = record(entry, old, today);
                    change.add(key::PARTLY_SUPERSEDED_BY, narrowed.remove(&Node::Entry(at)).unwrap_or_default());
                    changes.push(change);
                    // A proposed or rejected record retires nothing.
                    if let (Some(old), Some(Status::Proposed | Status::Rejected)) = (old, entry.status) {
                        changes.push(retraction(canon, entry, old, today)?);
                    }
                }
                (step @ (Step::Correct | Step::Retract), Some(old)) => {
                    if self.is_reworded(at) {
                        let mut correction = canon.correction(&old.id, today)?;
                        entry.write(&mut correction);
                        correction
                            .add(key::PARTLY_SUPERSEDED_BY, narrowed.remove(&Node::Entry(at)).unwrap_or_default());
                        changes.push(correction);
                        import.guessed.extend(may_be_a_reversal(entry, old));
                    }
                    if step == Step::Retract {
                        changes.push(retraction(canon, entry, old, today)?);
                    }
                }
                _ => {}
            }
        }
        for (old, names) in narrowed.into_iter().filter_map(|(node, names)| Some((self.old(node)?, names))) {
            changes.push(canon.note_narrowed(&old.id, &names, today)?);
        }
        let place = |node| if let Node::Entry(at) = node { added[at] } else { None };
        for group in links.chunk_by(|one, other| one.newer == other.newer) {
            let Some(newer) = place(group[0].newer) else { continue };
            let id = |node| place(node).map(|at| changes[at].id()).or(self.old(node).map(|old| &old.id));
            let own = changes[newer].links().iter().map(|(_, id)| id);
            let ids: Vec<Id> = group.iter().filter_map(|link| id(link.older)).chain(own).cloned().collect();
            changes[newer].set_supersedes(ids);
        }
        Ok(changes)
    }
}

fn narrowers(old: &Known) -> impl Iterator<Item = &String> {
    old.content.other.iter().filter(|(key, _)| key == key::PARTLY_SUPERSEDED_BY).map(|(_, name)| name)
}

/// A new owner, day or role is news, not a fix of wording.
fn is_reassigned(entry: &Entry, old: &Known) -> bool {
    let (was, due) = (&old.content, old.content.due.map(|due| due.to_string()));
    [(key::OWNER, &was.owner), (key::ROLE, &was.role), (key::DUE, &due)]
        .iter()
        .any(|(key, value)| entry.get(key) != value.as_deref())
}

fn may_be_a_reversal(entry: &Entry, old: &Known) -> Option<Note> {
    let outcome = old.content.outcome.as_deref();
    let differs = entry.title != old.content.title || entry.get(key::OUTCOME) != outcome;
    differs.then(|| entry.note(msg!("import-taken-as-fix")))
}

fn record(entry: &Entry, old: Option<&Known>, today: NaiveDate) -> Change {
    let mut change = Change::new(entry.kind, &entry.title, entry.date.unwrap_or(today));
    entry.write(&mut change);
    change.set_status(entry.sealed_status());
    if entry.kind == Kind::Decision {
        let topic = old.and_then(|old| old.content.topic.as_ref()).or(entry.tag.as_ref()).or(entry.topic.as_ref());
        change.set_topic(&topic.cloned().unwrap_or_else(|| topic::of_text(&entry.title)));
    }
    if let Some(old) = old {
        change.set(key::PARTLY_SUPERSEDED_BY, narrowers(old));
        change.set(REIMPORTS, [&old.id]).set_supersedes([old.id.clone()]);
    }
    change
}

fn retraction(canon: &Canon, entry: &Entry, old: &Known, today: NaiveDate) -> canon_log::Result<Change> {
    let why = format!("{} now marks it as {}", entry.source.path, entry.status.unwrap_or(Status::Retracted));
    canon.retraction(std::slice::from_ref(&old.id), &why, today)
}
