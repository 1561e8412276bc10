//! Text that only looks like an item: a question, an empty slot, an open matter or finished work.

use canon_text::fold::{fold, squeeze};

use crate::extract::lexicon::notes_have;
use crate::model::prose::{trailing_note, trim_stop};

/// The folded sentence without its final stop and note in brackets.
pub(super) fn predicate(sentence: &str) -> String {
    let body = trailing_note(sentence).map(|(body, _)| body).filter(|body| !body.is_empty()).unwrap_or(sentence);
    fold(body).trim_end_matches(|c: char| !c.is_alphanumeric() && c != '?').to_owned()
}

pub(crate) fn is_question(text: &str) -> bool {
    notes_have(&predicate(text), |cues| &cues.question)
}

/// Whether the text only fills a template's slot: "None", "N/A", "없음", "[owner]".
pub(crate) fn is_placeholder(text: &str) -> bool {
    let folded = fold(text);
    let is_slot = [('[', ']'), ('<', '>'), ('{', '}'), ('(', ')')].iter().any(|&(open, close)| {
        folded.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).is_some_and(|inside| !inside.contains(open))
    });
    let letters = squeeze(&predicate(text));
    is_slot
        || letters.is_empty()
        || notes_have(&letters, |cues| &cues.nothing)
        || notes_have(trim_stop(&folded), |cues| &cues.no_items)
        || !letters.contains(char::is_alphabetic) && !text.contains('#')
}

/// Whether the text says that the matter is still open.
pub(crate) fn is_undecided(text: &str) -> bool {
    notes_have(&fold(text), |cues| &cues.undecided)
}

/// "Deferred: pricing" and "Pricing: deferred to next week" stand among the decisions, and decide nothing on pricing.
pub(crate) fn is_put_off(text: &str) -> bool {
    let text = fold(trim_stop(text));
    let (label, value) = text.split_once([':', ';']).unwrap_or((&text, ""));
    let puts_off = |words: &str| notes_have(words.trim(), |cues| &cues.put_off);
    // A thing that is put off to a set day is decided after all.
    puts_off(label)
        || puts_off(value) && !value.contains(char::is_numeric)
        || trailing_note(&text).is_some_and(|(_, note)| puts_off(note))
}

/// Whether a status, or the end of a task's text, says that the work is over.
pub(crate) fn is_finished(text: &str) -> bool {
    let is_word = |word: &str| notes_have(&squeeze(word), |cues| &cues.finished);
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
