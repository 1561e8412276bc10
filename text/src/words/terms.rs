//! Cuts text into terms. Search indexes hold them, so a change here needs a new version of the index.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::stop::is_english_filler;
use crate::script::Script;

/// Longer than this, a run of letters is a hash or a key, which nobody types.
const LONGEST_WORD: usize = 40;

/// One width, one letter case and one composition; `5,000` as `5000`, `don't` as `dont`, and `Ana's` as `ana`.
pub fn normalise(text: &str) -> String {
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
#[inline]
pub fn runs(text: &str) -> impl Iterator<Item = (Script, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (start, kind) = rest.char_indices().find_map(|(at, c)| Some((at, Script::of(c)?)))?;
        rest = &rest[start..];
        let mut end = rest.find(|c| Script::of(c) != Some(kind)).unwrap_or(rest.len());
        if end == 1 {
            // C++ and C# are not C.
            end += ["++", "#"].iter().find(|sign| rest[1..].starts_with(**sign)).map_or(0, |sign| sign.len());
        }
        let (run, after) = rest.split_at(end);
        rest = after;
        Some((kind, run))
    })
}

/// The stem of an English word in lower case. Any other word stays as it is.
pub fn stem(word: &str) -> Cow<'_, str> {
    if word.len() <= 2 || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return word.into();
    }
    frostem::Stemmer::new(frostem::Algorithm::English).stem(word)
}

/// Each character of a run.
#[inline]
pub fn characters(run: &str) -> impl Iterator<Item = &str> {
    run.char_indices().map(|(at, c)| &run[at..at + c.len_utf8()])
}

/// Each two neighbouring characters of a run.
#[inline]
pub fn pairs(run: &str) -> impl Iterator<Item = &str> {
    run.char_indices().zip(run.char_indices().skip(1)).map(|((start, _), (at, c))| &run[start..at + c.len_utf8()])
}

/// Cuts many texts, stemming each distinct word once.
#[derive(Default)]
pub struct Cutter {
    stems: foldhash::HashMap<Box<str>, Box<str>>,
}

impl Cutter {
    /// Gives each term of `text` in turn, repeats included.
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
