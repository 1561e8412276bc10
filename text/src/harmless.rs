//! Text that can be shown without being obeyed, and that hides nothing.

use std::borrow::Cow;
use std::fmt::Write;

use crate::unseen;

/// Users' text with nothing in it that a terminal would obey, and with a sign for what is invisible.
///
/// The sign names the first character of a run and counts the rest, as in `⟨U+E0020+19⟩`. It never spells them out,
/// since agents read it too.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let moves = |c: char| c != '\n' && c.is_whitespace() && (c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'));
    let runs = unseen::runs(text);
    if runs.is_empty() && !text.contains(moves) {
        return text.into();
    }
    let (mut shown, mut done) = (String::with_capacity(text.len()), 0);
    for run in runs {
        let mut hidden = text[run.clone()].chars();
        let first = hidden.next().map_or(0, u32::from);
        let rest = Some(hidden.count()).filter(|&rest| rest > 0).map(|rest| format!("+{rest}"));
        let _ = write!(shown, "{}⟨U+{first:04X}{}⟩", &text[done..run.start], rest.unwrap_or_default());
        done = run.end;
    }
    (shown + &text[done..]).replace(moves, " ").into()
}
