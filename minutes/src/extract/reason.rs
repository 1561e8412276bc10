//! The reason and the rejected alternative that an item's own words give.

use crate::model::prose::{Words, after, before, trim_separators, trim_stop};

const BECAUSE: Words =
    Words("because|since|due to|so that|given that|owing to|in order to|to avoid|on the grounds that|, as");
const NOT_A_REASON: Words = Words(
    "last|then|yesterday|well|of|per|if|soon|needed|usual|planned|agreed|discussed|follows|a|an|in|long|described|defined",
);
const BECAUSE_AFTER: Words = Words(
    "때문에|므로|로 인해|위해|위하여|관계상|이슈로|문제로|이유로|어서 |아서 |라서 |ため、|ために|ので|ことから|を理由に",
);
const OPENS_REASON: Words = Words(
    "because|this is because|that is because|the reason is that|the reason was that|the reason is|the reason was|reason being|이유는|왜냐하면|理由は|なぜなら",
);
const ENDS_REASON: Words = Words("때문|때문이다|때문임|때문입니다|ため|ためです|ためである|からです|からだ");

/// The item's text, less a reason that can be cut off its end, and that reason.
pub(crate) fn split(text: &str) -> (&str, Option<&str>) {
    let lower = text.to_ascii_lowercase();
    if let Some(at) = BECAUSE.find(&lower).filter(|at| at.start > 0) {
        let (claim, clause) = (trim_separators(before(text, at.start)), trim_stop(after(text, at.end)).trim());
        let word = lower.get(at.clone()).unwrap_or_default();
        let is_vague = matches!(word, "since" | ", as");
        let is_time = clause.starts_with(char::is_numeric)
            || clause.split(' ').count() < 3
            || NOT_A_REASON.starts(&clause.to_ascii_lowercase());
        if !(clause.is_empty() || (is_vague && is_time)) {
            let keeps_word = !(is_vague || word == "because") || clause.starts_with("of ");
            let why = if keeps_word { trim_stop(after(text, at.start)) } else { clause };
            // More sentences may follow the reason, and they belong to the item.
            return match why.split_once(". ") {
                Some((why, _)) => (text, Some(why)),
                None if word == "because" && !claim.ends_with(['(', '[']) => (claim, Some(why)),
                None => (text, Some(why.strip_suffix(')').filter(|why| !why.contains('(')).unwrap_or(why))),
            };
        }
    }
    let clause = BECAUSE_AFTER.find(text).filter(|at| !after(text, at.end).starts_with(['は', 'あ', 'す']));
    let leading =
        clause.and_then(|at| before(text, at.end).rsplit('。').next()?.rsplit(". ").next()).map(trim_separators);
    let closing = || {
        trim_stop(text)
            .rsplit_once('。')
            .or_else(|| trim_stop(text).rsplit_once(". "))
            .and_then(|(_, last)| whole(last))
    };
    (text, leading.or_else(closing))
}

/// The reason in a sentence that does nothing but give one.
pub(crate) fn whole(sentence: &str) -> Option<&str> {
    let sentence = trim_stop(sentence);
    match OPENS_REASON.find(&sentence.to_ascii_lowercase()).filter(|at| at.start == 0) {
        Some(at) => Some(trim_separators(after(sentence, at.end))).filter(|why| !why.is_empty()),
        None => ENDS_REASON.ends(sentence).then_some(sentence),
    }
}

/// The alternative in "A instead of B", "B 대신 A" or "BではなくA".
pub(crate) fn rejected(text: &str) -> Option<&str> {
    const CLAUSE_END: Words = Words(", |; |. |(|because|since|for|so|as");
    let lower = text.to_ascii_lowercase();
    let alternative = if let Some(at) = Words("instead of|rather than").find(&lower) {
        let rest = after(text, at.end);
        CLAUSE_END.find(after(&lower, at.end)).map_or(rest, |end| before(rest, end.start))
    } else if let Some(at) = Words(" 대신|이 아닌|가 아닌|이 아니라|가 아니라").find(text) {
        let clause = before(text, at.start);
        ["는 ", "은 ", ", ", "에 ", "로 "]
            .iter()
            .fold(clause, |clause, end| clause.rsplit(end).next().unwrap_or(clause))
    } else {
        before(text, Words("ではなく|の代わりに").find(text)?.start).rsplit(['、', '。', 'は', 'を']).next()?
    };
    Some(trim_stop(alternative).trim()).filter(|alternative| !alternative.is_empty())
}
