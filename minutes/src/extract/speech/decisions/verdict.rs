//! Finds decisions that no phrase announces, by their place in the exchange: a trouble is told, something is said in
//! answer, and the others accept it or start sharing out the work.

use super::floor::Floor;
use crate::extract::reason;
use crate::extract::speech::confidence::{LIKELY, POSSIBLE};
use crate::extract::speech::talk::{Reaction, Sentence};

/// How many sentences before a statement may tell the trouble that it answers.
const TROUBLE_REACH: usize = 6;
/// How many sentences after a decision the work that follows from it is handed out.
const WORK_REACH: usize = 3;

impl<'a> Floor<'a> {
    /// How surely a plain statement settles the matter in hand.
    pub(super) fn verdict(&self, at: usize, sentence: &Sentence) -> Option<f64> {
        let talk = self.talk;
        if talk.rambles || sentence.terms().len() == 0 || sentence.is_question() || sentence.is_beside_the_point() {
            return None;
        }
        let is_challenged = self.challenged(at).is_some();
        let has_own_reason = sentence.terms().len() >= 4 && reason::split(sentence.gist()).1.is_some();
        if sentence.has(|cues| &cues.past) || !(is_challenged || has_own_reason || self.follows_trouble(at)) {
            return None;
        }
        let prescribes = sentence.has(|cues| &cues.policy) || sentence.has(|cues| &cues.conclusion);
        if !talk.is_by_chair(sentence) {
            return self.taken_up(at, sentence, prescribes);
        }
        let turn = talk.preceding(at, 2).map(|(_, said)| said).take_while(|said| said.same_voice(sentence));
        let takes_up = turn.chain([sentence]).any(|said| said.has(|cues| &cues.uptake));
        let reaction = talk.reaction(at);
        let is_accepted = matches!(reaction, Reaction::Acknowledged | Reaction::Agreed);
        if !is_accepted && self.is_still_weighing(at, sentence) {
            return None;
        }
        // The name of the next item on the agenda is followed by a report on it.
        let is_heading =
            !is_accepted && talk.stretch(at + 1..at + 2).any(|(at, next)| !(self.is_task)(at) && next.tells_trouble());
        let count = |signs: &[bool]| signs.iter().filter(|&&sign| sign).count();
        let support = count(&[prescribes, takes_up, is_accepted, self.leads_to_work(at), is_challenged]);
        let doubt = count(&[
            sentence.has(|cues| &cues.remark),
            sentence.terms().len() < 2 && !prescribes,
            is_heading && !prescribes,
            sentence.has(|cues| &cues.dismay) && !prescribes,
            reaction == Reaction::Objected,
        ]);
        match support.saturating_sub(doubt) {
            0 => None,
            1 => (prescribes && doubt == 0).then_some(POSSIBLE),
            _ => Some(LIKELY),
        }
    }

    /// Whether the chair goes on to say more plainly what is decided.
    fn is_still_weighing(&self, at: usize, sentence: &Sentence) -> bool {
        let next = self.talk.stretch(at + 1..at + 3).take_while(|&(at, _)| !(self.is_task)(at));
        next.filter(|(_, said)| said.same_voice(sentence) && !said.is_question() && !said.is_beside_the_point()).any(
            |(_, said)| {
                let says_more = said.same_turn(sentence)
                    && sentence.terms().len() < 2
                    && said.terms().len() >= 2
                    && said.has(|cues| &cues.policy);
                says_more || said.has(|cues| &cues.reversal) || said.has(|cues| &cues.ruling)
            },
        )
    }

    /// What someone else says becomes a decision when the chair assents to it.
    fn taken_up(&self, at: usize, sentence: &Sentence, prescribes: bool) -> Option<f64> {
        let is_reply = |said: &Sentence| said.says_yes() || said.has(|cues| &cues.agreement);
        let mut replies = self.talk.following(at, 3).take_while(|(_, said)| is_reply(said) && !said.objects());
        let (assent_at, assent) = replies.find(|(_, said)| self.talk.is_by_chair(said) && !said.is_question())?;
        if sentence.terms().len() < 2 || sentence.has(|cues| &cues.agreement) {
            return None;
        }
        // "Let's do that" closes on the proposal, not on a remark made about it since.
        if assent.has(|cues| &cues.closure)
            && self.matter(at, TROUBLE_REACH).any(|(_, said)| said.has(|cues| &cues.proposal))
        {
            return None;
        }
        let agrees = assent.has(|cues| &cues.agreement);
        // "Okay, next item" and "okay, we'll do otherwise" do not assent.
        let is_bare = assent.terms().len() == 0;
        match (prescribes, self.leads_to_work(assent_at)) {
            (true, leads_to_work) if agrees || is_bare && leads_to_work => Some(LIKELY),
            (true, _) if is_bare => Some(POSSIBLE),
            (false, true) if agrees => Some(POSSIBLE),
            _ => None,
        }
    }

    /// The sentences before `at` on the matter in hand, nearest first.
    pub(super) fn matter(&self, at: usize, reach: usize) -> impl Iterator<Item = (usize, &'a Sentence<'a>)> {
        let since = self.choices.last().map_or(0, |last| last.closed_at + 1);
        self.talk.preceding(at, reach).take_while(move |&(at, _)| at >= since && !(self.is_task)(at))
    }

    pub(super) fn follows_trouble(&self, at: usize) -> bool {
        self.matter(at, TROUBLE_REACH).any(|(_, said)| said.tells_trouble())
    }

    fn leads_to_work(&self, at: usize) -> bool {
        (at + 1..=at + WORK_REACH).any(self.is_task)
    }
}
