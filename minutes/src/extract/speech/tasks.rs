//! Finds work that someone took on, was asked to do, or that the meeting said must be done.

use std::collections::BTreeSet;

use canon_text::dates::{Calendar, Reading};
use canon_text::{Message, msg};

use super::confidence::{FIRM, LIKELY, POSSIBLE, RECENT};
use super::names::Roster;
use super::talk::{Reaction, Sentence, Talk};
use super::terms::Terms;
use super::{due, sure, wording};
use crate::model::prose::{Words, after, trim_separators};
use crate::model::{Item, ItemKind};
use crate::read::people::assignee;

/// A promise this soon after another by the same person may be the same one.
const ECHO_REACH: usize = 3;

struct Task {
    at: usize,
    /// The sentence in which it was accepted.
    taken_at: usize,
    words: String,
    terms: Terms,
    owner: Option<String>,
    due: Option<Reading>,
    confidence: f64,
    /// Whether someone was asked by name, and agreed.
    is_handed_over: bool,
    /// What keeps it out of the queue.
    doubt: Option<Message>,
}

/// Each task with the place of its sentence, and the places of all the sentences that went into them.
pub(super) fn find(talk: &Talk, calendar: Calendar) -> (Vec<(usize, Item)>, BTreeSet<usize>) {
    let reader = Reader { talk, calendar, roster: Roster::new(talk) };
    let (mut tasks, mut used) = (Vec::new(), BTreeSet::new());
    for (at, sentence) in talk.sentences.iter().enumerate() {
        if let Some(task) = (!used.contains(&at)).then(|| reader.read(at, sentence)).flatten() {
            if task.confidence >= LIKELY {
                used.extend([task.at, task.taken_at]);
            }
            add(&mut tasks, task);
        }
    }
    let finish = |task: Task| {
        let mut item = wording::item(talk, ItemKind::Task, task.at, &task.words, task.confidence)?;
        let said = talk.sentences.get(task.at)?;
        let stated = due::read(calendar, said);
        let sets_deadline =
            || talk.stretch(task.at..task.taken_at + ECHO_REACH).any(|(_, said)| said.has(|cues| &cues.deadline));
        let is_dated = stated.is_some() || task.due.is_some() && sets_deadline();
        if item.queued {
            let unsure = sure::doubt_task(talk, task.at, &task.words, is_dated, task.is_handed_over);
            wording::hold_back(&mut item, unsure.or_else(|| task.owner.is_none().then(|| msg!("heard-not-accepted"))));
        }
        wording::hold_back(&mut item, task.doubt);
        let is_named = task.is_handed_over || task.owner == said.utterance.speaker || task.taken_at == task.at;
        let guessed = task.owner.as_ref().filter(|_| !is_named);
        item.hesitate_all(guessed.map(|owner| msg!("heard-owner-guessed", owner)));

        let due = task.due.unwrap_or_default();
        item.hesitate_all(
            (due.date != stated.and_then(|due| due.date))
                .then(|| msg!("heard-due-nearby"))
                .into_iter()
                .chain(due.hesitation),
        );
        (item.owner, item.due) = (task.owner, due.date);
        Some((task.at, item))
    };
    (tasks.into_iter().filter_map(finish).collect(), used)
}

fn add(tasks: &mut Vec<Task>, task: Task) {
    let is_same = |earlier: &&mut Task| {
        let follows = task.at <= earlier.taken_at + ECHO_REACH;
        let adds_little = task.terms.len() <= 1
            || earlier.terms.len() <= 1
            || task.confidence < LIKELY
            || task.terms.shared(&earlier.terms) >= 2
            || task.at == earlier.taken_at + 1 && task.terms.len() <= 2;
        let one_date = earlier.due.is_none() || task.due.is_none() || earlier.due == task.due;
        match &earlier.owner {
            None if follows => adds_little || task.terms.shared(&earlier.terms) > 0,
            owner => *owner == task.owner && (task.terms.repeats(&earlier.terms) || follows && adds_little && one_date),
        }
    };
    match tasks.iter_mut().rev().take(RECENT).find(is_same) {
        Some(earlier) => {
            earlier.confidence = earlier.confidence.max(task.confidence);
            earlier.owner = task.owner;
            earlier.due = task.due.or(earlier.due.take());
        }
        None => tasks.push(task),
    }
}

fn names_work(sentence: &Sentence) -> bool {
    sentence.has(|cues| &cues.work) || sentence.has(|cues| &cues.first_person)
}

struct Reader<'a> {
    talk: &'a Talk<'a>,
    calendar: Calendar,
    roster: Roster<'a>,
}

impl Reader<'_> {
    fn read(&self, at: usize, sentence: &Sentence) -> Option<Task> {
        let commits = sentence.has(|cues| &cues.commitment) && !sentence.is_question();
        // "Ana, the report by Friday" asks without a verb of asking.
        let sets_deadline = || {
            Words("by|까지|まで").occur_in(&sentence.key)
                && self.roster.addressed(sentence).is_some()
                && due::read(self.calendar, sentence).is_some()
        };
        let volunteer = || self.talk.replies(at).next().filter(|(_, reply)| reply.has(|cues| &cues.raised_hand));
        let finds_volunteer = !self.talk.rambles && sentence.has(|cues| &cues.call_for_hands) && volunteer().is_some();
        let asks = sentence.has(|cues| &cues.request) || sets_deadline() || finds_volunteer;
        let needs = sentence.has(|cues| &cues.need);
        let subject = [" will ", " is going to "].iter().find_map(|link| sentence.gist().split_once(link));
        let assigned = subject
            .and_then(|(name, _)| self.roster.exact(name).or_else(|| self.absent_owner(sentence, name)))
            .filter(|_| !sentence.is_question() || sentence.seeks_confirmation());
        if !(commits || asks || needs || assigned.is_some()) || sentence.has(|cues| &cues.aside) {
            return None;
        }
        let due = due::read(self.calendar, sentence);
        let is_work = names_work(sentence);
        let decides = sentence.has(|cues| &cues.closure)
            || sentence.has(|cues| &cues.reversal)
            || sentence.has(|cues| &cues.ruling);
        if decides && !(commits && is_work && due.is_some())
            || sentence.runs_the_meeting() && !(is_work && due.is_some())
        {
            return None;
        }
        // "If it breaks I'll probably look" promises nothing. A date or the name of the work makes it a promise again.
        let is_hedged = commits && due.is_none() && sentence.has(|cues| &cues.hedge);
        // In a long meeting, a few words without a date are about the meeting itself.
        let is_slight = due.is_none() && (is_hedged || sentence.terms().len() < 3);
        if is_hedged && !is_work || self.talk.rambles && is_slight {
            return None;
        }
        let confidence = match (due.is_some(), is_work) {
            _ if finds_volunteer => LIKELY,
            (true, true) if !self.talk.rambles || !sentence.runs_on() => FIRM,
            (true, false) | (false, true) if !self.talk.rambles => LIKELY,
            _ if self.talk.rambles && (!is_work || sentence.runs_on()) => return None,
            _ => POSSIBLE,
        };
        let words = sentence.gist().to_owned();
        let task = Task {
            at,
            taken_at: at,
            terms: Terms::of(&words),
            words,
            owner: None,
            due,
            confidence,
            is_handed_over: false,
            doubt: None,
        };
        if let Some(owner) = assigned {
            Some(Task { owner: Some(owner.to_owned()), ..task })
        } else if commits {
            self.commitment(task, sentence)
        } else if needs {
            let is_backed = !self.talk.rambles && self.talk.reaction(at) != Reaction::Objected;
            Some(Task { confidence: if is_backed { LIKELY } else { POSSIBLE }, ..task })
        } else {
            self.request(task, sentence)
        }
    }

    /// "Marek will order the mixer by Friday" gives work to someone who does not speak.
    fn absent_owner<'s>(&self, sentence: &Sentence, name: &'s str) -> Option<&'s str> {
        let name = name.trim_start_matches("And ");
        let is_named =
            name.starts_with(char::is_uppercase) && assignee(sentence.gist().trim_start_matches("And ")).is_some();
        (is_named && !self.talk.rambles && due::read(self.calendar, sentence).is_some()).then_some(name)
    }

    fn commitment(&self, mut task: Task, sentence: &Sentence) -> Option<Task> {
        if task.confidence < LIKELY && task.terms.len() < 2
            || !names_work(sentence) && task.due.is_none() && task.terms.len() < 3
        {
            return None;
        }
        // English leads up to a promise with talk that is no part of it.
        let promise = sentence.cues.commitment.find(&sentence.key).map(|cue| after(&sentence.text, cue.start));
        if let Some(promise) = promise.filter(|promise| promise.is_ascii() && Terms::of(promise).len() >= 3) {
            let leans = sentence.cues.pointer.is_in(&wording::plain(promise).to_ascii_lowercase());
            if !leans {
                task.words = promise.to_owned();
            }
        }
        task.owner.clone_from(&sentence.utterance.speaker);
        task.due = task.due.or_else(|| self.date_agreed_after(task.at));
        Some(task)
    }

    fn request(&self, mut task: Task, sentence: &Sentence) -> Option<Task> {
        let named = self.roster.addressed(sentence).or_else(|| {
            let (_, call) = self
                .talk
                .preceding(task.at, 1)
                .find(|(_, said)| said.same_voice(sentence) && said.terms().len() <= 2)?;
            self.roster.addressed(call)
        });
        let by_named = |reply: &Sentence| named.is_some() && reply.utterance.speaker.as_deref() == named;
        let answer =
            self.talk.replies(task.at).find(|(_, reply)| by_named(reply)).or_else(|| self.talk.replies(task.at).next());
        let accepts = |reply: &Sentence| {
            let is_willing = reply.has(|cues| &cues.yes)
                || reply.has(|cues| &cues.acceptance)
                || reply.has(|cues| &cues.commitment)
                || reply.has(|cues| &cues.raised_hand);
            is_willing && !reply.is_question() && !reply.objects() && !reply.runs_the_meeting()
        };
        let accepted = answer.and_then(|(at, first)| {
            let turn = self.talk.stretch(at..at + 4).filter(|(_, said)| said.same_voice(first));
            turn.take(if first.objects() || self.talk.rambles { 1 } else { 2 }).find(|(_, said)| accepts(said))
        });
        match accepted {
            Some((at, reply)) if task.terms.len() > 0 => {
                (task.taken_at, task.is_handed_over) = (at, by_named(reply));
                task.owner = reply.utterance.speaker.clone();
                if let Some(named) = named.filter(|_| !by_named(reply)) {
                    task.doubt = Some(msg!("heard-other-answered", named));
                }
                let rest = self.talk.stretch(at..at + 3).filter(|(_, said)| said.same_turn(reply));
                let offered = rest.filter_map(|(_, said)| due::read(self.calendar, said)).next();
                // An answer that repeats "Friday" must not lose the "next week" of the request.
                let is_echo = task.due.is_some() && reply.terms().shared(&task.terms) > 0;
                if is_echo
                    && offered.is_some()
                    && !self.talk.replies(task.at).take(1).any(|(_, first)| first.has(|cues| &cues.yes))
                {
                    task.doubt = Some(msg!("heard-due-disputed"));
                }
                task.due = offered.filter(|_| !is_echo).or(task.due).or_else(|| self.date_agreed_after(at));
                if !self.talk.rambles && (task.due.is_some() || by_named(reply) || reply.has(|cues| &cues.acceptance)) {
                    task.confidence = task.confidence.max(LIKELY);
                }
            }
            _ if answer.is_some_and(|(_, reply)| reply.objects()) || task.confidence < LIKELY => return None,
            _ => {
                task.owner = Some(named?.to_owned());
                task.doubt = Some(msg!("heard-not-accepted"));
                task.confidence = if task.due.is_some() { LIKELY } else { POSSIBLE };
            }
        }
        if let Some((call, rest)) = task.words.split_once([',', ' ', '、'])
            && call.is_ascii()
            && self.roster.exact(call).is_some()
        {
            task.words = trim_separators(rest).to_owned();
        }
        Some(task)
    }

    /// The date in a short exchange such as "By when?" "Friday."
    fn date_agreed_after(&self, at: usize) -> Option<Reading> {
        let brief = self.talk.following(at, 3).take_while(|(_, said)| said.terms().len() <= 3);
        let mut dates = brief
            .filter(|(_, said)| !said.is_beside_the_point() && !names_work(said) && !said.has(|cues| &cues.ruling));
        dates.find_map(|(_, said)| due::read(self.calendar, said))
    }
}
