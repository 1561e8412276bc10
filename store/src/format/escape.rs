//! Any text as one line of Markdown that shows just that text, and back.

use std::borrow::Cow;
use std::fmt::Write;

/// Characters that break a line, hide text or reorder it.
pub(crate) fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Writes `text` so that, inside a heading, a list item or a table cell, Markdown shows it as it is.
///
/// ```
/// assert_eq!(canon_log::escape_markdown("<b>a | b</b>"), r"\<b\>a \| b\</b\>");
/// ```
pub fn escape_markdown(text: &str) -> String {
    let mut out = String::with_capacity(text.len() + 8);
    let tildes_pair_up = text.matches('~').nth(1).is_some();
    let mut tag_opened = false;
    let mut before = ' ';
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let after = rest.chars().next();
        let at_edge = at == 0 || after.is_none();
        if is_invisible(c) || (at_edge && c.is_whitespace()) || (matches!(c, '←' | '→') && points_at_id(rest)) {
            let _ = write!(out, "&#{};", u32::from(c));
        } else {
            let is_markup = match c {
                '\\' | '*' | '`' | '[' | ']' | '|' => true,
                '<' => after.is_some_and(|next| next != ' '),
                '>' => tag_opened,
                '!' => before == '<',
                '#' => after.is_none_or(|next| next == '#'),
                '&' => starts_entity(rest),
                '~' => tildes_pair_up,
                '_' => !(before.is_alphanumeric() && after.is_some_and(char::is_alphanumeric)),
                _ => false,
            };
            tag_opened |= c == '<';
            if is_markup {
                out.push('\\');
            }
            out.push(c);
        }
        before = c;
    }
    out
}

fn points_at_id(rest: &str) -> bool {
    matches!(rest.as_bytes(), [b' ', b'A'..=b'Z', b'-', b'0'..=b'9', ..])
}

fn starts_entity(rest: &str) -> bool {
    rest.starts_with('#') || rest.bytes().find(|byte| !byte.is_ascii_alphanumeric()) == Some(b';')
}

pub(crate) fn unescape(mut raw: &str) -> Cow<'_, str> {
    let mut out = String::new();
    while let Some(at) = memchr::memchr2(b'\\', b'&', raw.as_bytes()) {
        out.push_str(&raw[..at]);
        let (c, length) = match raw.as_bytes()[at..] {
            [b'\\', next, ..] if next.is_ascii_punctuation() => (char::from(next), 2),
            [b'\\', ..] => ('\\', 1),
            _ => numeric_entity(&raw[at..]).unwrap_or(('&', 1)),
        };
        out.push(c);
        raw = &raw[at + length..];
    }
    if out.is_empty() { Cow::Borrowed(raw) } else { Cow::Owned(out + raw) }
}

fn numeric_entity(text: &str) -> Option<(char, usize)> {
    let digits = text.strip_prefix("&#")?;
    let end = digits.bytes().take(8).position(|byte| !byte.is_ascii_digit())?;
    let c = char::from_u32(digits[..end].parse().ok()?)?;
    digits[end..].starts_with(';').then_some((c, end + 3))
}
