//! Running text in any of the three languages: lists of cue words, sentences, and the marks around them.

use std::ops::Range;

use canon_text::fold::fold;
use canon_text::script::is_cjk;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

/// Lower-case words or phrases, separated by `|`. Unlike a regex, it costs nothing at start-up.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    pub fn iter(self) -> impl Iterator<Item = &'a str> {
        self.0.split('|')
    }

    pub fn has(self, word: &str) -> bool {
        self.iter().any(|entry| entry == word)
    }

    pub fn ends(self, text: &str) -> bool {
        self.iter().any(|entry| text.strip_suffix(entry).is_some_and(|before| apart(before, entry)))
    }

    pub fn starts(self, text: &str) -> bool {
        self.iter().any(|entry| text.strip_prefix(entry).is_some_and(|after| apart(entry, after)))
    }

    pub fn occur_in(self, text: &str) -> bool {
        self.find(text).is_some()
    }

    /// The leftmost, then longest, entry in `text`. English entries match whole words only.
    pub fn find(self, text: &str) -> Option<Range<usize>> {
        let first = |entry: &str| {
            let mut found = text.match_indices(entry).map(|(at, _)| at..at + entry.len());
            found.find(|at| apart(before(text, at.start), entry) && apart(entry, after(text, at.end)))
        };
        self.iter().filter(|entry| text.contains(entry)).filter_map(first).min_by_key(|at| (at.start, !at.end))
    }
}

fn apart(left: &str, right: &str) -> bool {
    let in_word = |c: char| c.is_ascii_alphanumeric();
    !(left.ends_with(in_word) && right.starts_with(in_word))
}

pub(crate) fn before(text: &str, at: usize) -> &str {
    text.get(..at).unwrap_or_default()
}

pub(crate) fn after(text: &str, at: usize) -> &str {
    text.get(at..).unwrap_or_default()
}

pub(crate) fn within(text: &str, range: Range<usize>) -> &str {
    text.get(range).unwrap_or_default()
}

#[expect(clippy::expect_used, reason = "patterns are literals, and the tests compile each one")]
pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// Columns on a screen, which compares lengths across scripts better than a count of characters.
pub(crate) fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.nfc().map(|c| if is_cjk(c) { 2 } else { 1 }).sum() }
}

/// Drops the separators that are left at either end when a label is cut off.
pub(crate) fn trim_separators(text: &str) -> &str {
    let mut text = text.trim_matches(|c: char| c.is_whitespace() || ":：,，、;；|→⇒–—".contains(c));
    for joint in ["->", "=>", "-", "/"] {
        text = text.strip_prefix(joint).filter(|rest| rest.starts_with(' ')).unwrap_or(text);
        text = text.strip_suffix(joint).filter(|rest| rest.ends_with(' ')).unwrap_or(text);
    }
    text.trim()
}

pub(crate) fn trim_stop(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || ".。．!！".contains(c))
}

/// Splits `text (note)` into the text and the note.
pub(crate) fn trailing_note(text: &str) -> Option<(&str, &str)> {
    let inside = trim_stop(text).strip_suffix([')', '）', ']', '】'])?;
    let (body, note) = inside.rsplit_once(['(', '（', '[', '【'])?;
    Some((body.trim_end(), note.trim()))
}

pub(crate) fn capitalise(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

/// The sentences of marked-up text. None ends inside brackets, code or bold, so each can be rendered alone.
pub(crate) fn sentences(text: &str) -> Vec<Range<usize>> {
    const ABBREVIATIONS: Words = Words("e.g|i.e|vs|mr|mrs|ms|dr|no|approx|inc|st|a.m|p.m|jan|feb|aug|sept|oct|nov|dec");
    let (mut found, mut start, mut word_start) = (Vec::new(), 0, 0);
    let (mut depth, mut in_code, mut in_bold) = (0_usize, false, false);
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        match c {
            '(' | '（' | '[' | '「' => depth += 1,
            ')' | '）' | ']' | '」' => depth = depth.saturating_sub(1),
            '`' => in_code = !in_code,
            '*' if after(text, end).starts_with('*') => in_bold = !in_bold,
            c if c.is_whitespace() => word_start = end,
            _ => {}
        }
        let stops = match c {
            '。' | '？' | '！' => true,
            '.' | '?' | '!' if after(text, end).starts_with(char::is_whitespace) => {
                let word = within(text, word_start..at);
                c != '.' || (word.len() > 1 && !ABBREVIATIONS.has(&fold(word)))
            }
            _ => false,
        };
        if stops && depth == 0 && !in_code && !in_bold {
            found.push(start..end);
            start = end;
        }
    }
    found.push(start..text.len());
    found.retain(|range| !within(text, range.clone()).trim().is_empty());
    found
}
