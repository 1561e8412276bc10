use super::cue::{Cue, HINTED, STATED, decision, task};
use super::unsettled::{is_undecided, predicate};
use crate::model::prose::Words;
use crate::read::people::cjk_subject;

/// Endings that only set the tense or the politeness of the noun before them.
const ENDINGS: Words = Words(
    "하였습니다|되었습니다|했습니다|됐습니다|하였다|되었다|하였음|되었음|합니다|입니다|했다|됐다|했음|됐음|한다|이다|함|됨|임",
);
const DECIDED: Words = Words(
    "로 결정|로 확정|로 합의|에 합의|최종 결정|최종 확정|채택|의결|가결|로 선정|최종 선정|로 정|로 결론|를 승인|을 승인|를 확정|을 확정",
);
const DECIDED_MIDWAY: Words =
    Words("로 결정하고|로 결정했|로 결정하였|로 확정하고|기로 하고|기로 했|기로 하였|로 합의했");
const CHOSEN: Words =
    Words("로 변경|로 통일|로 전환|로 연기|로 미룸|로 진행|로 유지|선택|선정|승인|확정|제외|에 집중|하자|가자|오자");
const UNREAL: Words = Words("필요|여부|할지|검토 중|제안|의견|고려|가능성");
const EARLIER: Words = Words("지난|이전에|기존에|저번|작년에|예전에|원래는");
const TO_DO: Words = Words("할 것|할것|볼 것|볼것|해 주세요|해주세요|바랍니다|바람|부탁|부탁드립니다");
const PLANNED: Words = Words("예정|하기|담당|작성|공유|제출|전달|준비|정리|확인|검토|조사|요청|발송|진행|수정");

pub(super) fn read(sentence: &str, attendees: &[String]) -> Option<Cue> {
    let full = predicate(sentence);
    let stem = ENDINGS.iter().find_map(|ending| full.strip_suffix(ending)).unwrap_or(&full).trim_end();
    if is_undecided(&full) || UNREAL.ends(stem) {
        return None;
    }
    let has_owner = cjk_subject(sentence, attendees).is_some();
    let has_deadline = full.contains("까지");
    let is_past = Words("했|였|었|됐").occur_in(full.strip_prefix(stem).unwrap_or_default());
    let promised = stem.ends_with("기로");
    if (promised && has_owner) || (has_owner && has_deadline && PLANNED.ends(stem) && !is_past) {
        task(STATED)
    } else if promised || DECIDED.ends(stem) || DECIDED_MIDWAY.occur_in(&full) {
        decision(if EARLIER.starts(&full) { HINTED } else { STATED })
    } else if CHOSEN.ends(stem) && !UNREAL.occur_in(stem) && full.split(' ').count() >= 3 {
        let is_final = full.contains("최종");
        let is_bare_noun = Words("선택|선정|승인|확정|로 진행|에 집중").ends(&full) && !full.contains(',');
        (is_final || !is_bare_noun).then(|| decision(if is_final { STATED } else { HINTED })).flatten()
    } else if TO_DO.ends(stem) {
        task(if has_owner || has_deadline { STATED } else { HINTED })
    } else {
        task(HINTED).filter(|_| {
            !is_past && ((has_deadline && PLANNED.ends(stem)) || (has_owner && Words("예정|담당").ends(stem)))
        })
    }
}
