//! Makes an item of words that something other than the rules pointed at.

use std::ops::Range;
use std::ptr;

use canon_text::dates::Calendar;
use canon_text::msg;

use super::confidence::POSSIBLE;
use super::names::Roster;
use super::talk::{Sentence, Talk};
use super::{due, why, wording};
use crate::model::prose::{Words, within};
use crate::model::{Item, ItemKind, Transcript, Utterance};

/// In bytes. Of a longer sentence, only the clause that was pointed at makes the text.
const LONG_SENTENCE: usize = 200;

pub(crate) struct Listener<'a> {
    talk: Talk<'a>,
    roster: Roster<'a>,
    calendar: Calendar,
}

impl<'a> Listener<'a> {
    pub fn new(path: &'a str, transcript: &'a Transcript, calendar: Calendar) -> Self {
        let talk = Talk::new(path, transcript);
        Self { roster: Roster::new(&talk), talk, calendar }
    }

    /// Whether the meeting is long and thinks aloud.
    pub fn rambles(&self) -> bool {
        self.talk.rambles
    }

    /// A "possibly" made of the clause at `span`. None if its sentence plainly settles nothing.
    pub fn item(&self, kind: ItemKind, utterance: &Utterance, span: Range<usize>) -> Option<Item> {
        let end = (ptr::from_ref(utterance), span.end);
        let at = self.talk.sentences.partition_point(|said| (ptr::from_ref(said.utterance), said.span.end) < end);
        let sentence = self.talk.sentences.get(at)?;
        // "What I'd like you to do is" and "could you" look like questions, and hand out work.
        let may_assign = !sentence.text.ends_with('?') || sentence.has(|cues| &cues.request);
        let is_confirmed =
            || sentence.seeks_confirmation() && self.talk.replies(at).next().is_some_and(|(_, reply)| reply.says_yes());
        let only_asks = sentence.is_question() && !(kind == ItemKind::Task && may_assign) && !is_confirmed();
        let only_explains =
            sentence.cues.cause.find(sentence.key.trim_start_matches('\'')).is_some_and(|cue| cue.start == 0);
        if only_asks || only_explains || sentence.is_beside_the_point() {
            return None;
        }
        let words = if sentence.text.len() > LONG_SENTENCE { within(&utterance.text, span) } else { sentence.gist() };
        let mut item = wording::item(&self.talk, kind, at, &fluent(words), POSSIBLE)?;
        if kind == ItemKind::Decision {
            why::give(&mut item, &self.talk, at, at);
        } else {
            let due = due::read(self.calendar, sentence).unwrap_or_default();
            (item.owner, item.due) = (self.owner(sentence).map(str::to_owned), due.date);
            let guessed = item.owner.clone().filter(|_| !sentence.has(|cues| &cues.commitment));
            item.hesitate_all(guessed.map(|owner| msg!("heard-owner-guessed", owner)));
            item.hesitate_all(due.hesitation);
        }
        Some(item)
    }

    fn owner<'s>(&'s self, sentence: &'s Sentence) -> Option<&'s str> {
        if sentence.has(|cues| &cues.commitment) {
            return sentence.utterance.speaker.as_deref();
        }
        self.roster.addressed(sentence)
    }
}

/// The words without "um", and without what was said twice in a stumble.
fn fluent(words: &str) -> String {
    const NOISES: Words = Words("um|uh|er|erm|eh|uhm|mm");
    let mut kept: Vec<&str> = Vec::new();
    for word in words.split_whitespace() {
        if NOISES.has(&word.trim_end_matches([',', '.']).to_ascii_lowercase()) {
            continue;
        }
        kept.push(word);
        // "Twenty twenty" and "1 1" are not stumbles, so only short words and whole phrases count.
        let is_doubled = |length: &usize| {
            let mut last = kept.rchunks_exact(*length);
            (*length > 1 || word.len() <= 4)
                && word.chars().all(|c| !c.is_numeric())
                && last.next().zip(last.next()).is_some_and(|(a, b)| a == b)
        };
        let doubled = (1..=3).find(is_doubled).unwrap_or(0);
        kept.truncate(kept.len() - doubled);
    }
    kept.join(" ").trim_end_matches([',', '.']).to_owned()
}
