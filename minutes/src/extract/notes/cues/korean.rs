use super::cue::{Cue, HINTED, STATED, decision, task};
use super::unsettled::{is_undecided, predicate};
use crate::extract::lexicon::KOREAN;
use crate::model::prose::{Words, before};
use crate::read::people::cjk_subject;

pub(super) fn read(sentence: &str, attendees: &[String]) -> Option<Cue> {
    let cues = &KOREAN.notes;
    let full = predicate(sentence);
    let stem = before(&full, cues.ending.find(&full).map_or(full.len(), |ending| ending.start)).trim_end();
    if is_undecided(&full) || cues.unreal.is_in(stem) {
        return None;
    }
    let has_owner = cjk_subject(sentence, attendees).is_some();
    let has_deadline = full.contains("까지");
    let is_past = Words("했|였|었|됐").occur_in(full.strip_prefix(stem).unwrap_or_default());
    let promised = stem.ends_with("기로");
    if (promised && has_owner) || (has_owner && has_deadline && cues.planned.is_in(stem) && !is_past) {
        task(STATED)
    } else if promised || cues.decided.is_in(stem) || cues.decided_midway.is_in(&full) {
        decision(if cues.earlier.is_in(&full) { HINTED } else { STATED })
    } else if cues.chosen.is_in(stem) && !cues.hedge.is_in(stem) && full.split(' ').count() >= 3 {
        let is_final = full.contains("최종");
        let is_bare_noun = Words("선택|선정|승인|확정|로 진행|에 집중").ends(&full) && !full.contains(',');
        (is_final || !is_bare_noun).then(|| decision(if is_final { STATED } else { HINTED })).flatten()
    } else if cues.to_do.is_in(stem) {
        task(if has_owner || has_deadline { STATED } else { HINTED })
    } else {
        task(HINTED).filter(|_| {
            !is_past && ((has_deadline && cues.planned.is_in(stem)) || (has_owner && Words("예정|담당").ends(stem)))
        })
    }
}
