//! Reads a model's reply, and checks each claim in it against the meeting and the canon.

use std::ops::Range;

use canon_log::Kind;
use canon_text::dates::Calendar;
use canon_text::fold::{fold, squeeze};
use canon_text::script::is_cjk;
use canon_text::{Message, msg};
use serde::Deserialize;

use super::briefing::{Brief, Briefing};
use super::chunk::{Chunk, Unit};
use super::inert::{ANGLE, one_line};
use super::json::found_in;
use super::locate::locate;
use crate::model::prose::{Words, trim_stop, width};
use crate::model::source::Source;
use crate::model::{Item, ItemKind, Meeting, Quote, is_speaker_label, topic};

const CERTAIN: f64 = 0.8;
const DOUBTFUL: f64 = 0.4;
/// A quote narrower than this, such as "Yes", can be found almost anywhere.
const TELLING_WIDTH: usize = 8;

#[derive(Deserialize)]
struct Claims {
    items: Vec<Claim>,
    speakers: Option<Vec<Speaker>>,
}

#[derive(Deserialize)]
struct Speaker {
    label: String,
    name: Option<String>,
}

/// A command is not held to the schema, so whatever can be left out may be.
#[derive(Deserialize)]
struct Claim {
    line: i64,
    quote: String,
    through: Option<i64>,
    kind: String,
    text: String,
    topic: Option<String>,
    why_line: Option<i64>,
    why_quote: Option<String>,
    why: Option<String>,
    rejected: Option<Vec<String>>,
    owner: Option<String>,
    due: Option<String>,
    definition: Option<String>,
    supersedes: Option<String>,
    repeats: Option<String>,
    done: Option<bool>,
    certain: Option<bool>,
}

pub(super) struct Found {
    pub item: Item,
    pub place: Range<(usize, usize)>,
}

#[derive(Default)]
pub(super) struct Checked {
    pub found: Vec<Found>,
    pub questions: Vec<Quote>,
    /// The quotes that are not in the meeting.
    pub ungrounded: Vec<String>,
    /// Labels, each with the name that it seems to have.
    pub speakers: Vec<(String, String)>,
}

pub(super) struct Checker<'a> {
    pub source: &'a Source<'a>,
    pub briefing: &'a Briefing,
    pub calendar: Calendar,
    attendees: Vec<String>,
}

impl<'a> Checker<'a> {
    pub fn new(source: &'a Source, briefing: &'a Briefing, meeting: &Meeting, units: &[Unit]) -> Self {
        let month_first = units.iter().filter(|unit| unit.text.contains(is_cjk)).count() * 2 > units.len();
        let calendar = Calendar { today: meeting.only_day(), month_first };
        Self { source, briefing, calendar, attendees: meeting.attendees.clone() }
    }

    /// The error says how the reply departs from the schema.
    pub fn check(&self, reply: &str, chunk: Chunk, brief: &Brief) -> Result<Checked, String> {
        let words = squeeze(&chunk.units.iter().map(|unit| unit.text).collect::<String>());
        let mut checked = Checked::default();
        let Claims { items, speakers } = found_in(reply)?;
        checked.speakers = speakers.into_iter().flatten().filter_map(|speaker| self.named(&speaker, &words)).collect();
        for claim in items {
            let kind = match fold(claim.kind.trim()).as_str() {
                "decision" => Some(ItemKind::Decision),
                "task" => Some(ItemKind::Task),
                "term" => Some(ItemKind::Term),
                "question" => None,
                _ => return Err("an item is of an unknown kind".into()),
            };
            let Some(mut at) = locate(self.source, chunk, number(claim.line), &claim.quote) else {
                checked.ungrounded.push(claim.quote);
                continue;
            };
            let Some(kind) = kind else {
                checked.questions.push(at.quote);
                continue;
            };
            let text = given(Some(&claim.text)).unwrap_or_else(|| one_line(&at.quote.quote));
            let through = claim
                .through
                .filter(|&last| last > 0)
                .unwrap_or(claim.line.saturating_add(claim.quote.matches('\n').count() as i64));
            if through > claim.line {
                at.reach(self.source, chunk, number(through));
            }
            let mut item = Item::new(kind, trim_stop(&text).into(), at.quote);
            (item.speaker, item.start) =
                at.said.map(|said| (said.speaker.clone(), said.start.clone())).unwrap_or_default();
            item.confidence = CERTAIN;
            if kind == ItemKind::Decision {
                item.judged.clone_from(&brief.decisions);
            }
            self.fill(&mut item, &claim, chunk, &words);
            checked.found.push(Found { item, place: at.place });
        }
        Ok(checked)
    }

    /// A name that nobody said and nobody has is an invention.
    fn named(&self, speaker: &Speaker, words: &str) -> Option<(String, String)> {
        let label =
            self.attendees.iter().find(|label| is_speaker_label(label) && squeeze(label) == squeeze(&speaker.label))?;
        let name = given(speaker.name.as_ref()).filter(|name| !is_speaker_label(name))?;
        let is_said = name.split(' ').any(|part| words.contains(&squeeze(part)));
        (is_said || self.briefing.knows_person(&name)).then(|| (label.clone(), name))
    }

    fn fill(&self, item: &mut Item, claim: &Claim, chunk: Chunk, words: &str) {
        if claim.certain == Some(false) {
            doubt(item, msg!("heard-model-unsure"));
        }
        if width(&item.source.quote) < TELLING_WIDTH {
            item.hesitate(msg!("heard-short-quote"));
        }
        item.topic = given(claim.topic.as_ref()).and_then(|topic| topic::of_heading(&topic));
        match item.kind {
            ItemKind::Decision => {
                item.rejected = claim.rejected.iter().flatten().filter_map(|other| given(Some(other))).collect();
                self.add_reason(item, claim, chunk);
                self.link(item, claim, Kind::Decision);
                let repeated = given(claim.repeats.as_ref()).and_then(|id| self.briefing.find(Kind::Decision, &id));
                if let Some(old) = repeated.filter(|_| item.supersedes.is_none()) {
                    item.hesitate(msg!("judge-same", id = &old.id, title = &old.content.title));
                }
                item.topic.get_or_insert_with(|| topic::of_text(&item.text));
            }
            ItemKind::Task => {
                self.add_reason(item, claim, chunk);
                self.add_owner(item, claim, words);
                self.add_due(item, claim, words);
                self.link(item, claim, Kind::Task);
            }
            ItemKind::Term => {
                item.definition = given(claim.definition.as_ref());
                if item.definition.is_none() {
                    doubt(item, msg!("heard-model-no-definition"));
                }
            }
        }
    }

    fn add_reason(&self, item: &mut Item, claim: &Claim, chunk: Chunk) {
        let Some(why) = given(claim.why.as_ref()).or_else(|| given(claim.why_quote.as_ref())) else { return };
        let line = number(claim.why_line.filter(|&line| line > 0).unwrap_or(claim.line));
        match claim.why_quote.as_ref().and_then(|quote| locate(self.source, chunk, line, quote)) {
            Some(at) => (item.why, item.why_source) = (Some(trim_stop(&why).into()), Some(at.quote)),
            None => item.hesitate(msg!("heard-model-reason-dropped")),
        }
    }

    fn add_owner(&self, item: &mut Item, claim: &Claim, words: &str) {
        const SPEAKER: Words = Words("i|me|나|저|제가|私|僕|自分");
        let Some(owner) = given(claim.owner.as_ref()) else { return };
        if SPEAKER.has(&fold(&owner)) {
            item.owner.clone_from(&item.speaker);
            return;
        }
        let is_known = |name: &str| {
            let squeezed = squeeze(name);
            words.contains(&squeezed)
                || self.attendees.iter().any(|attendee| squeeze(attendee).contains(&squeezed))
                || self.briefing.knows_person(name)
        };
        if !owner.split(", ").all(is_known) {
            item.hesitate(msg!("heard-owner-not-named", owner));
        }
        item.owner = Some(owner);
    }

    fn add_due(&self, item: &mut Item, claim: &Claim, words: &str) {
        let Some(due) = given(claim.due.as_ref()) else { return };
        if !words.contains(&squeeze(&due)) {
            item.hesitate(msg!("heard-model-due", due));
        }
        match self.calendar.read_spoken(&due) {
            Some(reading) => {
                item.due = reading.date;
                item.hesitate_all(reading.hesitation);
            }
            None => item.hesitate(msg!("heard-due-not-a-date", due)),
        }
    }

    fn link(&self, item: &mut Item, claim: &Claim, kind: Kind) {
        let id = given(claim.supersedes.as_ref());
        let done = kind == Kind::Task && claim.done == Some(true);
        match id.as_ref().and_then(|id| self.briefing.find(kind, id)) {
            Some(earlier) => {
                (item.supersedes, item.done) = (Some(earlier.id.to_string()), done);
                item.topic = earlier.content.topic.clone().or(item.topic.take());
            }
            None if done => doubt(item, msg!("heard-no-open-task")),
            None if id.is_some() => item.hesitate(msg!("heard-model-no-record")),
            None => {}
        }
    }
}

fn number(line: i64) -> usize {
    usize::try_from(line).unwrap_or_default()
}

fn given(text: Option<&String>) -> Option<String> {
    let text = one_line(text?).replace(ANGLE, "<");
    (text.contains(char::is_alphanumeric) && !Words("null|none|n/a").has(&fold(&text))).then_some(text)
}

pub(super) fn doubt(item: &mut Item, hesitation: Message) {
    (item.confidence, item.queued) = (DOUBTFUL, false);
    item.hesitate(hesitation);
}
