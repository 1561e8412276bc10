//! Finds decisions that a chair takes in form: by calling for objections, or by naming the consensus.

use super::floor::{Choice, Floor};
use crate::extract::speech::confidence::{DECLARED, LIKELY, POSSIBLE};
use crate::extract::speech::talk::{Reaction, Sentence};
use crate::extract::speech::terms::Terms;
use crate::model::prose::{after, before, trim_separators};

impl Floor<'_> {
    /// "We have consensus on the later date." False if the sentence says no such thing.
    pub(super) fn name_consensus(&mut self, at: usize, sentence: &Sentence) -> bool {
        let Some(cue) = sentence.cues.consensus.find(&sentence.key) else { return false };
        let words = trim_separators(after(&sentence.text, cue.end));
        let is_hedged = sentence.cues.hedge.is_in(before(&sentence.key, cue.end));
        // "Do we agree on what to do?" names no choice.
        if is_hedged || Terms::of(words).len() == 0 || sentence.cues.question.is_in(words.trim_end_matches('?')) {
            return false;
        }
        let words = if Terms::of(words).len() < 2 { sentence.gist() } else { words };
        let confidence = match (sentence.is_question(), self.talk.reaction(at)) {
            (_, Reaction::Objected) => return true,
            (true, Reaction::Silent) => POSSIBLE,
            (true, Reaction::Acknowledged) => LIKELY,
            _ => DECLARED,
        };
        self.add(Choice::new(at, words, confidence), sentence);
        true
    }

    /// "Does anyone object to the later date?" decides it if nobody does. False if the sentence is no such call.
    pub(super) fn call_for_objections(&mut self, at: usize, call: &Sentence) -> bool {
        let Some(cue) = call.cues.poll.find(&call.key) else { return false };
        if call.cues.hedge.is_in(before(&call.key, cue.start)) && !call.is_question() {
            return false;
        }
        let next = self.talk.following(at, 1).next().map(|(_, next)| next);
        let is_unopposed = next.is_some_and(|next| {
            let waives = next.has(|cues| &cues.waiver) || next.has(|cues| &cues.agreement) && !next.objects();
            if next.same_voice(call) { waives || !next.is_question() && !next.objects() } else { waives }
        });
        let (lead, rest) = (before(&call.text, cue.start), trim_separators(after(&call.text, cue.end)));
        if !is_unopposed && (call.is_question() || rest.is_empty()) {
            return true;
        }
        let named = [rest, trim_separators(lead)].into_iter().find(|words| {
            let key = words.to_ascii_lowercase();
            Terms::of(words).len() >= 2
                && !call.cues.consensus.is_in(&key)
                && !call.cues.pointer.is_in(&key)
                && !call.cues.closure.is_in(&key)
        });
        // The chair often says what has thus been settled.
        let result = next.filter(|next| {
            let sums_up = next.has(|cues| &cues.result) && !next.is_question() && !next.is_beside_the_point();
            next.same_voice(call) && sums_up && next.terms().len() >= 2 && !(self.is_task)(at + 1)
        });
        match (named, result) {
            (Some(words), _) => {
                let confidence = if self.talk.rambles && call.runs_on() { LIKELY } else { DECLARED };
                self.add(Choice::new(at, words, confidence), call);
            }
            (None, Some(result)) if self.talk.rambles => self.add(Choice::new(at + 1, result.gist(), LIKELY), result),
            _ => self.close(at, call),
        }
        true
    }
}
