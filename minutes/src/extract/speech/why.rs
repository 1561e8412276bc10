//! Finds the reason that was spoken for a decision.

use canon_text::msg;

use super::talk::{Sentence, Talk};
use crate::extract::reason;
use crate::model::Item;

/// How many sentences before a decision may hold its reason.
const REACH: usize = 7;

/// Gives `item`, stated at `at`, its reason. Talk before `since` was about something else.
pub(super) fn give(item: &mut Item, talk: &Talk, at: usize, since: usize) {
    let Some(stated) = talk.sentences.get(at) else { return };
    if let (_, Some(why)) = reason::split(stated.gist()) {
        (item.why, item.why_source) = (Some(why.to_owned()), Some(stated.quote(talk.path)));
        return;
    }
    let subject = stated.terms();
    let weigh = |(place, said): (usize, &Sentence)| {
        let gives_cause = said.has(|cues| &cues.cause);
        let grounds = said.cues.ground.regex().find_iter(&said.key).take(2).count();
        let terms = said.terms();
        let shared = terms.shared(subject).min(2);
        // After a decision the talk moves on, and in a long meeting troubles are everywhere.
        let is_linked = if place > at || talk.rambles {
            gives_cause && (shared > 0 || place == at + 1 && said.same_voice(stated))
        } else {
            gives_cause || grounds > 0 || said.tells_trouble()
        };
        let is_choice = !gives_cause && (said.has(|cues| &cues.proposal) || said.has(|cues| &cues.ruling));
        let is_fit = is_linked
            && said.is_close_in_time(stated)
            && !is_choice
            && terms.len() >= 2
            && !said.is_question()
            && !said.is_beside_the_point();
        let weight = 3 * usize::from(gives_cause)
            + 3 * grounds
            + 2 * shared
            + terms.len().min(8)
            + 2 * usize::from(said.has(|cues| &cues.figure))
            + REACH
            - at.abs_diff(place);
        is_fit.then_some((weight, place))
    };
    let around = talk.preceding(at, REACH).take_while(|&(place, _)| place >= since).chain(talk.stretch(at + 1..at + 3));
    if let Some(said) = around.filter_map(weigh).max().and_then(|(_, place)| talk.sentences.get(place)) {
        item.why = Some(reason::whole(said.gist()).unwrap_or(said.gist()).to_owned());
        item.why_source = Some(said.quote(talk.path));
        if reason::whole(said.gist()).is_none() {
            item.hesitate(msg!("heard-reason-nearby"));
        }
    }
}
