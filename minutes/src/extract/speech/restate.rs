//! Words a suggestion that was accepted as the decision it became. Only its grammar changes.

use canon_text::script::is_hangul_syllable;

use super::cues::{Cue, cue};

/// An ending of asking or wishing, and the ending of resolve that takes its place. The first that fits is used.
static ENDINGS: [(Cue, &str); 15] = [
    (
        cue(
            r"는 (?:게|거|건|것이|것은|편이) ?(?:어때|어떨|어떠|어떻|낫|나을|좋|맞)[가-힣]*(?: (?:않|같|싶|[것거] 같)[가-힣]*)?$|는 [걸거]로요?$",
        ),
        "는 것으로 함",
    ),
    // After 았 or 었 the stem cannot be told, so those keep their words.
    (
        cue(r"([하가두빼리기꾸추루이내쓰우주치])면 (?:어때|어떨|어떠|어떻|좋겠|안 돼|안 될)[가-힣]*(?: 싶[가-힣]*)?$"),
        "${1}기로 함",
    ),
    (cue(r"([잡넣받막닫끊뽑])으면 (?:어때|어떨|어떠|어떻|좋겠)[가-힣]*(?: 싶[가-힣]*)?$"), "${1}기로 함"),
    (cue(r"는 (?:거|건|것) 어떻게 생각[가-힣]*$"), "는 것으로 함"),
    (cue(r"([るうすくむ])(?:っていう)?のもあり[ぁ-ん]*$"), "${1}ことにする"),
    (cue(r"야 (?:될|할) [거것] 같[가-힣]*$"), "야 함"),
    (
        cue(r"(に|と)し(?:たらどう|てはどう|てはいかが|ちゃだめ|ちゃダメ|ませんか|たい(?:ん|と|です))[ぁ-ん思]*$"),
        "${1}する",
    ),
    (cue(r"にできないかなと?$"), "にする"),
    (cue(r"([るうすくむ])の(?:は|って)(?:どう|いかが)[ぁ-ん]*$"), "${1}ことにする"),
    (cue(r"(形|方向|案)では?(?:どう|いかが)[ぁ-ん]*$"), "${1}にする"),
    (cue(r"の(?:ほう|方)が[いよ良]い[ぁ-ん思]*$"), "にする"),
    (cue(r"([えけげせてめべれ])(?:ませんか|ちゃわない|たらどう[ぁ-ん]*|てはどう[ぁ-ん]*)$"), "${1}る"),
    (cue(r"^((?:[^ ,]+ ){0,2}[^ ,]+) it is(?: then)?$"), "The choice is: ${1}"),
    (cue(r"^That's a no (?:to|on) "), "Say no to "),
    (cue(r", (?:then|obviously|I guess|I think|right|yeah)$"), ""),
];

/// "올릴까요" as "올리는 것으로 함": the ending is joined to the last syllable of the stem, as its final ㄹ.
fn shall_we(text: &str) -> Option<String> {
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;
    let mut stem = text.strip_suffix("까요")?.to_owned();
    let last = stem.pop().filter(|&last| is_hangul_syllable(last) && (last as u32 - '가' as u32) % FINALS == RIEUL)?;
    stem.extend(char::from_u32(last as u32 - RIEUL).filter(|_| last != '을'));
    (last != '떨').then(|| stem + "는 것으로 함")
}

pub(super) fn as_decided(text: &str) -> String {
    let fitting = ENDINGS.iter().find(|(ending, _)| ending.may_fit(text) && ending.is_in(text));
    let restated = fitting.map(|(ending, resolve)| ending.regex().replace(text, *resolve).into_owned());
    restated.or_else(|| shall_we(text)).unwrap_or_else(|| text.to_owned())
}
