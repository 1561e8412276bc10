//! Extraction by a language model. The caller carries the prompts; nothing in a reply is taken on trust.

pub(crate) mod agent;
mod briefing;
mod chunk;
mod inert;
mod locate;
mod merge;
mod prompt;
mod reply;

use canon_log::Canon;
use canon_text::dates::Calendar;
use canon_text::script::is_cjk;
use canon_text::{Message, msg};
use chrono::NaiveDate;

use self::briefing::Briefing;
use self::chunk::{Chunk, Unit};
use self::merge::Findings;
pub use self::prompt::Prompt;
use self::reply::Checker;
use crate::extract::rules::extract;
use crate::model::source::Source;
use crate::model::{Document, Meeting};
use crate::read::transcript::transcript;

/// What a model answered.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The whole answer, which should be JSON in the prompt's schema.
    Text(String),
    /// The prompt did not fit, or the answer was cut off. The part is asked again in halves.
    TooLong,
}

/// A way to reach a model.
pub trait Model {
    /// Why a call failed.
    type Error;

    /// Hears how many calls are needed, before the first. Replies that are too long add to them.
    fn permit(&mut self, calls: usize) -> Result<(), Self::Error>;

    /// Calls the model.
    fn ask(&mut self, prompt: &Prompt) -> Result<Reply, Self::Error>;

    /// What [`remember`](Self::remember) was given for this prompt.
    fn recall(&self, prompt: &Prompt) -> Option<Reply>;

    /// Is offered each reply that proved usable.
    fn remember(&mut self, prompt: &Prompt, reply: &Reply);
}

/// Why a model gave no result. There is never a partial one.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError<E> {
    /// A call failed.
    #[error(transparent)]
    Call(E),
    /// The model answered, to no use.
    #[error(transparent)]
    Unusable(#[from] Unusable),
}

/// What is wrong with a model's answer.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.problem())]
#[non_exhaustive]
pub enum Unusable {
    /// The reply is not in the schema.
    Malformed {
        /// The part of the document that was asked about.
        lines: [usize; 2],
        /// What is wrong with it.
        problem: String,
    },
    /// Halving does not help any more.
    TooLong {
        /// The part of the document that was asked about.
        lines: [usize; 2],
    },
}

impl Unusable {
    /// What is wrong, to be said in any language.
    pub fn problem(&self) -> Message {
        match *self {
            Self::Malformed { lines: [first, last], ref problem } => msg!("read-reply-malformed", first, last, problem),
            Self::TooLong { lines: [first, last] } => msg!("read-reply-too-long", first, last),
        }
    }
}

/// Like [`extract`], but a model finds the items. It is shown the parts of `canon` that bear on the meeting.
pub fn extract_with<M: Model>(
    model: &mut M,
    document: &Document,
    date: Option<NaiveDate>,
    canon: Option<&Canon>,
) -> Result<Meeting, ModelError<M::Error>> {
    // The title, the date and the attendees are read, not inferred.
    let mut meeting = extract(document, date);
    let source = Source::new(document);
    let talk = meeting.spoken.then(|| transcript(document)).flatten();
    let units = talk.as_ref().map_or_else(|| Unit::of_notes(&source), Unit::of_speech);
    let month_first = units.iter().filter(|unit| unit.text.contains(is_cjk)).count() * 2 > units.len();
    let checker = Checker {
        source: &source,
        briefing: &canon.map(Briefing::of).unwrap_or_default(),
        calendar: Calendar { today: meeting.only_day(), month_first },
        attendees: &meeting.attendees,
    };

    let chunks = Chunk::all(&units);
    let mut interview = Interview { model, checker, findings: Findings::default() };
    let calls = chunks.iter().map(|&chunk| interview.calls_for(chunk)).sum();
    interview.model.permit(calls).map_err(ModelError::Call)?;
    chunks.into_iter().try_for_each(|chunk| interview.read(chunk))?;
    interview.findings.finish(&mut meeting);
    meeting.ungrounded += source.drop_ungrounded(&mut meeting.items);
    Ok(meeting)
}

struct Interview<'a, M> {
    model: &'a mut M,
    checker: Checker<'a>,
    findings: Findings,
}

impl<M: Model> Interview<'_, M> {
    fn prompt(&self, chunk: Chunk) -> Prompt {
        Prompt::new(chunk, self.checker.briefing, self.checker.calendar.today)
    }

    fn calls_for(&self, chunk: Chunk) -> usize {
        match self.model.recall(&self.prompt(chunk)) {
            None => 1,
            Some(Reply::Text(_)) => 0,
            Some(Reply::TooLong) => chunk.halves().into_iter().flatten().map(|half| self.calls_for(half)).sum(),
        }
    }

    fn read(&mut self, chunk: Chunk) -> Result<(), ModelError<M::Error>> {
        let (prompt, lines) = (self.prompt(chunk), chunk.lines());
        let recalled = self.model.recall(&prompt);
        let is_new = recalled.is_none();
        let reply = recalled.map_or_else(|| self.model.ask(&prompt), Ok).map_err(ModelError::Call)?;
        let mut is_usable = true;
        match &reply {
            Reply::Text(text) => {
                let checked = self.checker.check(text, chunk);
                let checked = checked.map_err(|problem| Unusable::Malformed { lines, problem })?;
                // A reply that is all invention deserves another try on the next run.
                is_usable = checked.ungrounded.is_empty() || !checked.found.is_empty();
                self.findings.add(checked);
            }
            Reply::TooLong => {
                let halves = chunk.halves().ok_or(Unusable::TooLong { lines })?;
                halves.into_iter().try_for_each(|half| self.read(half))?;
            }
        }
        if is_new && is_usable {
            self.model.remember(&prompt, &reply);
        }
        Ok(())
    }
}
