//! From a meeting to what enters the store: proposals, minutes and a copy of the source.

mod form;
mod place;

use canon_log::{Attachment, Attribution, Canon, Change, Content, Id, Kind, Proposal, Store, key};
use chrono::NaiveDate;

use self::place::Place;
use crate::text::{capitalise, fold, squeeze};
use crate::{Document, Item, ItemKind, Meeting, Quote};

/// What [`intake`] prepared. Nothing is written until it is handed to [`Store::propose`].
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Intake {
    /// One for each new item.
    pub proposals: Vec<Proposal>,
    /// The minutes and the source. Empty when the meeting was ingested before and brings nothing new.
    pub attachments: Vec<Attachment>,
    /// The minutes, relative to the store.
    pub minutes: String,
    /// How many items were proposed before, whatever their verdict.
    pub known: usize,
    /// How many doubtful items are in the minutes only.
    pub possibly: usize,
}

/// What became of an item.
enum Fate {
    Proposed(usize),
    Known(Id),
    Possibly,
}

/// Prepares a meeting for the queue, leaving out what was proposed from it before.
pub fn intake(
    store: &Store,
    canon: &Canon,
    document: &Document,
    meeting: &Meeting,
    proposer: &Attribution,
) -> canon_log::Result<Intake> {
    let date = meeting.date.unwrap_or(proposer.at.date_naive());
    let place = Place::choose(store, document, date)?;
    let earlier = proposed_before(store, canon, &place, date)?;
    let mut intake = Intake { minutes: place.minutes.clone(), ..Intake::default() };
    let mut fates = Vec::new();
    for item in &meeting.items {
        let quote = comparable(&item.source.quote);
        let same = |known: &&Known| {
            known.kind == kind_of(item) && (known.quote.contains(&quote) || quote.contains(&known.quote))
        };
        fates.push(if let Some(known) = earlier.iter().find(same) {
            intake.known += 1;
            Fate::Known(known.id.clone())
        } else if item.queued {
            let mut proposal = Proposal::new(proposer.clone(), vec![change(canon, item, date, &place.source)]);
            proposal.hesitations.clone_from(&item.hesitations);
            if meeting.date.is_none() {
                proposal.hesitations.push(format!("The meeting has no date, so it is taken as {date}."));
            }
            proposal.minutes = Some(place.minutes.clone());
            intake.proposals.push(proposal);
            Fate::Proposed(intake.proposals.len() - 1)
        } else {
            intake.possibly += 1;
            Fate::Possibly
        });
    }
    tie_tasks_to_decisions(meeting, &fates, &mut intake.proposals);

    match place.earlier.first().filter(|_| intake.proposals.is_empty()) {
        Some(earlier) => intake.minutes.clone_from(&earlier.minutes),
        None => {
            let minutes = form::write(store.config().language, meeting, date, &place, &fates, &intake.proposals);
            intake.attachments = vec![
                Attachment::new(&place.source, document.text.as_bytes()),
                Attachment::new(&place.minutes, minutes),
            ];
        }
    }
    Ok(intake)
}

fn kind_of(item: &Item) -> Kind {
    match item.kind {
        ItemKind::Decision => Kind::Decision,
        ItemKind::Task => Kind::Task,
        ItemKind::Term => Kind::Term,
    }
}

/// Text without what saving it again can change.
fn comparable(text: &str) -> String {
    squeeze(&fold(text))
}

fn change(canon: &Canon, item: &Item, date: NaiveDate, path: &str) -> Change {
    let source = |quote: &Quote| canon_log::Source::new(path, quote.lines, &quote.quote);
    let mut said = source(&item.source);
    said.said_by = item.speaker.iter().chain(&item.start).cloned().reduce(|who, when| format!("{who}, {when}"));
    let listed = |name: &str| canon.called(Kind::Person, name).map_or(name.into(), |person| person.content.title);
    let owner = item.owner.as_ref().map(|names| names.split(", ").map(listed).collect::<Vec<_>>().join(", "));

    let mut change = Change::new(kind_of(item), &without_terms(item, date), date);
    change.set(key::WHY, &item.why).set(key::REJECTED, &item.rejected).set_source(&said);
    change.set(key::OWNER, owner).set(key::DUE, item.due);
    if let Some(quote) = &item.why_source {
        change.set_why_source(&source(quote));
    }
    if let (ItemKind::Decision, Some(topic)) = (item.kind, &item.topic) {
        change.set_topic(topic);
    }
    change
}

/// "Mina to update the template by Friday" as "Update the template", which stays true when it is handed over or put off.
fn without_terms(item: &Item, date: NaiveDate) -> String {
    let after_owner = item.owner.as_ref().and_then(|owner| item.text.strip_prefix(&owner.replace(", ", " and ")));
    let work = after_owner.and_then(|rest| [" to ", " will "].iter().find_map(|lead| rest.strip_prefix(lead)));
    let work = work.map_or_else(|| item.text.clone(), capitalise);
    let is_just_the_day = |when: &str| {
        let read = |words: &str| crate::read_day(words, date).ok();
        let shorter = when.trim_end().rsplit_once(' ').map(|(start, _)| start);
        when.split(' ').count() <= 3
            && item.due.is_some()
            && read(when) == item.due
            && shorter.and_then(read) != item.due
    };
    work.rsplit_once(" by ").filter(|(_, when)| is_just_the_day(when)).map_or(&*work, |(what, _)| what).into()
}

/// A task that follows a decision on its own topic came from it.
fn tie_tasks_to_decisions(meeting: &Meeting, fates: &[Fate], proposals: &mut [Proposal]) {
    let mut latest = std::collections::HashMap::new();
    for (item, fate) in meeting.items.iter().zip(fates) {
        let (Fate::Proposed(index), Some(topic)) = (fate, &item.topic) else { continue };
        let change = &mut proposals[*index].changes[0];
        match item.kind {
            ItemKind::Decision => _ = latest.insert(topic, change.id().clone()),
            ItemKind::Task => _ = change.set(key::DECISION, latest.get(topic)),
            ItemKind::Term => {}
        }
    }
}

struct Known {
    id: Id,
    kind: Kind,
    quote: String,
}

/// What was proposed from this meeting, or from an edited copy of it, whether approved, rejected or pending.
fn proposed_before(store: &Store, canon: &Canon, place: &Place, date: NaiveDate) -> canon_log::Result<Vec<Known>> {
    let day = date.to_string();
    let known = |id: &Id, kind: Kind, content: Content| {
        let rejected = content.other.iter().find(|(key, _)| key == "change").and_then(|(_, kind)| Kind::parse(kind));
        let from_here = |path: &String| path.contains(&day) || place.earlier.iter().any(|copy| copy.source == *path);
        let source = content.source.filter(|source| from_here(&source.path))?;
        Some(Known { id: id.clone(), kind: rejected.unwrap_or(kind), quote: comparable(&source.quote) })
    };
    let records = canon.records(|kind, _| kind.is_fact() || kind == Kind::Rejection);
    let mut all: Vec<Known> =
        records.into_iter().filter_map(|record| known(&record.id, record.kind, record.content)).collect();
    for proposal in store.queue_files()?.proposals {
        all.extend(proposal.changes.iter().filter_map(|change| known(&proposal.id, change.kind(), change.content())));
    }
    Ok(all)
}
