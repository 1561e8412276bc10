//! What canon itself points a reviewer to.

use canon_text::fold::{fold_name, one_line};
use canon_text::likeness::Likeness;
use canon_text::{Message, msg};
use foldhash::{HashMap, HashSet};

use super::admit;
use crate::model::{Change, Id, Kind, Proposal, Record, Status, key, person_named};
use crate::replay::{Canon, NodeIx};
use crate::store::Store;

/// An import can raise thousands, and nobody reads past these.
const MOST: usize = 20;
const NEAR_DUPLICATE: f32 = 0.75;
const LIKE_A_REJECTED_ONE: f32 = 0.6;

#[derive(Clone, Copy)]
enum Known {
    Record(NodeIx),
    /// The index of a proposal, and of its change.
    Pending(usize, usize),
}

/// Replaces `noticed` in each proposal. A later proposal is also compared with those before it.
pub(crate) fn notice(store: &Store, canon: &Canon, proposals: &mut [Proposal]) {
    if proposals.is_empty() {
        return;
    }
    let advisor = Advisor::new(canon, proposals);
    let noticed: Vec<_> = (0..proposals.len()).map(|index| advisor.about_proposal(store, index)).collect();
    for (proposal, noticed) in proposals.iter_mut().zip(noticed) {
        proposal.noticed = noticed.into_iter().map(|doubt| proposal.typed.keep(doubt)).collect();
    }
}

struct Advisor<'a> {
    canon: &'a Canon,
    proposals: &'a [Proposal],
    people: Vec<Record>,
    /// Their names, folded.
    names: HashSet<String>,
    valid_by_topic: HashMap<String, Vec<NodeIx>>,
    titles: Likeness<Known>,
}

impl<'a> Advisor<'a> {
    fn new(canon: &'a Canon, proposals: &'a [Proposal]) -> Self {
        let changes = || proposals.iter().flat_map(|proposal| &proposal.changes);
        let kinds: HashSet<Kind> = changes().map(|change| change.kind).chain([Kind::Rejection]).collect();
        let mut valid_by_topic: HashMap<_, _> = changes().map(|change| (change.text.topic.clone(), vec![])).collect();
        let mut titles = Likeness::for_texts(changes().map(|change| change.text.title.as_str()));
        for node in canon.nodes(|kind, status| kinds.contains(&kind) && (status.binds() || kind == Kind::Rejection)) {
            canon.logs.with_heading(canon.state.entry(&canon.logs, canon.state.nodes[node].wording), |topic, title| {
                if let Some(valid) = valid_by_topic.get_mut(canon.renamed(topic)) {
                    valid.extend((canon.kind(node) == Kind::Decision).then_some(node));
                }
                titles.add(title, Known::Record(node));
            });
        }
        for (index, proposal) in proposals.iter().enumerate().take(proposals.len() - 1) {
            for (place, change) in proposal.changes.iter().enumerate() {
                titles.add(&change.text.title, Known::Pending(index, place));
            }
        }
        let people = canon.records(|kind, status| kind == Kind::Person && status.binds());
        let names = people.iter().flat_map(|person| person.content.names().map(fold_name)).collect();
        Self { canon, proposals, people, names, valid_by_topic, titles }
    }

    fn about_proposal(&self, store: &Store, index: usize) -> Vec<Message> {
        let proposal = &self.proposals[index];
        let blocked =
            admit::check(self.canon, proposal).err().map(|error| msg!("doubt-blocked", problem = error.problem()));
        let mut noticed = Vec::from_iter(blocked);
        noticed.extend(proposal.secret().map(|what| msg!("doubt-secret", what)));
        for request in proposal.changes.iter().filter(|change| change.kind == Kind::Request) {
            let unknown = request.text.all(key::TO).filter(|name| !self.knows(name));
            noticed.extend(unknown.map(|name| msg!("doubt-unknown-recipient", name)));
            noticed.extend(store.check_request(self.canon, request).into_iter().map(|(_, finding)| finding));
        }
        let is_bulk = proposal.changes.len() > 1;
        for change in proposal.changes.iter().filter(|change| change.kind.is_fact()) {
            let mut doubts = self.about_likeness(index, change);
            doubts.extend(self.about_topic(change));
            if !is_bulk {
                doubts.extend(self.about_gaps(change));
                if change.date > proposal.proposed.at.date_naive() {
                    doubts.push(msg!("doubt-future", date = change.date));
                }
            }
            let label = |doubt| if is_bulk { msg!("doubt-about", id = &change.id, doubt) } else { doubt };
            noticed.extend(doubts.into_iter().map(label));
        }
        if noticed.len() > MOST {
            let more = noticed.split_off(MOST).len();
            noticed.push(msg!("doubt-more", count = more));
        }
        noticed
    }

    fn knows(&self, name: &str) -> bool {
        self.names.contains(&fold_name(name)) || person_named(&self.people, name).is_some()
    }

    fn about_gaps(&self, change: &Change) -> Vec<Message> {
        let (text, mut doubts) = (&change.text, Vec::new());
        if let Some(owner) = text.get(key::OWNER).filter(|owner| !self.knows(owner)) {
            let names = owner.split([',', '、', '&', '/']).flat_map(|names| names.split(" and ")).map(str::trim);
            let unknown = names.filter(|name| !name.is_empty() && !self.knows(name));
            doubts.extend(unknown.map(|name| msg!("doubt-unknown-owner", name = one_line(name))));
        }
        if change.kind == Kind::Decision && text.get(key::WHY).is_none() {
            doubts.push(msg!("doubt-no-reason"));
        }
        if change.kind == Kind::Decision && text.get(key::SOURCE).is_none() {
            doubts.push(msg!("doubt-no-source"));
        }
        for node in change.links.iter().flat_map(|(_, target)| self.canon.state.with_id(target)) {
            if self.canon.date(node) > change.date {
                doubts.push(msg!("doubt-backdated", id = self.canon.id(node)));
            }
        }
        doubts
    }

    fn about_topic(&self, change: &Change) -> Option<Message> {
        let valid = self.valid_by_topic.get(&change.text.topic).filter(|_| change.kind == Kind::Decision)?;
        let latest = *valid.iter().rev().find(|&&node| !names(change, self.canon.id(node)))?;
        change.status.is_none().then(|| {
            let (id, title) = self.cite(latest);
            msg!("doubt-topic-taken", topic = &change.text.topic, id, title)
        })
    }

    fn about_likeness(&self, index: usize, change: &Change) -> Vec<Message> {
        let (mut duplicate, mut rejected) = (None, None);
        for (likeness, known) in self.titles.like(&change.text.title, LIKE_A_REJECTED_ONE) {
            // Two that wait together are worth a look sooner: one may be from a corrected copy of the notes.
            let enough = if matches!(known, Known::Pending(..)) { LIKE_A_REJECTED_ONE } else { NEAR_DUPLICATE };
            let near = likeness >= enough && duplicate.is_none() && change.links.is_empty();
            match known {
                Known::Record(node) if self.canon.kind(node) == Kind::Rejection => {
                    let text = self.canon.text(node);
                    let same_kind = text.get(key::CHANGE) == Some(change.kind.word());
                    if rejected.is_none() && same_kind && self.canon.status(node) == Status::Recorded {
                        let (why, (id, title)) = (one_line(text.get(key::WHY).unwrap_or_default()), self.cite(node));
                        rejected = Some(msg!("doubt-like-rejected", id, title, why));
                    }
                }
                Known::Record(node) if near && self.canon.kind(node) == change.kind => {
                    let (id, title) = self.cite(node);
                    duplicate = Some(msg!("doubt-duplicate", id, title));
                }
                Known::Pending(other, place) if near && other < index => {
                    let (id, pending) = (&self.proposals[other].id, &self.proposals[other].changes[place]);
                    duplicate = (pending.kind == change.kind)
                        .then(|| msg!("doubt-duplicate-pending", id, title = &pending.text.title));
                }
                _ => {}
            }
        }
        duplicate.into_iter().chain(rejected).collect()
    }

    fn cite(&self, node: NodeIx) -> (&Id, String) {
        (self.canon.id(node), self.canon.text(node).title)
    }
}

fn names(change: &Change, id: &Id) -> bool {
    change.links.iter().any(|(_, target)| target == id)
}
