//! Text that can be shown without being obeyed.

use std::borrow::Cow;

/// Users' text with nothing in it that a terminal would obey.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let obeyed =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(obeyed) {
        return text.into();
    }
    text.chars()
        .map(|c| {
            if c.is_whitespace() && c != '\n' {
                ' '
            } else if obeyed(c) {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}
