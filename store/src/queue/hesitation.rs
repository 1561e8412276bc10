//! What canon itself points a reviewer to.

use canon_text::fold::one_line;
use canon_text::likeness::Likeness;
use canon_text::statement::Statement;
use canon_text::{Message, harmless, msg};
use foldhash::{HashMap, HashSet};

use super::admit;
use super::compare::{Place, neighbours, stands_beside};
use crate::model::governed::fixed_start;
use crate::model::{Bearing, Change, Error, Id, Kind, Neighbour, People, Proposal, Status, Text, key};
use crate::replay::{Canon, NodeIx};
use crate::store::Store;

/// An import can raise thousands, and nobody reads past these.
const MOST: usize = 20;
const MOST_NEAREST: usize = 3;
const NEAR_DUPLICATE: f32 = 0.75;
const LIKE_A_REJECTED_ONE: f32 = 0.6;
const ONE_ASPECT: f32 = 0.5;

#[derive(Clone, Copy)]
enum Known {
    Record(NodeIx),
    /// The index of a proposal, and of its change.
    Pending(usize, usize),
}

/// Replaces `noticed` and `nearest` in each proposal. A later proposal is also compared with those before it.
pub(crate) fn notice(store: &Store, canon: &Canon, proposals: &mut [Proposal]) {
    if proposals.is_empty() {
        return;
    }
    let people = canon.records(|kind, status| kind == Kind::Person && status.binds());
    let advisor = Advisor::new(store, canon, proposals, People::new(&people));
    let advice = |index| (advisor.about_proposal(store, index), advisor.nearest(index));
    let advice: Vec<_> = (0..proposals.len()).map(advice).collect();
    for (proposal, (noticed, nearest)) in proposals.iter_mut().zip(advice) {
        proposal.nearest = nearest;
        proposal.noticed = noticed.into_iter().map(|doubt| proposal.typed.keep(doubt)).collect();
    }
}

struct Advisor<'a> {
    canon: &'a Canon,
    proposals: &'a [Proposal],
    people: People<'a>,
    valid_by_topic: HashMap<String, Vec<NodeIx>>,
    titles: Likeness<Known>,
    neighbours: HashMap<Place, Vec<Neighbour>>,
    /// Why words had to do without meaning.
    unmeant: Option<Message>,
    /// The place of each proposal in the queue.
    order: HashMap<&'a Id, usize>,
}

impl<'a> Advisor<'a> {
    fn new(store: &Store, canon: &'a Canon, proposals: &'a [Proposal], people: People<'a>) -> Self {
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
        let mut unmeant = None;
        let mut of_kind = |kind| {
            let by_words = |error: Error| {
                unmeant = Some(msg!("doubt-without-meaning", problem = error.problem()));
                neighbours(store, canon, proposals, kind, false)
            };
            neighbours(store, canon, proposals, kind, true).or_else(by_words).unwrap_or_default()
        };
        let neighbours = of_kind(Kind::Decision).into_iter().chain(of_kind(Kind::Task)).collect();
        let order = proposals.iter().map(|proposal| &proposal.id).zip(0..).collect();
        Self { canon, proposals, people, valid_by_topic, titles, neighbours, unmeant, order }
    }

    /// What its hesitations name comes first, since that is what the reviewer has to settle.
    fn nearest(&self, index: usize) -> Vec<Neighbour> {
        let proposal = &self.proposals[index];
        let lists: Vec<_> =
            (0..proposal.changes.len()).filter_map(|place| self.neighbours.get(&(index, place))).collect();
        let mut named = Vec::new();
        if let ([change], [near]) = (&proposal.changes[..], &lists[..]) {
            let doubts = proposal
                .doubts()
                .into_iter()
                .take(proposal.hesitations.len())
                .chain(self.on_its_topic(change, near).map(|node| self.topic_taken(change, node)));
            let doubts: Vec<Message> = doubts.collect();
            let ids = change.links.iter().map(|(_, id)| id.clone());
            let ids = ids.chain(doubts.iter().flat_map(Message::texts).filter_map(Id::parse));
            let nodes = ids.filter_map(|id| self.canon.state.with_id(&id).next());
            for node in nodes.filter(|&node| self.canon.kind(node) == change.kind && self.canon.status(node).binds()) {
                let (id, Text { topic, title, .. }) = (self.canon.id(node), self.canon.text(node));
                let listed = near.iter().find(|near| near.id == *id).cloned();
                named.push(listed.unwrap_or(Neighbour {
                    id: id.clone(),
                    record: id.clone(),
                    topic,
                    title,
                    bearing: Bearing::Beside,
                    scheduled: false,
                }));
            }
        }
        let flagged = lists.iter().flat_map(|near| near.iter()).filter(|near| near.bearing.needs_a_look());
        let by_rank = (0..MOST_NEAREST).flat_map(|rank| lists.iter().filter_map(move |near| near.get(rank)));
        let (mut seen, overturned) =
            (HashSet::default(), flagged.clone().filter(|it| it.bearing == Bearing::Overturns));
        let all = overturned.chain(&named).chain(flagged).chain(by_rank);
        all.filter(|near| seen.insert(&near.record)).take(MOST_NEAREST).cloned().collect()
    }

    /// The likely clashes that neither the proposer nor `doubts` has spoken of.
    fn about_clashes(&self, index: usize, change: &Change, near: &[Neighbour], doubts: &[Message]) -> Vec<Message> {
        let proposal = &self.proposals[index];
        let told: Vec<Message> =
            proposal.doubts().into_iter().take(proposal.hesitations.len()).chain(doubts.to_vec()).collect();
        let is_told = |id: &Id| names(change, id) || told.iter().any(|doubt| doubt.texts().contains(&id.as_str()));
        // Of two that wait, the later one carries the hesitation, unless only one of them can be right.
        let comes_before = |id: &Id| self.order.get(id).is_none_or(|&other| other < index);
        let is_open = |near: &&Neighbour| {
            near.bearing.needs_a_look()
                && !is_told(&near.id)
                && (comes_before(&near.id) || near.bearing == Bearing::Overturns)
                && (change.links.is_empty() || near.bearing != Bearing::Clashes && change.kind == Kind::Decision)
        };
        let doubt = |near: &Neighbour| {
            let Neighbour { id, title, .. } = near;
            match (near.bearing, near.is_pending(), change.kind) {
                (Bearing::Repeats, true, _) => msg!("doubt-duplicate-pending", id, title),
                (Bearing::Repeats, false, _) => msg!("doubt-duplicate", id, title),
                (.., Kind::Task) => msg!("doubt-same-task", id, title),
                (_, true, _) => msg!("doubt-clash-pending", id, title),
                (_, false, _) if near.scheduled => msg!("doubt-clash-scheduled", id, title),
                (_, false, _) => msg!("doubt-clash", id, title),
            }
        };
        near.iter().filter(is_open).take(MOST_NEAREST).map(doubt).collect()
    }

    fn about_proposal(&self, store: &Store, index: usize) -> Vec<Message> {
        let proposal = &self.proposals[index];
        let blocked =
            admit::check(self.canon, proposal).err().map(|error| msg!("doubt-blocked", problem = error.problem()));
        let mut noticed = Vec::from_iter(blocked);
        noticed.extend(proposal.secret().map(|what| msg!("doubt-secret", what)));
        noticed.extend(proposal.left_out().map(|what| msg!("doubt-secret-left-out", what)));
        noticed.extend(self.canon.left_holding(proposal).iter().map(|id| msg!("doubt-still-holds", id)));
        if let runs @ [first, ..] = &proposal.invisible()[..] {
            noticed.push(msg!(
                "doubt-invisible",
                count = runs.concat().chars().count(),
                sign = harmless(&format!(" {first}")).trim()
            ));
        }
        for request in proposal.changes.iter().filter(|change| change.kind == Kind::Request) {
            let unknown = request.text.all(key::TO).filter(|name| !self.knows(name));
            noticed.extend(unknown.map(|name| msg!("doubt-unknown-recipient", name)));
            noticed.extend(store.check_request(self.canon, request).into_iter().map(|(_, finding)| finding));
        }
        noticed.extend(proposal.changes.iter().flat_map(|change| self.about_retraction(change)));
        noticed.extend(about_paths(store, proposal));
        let is_bulk = proposal.changes.len() > 1;
        noticed.extend(self.unmeant.clone().filter(|_| self.neighbours.contains_key(&(index, 0))));
        // What an undo restores was approved once, gaps and all.
        let is_new = |change: &Change| change.kind.is_fact() && change.text.get(key::UNDOES).is_none();
        for (place, change) in proposal.changes.iter().enumerate().filter(|(_, change)| is_new(change)) {
            let near = self.neighbours.get(&(index, place)).map_or(&[][..], Vec::as_slice);
            let mut doubts = self.about_likeness(index, change, near);
            let on_its_topic = self.on_its_topic(change, near).filter(|_| proposal.judged.records.is_empty());
            // A meeting's topics are guessed from its words, so sharing one says little by itself.
            let may_differ =
                |&node: &NodeIx| proposal.minutes.is_none() || may_differ(&change.text.title, &self.cite(node).1);
            doubts.extend(on_its_topic.filter(may_differ).map(|node| self.topic_taken(change, node)));
            doubts.extend(self.about_clashes(index, change, near, &doubts));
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

    /// Retracting a replacement does not bring back what it replaced.
    fn about_retraction(&self, change: &Change) -> Vec<Message> {
        let is_plain = change.kind == Kind::Retraction && change.text.get(key::UNDOES).is_none();
        let targets = change.links.iter().filter(|_| is_plain).flat_map(|(_, id)| self.canon.state.with_id(id));
        let doubt = |node: NodeIx| {
            let replaced = &self.canon.state.nodes[node].ties().replaces;
            let earlier = replaced.iter().find(|&&earlier| self.canon.kind(earlier) == Kind::Decision)?;
            Some(msg!("doubt-leaves-nothing", target = self.canon.id(node), title = self.cite(*earlier).1))
        };
        targets.filter_map(doubt).collect()
    }

    fn knows(&self, name: &str) -> bool {
        self.people.named(name).is_some()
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

    /// The latest valid decision on its topic that nobody has set it beside.
    fn on_its_topic(&self, change: &Change, near: &[Neighbour]) -> Option<NodeIx> {
        let valid = self.valid_by_topic.get(&change.text.topic).filter(|_| change.kind == Kind::Decision)?;
        let is_sibling = |id: &Id| near.iter().any(|near| near.id == *id && near.bearing == Bearing::Sibling);
        let is_settled = |id: &Id| names(change, id) || stands_beside(change, id) || is_sibling(id);
        let latest = *valid.iter().rev().find(|&&node| !is_settled(self.canon.id(node)))?;
        change.status.is_none().then_some(latest)
    }

    fn topic_taken(&self, change: &Change, by: NodeIx) -> Message {
        let (id, title) = self.cite(by);
        msg!("doubt-topic-taken", topic = &change.text.topic, id, title)
    }

    fn about_likeness(&self, index: usize, change: &Change, neighbours: &[Neighbour]) -> Vec<Message> {
        let (mut duplicate, mut rejected) = (None, None);
        for (likeness, known) in self.titles.like(&change.text.title, LIKE_A_REJECTED_ONE) {
            // Two that wait together are worth a look sooner: one may be from a corrected copy of the notes.
            let enough = if matches!(known, Known::Pending(..)) { LIKE_A_REJECTED_ONE } else { NEAR_DUPLICATE };
            let id = match known {
                Known::Record(node) => self.canon.id(node),
                Known::Pending(other, place) => &self.proposals[other].changes[place].id,
            };
            // A reversal and a sibling share most of their words with a record, and duplicate nothing.
            let differs = |it: &Neighbour| {
                it.record == *id && matches!(it.bearing, Bearing::Overturns | Bearing::Clashes | Bearing::Sibling)
            };
            let is_settled = neighbours.iter().any(differs)
                || stands_beside(change, id)
                || self.proposals[index].was_judged_with(id);
            let near = likeness >= enough && duplicate.is_none() && change.links.is_empty() && !is_settled;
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

/// A mistyped path would govern nothing, and nobody would hear of it.
fn about_paths(store: &Store, proposal: &Proposal) -> Vec<Message> {
    let patterns = proposal.changes.iter().flat_map(|change| change.text.all(key::GOVERNS));
    let absent = patterns.map(fixed_start).filter(|path| !store.project().join(path).exists());
    absent.map(|path| msg!("doubt-unknown-path", path)).collect()
}

/// Whether a sentence may be more than another aspect of an earlier one's subject.
fn may_differ(later: &str, earlier: &str) -> bool {
    let (later, earlier) = (Statement::of(later), Statement::of(earlier));
    later.signals_change()
        || later.is_denial() != earlier.is_denial()
        || later.disputes_amount(&earlier)
        || later.terms().likeness(earlier.terms()) >= ONE_ASPECT
}

fn names(change: &Change, id: &Id) -> bool {
    change.links.iter().any(|(_, target)| target == id)
}
