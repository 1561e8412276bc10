//! Notices that a meeting has gone back on a choice, and on which.

use canon_text::msg;

use super::floor::{Challenge, Choice, ECHO_REACH, Floor};
use crate::extract::speech::confidence::{FIRM, LIKELY, POSSIBLE, RECENT};
use crate::extract::speech::talk::Sentence;
use crate::extract::speech::terms::Terms;
use crate::extract::speech::wording;
use crate::model::prose::{after, before, trim_separators};

/// How many sentences before a reversal tell what it is about.
const REVERSAL_REACH: usize = 12;
/// How many sentences before a choice introduce it.
const LEAD_IN: usize = 4;
/// The likeness at which a new choice replaces an old one though nobody said "scratch that".
const SAME_MATTER: usize = 4;

impl Floor<'_> {
    /// Notices that a sentence goes back to an earlier choice with bad news. If the news is taken badly the choice
    /// leaves the queue, even if what takes its place is never understood.
    pub(super) fn note_challenge(&mut self, at: usize, sentence: &Sentence) {
        let talk = self.talk;
        if talk.rambles || self.choices.is_empty() || sentence.terms().len() < 2 || (self.is_task)(at) {
            return;
        }
        let turn = talk.preceding(at, 2).map(|(_, said)| said).take_while(|said| said.same_voice(sentence));
        let interrupts = turn.chain([sentence]).any(|said| said.has(|cues| &cues.setback));
        let mut replies = talk.stretch(at + 1..at + 1 + LEAD_IN).map(|(_, said)| said);
        let dismay = replies.find(|said| talk.is_by_chair(said) && said.has(|cues| &cues.dismay));
        let dismays = dismay.is_some();
        // "Good point, not the basement then" names the choice that the news did not.
        let answer =
            || talk.stretch(at + 1..at + 3).filter(|(_, said)| dismay.is_some_and(|first| first.same_turn(said)));
        if !(dismays || interrupts || sentence.tells_trouble()) || sentence.is_beside_the_point() {
            return;
        }
        let weigh = |(nth, choice): (usize, &Choice)| {
            let mut opening = talk.preceding(choice.at, 2).filter(|_| !choice.is_argued);
            let is_named = opening.any(|(_, said)| said.terms().shared(sentence.terms()) > 0);
            let is_recalled =
                sentence.tells_trouble() && answer().any(|(_, said)| said.terms().shared(&choice.terms) > 0);
            let shared =
                (choice.terms.shared(sentence.terms()) + usize::from(is_named) + 2 * usize::from(is_recalled)).min(2);
            let signs = usize::from(interrupts) + usize::from(dismays) + usize::from(!choice.is_argued);
            let has_moved_on = at > choice.closed_at + ECHO_REACH;
            let is_likely = shared > 0 && shared + signs >= 3 && (interrupts || dismays || has_moved_on && signs > 0);
            is_likely.then_some((shared + signs, nth))
        };
        let likeliest = self.choices.iter().enumerate().rev().take(RECENT).filter_map(weigh).max();
        let is_live = self.challenged(at).is_some();
        if let Some(choice) = likeliest.and_then(|(_, nth)| self.choices.get_mut(nth)) {
            if !is_live || self.challenge.as_ref().is_some_and(|earlier| earlier.choice_at != choice.at) {
                self.challenge = Some(Challenge { at, choice_at: choice.at });
            }
            if dismays {
                choice.confidence = POSSIBLE;
                choice.hesitation = Some(msg!("heard-later-trouble"));
            }
        }
    }

    /// The choice that the talk before `at` has called into question.
    pub(super) fn challenged(&self, at: usize) -> Option<usize> {
        let challenge = self.challenge.as_ref().filter(|challenge| challenge.at < at)?;
        self.matter(at, 2 * LEAD_IN).find(|&(at, _)| at == challenge.at)?;
        self.choices.iter().rposition(|choice| choice.at == challenge.choice_at)
    }

    pub(super) fn changes_course(&self, at: usize, sentence: &Sentence) -> bool {
        let since = self.choices.last().map_or(0, |last| last.closed_at + 1);
        let mut lead_up = self.talk.preceding(at, 2 * LEAD_IN).take_while(|&(at, _)| at >= since && !self.talk.rambles);
        sentence.has(|cues| &cues.second_thought)
            || self.challenged(at).is_some()
            || lead_up.any(|(_, said)| said.has(|cues| &cues.setback))
    }

    /// The earlier choice on the same matter, unless the sentence only says it again.
    pub(super) fn replaced(&self, at: usize, sentence: &Sentence) -> Option<usize> {
        let terms = sentence.terms();
        let is_outright = sentence.has(|cues| &cues.second_thought);
        let nth = self.likest(at, sentence, if self.talk.rambles { 2 * SAME_MATTER } else { SAME_MATTER })?;
        let earlier = self.choices.get(nth)?;
        let shared = earlier.terms.shared(terms);
        let is_challenged = self.challenged(at) == Some(nth);
        (is_outright || (is_challenged || shared > 0 || self.introduces(earlier, terms)) && shared < terms.len())
            .then_some(nth)
    }

    /// Withdraws the choice that "scratch that" is about, and takes what is said in its place. False if it is about none.
    pub(super) fn reverse(&mut self, at: usize, sentence: &Sentence) -> bool {
        let Some(cue) = sentence.cues.reversal.find(&sentence.key) else { return false };
        // "Forget the blue" is about a choice that had to do with blue, and if that one was missed, about none.
        let object = before(&sentence.key, cue.end).rsplit_once("forget ").map(|(_, object)| Terms::of(object));
        let is_meant = |choice: &Choice| {
            let names_it = |object: &Terms| object.shared(&choice.terms) > 0 || self.introduces(choice, object);
            object.as_ref().is_none_or(|object| object.len() == 0 || names_it(object))
        };
        let withdrawn = self
            .likest(at, sentence, if self.talk.rambles { SAME_MATTER } else { 1 })
            .filter(|&nth| self.choices.get(nth).is_some_and(is_meant))
            .map(|nth| self.choices.remove(nth));
        if withdrawn.is_none() && self.talk.rambles {
            return false;
        }
        let rest = trim_separators(after(&sentence.text, cue.end));
        let next = || {
            let mut following = self.talk.stretch(at + 1..at + 3);
            following.find(|(_, next)| next.same_voice(sentence) && !next.is_question() && next.terms().len() > 0)
        };
        let replacement = match Terms::of(rest).len() {
            0 => {
                next().filter(|&(at, _)| withdrawn.is_some() && !(self.is_task)(at)).map(|(at, next)| (at, next.gist()))
            }
            _ => Some((at, rest)),
        };
        if let Some((at, words)) = replacement {
            let confidence = if self.talk.rambles {
                POSSIBLE
            } else if withdrawn.is_some() {
                FIRM
            } else {
                LIKELY
            };
            let rejected = withdrawn.iter().map(|choice| wording::plain(&choice.words)).collect();
            self.choices.push(Choice { rejected, ..Choice::new(at, words, confidence) });
        }
        true
    }

    /// Whether any of `terms` named the matter just before `choice` was made.
    fn introduces(&self, choice: &Choice, terms: &Terms) -> bool {
        self.talk.preceding(choice.at, LEAD_IN).any(|(_, said)| said.terms().shared(terms) > 0)
    }

    /// The earlier choice that has most in common with a sentence and with the talk that led to it.
    fn likest(&self, at: usize, sentence: &Sentence, least: usize) -> Option<usize> {
        let own = sentence.terms();
        let since = self.choices.last().map_or(0, |last| last.closed_at + 1);
        let lead_up = self.talk.preceding(at, REVERSAL_REACH).take_while(|&(at, _)| at >= since);
        let dropped = wording::dropped(sentence.gist());
        let lead_up: Vec<_> = lead_up.map(|(_, said)| said.terms()).collect();
        let challenged = self.challenged(at).and_then(|nth| self.choices.get(nth)).map(|choice| choice.at);
        let likeness = |choice: &Choice| {
            let echoes: usize = lead_up.iter().map(|terms| terms.shared(&choice.terms)).sum();
            let introduced = usize::from(self.introduces(choice, own)) * if echoes > 0 { 3 } else { 2 };
            let is_fresh = at <= choice.closed_at + ECHO_REACH;
            let names_it = dropped.is_some_and(|dropped| choice.words.contains(dropped));
            3 * (own.shared(&choice.terms) + usize::from(names_it))
                + echoes.min(3)
                + introduced
                + usize::from(is_fresh)
                + if challenged == Some(choice.at) { SAME_MATTER } else { 0 }
        };
        let scored = self
            .choices
            .iter()
            .enumerate()
            .rev()
            .take(RECENT)
            .map(|(nth, choice)| (likeness(choice), !choice.is_argued, nth));
        scored.max().filter(|&(likeness, ..)| likeness >= least).map(|(.., nth)| nth)
    }
}
