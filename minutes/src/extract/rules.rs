//! The built-in extractor: rules for written notes, and rules with a small model for speech.

use canon_text::dates::Calendar;
use canon_text::script::is_cjk;
use chrono::NaiveDate;

use crate::extract::notes::{Finder, header};
use crate::extract::speech;
use crate::extract::speech::classifier;
use crate::model::source::Source;
use crate::model::{Document, Meeting, Transcript};
use crate::read::marker;
use crate::read::outline::Outline;
use crate::read::roles::Role;
use crate::read::transcript::{conversation, paragraphs};

/// Finds what a meeting settled. `date` overrides the date that the document or its name gives.
pub fn extract(document: &Document, date: Option<NaiveDate>) -> Meeting {
    let talk = conversation(document).filter(|talk| !is_scribed(talk));
    let source = if talk.is_some() { Source::new(document) } else { Source::of_notes(document) };
    let mut meeting = match &talk {
        Some(talk) => spoken(source.name, talk, date),
        None => written(&source, date, document.today),
    };
    meeting.items.extend(crate::extract::definitions::find(&crate::read::said::all(document)));
    meeting.ungrounded = source.drop_ungrounded(&mut meeting.items);
    meeting
}

impl Transcript {
    /// Written notes in the shape of a conversation: format `notes`, and an utterance for each paragraph.
    pub fn of_notes(document: &Document) -> Self {
        let Meeting { title, date, .. } = extract(document, None);
        Self { title, date, ..paragraphs(document) }
    }
}

/// A scribe's log looks like talk, but its own markers say what was settled.
fn is_scribed(talk: &Transcript) -> bool {
    let is_marked = |text: &str| {
        marker::leading(text).is_some_and(|label| matches!(label.role, Role::Topic | Role::Decision | Role::Task))
    };
    talk.format == "plain" && talk.utterances.iter().any(|utterance| is_marked(&utterance.text))
}

fn spoken(path: &str, talk: &Transcript, date: Option<NaiveDate>) -> Meeting {
    let cjk = talk.utterances.iter().filter(|utterance| utterance.text.contains(is_cjk)).count();
    let calendar = Calendar { today: date.or(talk.date), month_first: cjk * 2 > talk.utterances.len() };
    let (items, open_questions) = speech::find(path, talk, calendar);
    let items = classifier::refine(path, talk, calendar, items);
    let mut seen = std::collections::HashSet::new();
    let attendees = talk
        .utterances
        .iter()
        .filter_map(|said| said.speaker.as_ref())
        .filter(|name| seen.insert(*name))
        .cloned()
        .collect();
    Meeting {
        title: talk.title.clone(),
        date: calendar.today,
        spoken: true,
        spans_days: talk.utterances.iter().any(|said| said.date.is_some()),
        attendees,
        open_questions,
        items,
        ..Meeting::default()
    }
}

fn written(source: &Source, date: Option<NaiveDate>, today: Option<NaiveDate>) -> Meeting {
    let outline = Outline::read(source);
    let cjk_blocks = outline.blocks.iter().filter(|block| block.text.contains(is_cjk)).count();
    let month_first = cjk_blocks * 2 > outline.blocks.len();

    let mut meeting = header::read(&outline, source.name, month_first, today.filter(|_| date.is_none()));
    meeting.date = date.or(meeting.date);
    let calendar = Calendar { today: meeting.date, month_first };
    (meeting.items, meeting.open_questions) =
        Finder::new(source, &outline, &meeting.attendees, calendar, date.is_some()).run();
    meeting
}
