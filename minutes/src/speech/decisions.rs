//! Follows proposals, rulings and reversals to the choices that stand when the meeting ends.

use super::talk::{Reaction, Sentence, Talk};
use super::terms::Terms;
use super::{FIRM, LIKELY, POSSIBLE, RECENT, why, wording};
use crate::text::{after, before, trim_separators};
use crate::{Item, ItemKind, reason, topic};

/// How many sentences may lie between a proposal and the words that close on it.
const CLOSURE_REACH: usize = 7;
/// A ruling this soon after a choice may only be saying it again.
const ECHO_REACH: usize = 4;
/// How many sentences before a reversal tell what it is about.
const REVERSAL_REACH: usize = 8;

struct Choice {
    /// The sentence that states it.
    at: usize,
    /// The last sentence that confirmed it.
    closed_at: usize,
    words: String,
    terms: Terms,
    confidence: f64,
    rejected: Vec<String>,
    hesitation: Option<&'static str>,
}

impl Choice {
    fn new(at: usize, words: &str, confidence: f64) -> Self {
        let (words, terms) = (words.to_owned(), Terms::of(words));
        Self { at, closed_at: at, words, terms, confidence, rejected: Vec::new(), hesitation: None }
    }
}

/// Each decision, with the place of its sentence. `is_task` tells which sentences are already spoken for.
pub(super) fn find(talk: &Talk, is_task: &dyn Fn(usize) -> bool) -> Vec<(usize, Item)> {
    let mut floor = Floor { talk, is_task, choices: Vec::new() };
    for (at, sentence) in talk.sentences.iter().enumerate() {
        floor.hear(at, sentence);
    }
    let mut previous = 0;
    let finish = |choice: Choice| {
        let since = std::mem::replace(&mut previous, choice.closed_at + 1);
        Some((choice.at, item(talk, choice, since)?))
    };
    floor.choices.into_iter().filter_map(finish).collect()
}

struct Floor<'a> {
    talk: &'a Talk<'a>,
    is_task: &'a dyn Fn(usize) -> bool,
    choices: Vec<Choice>,
}

impl Floor<'_> {
    fn hear(&mut self, at: usize, sentence: &Sentence) {
        if self.choices.last().is_some_and(|last| last.at >= at) {
            return;
        }
        let is_meant = || !sentence.is_question() && !sentence.is_beside_the_point();
        if sentence.has(|cues| &cues.reversal) && is_meant() && self.reverse(at, sentence) || (self.is_task)(at) {
            return;
        }
        if sentence.has(|cues| &cues.closure) {
            if is_meant() {
                self.close(at, sentence);
            }
        } else if let Some(confidence) = self.weigh(at, sentence) {
            self.add(Choice::new(at, sentence.gist(), confidence), sentence);
        }
    }

    /// How surely a sentence that states a choice makes it one.
    fn weigh(&self, at: usize, sentence: &Sentence) -> Option<f64> {
        let rules = sentence.has(|cues| &cues.ruling) && !sentence.is_question();
        let proposes = sentence.has(|cues| &cues.proposal);
        let concludes = sentence.has(|cues| &cues.conclusion) && !sentence.is_question();
        if !(rules || proposes || concludes) || sentence.is_beside_the_point() {
            return None;
        }
        let rambles = self.talk.rambles;
        if sentence.terms().len() < if rambles { 2 } else { 1 } {
            return None;
        }
        match self.talk.reaction(at) {
            Reaction::Objected => (rules && !proposes && !rambles).then_some(POSSIBLE),
            Reaction::Silent if rules && rambles => Some(POSSIBLE),
            _ if rules => Some(FIRM),
            Reaction::Agreed => Some(if rambles { POSSIBLE } else { LIKELY }),
            _ if rambles => None,
            Reaction::Acknowledged => Some(if sentence.terms().len() > 1 { LIKELY } else { POSSIBLE }),
            Reaction::Silent => (proposes && concludes).then_some(POSSIBLE),
        }
    }

    /// "Let's do that": finds what "that" is.
    fn close(&mut self, at: usize, closure: &Sentence) {
        let since = self.choices.last().map_or(0, |last| last.closed_at + 1);
        let open = || self.talk.preceding(at, CLOSURE_REACH).take_while(|&(at, _)| at >= since && !(self.is_task)(at));
        let is_fit = |&(_, said): &(usize, &Sentence)| !said.is_beside_the_point() && said.terms().len() >= 2;
        let own = closure.cues.closure.find(&closure.key).map_or("", |cue| before(&closure.text, cue.start));
        let proposal = open()
            .filter(is_fit)
            .find(|&(at, said)| said.has(|cues| &cues.proposal) && self.talk.reaction(at) != Reaction::Objected);
        let statement = || {
            let stated = open().take(4).filter(is_fit).filter(|(_, said)| !said.is_question() && !said.objects());
            stated.max_by_key(|(_, said)| (!said.same_voice(closure), said.terms().len()))
        };
        let (stated_at, stated, confidence) = if let Some((at, said)) = proposal {
            (at, said, FIRM)
        } else if let Some(last) =
            self.choices.last_mut().filter(|last| at <= last.at + CLOSURE_REACH && at <= last.closed_at + 6)
        {
            (last.closed_at, last.confidence) = (at, FIRM);
            return;
        } else if Terms::of(own).len() >= 3 {
            (at, closure, LIKELY)
        } else if let Some((at, said)) = statement() {
            (at, said, if self.talk.rambles { POSSIBLE } else { LIKELY })
        } else {
            return;
        };
        self.add(Choice { closed_at: at, ..Choice::new(stated_at, stated.gist(), confidence) }, closure);
    }

    fn add(&mut self, mut choice: Choice, sentence: &Sentence) {
        let changes_course = sentence.has(|cues| &cues.second_thought);
        if let Some(last) = self.choices.last_mut().filter(|last| choice.at <= last.closed_at + ECHO_REACH) {
            let is_brief = choice.terms.len() <= 2 && choice.at <= last.closed_at + 2;
            if !changes_course && (is_brief || choice.terms.shared(&last.terms) > 0) {
                last.closed_at = choice.closed_at;
                if !is_brief && choice.confidence > last.confidence {
                    (last.at, last.words, last.terms) = (choice.at, choice.words, choice.terms);
                }
                last.confidence = last.confidence.max(choice.confidence);
                return;
            }
        }
        let recent = self.choices.len().saturating_sub(RECENT)..self.choices.len();
        let alike = |is_alike: &dyn Fn(&Terms) -> bool| {
            recent.clone().rfind(|&nth| self.choices.get(nth).is_some_and(|earlier| is_alike(&earlier.terms)))
        };
        if changes_course && choice.confidence >= LIKELY {
            let least = if self.talk.rambles { 2 } else { 1 };
            if let Some(nth) = alike(&|terms| terms.shared(&choice.terms) >= least) {
                choice.rejected.push(wording::plain(&self.choices.remove(nth).words));
            }
        } else if let Some(earlier) =
            alike(&|terms| terms.repeats(&choice.terms)).and_then(|nth| self.choices.get_mut(nth))
        {
            if earlier.terms.shared(&choice.terms) == choice.terms.len() {
                earlier.confidence = earlier.confidence.max(choice.confidence);
                return;
            }
            // It may be a summary or a change, and either way the later words are the ones that stand.
            earlier.confidence = POSSIBLE;
            earlier.hesitation = Some("the meeting came back to this later");
        }
        self.choices.push(choice);
    }

    /// Withdraws the choice that "scratch that" is about, and takes what is said in its place. False if it is about none.
    fn reverse(&mut self, at: usize, sentence: &Sentence) -> bool {
        let Some(cue) = sentence.cues.reversal.find(&sentence.key) else { return false };
        let withdrawn = self.reversed(at, sentence).map(|nth| self.choices.remove(nth));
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
            let confidence = if withdrawn.is_some() && !self.talk.rambles { FIRM } else { LIKELY };
            let rejected = withdrawn.iter().map(|choice| wording::plain(&choice.words)).collect();
            self.choices.push(Choice { rejected, ..Choice::new(at, words, confidence) });
        }
        true
    }

    /// The earlier choice that has most in common with a reversal and with the talk that led to it.
    fn reversed(&self, at: usize, reversal: &Sentence) -> Option<usize> {
        let own = reversal.terms();
        let lead_up: Vec<_> = self.talk.preceding(at, REVERSAL_REACH).map(|(at, said)| (at, said.terms())).collect();
        let likeness = |choice: &Choice| {
            let later = lead_up.iter().filter(|(at, _)| *at > choice.closed_at + 1);
            let echoes: usize = later.map(|(_, terms)| terms.shared(&choice.terms)).sum();
            3 * own.shared(&choice.terms) + echoes + usize::from(at <= choice.closed_at + ECHO_REACH)
        };
        let scored = self.choices.iter().enumerate().rev().take(RECENT).map(|(nth, choice)| (likeness(choice), nth));
        scored.max().filter(|&(likeness, _)| likeness >= if self.talk.rambles { 3 } else { 1 }).map(|(_, nth)| nth)
    }
}

fn item(talk: &Talk, choice: Choice, since: usize) -> Option<Item> {
    let mut item = wording::item(talk, ItemKind::Decision, choice.at, &choice.words, choice.confidence)?;
    item.topic = Some(topic::of_text(&wording::subject(&item.text)));
    item.rejected = choice.rejected;
    item.rejected.extend(reason::rejected(&choice.words).map(str::to_owned));
    item.hesitations.extend(choice.hesitation.map(str::to_owned));
    why::give(&mut item, talk, choice.at, since);
    Some(item)
}
