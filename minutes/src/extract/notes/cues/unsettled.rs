//! Text that only looks like an item: a question, an empty slot, an open matter or finished work.

use canon_text::fold::{fold, squeeze};

use crate::model::prose::{Words, trailing_note, trim_stop};

/// The folded sentence without its final stop and note in brackets.
pub(super) fn predicate(sentence: &str) -> String {
    let body = trailing_note(sentence).map(|(body, _)| body).filter(|body| !body.is_empty()).unwrap_or(sentence);
    fold(body).trim_end_matches(|c: char| !c.is_alphanumeric() && c != '?').to_owned()
}

pub(crate) fn is_question(text: &str) -> bool {
    Words("?|ですか|ますか|だろうか|のか|かな|のでは|どうか|よいか|いいか|할까|을까|인가|나요|까요|습니까")
        .ends(&predicate(text))
}

/// Whether the text only fills a template's slot: "None", "N/A", "없음", "[owner]".
pub(crate) fn is_placeholder(text: &str) -> bool {
    const NOTHING: Words = Words(
        "|none|na|nil|no|nothing|tbd|tba|tbc|todo|xxx|empty|nonetoday|noneyet|nonethisweek|nonethistime|nonerecorded|nonenoted|\
         nonemade|nonetaken|noneatthistime|nothingyet|nothingtoreport|seeabove|seebelow|\
         없음|없습니다|없다|해당없음|해당사항없음|특이사항없음|미정|なし|無し|ない|特になし|特に無し|特にありません|ありません|該当なし|未定|以上|이상|끝",
    );
    const NO_ITEMS: Words = Words(
        "no decision|no decisions|no action|no actions|no new|no formal|no tasks|no outstanding|there were no|nothing was",
    );
    let folded = fold(text);
    let is_slot = [('[', ']'), ('<', '>'), ('{', '}'), ('(', ')')].iter().any(|&(open, close)| {
        folded.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).is_some_and(|inside| !inside.contains(open))
    });
    let denies = Words("사항 없음|사항은 없음|사항 없습니다|事項なし|事項はなし|事項は特になし|宿題なし")
        .ends(trim_stop(&folded));
    let letters = squeeze(&predicate(text));
    is_slot
        || denies
        || NOTHING.has(&letters)
        || NO_ITEMS.starts(&folded)
        || !letters.contains(char::is_alphabetic) && !text.contains('#')
}

/// Whether the text says that the matter is still open.
pub(crate) fn is_undecided(text: &str) -> bool {
    const OPEN: Words = Words(
        "not decided|not yet decided|undecided|no consensus|no decision|no agreement|to be decided|could not agree|\
         결정하지 못|결정되지 않|결정된 바 없|정해진 바 없|다음 회의에서 결정|다음에 결정|次回決定|次回に決|정하지 못|추후 결정|추후 논의|결론 없|決まらず|決まっていない|結論は出ず|結論が出な|未決定",
    );
    OPEN.occur_in(&fold(text))
}

/// Whether a status, or the end of a task's text, says that the work is over.
pub(crate) fn is_finished(text: &str) -> bool {
    const FINISHED: Words = Words(
        "done|complete|completed|closed|finished|cancelled|canceled|dropped|완료|완료됨|취소|済|済み|完了|対応済|対応済み|中止",
    );
    let is_word = |word: &str| FINISHED.has(&squeeze(word));
    let tail = ["→", "->", "=>", " - ", " – ", "—", ": "]
        .iter()
        .filter_map(|arrow| text.rsplit_once(arrow))
        .any(|(_, tail)| is_word(tail));
    let head = text
        .strip_prefix(['[', '(', '【'])
        .and_then(|rest| rest.split_once([']', ')', '】']))
        .is_some_and(|(tag, _)| is_word(tag));
    let ticked = text.starts_with(['✅', '✔', '✓']) || text.ends_with(['✅', '✔', '✓']);
    is_word(text) || tail || head || ticked || trailing_note(text).is_some_and(|(_, note)| is_word(note))
}
