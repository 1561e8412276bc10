//! Whether a sentence puts something forward as holding now, or only looks back, asks or weighs.

use canon_text::script::is_hangul_syllable;
use canon_text::words::normalise;

use crate::words::listed;

const LOOKING_BACK: &str = "we used to|previously|formerly|originally|in the past|back in|back then|back when|at the time|no longer|\
    any more|anymore|used to be|the old|our old|old rule|superseded|supersedes|replaced|deprecated|retracted|moved off|moved away|\
    예전|이전에|과거|종전|당시|변경 전|개정 전|기존에|원래는|한때|더 이상|던 |폐지|철회|대체되|대체됐|\
    以前|かつて|当時|従来|変更前|改定前|改訂前|ていた|でいた|だった|ていました|でした|頃は|昔|旧|廃止|撤回|置き換え";
const WEIGHING: &str = "considered|rejected|ruled out|alternative|alternatives|option|options|versus|vs|unlike|compared|could|might|\
    whether|검토|기각|반려|대안|비교|検討|却下|見送|代替案|比較|比べ";
const BACKGROUND: &str = "history|changelog|background|context|alternative|alternatives|option|options|considered|rejected|pros|\
    이력|연혁|배경|대안|검토한|履歴|経緯|沿革|背景|代替案|選択肢|検討した";
const RETIRED: [&str; 6] = ["superseded", "deprecated", "대체됨", "폐기됨", "置き換え済み", "廃止済み"];
const STATUS: [&str; 3] = ["status", "상태", "ステータス"];

const PRESENT: &str = "is are am must will can should may please has have need needs";
const BEING: &str = "is are be been being get gets has have";
const PAST: &str =
    "was were had did took ran went paid bought kept held made gave sent met drew wrote got came began left chose";
const SUBJECTS: &str = "we i they he she it you";
const EARLIER: &str = "until till before when ago last earlier once";
/// To have decided something is to hold it still.
const DECIDING: &str =
    "decided|agreed|chose|기로 했|기로 하였|결정했|결정됐|결정되었|정했|ことにし|決定し|決まり|決め|なりました";

/// An English cue is a whole word; any other may be part of one.
fn has(cues: &str, text: &str) -> bool {
    let joins = |c: char| c.is_ascii_alphanumeric();
    cues.split('|').any(|cue| {
        let stands_alone =
            |(at, _): (usize, _)| !text[..at].ends_with(joins) && !text[at + cue.len()..].starts_with(joins);
        text.contains(cue) && (!cue.is_ascii() || text.match_indices(cue).any(stands_alone))
    })
}

pub(super) fn looks_back(sentence: &str) -> bool {
    let text = normalise(sentence);
    has(LOOKING_BACK, &text)
        || !has(DECIDING, &text) && (english_past(&text) || korean_past(&text) || japanese_past(&text))
}

/// `decided` is the record's own wording, whose words are no sign of a stance.
pub(super) fn asserts(sentence: &str, decided: &str) -> bool {
    let weighs = |text: &str| has(WEIGHING, &normalise(text));
    !sentence.ends_with(['?', '？'])
        && (!looks_back(sentence) || looks_back(decided) && normalise(sentence).starts_with(&normalise(decided)))
        && (!weighs(sentence) || weighs(decided))
}

pub(super) fn compares(sentence: &str) -> bool {
    has("than|over|instead|보다|대신|より|代わり", &normalise(sentence))
}

pub(super) fn heads_background(heading: &str) -> bool {
    heading.split_whitespace().count() <= 7 && has(BACKGROUND, &normalise(heading))
}

pub(super) fn retires_its_document(line: &str) -> bool {
    let (line, is_markup) = (line.to_lowercase(), |c: char| !c.is_alphabetic());
    let line = line.trim_start_matches(is_markup);
    let value = STATUS.iter().find_map(|label| line.strip_prefix(label)).unwrap_or(line);
    RETIRED.iter().any(|word| value.trim_start_matches(is_markup).starts_with(word))
}

fn english_past(text: &str) -> bool {
    let words: Vec<&str> = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect();
    let any = |list: &str, words: &[&str]| words.iter().any(|word| listed(list, word));
    let (is_dated, is_present) = (any(EARLIER, &words), any(PRESENT, &words));
    words.iter().enumerate().any(|(at, word)| {
        let is_past = listed(PAST, word) || word.len() > 3 && word.ends_with("ed") && !word.ends_with("eed");
        is_past && !any(BEING, &words[at.saturating_sub(3)..at]) && {
            let is_verb = listed("was were had did took ran", word) || any(SUBJECTS, &words[at.saturating_sub(1)..at]);
            let is_habit = *word == "used" && words.get(at + 1) == Some(&"to");
            is_habit || is_verb && is_dated || !is_present && (is_verb || is_dated)
        }
    })
}

/// The past tense is a final ㅆ, which 있 and 겠 have for other reasons. "받았으면" and "받았을 때" are conditions.
fn korean_past(text: &str) -> bool {
    let is_past = |c: char| is_hangul_syllable(c) && (u32::from(c) - 0xAC00) % 28 == 20 && !"있겠".contains(c);
    text.split(is_past).skip(1).any(|after| !["으면", "다면", "을", "어도"].iter().any(|it| after.starts_with(it)))
}

fn japanese_past(text: &str) -> bool {
    text.trim_end_matches(['。', '.', '!']).ends_with('た')
        || ["ましたが", "たが、", "たため", "たので"].iter().any(|it| text.contains(it))
}
