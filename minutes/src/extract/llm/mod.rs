//! Extraction by a language model. The caller carries the prompts; nothing in a reply is taken on trust.

pub(crate) mod agent;
mod briefing;
mod chunk;
mod inert;
mod json;
mod locate;
mod merge;
pub(crate) mod prompt;
mod reply;

use canon_log::Canon;
use canon_text::{Message, msg};
use chrono::NaiveDate;

use self::chunk::Chunk;
use self::merge::Findings;
pub use self::prompt::Prompt;
use self::reply::Checker;
use crate::model::{Document, Meeting};

/// Korean and Japanese take about so many bytes for two tokens, with the line numbers. English takes more.
const BYTES_FOR_TWO_TOKENS: usize = 5;
/// The instructions, and the items of earlier parts.
const FIXED_BYTES: usize = 6_000;
const LEAST_ROOM: usize = 3_000;
const MOST_FOR_RECORDS: usize = 60_000;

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

    /// The size of its context window. A meeting that fits two thirds of it is sent whole.
    fn context_tokens(&self) -> usize {
        16_384
    }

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

/// Like [`extract`](crate::extract), but a model finds the items. It is shown the parts of `canon` that bear on the meeting.
pub fn extract_with<M: Model>(
    model: &mut M,
    document: &Document,
    date: Option<NaiveDate>,
    canon: Option<&Canon>,
) -> Result<Meeting, ModelError<M::Error>> {
    agent::prepared(document, date, canon, |mut meeting, units, checker| {
        let room = model.context_tokens().saturating_mul(BYTES_FOR_TWO_TOKENS) / 3;
        let room = room.saturating_sub(FIXED_BYTES).max(LEAST_ROOM);
        let for_records = (room / 3).min(MOST_FOR_RECORDS);
        let chunks = Chunk::all(units, room - checker.briefing.about(Chunk::whole(units), for_records).text.len());
        let mut interview = Interview { model, checker, for_records, findings: Findings::default(), unasked: Some(0) };
        interview.read_all(&chunks)?;
        let calls = interview.unasked.take().unwrap_or_default();
        interview.model.permit(calls).map_err(ModelError::Call)?;
        interview.read_all(&chunks)?;
        interview.findings.finish(interview.checker.source, &mut meeting);
        Ok(meeting)
    })
}

struct Interview<'a, M> {
    model: &'a mut M,
    checker: Checker<'a>,
    for_records: usize,
    findings: Findings,
    /// In a rehearsal, which makes no call, how many prompts have no reply yet.
    unasked: Option<usize>,
}

impl<M: Model> Interview<'_, M> {
    fn read_all(&mut self, chunks: &[Chunk]) -> Result<(), ModelError<M::Error>> {
        self.findings = Findings::default();
        chunks.iter().try_for_each(|&chunk| self.read(chunk, chunks.len() > 1))?;
        if let Some(unasked) = self.unasked.as_mut().filter(|unasked| **unasked > 0) {
            *unasked += usize::from(chunks.len() > 1);
        } else if self.findings.are_from_several_parts() {
            self.settle()?;
        }
        Ok(())
    }

    /// The reply, and whether it is new. `None` in a rehearsal, if there is none yet.
    fn reply(&mut self, prompt: &Prompt) -> Result<Option<(Reply, bool)>, ModelError<M::Error>> {
        match (self.model.recall(prompt), &mut self.unasked) {
            (Some(reply), _) => Ok(Some((reply, false))),
            (None, Some(unasked)) => {
                *unasked += 1;
                Ok(None)
            }
            (None, None) => Ok(Some((self.model.ask(prompt).map_err(ModelError::Call)?, true))),
        }
    }

    fn read(&mut self, chunk: Chunk, is_a_part: bool) -> Result<(), ModelError<M::Error>> {
        // The records shrink with a part that is halved, as they may be what did not fit.
        let brief = self.checker.briefing.about(chunk, self.for_records >> chunk.halvings);
        let so_far = is_a_part.then(|| self.findings.latest());
        let (prompt, lines) =
            (Prompt::new(chunk, &brief, self.checker.calendar.today, so_far.as_deref()), chunk.lines());
        let Some((reply, mut is_worth_keeping)) = self.reply(&prompt)? else { return Ok(()) };
        match &reply {
            Reply::Text(text) => {
                let checked = self.checker.check(text, chunk, &brief);
                let checked = checked.map_err(|problem| Unusable::Malformed { lines, problem })?;
                // A reply that is all invention deserves another try on the next run.
                is_worth_keeping &= checked.ungrounded.is_empty() || !checked.found.is_empty();
                self.findings.add(checked);
            }
            Reply::TooLong => {
                let halves = chunk.halves().ok_or(Unusable::TooLong { lines })?;
                halves.into_iter().try_for_each(|half| self.read(half, true))?;
            }
        }
        if is_worth_keeping {
            self.model.remember(&prompt, &reply);
        }
        Ok(())
    }

    /// A reply of no use leaves the items as they are, and the reviewer is warned instead.
    fn settle(&mut self) -> Result<(), ModelError<M::Error>> {
        let prompt = Prompt::settling(&self.findings.items());
        if let Some((reply @ Reply::Text(text), is_new)) = &self.reply(&prompt)?
            && let Ok(settlement) = json::found_in(text)
        {
            self.findings.settle(settlement);
            if *is_new {
                self.model.remember(&prompt, reply);
            }
        }
        Ok(())
    }
}
