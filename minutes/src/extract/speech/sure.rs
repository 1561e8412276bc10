//! What may enter the queue from speech. Rules mishear much, so whatever leaves a doubt is only a "possibly".

use canon_text::{Message, msg};

use super::talk::{Reaction, Sentence, Talk};
use super::terms::Terms;
use super::wording;
use crate::model::topic;

/// How many sentences before a remark, and after it, show that the talk is small talk.
const CHAT_REACH: (usize, usize) = (6, 2);
/// How many sentences after a choice are the answer to it.
const ANSWER_REACH: usize = 4;
/// How many sentences after a choice are searched for second thoughts, which keeps the time linear.
const LATER_REACH: usize = 600;

/// Why the choice that `words` state at `at` may be no decision. It `is_formal` if the meeting was asked in form.
pub(super) fn doubt_decision(talk: &Talk, at: usize, words: &str, is_formal: bool) -> Option<Message> {
    let said = talk.sentences.get(at)?;
    let lasts = said.has(|cues| &cues.lasting);
    let is_chat = || said.has(|cues| &cues.procedure) || is_small_talk(talk, at);
    let nouns = topic::nouns(words);
    let names_subject =
        is_formal || lasts && nouns.len() > 1 || said.cues.subject.is_lacking() || said.has(|cues| &cues.subject);
    if is_quoted(talk, at, said) {
        Some(msg!("heard-quoted"))
    } else if said.has(|cues| &cues.recap) {
        Some(msg!("heard-recap"))
    } else if said.has(|cues| &cues.passing) || !lasts && !is_formal && is_chat() {
        Some(msg!("heard-in-passing"))
    } else if nouns.is_empty() || !names_subject {
        Some(msg!("heard-leans-on-context"))
    } else if is_formal {
        None
    } else if !is_outright(talk, at, said, words) || said.runs_on() {
        Some(msg!("heard-not-outright"))
    } else {
        is_reopened(talk, at, said, &nouns).then(|| msg!("heard-came-back"))
    }
}

/// Why the work that `words` name at `at` may be no task. It `is_handed_over` if someone was asked by name and agreed.
pub(super) fn doubt_task(talk: &Talk, at: usize, words: &str, is_dated: bool, is_handed_over: bool) -> Option<Message> {
    let said = talk.sentences.get(at)?;
    let has_deadline = is_dated && said.has(|cues| &cues.deadline);
    let is_work = said.has(|cues| &cues.work) && !is_small_talk(talk, at);
    let mut turn =
        talk.preceding(at, 1).map(|(_, before)| before).filter(|before| before.same_turn(said)).chain([said]);
    if is_quoted(talk, at, said) {
        Some(msg!("heard-quoted"))
    } else if said.has(|cues| &cues.absence) && !is_work {
        Some(msg!("heard-in-passing"))
    } else if turn.any(|said| said.has(|cues| &cues.recap)) {
        Some(msg!("heard-recap"))
    } else if topic::nouns(words).is_empty() {
        Some(msg!("heard-leans-on-context"))
    } else if !is_dated && !is_handed_over {
        Some(msg!("heard-no-deadline"))
    } else {
        (!has_deadline && !is_work).then(|| msg!("heard-in-passing"))
    }
}

/// Whether a choice is made in so many words, and in words that can stand as the decision.
fn is_outright(talk: &Talk, at: usize, said: &Sentence, words: &str) -> bool {
    let is_accepted = || matches!(talk.reaction(at), Reaction::Acknowledged | Reaction::Agreed);
    let is_ruled = said.has(|cues| &cues.ruling)
        && (said.has(|cues| &cues.settles) || said.has(|cues| &cues.lasting) && is_accepted());
    let prescribes =
        || said.has(|cues| &cues.ruling) || said.has(|cues| &cues.conclusion) || said.has(|cues| &cues.policy);
    let reads_as_decided = || !said.cues.raw.is_in(&wording::plain(words).to_ascii_lowercase());
    is_ruled || said.has(|cues| &cues.reversal) && prescribes() || is_closed_on(talk, at, said) && reads_as_decided()
}

/// Without stops or quotation marks, only what follows shows that the words were someone else's.
fn is_quoted(talk: &Talk, at: usize, said: &Sentence) -> bool {
    talk.sentences.get(at + 1).is_some_and(|next| next.same_turn(said) && next.has(|cues| &cues.quoted))
}

fn is_small_talk(talk: &Talk, at: usize) -> bool {
    let (back, ahead) = CHAT_REACH;
    talk.stretch(at.saturating_sub(back)..at + 1 + ahead).any(|(_, said)| said.has(|cues| &cues.small_talk))
}

/// Whether "let's do that" follows a proposal with nothing between them that "that" could mean instead.
fn is_closed_on(talk: &Talk, at: usize, proposal: &Sentence) -> bool {
    let closes = |said: &Sentence| said.has(|cues| &cues.closure) || said.has(|cues| &cues.poll);
    let mut answers = talk.following(at, ANSWER_REACH).map(|(_, said)| said);
    let first = answers.find(|said| closes(said) || !said.same_turn(proposal) && said.terms().len() > 0);
    proposal.has(|cues| &cues.proposal) && first.is_some_and(|said| closes(said) && !said.same_voice(proposal))
}

/// Whether the meeting balks at a choice, or comes back to its subject with bad news or another choice.
fn is_reopened(talk: &Talk, at: usize, choice: &Sentence, nouns: &[String]) -> bool {
    let (matter, subject) = (Terms::of(&nouns.join(" ")), Terms::of(nouns.first().map_or("", String::as_str)));
    let balks = |(_, said): (usize, &Sentence)| {
        !said.same_turn(choice) && (said.has(|cues| &cues.dismay) || !said.same_voice(choice) && said.objects())
    };
    let returns = |(place, said): (usize, &Sentence)| {
        let shared = said.terms().shared(&matter);
        let wavers = |said: &Sentence| {
            said.has(|cues| &cues.reversal)
                || said.has(|cues| &cues.second_thought)
                || said.has(|cues| &cues.setback)
                || said.has(|cues| &cues.undecided)
        };
        let upsets = || talk.stretch(place + 1..place + 3).any(|(_, reply)| reply.has(|cues| &cues.dismay));
        let chooses_anew = || {
            said.terms().shared(&subject) > 0
                && said.terms().shared(choice.terms()) < said.terms().len()
                && (said.has(|cues| &cues.ruling) || said.has(|cues| &cues.conclusion))
        };
        shared > 0 && !said.same_turn(choice) && (wavers(said) || upsets() || chooses_anew())
    };
    let names_figure = |said: &Sentence| said.has(|cues| &cues.figure);
    // An answer that picks up the choice's words or figure with neither a yes nor work to do is a "but".
    let demurs = talk.replies(at).next().is_some_and(|(_, said)| {
        let goes_along = said.has(|cues| &cues.yes) || said.has(|cues| &cues.agreement) || said.has(|cues| &cues.work);
        let counters = said.terms().shared(choice.terms()) > 0 || names_figure(choice) && names_figure(said);
        !goes_along && !said.has(|cues| &cues.closure) && counters
    });
    // "Then make it twelve" changes a figure without naming what it is of.
    let amends = |(_, said): (usize, &Sentence)| {
        names_figure(choice) && names_figure(said) && topic::nouns(said.gist()).is_empty() && !said.says_yes()
    };
    demurs
        || talk.following(at, 2 * ANSWER_REACH).any(amends)
        || talk.following(at, ANSWER_REACH).any(balks)
        || talk.stretch(at + 1..at + LATER_REACH).any(returns)
}
