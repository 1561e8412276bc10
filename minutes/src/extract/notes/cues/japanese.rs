use super::cue::{Cue, HINTED, STATED, decision, task};
use super::unsettled::{is_undecided, predicate};
use crate::extract::lexicon::JAPANESE;
use crate::model::prose::{Words, before, trailing_note};
use crate::read::people::{cjk_subject, is_known, names};

pub(super) fn read(sentence: &str, attendees: &[String]) -> Option<Cue> {
    let cues = &JAPANESE.notes;
    let full = predicate(sentence);
    let stem = before(&full, cues.ending.find(&full).map_or(full.len(), |ending| ending.start));
    let note = trailing_note(sentence).map(|(_, note)| note);
    // A star before a name gives that person homework; a bare name may only say who spoke.
    if note.and_then(|note| note.split_once('★')).is_some_and(|(_, owner)| names(owner).is_some()) {
        return task(STATED);
    }
    if is_undecided(&full) || (cues.hedge.is_in(&full) && !cues.decided.is_in(stem)) {
        return None;
    }
    let signed = note
        .and_then(names)
        .is_some_and(|name| attendees.is_empty() || is_known(&name, attendees) || name.chars().count() <= 4);
    let opens_with_attendee =
        sentence.split_once('が').and_then(|(name, _)| names(name)).is_some_and(|name| is_known(&name, attendees));
    let has_owner = opens_with_attendee || cjk_subject(sentence, attendees).is_some();
    let has_deadline = cues.soon.is_in(&full);
    let is_bare_noun = Words("方針|承認").ends(&full) && !Words("る方針|い方針").ends(&full);
    let will_do = cues.planned.is_in(&full);
    if cues.decided.is_in(stem) {
        if has_owner && stem.contains("こと") {
            task(STATED)
        } else {
            decision(if cues.earlier.is_in(&full) { HINTED } else { STATED })
        }
    } else if cues.chosen.is_in(stem) && !is_bare_noun {
        decision(HINTED)
    } else if will_do && (has_owner || (signed && has_deadline)) {
        task(STATED)
    } else {
        task(HINTED).filter(|_| (will_do && (signed || has_deadline)) || cues.to_do.is_in(&full))
    }
}
