//! Cuts a draft's prose into sentences.

use std::ops::Range;

use canon_text::fold::one_line;
use canon_text::script::{head, is_cjk};

use super::stance;
use crate::page::Page;

/// A longer sentence is read by its start.
const LONGEST: usize = 400;
/// A line of at least so many bytes may have been wrapped.
const WRAPPED: usize = 60;
/// A document gives its status within so many lines.
const HEAD_LINES: usize = 20;
const ABBREVIATIONS: [&str; 9] = ["e.g", "i.e", "vs", "Mr", "Ms", "Mrs", "Dr", "a.m", "p.m"];

pub(super) struct Sentence {
    pub range: Range<usize>,
    /// On one line, without code and secrets.
    pub text: String,
    /// Whether it is under a heading such as "History", or in a document that calls itself superseded.
    pub is_background: bool,
}

pub(super) fn sentences(page: &Page) -> Vec<Sentence> {
    let lines = || (1..=page.line_at(page.text.len())).map(|number| page.line(number));
    let is_retired = lines().take(HEAD_LINES).any(|line| stance::retires_its_document(&page.prose[line]));
    let (mut all, mut start, mut background) = (Vec::new(), 0, None);
    for line in lines() {
        let text = &page.prose[line.clone()];
        let depth = text.bytes().take_while(|&byte| byte == b'#').count();
        if depth > 0 && background.is_none_or(|outer| depth <= outer) {
            background = stance::heads_background(text).then_some(depth);
        }
        let stops = stops(text).map(|end| line.start + end);
        for end in stops.chain((depth > 0 || !runs_on(text, &page.prose[line.end..])).then_some(line.end)) {
            all.extend(Sentence::at(&page.prose, start..end, is_retired || background.is_some()));
            start = end;
        }
    }
    all
}

impl Sentence {
    fn at(prose: &str, range: Range<usize>, is_background: bool) -> Option<Self> {
        let text = prose[range.clone()].trim_start_matches(|c: char| c.is_whitespace() || "\0#>*-+|".contains(c));
        let range = range.end - text.len()..range.end;
        let text = one_line(&head(text, LONGEST).replace('\0', " ").replace('*', ""));
        text.contains(char::is_alphabetic).then_some(Self { range, text, is_background })
    }
}

/// Where each sentence of a line ends.
fn stops(line: &str) -> impl Iterator<Item = usize> {
    line.match_indices(['.', '!', '?', '。', '！', '？']).filter_map(|(at, stop)| {
        let (before, end) = (&line[..at], at + stop.len());
        let is_short_for =
            |short: &&str| before.strip_suffix(short).is_some_and(|it| !it.ends_with(char::is_alphabetic));
        let ends = !stop.is_ascii() || line[end..].starts_with(char::is_whitespace);
        (ends && !ABBREVIATIONS.iter().any(is_short_for)).then_some(end)
    })
}

/// Whether a line's last sentence goes on in the text that follows.
fn runs_on(line: &str, following: &str) -> bool {
    let next = following.trim_start_matches([' ', '\t', '>']);
    let is_item = next.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['.', ')']);
    let goes_on = |c: char| c.is_lowercase() || line.len() >= WRAPPED && (c.is_alphanumeric() || is_cjk(c) || c == '$');
    !line.trim().is_empty() && !is_item && next.starts_with(goes_on)
}
