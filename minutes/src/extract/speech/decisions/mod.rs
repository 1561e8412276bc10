//! Follows proposals, rulings and reversals to the choices that stand when the meeting ends.

mod consensus;
mod floor;
mod reversal;
mod verdict;

use canon_text::msg;

use self::floor::{Choice, Floor};
use super::confidence::{DECLARED, FIRM, LIKELY, POSSIBLE, RECENT};
use super::talk::{Reaction, Sentence, Talk};
use super::terms::Terms;
use super::{sure, why, wording};
use crate::model::prose::before;
use crate::model::{Item, ItemKind};

/// How many sentences may lie between a proposal and the words that close on it.
const CLOSURE_REACH: usize = 7;

/// Each decision, with the place of its sentence. `is_task` tells which sentences are already spoken for.
pub(super) fn find(talk: &Talk, is_task: &dyn Fn(usize) -> bool) -> Vec<(usize, Item)> {
    let mut floor = Floor { talk, is_task, choices: Vec::new(), challenge: None };
    for (at, sentence) in talk.sentences.iter().enumerate() {
        floor.hear(at, sentence);
    }
    let mut previous = 0;
    let finish = |choice: Choice| {
        let since = std::mem::replace(&mut previous, choice.closed_at + 1);
        let last_task = talk.preceding(choice.at, CLOSURE_REACH).find(|&(at, _)| is_task(at));
        let since = last_task.map_or(since, |(at, _)| since.max(at + 1));
        Some((choice.at, item(talk, choice, since)?))
    };
    floor.choices.into_iter().filter_map(finish).collect()
}

impl Floor<'_> {
    fn hear(&mut self, at: usize, sentence: &Sentence) {
        if self.choices.last().is_some_and(|last| last.at >= at) || self.talk.is_farewell(at) {
            return;
        }
        self.note_challenge(at, sentence);
        let is_meant = || !sentence.is_question() && !sentence.is_beside_the_point();
        if sentence.has(|cues| &cues.reversal) && is_meant() && self.reverse(at, sentence) || (self.is_task)(at) {
            return;
        }
        let is_current = || !sentence.has(|cues| &cues.aside) && !sentence.has(|cues| &cues.undecided);
        if is_current() && (self.call_for_objections(at, sentence) || self.name_consensus(at, sentence)) {
            return;
        }
        if sentence.has(|cues| &cues.closure) {
            if is_meant() && !(self.talk.rambles && sentence.runs_on()) {
                self.close(at, sentence);
            }
        } else if let Some(confidence) =
            self.weigh(at, sentence).into_iter().chain(self.verdict(at, sentence)).reduce(f64::max)
        {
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
        if sentence.terms().len() < if rambles { 2 } else { 1 } || rambles && !rules && sentence.runs_on() {
            return None;
        }
        match self.talk.reaction(at) {
            Reaction::Objected => (rules && !proposes && !rambles).then_some(POSSIBLE),
            reaction if rules && rambles && (reaction == Reaction::Silent || sentence.runs_on()) => Some(POSSIBLE),
            _ if rules => Some(FIRM),
            Reaction::Agreed if rambles => proposes.then_some(POSSIBLE),
            Reaction::Agreed => Some(LIKELY),
            _ if rambles => None,
            Reaction::Acknowledged => Some(if sentence.terms().len() > 1 { LIKELY } else { POSSIBLE }),
            Reaction::Silent
                if concludes && self.changes_course(at, sentence) && self.replaced(at, sentence).is_some() =>
            {
                Some(LIKELY)
            }
            Reaction::Silent
                if concludes
                    && self.talk.is_by_chair(sentence)
                    && (sentence.terms().len() >= 2 || self.changes_course(at, sentence)) =>
            {
                Some(LIKELY)
            }
            Reaction::Silent => (proposes && concludes).then_some(POSSIBLE),
        }
    }

    /// "Let's do that": finds what "that" is.
    fn close(&mut self, at: usize, closure: &Sentence) {
        let open: Vec<_> = self.matter(at, CLOSURE_REACH).collect();
        let is_fit = |&(_, said): &(usize, &Sentence)| !said.is_beside_the_point() && said.terms().len() >= 2;
        let own = closure.cues.closure.find(&closure.key).map_or("", |cue| before(&closure.text, cue.start));
        let proposal = open
            .iter()
            .copied()
            .filter(is_fit)
            .find(|&(at, said)| said.has(|cues| &cues.proposal) && self.talk.reaction(at) != Reaction::Objected);
        let statement = || {
            let stated =
                open.iter().copied().take(4).filter(is_fit).filter(|(_, said)| !said.is_question() && !said.objects());
            stated
                .max_by_key(|(_, said)| (!said.same_voice(closure), !said.has(|cues| &cues.cause), said.terms().len()))
        };
        let closed_at = at;
        let (stated_at, stated, confidence) = if let Some((at, said)) = proposal {
            (
                at,
                said,
                if self.talk.rambles && (closed_at > at + 2 || said.runs_on() || said.is_question()) {
                    POSSIBLE
                } else {
                    FIRM
                },
            )
        } else if let Some(last) = self
            .choices
            .last_mut()
            .filter(|last| at <= last.closed_at + if last.confidence < FIRM { CLOSURE_REACH } else { 3 })
        {
            last.closed_at = at;
            if !self.talk.rambles {
                last.confidence = last.confidence.max(FIRM);
            }
            return;
        } else if Terms::of(own).len() >= 3 {
            (at, closure, if self.talk.rambles { POSSIBLE } else { LIKELY })
        } else if let Some((at, said)) = statement() {
            (at, said, if self.talk.rambles { POSSIBLE } else { LIKELY })
        } else {
            return;
        };
        self.add(Choice { closed_at, ..Choice::new(stated_at, stated.gist(), confidence) }, closure);
    }

    fn add(&mut self, mut choice: Choice, sentence: &Sentence) {
        // A doubtful remark just before a decision was only a step towards it.
        self.choices.pop_if(|last| {
            let is_step = last.confidence < LIKELY && last.hesitation.is_none() && choice.at <= last.closed_at + 2;
            is_step && choice.confidence >= LIKELY && choice.terms.len() >= 2 && !self.talk.rambles
        });
        choice.is_argued = self.follows_trouble(choice.at);
        let may_replace = choice.confidence >= LIKELY && self.changes_course(choice.at, sentence);
        let stated = self.talk.sentences.get(choice.at).filter(|_| may_replace);
        if let Some(nth) = stated.and_then(|stated| self.replaced(choice.at, stated)) {
            choice.rejected.push(wording::plain(&self.choices.remove(nth).words));
            choice.hesitation = Some(msg!("heard-replaces-choice"));
            self.challenge = None;
        } else if let Some(last) = self.choices.last_mut().filter(|last| choice.echoes(last)) {
            last.closed_at = choice.closed_at;
            let is_fuller = choice.terms.len() >= 2 && choice.confidence > last.confidence;
            // A ruling in other words than the proposal's may amend it, and then the ruling stands.
            if is_fuller || choice.confidence >= FIRM && choice.terms.len() >= choice.terms.shared(&last.terms) + 2 {
                (last.at, last.words, last.terms) = (choice.at, choice.words, choice.terms);
            }
            last.confidence = last.confidence.max(choice.confidence);
            return;
        } else if let Some(earlier) =
            self.choices.iter_mut().rev().take(RECENT).find(|earlier| earlier.terms.repeats(&choice.terms))
        {
            if earlier.terms.shared(&choice.terms) == choice.terms.len() || choice.confidence < LIKELY {
                return;
            }
            // It may be a summary or a change, and either way the later words are the ones that stand.
            earlier.confidence = POSSIBLE;
            earlier.hesitation = Some(msg!("heard-came-back"));
        }
        self.choices.push(choice);
    }
}

fn item(talk: &Talk, choice: Choice, since: usize) -> Option<Item> {
    let mut item = wording::item(talk, ItemKind::Decision, choice.at, &choice.words, choice.confidence)?;
    if item.queued {
        wording::hold_back(
            &mut item,
            sure::doubt_decision(talk, choice.at, &choice.words, choice.confidence >= DECLARED),
        );
    }
    item.rejected = choice.rejected;
    if item.rejected.is_empty() {
        item.rejected.extend(wording::dropped(&choice.words).map(str::to_owned));
    }
    item.hesitate_all(choice.hesitation);
    why::give(&mut item, talk, choice.at, since);
    Some(item)
}
