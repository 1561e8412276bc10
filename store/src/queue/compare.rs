//! Finds what each proposed decision or task should be compared with.

use canon_text::statement::Statement;

use crate::model::{Bearing, Change, Id, Kind, Neighbour, Proposal, Result, Status, key};
use crate::replay::Canon;
use crate::search::bearing::{FOR_A_PROPOSAL, bearing};
use crate::search::nearest::{meanings, nearest};
use crate::search::{Near, Subject};
use crate::store::Store;

/// How many of the nearest are read closely. One that clashes then comes before one that is merely nearer.
const CANDIDATES: usize = 8;
/// An import can hold thousands, and nobody reads their hesitations past these.
const MOST_IN_A_BATCH: usize = 200;

/// A proposed change, by the places of its proposal and of itself in that.
pub(super) type Place = (usize, usize);

impl Store {
    /// For each sentence, the decisions or the tasks in force that it is nearest to, those that it bears on first.
    #[doc(hidden)]
    pub fn compare(&self, canon: &Canon, kind: Kind, sentences: &[&str]) -> Result<Vec<Vec<Neighbour>>> {
        let known = canon.subjects(|its, status| its == kind && is_compared(status) && !sentences.is_empty());
        let near = self.nearest(&known, sentences, CANDIDATES)?;
        let read = |(sentence, near): (&&str, Vec<_>)| judged(canon, kind, sentence, &known, &near, |_| (None, true));
        Ok(sentences.iter().zip(near).map(read).collect())
    }
}

/// A decision for a later day does not bind yet, but a proposal can still clash with it.
fn is_compared(status: Status) -> bool {
    status.binds() || status == Status::Scheduled
}

/// `about` gives a known subject's proposal, if it waits, and whether meaning may count for it.
fn judged(
    canon: &Canon,
    kind: Kind,
    sentence: &str,
    known: &[Subject],
    near: &[Near],
    about: impl Fn(usize) -> (Option<Id>, bool),
) -> Vec<Neighbour> {
    let statement = Statement::of(sentence);
    let neighbour = |(rank, near): (usize, &Near)| {
        let (Subject { id, topic, sentence, .. }, (proposal, by_meaning)) = (&known[near.place], about(near.place));
        let bar = (rank == 0 && by_meaning).then_some(FOR_A_PROPOSAL);
        Neighbour {
            id: proposal.unwrap_or_else(|| id.clone()),
            record: id.clone(),
            scheduled: canon.state.with_id(id).any(|node| canon.status(node) == Status::Scheduled),
            topic: topic.clone(),
            title: sentence.clone(),
            bearing: bearing(kind, &statement, &Statement::of(sentence), near, bar),
        }
    };
    let mut all: Vec<Neighbour> = near.iter().enumerate().map(neighbour).collect();
    all.sort_by_key(|neighbour| (neighbour.bearing != Bearing::Overturns, !neighbour.bearing.needs_a_look()));
    all
}

/// The neighbours of each proposed change of one kind, among what holds and what else waits.
pub(super) fn neighbours(
    store: &Store,
    canon: &Canon,
    proposals: &[Proposal],
    kind: Kind,
    by_meaning: bool,
) -> Result<Vec<(Place, Vec<Neighbour>)>> {
    let takes_effect = |change: &Change| change.kind == kind && change.status.is_none();
    let places = proposals.iter().enumerate().flat_map(|(index, proposal)| {
        let own = proposal.changes.iter().enumerate().filter(|(_, change)| takes_effect(change));
        own.take(MOST_IN_A_BATCH).map(move |(place, _)| (index, place))
    });
    let places: Vec<Place> = places.collect();
    if places.is_empty() {
        return Ok(Vec::new());
    }
    let change = |&(index, place): &Place| &proposals[index].changes[place];
    let mut known = canon.subjects(|its, status| its == kind && is_compared(status));
    let first_pending = known.len();
    known.extend(places.iter().map(change).map(|change| Subject::new(&change.id, &change.text)));

    let vectors = store.vectors().filter(|_| by_meaning);
    let meant = vectors.map(|vectors| meanings(&vectors, &known)).transpose()?;
    let own: Vec<_> = meant.iter().flat_map(|all| &all[first_pending..]).map(|it| it.sentence.clone()).collect();
    let asked: Vec<&str> = known[first_pending..].iter().map(|subject| subject.sentence.as_str()).collect();
    let waits_in = |place: usize| place.checked_sub(first_pending).map(|number| places[number].0);
    let admits = |number: usize, place: usize| waits_in(place) != Some(places[number].0);
    let near = nearest(&known, &asked, meant.as_deref().map(|all| (all, &own[..])), CANDIDATES, admits);

    let read = |((place, sentence), near): ((&Place, &&str), Vec<_>)| {
        let proposal = &proposals[place.0];
        // What one meeting decides is often close in meaning, and seldom at odds.
        let is_apart = |other: &Proposal| other.minutes.is_none() || other.minutes != proposal.minutes;
        let about = |known: usize| match waits_in(known).map(|index| &proposals[index]) {
            Some(other) => (Some(other.id.clone()), is_apart(other)),
            None => (None, true),
        };
        let mut all = judged(canon, kind, sentence, &known, &near, about);
        all.iter_mut().filter(|it| is_cleared(proposal, change(place), it)).for_each(|it| it.bearing = Bearing::Beside);
        (*place, all)
    };
    Ok(places.iter().zip(&asked).zip(near).map(read).collect())
}

/// Whether a person has said that they stand side by side, or a model has where the words leave room for it.
fn is_cleared(proposal: &Proposal, change: &Change, neighbour: &Neighbour) -> bool {
    stands_beside(change, &neighbour.record)
        || neighbour.bearing == Bearing::Clashes && proposal.was_judged_with(&neighbour.record)
}

pub(super) fn stands_beside(change: &Change, id: &Id) -> bool {
    change.text.all(key::BESIDE).any(|beside| beside == id.as_str())
}
