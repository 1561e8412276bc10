//! Finds the reason that was spoken for a decision. No reason is better than another matter's.

use canon_text::msg;

use super::talk::{Sentence, Talk};
use super::terms::Terms;
use crate::extract::reason;
use crate::model::{Item, topic};

/// How many sentences before a decision may hold its reason.
const REACH: usize = 7;

/// Gives `item`, stated at `at`, its reason. Talk before `since` was about something else.
pub(super) fn give(item: &mut Item, talk: &Talk, at: usize, since: usize) {
    let Some(stated) = talk.sentences.get(at) else { return };
    if let (_, Some(why)) = reason::split(stated.gist()) {
        (item.why, item.why_source) = (Some(why.to_owned()), Some(stated.quote(talk.path)));
        return;
    }
    let nouns: Vec<String> = item.rejected.iter().chain([&item.text]).flat_map(|text| topic::nouns(text)).collect();
    let subject = Terms::of(&nouns.join(" "));
    let explains = |said: &&Sentence| {
        let is_choice = said.has(|cues| &cues.proposal) || said.has(|cues| &cues.ruling);
        let is_work = said.has(|cues| &cues.commitment) || said.has(|cues| &cues.request);
        !(is_choice || is_work || said.is_question() || said.is_beside_the_point())
            && said.terms().len() >= 2
            && said.is_close_in_time(stated)
    };
    let gives_cause = |said: &Sentence| said.has(|cues| &cues.cause);
    let added = talk.sentences.get(at + 1).filter(|said| said.same_turn(stated) && gives_cause(said)).filter(explains);
    let told_before = || {
        let on_this_matter = talk.preceding(at, REACH).take_while(|&(place, _)| place >= since).map(|(_, said)| said);
        let mut on_this_subject = on_this_matter.filter(|said| said.terms().shared(&subject) > 0).filter(explains);
        on_this_subject.find(|said| gives_cause(said) || !talk.rambles && said.tells_trouble())
    };
    if let Some(said) = added.or_else(told_before) {
        item.why = Some(reason::whole(said.gist()).unwrap_or(said.gist()).to_owned());
        item.why_source = Some(said.quote(talk.path));
        if reason::whole(said.gist()).is_none() {
            item.hesitate(msg!("heard-reason-nearby"));
        }
    }
}
