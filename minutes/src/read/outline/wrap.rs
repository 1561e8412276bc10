//! Tells a wrapped line from a new thought.

use canon_text::fold::fold;
use canon_text::script::is_cjk;

use super::line::{Line, Shape};
use super::markup::plain;
use crate::model::prose::{Words, width};
use crate::read::marker;
use crate::read::people::assignee;
use crate::read::roles::role_of;

/// Editors wrap at 72 columns or more, so a line much shorter than that ended on purpose.
const WRAP_WIDTH: usize = 60;
const UNFINISHED: Words =
    Words(",|、|the|a|an|to|of|and|or|for|with|in|on|by|that|from|because|を|が|は|に|の|と|및|을|를|고|며");
/// These limit the line above, which would say too much without them.
const QUALIFIES: Words = Words("except|unless|but|however|only|excluding|provided|ただし|但し|단,|단 |다만");
const FINISHED: Words = Words(".|。|!|?|:|)|다|함|음|기|정|요|る|た|す");

/// Whether the line opens with the marker of a decision or a task.
pub(super) fn is_marked(line: &Line) -> bool {
    marker::leading(&plain(line.content)).is_some_and(|label| label.role.item_kind().is_some())
}

/// Whether `line` carries on the block that began with `first` and has reached `last`.
pub(super) fn continues(first: &Line, is_marked: bool, last: &Line, line: &Line, markdown: bool) -> bool {
    if line.shape != Shape::Text || !matches!(first.shape, Shape::Text | Shape::Bullet { .. }) {
        return false;
    }
    let (previous, text) = (plain(last.content), plain(line.content));
    let names_something = role_of(&text).is_some() && !text.starts_with(char::is_lowercase);
    if names_something || marker::leading(&text).is_some() || role_of(&previous).is_some() {
        return false;
    }
    let previous = fold(&previous);
    let is_bullet = first.shape != Shape::Text;
    if line.indent > first.indent && (is_bullet || is_marked || first.content.starts_with(':')) {
        return first.shape != Shape::Bullet { rank: 0 };
    }
    if marker::speaker(&text).is_some() || text.starts_with(['【', '[', ':']) {
        return false;
    }
    if UNFINISHED.ends(&previous) {
        return true;
    }
    let is_long = width(last.content) >= WRAP_WIDTH;
    if assignee(&text).is_some() || (marker::leading(&previous).is_some() && !is_marked && !is_long) {
        return false;
    }
    if QUALIFIES.starts(&fold(&text)) && (is_bullet || is_marked) {
        return true;
    }
    let open_ended = !FINISHED.ends(&previous);
    // Markdown would run these together, but nobody wraps a line this short.
    let is_new_sentence = text.starts_with(char::is_uppercase) && text.split(' ').count() >= 3;
    if !is_long && (is_new_sentence || (!open_ended && previous.contains(is_cjk))) {
        return false;
    }
    (text.starts_with(char::is_lowercase) && open_ended && !previous.ends_with(is_cjk))
        || (!last.hard_break && ((is_long && open_ended) || ((markdown || is_long) && (is_bullet || is_marked))))
}
