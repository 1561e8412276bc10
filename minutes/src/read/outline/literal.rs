//! Signs that Markdown would take for markup, where they are part of a size, a file pattern or a name.

use std::sync::LazyLock;

use canon_text::script::runs;
use regex::{Captures, Regex};

use crate::model::prose::{after, before, regex};

/// Each sign, and the noncharacter that stands in for it while markup is removed.
const STAND_INS: [(char, char); 3] = [('*', '\u{FDD0}'), ('_', '\u{FDD1}'), ('\\', '\u{FDD2}')];

/// `__init__.py`, and `\\server`.
static NAMES: LazyLock<Regex> = LazyLock::new(|| regex(r"__[a-z_]+__(?:\.[a-z]|\()|(?:^| )\\\\[A-Za-z0-9]"));

pub(super) fn hide(text: &str) -> String {
    let (mut hidden, mut done, mut is_open) = (String::new(), 0, false);
    for (at, stars) in runs(text, |c| c == '*') {
        let (lead, rest) = (before(text, at), after(text, at + stars.len()));
        hidden.push_str(after(lead, done));
        done = at + stars.len();
        let is_literal = if lead.ends_with('\\') {
            false
        } else if stars.len() > 1 {
            let is_ascii_word = |c: char| c.is_ascii_alphanumeric();
            is_open = false;
            rest.starts_with("/*")
                || lead.ends_with('/') && rest.starts_with('/')
                || lead.ends_with(|c: char| c.is_ascii_digit()) && rest.starts_with(is_ascii_word)
        } else if is_open && !lead.ends_with([' ', '/']) {
            is_open = false;
            false
        } else {
            let starts_word = !lead.ends_with(|c: char| c.is_alphanumeric() || "/._-)]".contains(c));
            let opens = starts_word && rest.starts_with(|c: char| !" ./_-,)".contains(c));
            is_open |= opens;
            !opens
        };
        hidden.push_str(&if is_literal { swap(stars, |pair| pair) } else { stars.to_owned() });
    }
    hidden.push_str(after(text, done));
    if !hidden.contains("__") && !hidden.contains("\\\\") {
        return hidden;
    }
    NAMES.replace_all(&hidden, |name: &Captures| swap(&name[0], |pair| pair)).into_owned()
}

pub(super) fn restore(text: &str) -> String {
    swap(text, |(sign, stand_in)| (stand_in, sign))
}

fn swap(text: &str, direction: fn((char, char)) -> (char, char)) -> String {
    let swapped = |c| STAND_INS.into_iter().map(direction).find(|&(from, _)| from == c).map_or(c, |(_, to)| to);
    text.chars().map(swapped).collect()
}
