//! Hides what is not prose behind NUL bytes, so that every offset stays that of the draft.

use std::ops::Range;

use canon_text::script::{leading, runs};
use foldhash::{HashMap, HashSet};

/// HTML elements whose content is code.
const CODE_ELEMENTS: [&str; 7] = ["code", "pre", "kbd", "samp", "tt", "script", "style"];
/// A tag or a link's destination is not looked for beyond this many bytes.
const LONGEST_MARKUP: usize = 2000;

pub(crate) struct Mask<'a> {
    text: &'a str,
    bytes: Vec<u8>,
    comments: Vec<Range<usize>>,
}

impl<'a> Mask<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, bytes: text.into(), comments: Vec::new() }
    }

    pub fn finish(mut self) -> (String, Vec<Range<usize>>) {
        self.comments.sort_by_key(|comment| comment.start);
        self.comments.dedup();
        // Only whole characters are hidden, so this is still UTF-8.
        (String::from_utf8(self.bytes).unwrap_or_else(|_| self.text.into()), self.comments)
    }

    pub fn hide(&mut self, range: Range<usize>) {
        self.bytes[range].iter_mut().filter(|byte| !matches!(byte, b'\n' | b'\r')).for_each(|byte| *byte = 0);
    }

    /// Hides the code spans, comments, tags and link destinations of one block.
    ///
    /// The parser's own columns drift after tabs, escaped pipes and link definitions, and `--fix` needs exact ones.
    pub fn hide_inline_markup(&mut self, block: Range<usize>) {
        let text = &self.text[block.clone()];
        let (mut at, mut unclosed) = (0, Unclosed::default());
        while let Some(skipped) =
            text.as_bytes()[at..].iter().position(|byte| matches!(byte, b'`' | b'<' | b']' | b'\\'))
        {
            at += skipped;
            let rest = &text[at..];
            let (from, length) = match rest.as_bytes() {
                [b'\\', b'`' | b'<' | b'\\', ..] => (2, 2),
                [b'`', ..] => code_span(rest, &mut unclosed),
                [b'<', b'!', b'-', b'-', ..] => {
                    let length = unclosed.through(rest, "-->");
                    self.comments.extend(length.map(|length| block.start + at..block.start + at + length));
                    length.map_or((1, 1), |length| (0, length))
                }
                [b'<', ..] => tag(rest, &mut unclosed).map_or((1, 1), |length| (0, length)),
                [b']', b'(', ..] => (2, closing(rest, b'(', b')').unwrap_or(2)),
                _ => (1, 1),
            };
            self.hide(block.start + at + from..block.start + at + length);
            at += length;
        }
    }

    /// Hides URLs, and returns the mail addresses, paths, file names, options and identifiers, which it leaves.
    pub fn hide_urls(&mut self) -> Vec<Range<usize>> {
        let mut identifiers = Vec::new();
        let mut table = [false; 256];
        (b'!'..=b'~').for_each(|byte| table[usize::from(byte)] = !b"\"<>()[]{}|*`,;".contains(&byte));
        let in_word = |byte: &u8| table[usize::from(*byte)];
        let mut at = 0;
        while let Some(skipped) = self.bytes[at..].iter().position(in_word) {
            at += skipped;
            let mut end = at + self.bytes[at..].iter().take_while(|byte| in_word(byte)).count();
            let word = &self.text[at..end];
            // A mark at the very end is the sentence's.
            if word.bytes().rev().skip(1).any(|byte| !byte.is_ascii_alphanumeric()) {
                if word.contains("://") || word.starts_with("www.") {
                    end = at + url(&self.text[at..]).len().max(word.len());
                    self.hide(at..end);
                } else {
                    let opened = word.trim_start_matches(['_', '~', '\'']);
                    let bare = opened.trim_end_matches(['_', '~', '\'', '.', ':', '!', '?', '\\']);
                    let start = end - opened.len();
                    identifiers.extend(is_identifier(bare).then_some(start..start + bare.len()));
                }
            }
            at = end;
        }
        identifiers
    }
}

/// Closing marks that the rest of a block is known to lack, so that no search for one is made twice.
#[derive(Default)]
struct Unclosed {
    marks: HashSet<String>,
    /// For each length, how far before the block's end the last run of that many backticks starts.
    last_backticks: Option<HashMap<usize, usize>>,
}

impl Unclosed {
    fn through(&mut self, text: &str, mark: &str) -> Option<usize> {
        let found = if self.marks.contains(mark) { None } else { text.find(mark) };
        if found.is_none() {
            self.marks.insert(mark.into());
        }
        found.map(|at| at + mark.len())
    }
}

/// What to hide from, and how far to move on.
fn code_span(text: &str, unclosed: &mut Unclosed) -> (usize, usize) {
    let backticks = || runs(text, |c| c == '`');
    let opening = leading(text, |c| c == '`').len();
    let last = unclosed
        .last_backticks
        .get_or_insert_with(|| backticks().map(|(at, run)| (run.len(), text.len() - at)).collect());
    let is_closed = last.get(&opening).is_some_and(|&from_end| from_end < text.len());
    let closing = is_closed.then(|| backticks().skip(1).find(|(_, run)| run.len() == opening)).flatten();
    closing.map_or((opening, opening), |(at, _)| (0, at + opening))
}

fn tag(text: &str, unclosed: &mut Unclosed) -> Option<usize> {
    let inside = text[1..].strip_prefix('/').unwrap_or(&text[1..]);
    let name = leading(inside, |c| c.is_ascii_lowercase() || c.is_ascii_digit());
    let length = closing(text, b'<', b'>').filter(|_| name.starts_with(|c: char| c.is_ascii_lowercase()))?;
    if CODE_ELEMENTS.contains(&name) && !text.starts_with("</") {
        return unclosed.through(text, &format!("</{name}>")).or(Some(length));
    }
    let attributes = text[..length - 1].split_once(name)?.1.trim_end_matches([' ', '/']);
    (attributes.is_empty() || attributes.contains('=')).then_some(length)
}

/// The length up to and with the bracket that closes the first one.
fn closing(text: &str, open: u8, close: u8) -> Option<usize> {
    let mut depth = 0;
    let closes = |byte: u8| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        byte == close && depth == 0
    };
    text.bytes().take(LONGEST_MARKUP).position(closes).map(|at| at + 1)
}

/// A path may go on in Korean or Japanese, while a sentence that follows without a space does not start after a `/`.
fn url(text: &str) -> &str {
    let ends = |c: char| c.is_whitespace() || "<>\"|`、。（）「」".contains(c);
    let ascii = leading(text, |c| c.is_ascii() && !ends(c));
    if ascii.ends_with(['/', '=', '#', '-', '_']) { leading(text, |c| !ends(c)) } else { ascii }
}

fn is_identifier(word: &str) -> bool {
    let joins = |mark: u8, next: fn(&u8) -> bool| {
        word.as_bytes().windows(3).any(|three| three[0].is_ascii_alphanumeric() && three[1] == mark && next(&three[2]))
    };
    let has_extension = word.rsplit_once('.').is_some_and(|(stem, extension)| {
        stem.len() > 1 && extension.len() > 1 && extension.bytes().all(|byte| byte.is_ascii_lowercase())
    });
    let starts_a_path = ["./", "../", "/", "--"].iter().any(|start| {
        word.strip_prefix(start).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase() || c == '.'))
    });
    has_extension
        || starts_a_path
        || word.contains("::")
        || joins(b'_', u8::is_ascii_alphanumeric)
        || joins(b'@', u8::is_ascii_alphabetic)
}
