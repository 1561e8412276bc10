//! Cuts text into the terms that the index holds.
//!
//! Korean and Japanese become overlapping pairs of characters. That needs no dictionary, and finds a word whatever
//! particle follows it and however it is spaced.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::stop_words::is_english_filler;

/// Longer than this, a run of letters is a hash or a key, which nobody types.
const LONGEST_WORD: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    /// Letters and digits of any script that spaces its words.
    Spaced,
    Hangul,
    Kanji,
    Hiragana,
    Katakana,
}

fn script(c: char) -> Option<Script> {
    match c {
        _ if c.is_ascii() => c.is_ascii_alphanumeric().then_some(Script::Spaced),
        '가'..='힣' => Some(Script::Hangul),
        'ぁ'..='ゖ' => Some(Script::Hiragana),
        'ァ'..='ヺ' | 'ー' => Some(Script::Katakana),
        '々' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}' => Some(Script::Kanji),
        _ => (c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c) && c < '\u{fe00}')
            .then_some(Script::Spaced),
    }
}

/// One width, one letter case and one composition; `5,000` as `5000`, `don't` as `dont`, and `Ana's` as `ana`.
pub(super) fn normalise(text: &str) -> String {
    let lower =
        if text.is_ascii() { text.to_ascii_lowercase() } else { text.nfkc().collect::<String>().to_lowercase() };
    let mut out = String::with_capacity(lower.len());
    let mut chars = lower.char_indices();
    while let Some((at, c)) = chars.next() {
        let rest = &lower.as_bytes()[at + c.len_utf8()..];
        match c {
            ',' if out.ends_with(|c: char| c.is_ascii_digit()) && starts_with_thousands(rest) => {}
            '\'' | '’' if out.ends_with(char::is_alphabetic) && rest.first().is_some_and(u8::is_ascii_alphabetic) => {
                if rest[0] == b's' && !rest.get(1).is_some_and(u8::is_ascii_alphabetic) {
                    chars.next();
                }
            }
            _ => out.push(c),
        }
    }
    out
}

fn starts_with_thousands(rest: &[u8]) -> bool {
    rest.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count() == 3
}

/// The runs of one script in normalised text.
pub(super) fn runs(text: &str) -> impl Iterator<Item = (Script, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (start, kind) = rest.char_indices().find_map(|(at, c)| Some((at, script(c)?)))?;
        rest = &rest[start..];
        let mut end = rest.find(|c| script(c) != Some(kind)).unwrap_or(rest.len());
        if end == 1 {
            // C++ and C# are not C.
            end += ["++", "#"].iter().find(|sign| rest[1..].starts_with(**sign)).map_or(0, |sign| sign.len());
        }
        let (run, after) = rest.split_at(end);
        rest = after;
        Some((kind, run))
    })
}

pub(super) fn stem(word: &str) -> Cow<'_, str> {
    if word.len() <= 2 || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return word.into();
    }
    frostem::Stemmer::new(frostem::Algorithm::English).stem(word)
}

pub(super) fn characters(run: &str) -> impl Iterator<Item = &str> {
    run.char_indices().map(|(at, c)| &run[at..at + c.len_utf8()])
}

pub(super) fn pairs(run: &str) -> impl Iterator<Item = &str> {
    run.char_indices().zip(run.char_indices().skip(1)).map(|((start, _), (at, c))| &run[start..at + c.len_utf8()])
}

/// Cuts many texts, stemming each distinct word once.
#[derive(Default)]
pub(super) struct Cutter {
    stems: foldhash::HashMap<Box<str>, Box<str>>,
}

impl Cutter {
    pub fn each_term(&mut self, text: &str, mut take: impl FnMut(&str)) {
        for (script, run) in runs(&normalise(text)) {
            match script {
                Script::Spaced if run.len() > LONGEST_WORD || is_english_filler(run) => {}
                Script::Spaced => match self.stems.get(run) {
                    Some(known) => take(known),
                    None => take(self.stems.entry(run.into()).or_insert(stem(run).into())),
                },
                // A word of one syllable comes first in its run, before any particle.
                Script::Hangul => characters(run).take(1).chain(pairs(run)).for_each(&mut take),
                Script::Kanji => characters(run).chain(pairs(run)).for_each(&mut take),
                Script::Katakana | Script::Hiragana => pairs(run).for_each(&mut take),
            }
        }
    }
}
