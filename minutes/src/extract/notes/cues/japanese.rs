use super::cue::{Cue, HINTED, STATED, decision, task};
use super::unsettled::{is_undecided, predicate};
use crate::model::prose::{Words, trailing_note};
use crate::read::people::{cjk_subject, is_known, names};

/// Endings that only set the tense or the politeness of the noun before them.
const ENDINGS: Words = Words("いたしました|されました|しました|された|した|です|である");
const DECIDED: Words = Words(
    "に決定|で決定|を決定|と決定|が決定|に決まった|で決まった|に決まりました|に決めた|合意|で一致|可決|を承認|が承認|は承認|了承|を採用|\
     で確定|に確定|こととする|ことにする|ことと|ことに|こととなった|ことになった|こととなりました|ことになりました|ものとする|\
     方針となった|方針とする|方針と|方針が確認|方針を確認|承認可決",
);
const CHOSEN: Words = Words(
    "とする|とします|に変更する|に統一する|に延期する|を採用する|を廃止する|を中止する|見送る|見送り|で進める|で行く|でいく|で行きたい|でいきたい|\
     方向で調整|方針|承認|形にしたい|形にする|方針を継続|方針を継続する|方針を継続したい",
);
const HEARSAY: Words = Words(
    "らしい|とのこと|かも|だろう|と思う|ようだ|そう|はず|ほうがよい|方がいい|ている|ていた|てる|がある|もある|できる|なる|れる|感じる",
);
const EARLIER: Words = Words("前回|以前|昨年|先月|先週");
const WILL_DO: Words = Words(
    "する|します|やる|行う|作る|送る|進める|すすめる|調べる|まとめる|知らせる|伝える|出す|書く|たてる|立てる|とる|取る|予定|対応|依頼|お願いします",
);
const WORK: Words =
    Words("に相談|に確認する|に依頼する|に報告する|に連絡する|に共有する|を作る|を作成する|を実施する|を調査する");
const SOON: Words = Words("までに|今週|来週|明日|今月中|本日中");

pub(super) fn read(sentence: &str, attendees: &[String]) -> Option<Cue> {
    let full = predicate(sentence);
    let stem = ENDINGS.iter().find_map(|ending| full.strip_suffix(ending)).unwrap_or(&full);
    let note = trailing_note(sentence).map(|(_, note)| note);
    // A star before a name gives that person homework; a bare name may only say who spoke.
    if note.and_then(|note| note.split_once('★')).is_some_and(|(_, owner)| names(owner).is_some()) {
        return task(STATED);
    }
    if is_undecided(&full) || (HEARSAY.ends(&full) && !DECIDED.ends(stem)) {
        return None;
    }
    let signed = note
        .and_then(names)
        .is_some_and(|name| attendees.is_empty() || is_known(&name, attendees) || name.chars().count() <= 4);
    let opens_with_attendee =
        sentence.split_once('が').and_then(|(name, _)| names(name)).is_some_and(|name| is_known(&name, attendees));
    let has_owner = opens_with_attendee || cjk_subject(sentence, attendees).is_some();
    let has_deadline = SOON.occur_in(&full);
    let is_bare_noun = Words("方針|承認").ends(&full) && !Words("る方針|い方針").ends(&full);
    let will_do = WILL_DO.ends(&full);
    if DECIDED.ends(stem) {
        if has_owner && stem.contains("こと") {
            task(STATED)
        } else {
            decision(if EARLIER.starts(&full) { HINTED } else { STATED })
        }
    } else if CHOSEN.ends(stem) && !is_bare_noun {
        decision(HINTED)
    } else if will_do && (has_owner || (signed && has_deadline)) {
        task(STATED)
    } else {
        task(HINTED).filter(|_| (will_do && (signed || has_deadline)) || WORK.ends(&full))
    }
}
