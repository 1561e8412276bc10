//! From a meeting to what enters the store: proposals, minutes and a copy of the source.

mod about;
mod again;
mod backlog;
mod draft;
mod earlier;
mod entry;
mod form;
mod minutes;
mod names;
mod near_miss;
mod place;
pub(crate) mod possibly;
pub(crate) mod redate;
mod reports;
mod standing;

use std::collections::{HashMap, HashSet};

use canon_log::{Attachment, Attribution, Canon, Change, Kind, Proposal, Shown, Source, Store, key};
use canon_text::dates::Calendar;
use canon_text::script::is_cjk;
use canon_text::{Message, msg};
use chrono::NaiveDate;

pub use self::backlog::Backlog;
use self::entry::{Entry, Fate};
pub use self::minutes::Minutes;
use self::names::Names;
use self::standing::{Present, Standing};
use crate::model::{Document, Item, ItemKind, Meeting, is_speaker_label};
use crate::read::said::{self, Said};

/// In a larger meeting, only those who are given a task are proposed as new people.
const SMALL_MEETING: usize = 12;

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
    /// The copy of the source, relative to the store.
    pub source: String,
    /// How many items were proposed before, or repeat what the canon holds.
    pub known: usize,
    /// How many doubtful items are in the minutes only.
    pub possibly: usize,
    /// What an earlier reading queued, and these minutes now list as doubtful. It is to leave the queue.
    #[doc(hidden)]
    pub withdrawn: Vec<Shown>,
}

/// Prepares a meeting for the queue, in the light of what the canon holds and of what was proposed before.
pub fn intake(
    store: &Store,
    canon: &Canon,
    document: &Document,
    meeting: &Meeting,
    proposer: &Attribution,
) -> canon_log::Result<Intake> {
    intake_next(&mut Backlog::new(store, canon, [document])?, document, meeting, proposer)
}

/// As [`intake`], in the light of the backlog's earlier meetings too.
pub fn intake_next(
    backlog: &mut Backlog,
    document: &Document,
    meeting: &Meeting,
    proposer: &Attribution,
) -> canon_log::Result<Intake> {
    let Backlog { store, canon, ref listed, ref present, ref mut places, ref mut history } = *backlog;
    let (date, language) = (meeting.date.unwrap_or(proposer.at.date_naive()), store.config().language);
    let mut place = places.choose(document, date);
    let again = place.earlier.first().filter(|copy| meeting.by_model && copy.is_written);
    let outdone = again.map(|copy| again::outdone(store, copy)).transpose()?;
    if let Some(copy) = again {
        (place.minutes, place.source) = (copy.minutes.clone(), copy.source.clone());
    }
    history.withdraw(outdone.as_deref().unwrap_or_default());
    let earlier = history.before(&place, date);
    let people = listed.iter().filter(|record| record.kind == Kind::Person).map(|person| person.content.title.clone());
    let people: Vec<String> = people.chain(meeting.attendees.iter().cloned()).collect();
    let (names, all_said) = (Names::new(listed, &meeting.attendees), said::all(document));

    let calendar = Calendar { today: meeting.only_day(), month_first: document.text.contains(is_cjk) };
    // A model was shown the open tasks, and what it passed over is still put to the reviewer beside the lines.
    let tasks = if meeting.by_model { &[][..] } else { &present.tasks };
    let mut items = reports::find(store, canon, &all_said, tasks, &people, calendar)?;
    items.retain(|report| {
        present
            .tasks
            .iter()
            .any(|task| report.supersedes.as_deref() == Some(task.id.as_str()) && !place.is_source_of(task))
    });
    let reported: HashSet<_> = items.iter().map(|report| report.source.lines).collect();
    items.extend(
        meeting
            .items
            .iter()
            .filter(|item| item.kind != ItemKind::Task || !reported.contains(&item.source.lines))
            .cloned(),
    );
    items.sort_by_key(|item| item.source.lines);

    let propose = |change: Change, doubts: Vec<Message>| {
        let mut proposal = Proposal::new(proposer.clone(), vec![change]);
        proposal.minutes = Some(place.minutes.clone());
        doubts.into_iter().for_each(|doubt| proposal.hesitate(doubt));
        proposal
    };
    let (mut entries, mut changed, mut decided) = (Vec::new(), HashSet::new(), HashMap::new());
    let named: Vec<Item> =
        items.iter().map(|item| draft::with_known_names(item, &names, item.date.unwrap_or(date))).collect();
    let neighbours = Present::neighbours(store, canon, &named)?;
    for (mut item, near) in named.into_iter().zip(neighbours) {
        let date = item.date.unwrap_or(date);
        let standing = match item.kind {
            ItemKind::Term => Standing::New(None),
            _ => match present.standing(&item, &near, date) {
                // Two proposals cannot both replace one record.
                Standing::Changes(old) if item.queued && !changed.insert(&old.id) => {
                    Standing::New(old.content.topic.as_deref())
                }
                standing => standing,
            },
        };
        let (kind, quote) = (standing::kind_of(&item), &item.source.quote);
        let overlapping = || earlier.overlapping(kind, quote).filter(|_| outdone.is_some());
        let fate = match (earlier.find(kind, &item.text, quote).map(|id| (id, false)).or_else(overlapping), &standing) {
            (Some((_, true)), _) => Fate::Possibly,
            (Some((id, _)), _) => Fate::ProposedBefore(id.clone()),
            (_, Standing::Repeats(id)) => Fate::Repeats((*id).clone()),
            _ if item.queued => Fate::Queued,
            _ => Fate::Possibly,
        };
        // Whoever tells that a task is done may not be its owner, nor even have a name yet.
        item.owner.take_if(|_| item.done && matches!(standing, Standing::Changes(_)));
        draft::doubt_names(&mut item, &names, meeting.spoken, language);
        let mut change = draft::change(canon, &mut item, &standing, date, &place.source)?;
        // A task that follows a decision on its own topic came from it.
        match (item.kind, item.topic.take()) {
            (ItemKind::Decision, Some(topic)) if fate == Fate::Queued => _ = decided.insert(topic, change.id().clone()),
            (ItemKind::Task, Some(topic)) if change.links().is_empty() => {
                _ = change.set(key::DECISION, decided.get(&topic))
            }
            _ => {}
        }
        item.hesitate_all(meeting.date.is_none().then(|| msg!("intake-no-date", date)));
        item.hesitate_all(meeting.year_guessed.then(|| msg!("intake-no-year", date)));
        let mut proposal = propose(change, item.current_doubts());
        proposal.note_judged(item.judged);
        entries.push(Entry { proposal, fate });
    }
    let first_words: HashMap<&str, &Said> =
        all_said.iter().rev().filter_map(|said| Some((said.speaker.as_deref()?, said))).collect();
    for name in newcomers(meeting, &items, &names).filter(|name| earlier.find(Kind::Person, name, "").is_none()) {
        let spoke = first_words.get(name.as_str()).copied();
        let first =
            spoke.or_else(|| all_said.iter().find(|said| name.split(' ').all(|part| said.quote.quote.contains(part))));
        let person = first.map(|first| newcomer(name, first, &place.source, date));
        entries.extend(person.map(|change| Entry { proposal: propose(change, Vec::new()), fate: Fate::Queued }));
    }

    let with_fate =
        |fate: Fate| entries.iter().filter(|entry| entry.fate == fate).map(|entry| &entry.proposal).collect::<Vec<_>>();
    let (queued, doubtful) = (with_fate(Fate::Queued), with_fate(Fate::Possibly));
    let known = entries.len() - queued.len() - doubtful.len();
    let (proposals, possibly): (Vec<Proposal>, _) = (queued.into_iter().cloned().collect(), doubtful.len());
    history.note(&proposals);
    if let Some(outdone) = outdone.filter(|outdone| !proposals.is_empty() || !outdone.is_empty()) {
        let attachments = again::attachments(store, &place, &doubtful.into_iter().chain(&outdone).collect::<Vec<_>>())?;
        places.take(&place, true);
        let (withdrawn, possibly) = (outdone.iter().map(Proposal::shown).collect(), possibly + outdone.len());
        return Ok(Intake {
            proposals,
            attachments,
            minutes: place.minutes,
            source: place.source,
            known,
            possibly,
            withdrawn,
        });
    }
    if let Some(copy) = place.earlier.first().filter(|_| proposals.is_empty()) {
        return Ok(Intake { minutes: copy.minutes.clone(), source: copy.source.clone(), known, ..Intake::default() });
    }
    let minutes = form::write(language, meeting, date, &place, &entries);
    let mut attachments =
        vec![Attachment::new(&place.source, document.text.as_bytes()), Attachment::new(&place.minutes, minutes)];
    attachments.extend((!doubtful.is_empty()).then(|| possibly::attachment(&place.minutes, &doubtful)));
    places.take(&place, meeting.by_model);
    let withdrawn = Vec::new();
    Ok(Intake { proposals, attachments, minutes: place.minutes, source: place.source, known, possibly, withdrawn })
}

/// The attendees who are worth adding to people.md. A label, or a near miss of someone listed, is no new person.
fn newcomers<'a>(meeting: &'a Meeting, items: &'a [Item], names: &'a Names) -> impl Iterator<Item = &'a String> {
    let owners = items.iter().filter(|item| item.queued).flat_map(|item| &item.owner);
    let owners: HashSet<&str> = owners.flat_map(|owners| owners.split(", ")).collect();
    let owns = move |name: &String| name.split(' ').chain([name.as_str()]).any(|part| owners.contains(part));
    let matters = move |name: &&String| (meeting.spoken && meeting.attendees.len() <= SMALL_MEETING) || owns(name);
    let is_new = |name: &&String| !is_speaker_label(name) && names.person(name).is_none() && names.near(name).is_none();
    meeting.attendees.iter().filter(matters).filter(is_new)
}

fn newcomer(name: &str, first: &Said, path: &str, date: NaiveDate) -> Change {
    let mut source = Source::new(path, first.quote.lines, &first.quote.quote);
    source.said_by.clone_from(&first.speaker);
    Change::new(Kind::Person, name, date).set_source(&source).clone()
}
