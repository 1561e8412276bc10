//! Finds any of many phrases in one pass, and only as whole words.

use std::ops::Range;

use aho_corasick::AhoCorasick;
use canon_text::particle::{are_particles, honorific};
use canon_text::script::{head, is_alphabet, is_hangul_syllable, is_kanji, is_katakana, leading};

use crate::folded::Folded;
use crate::page::Page;

/// Syllables that make a verb or another noun of a Korean noun.
const DERIVING: &str = "하한할함합했해되된될됨됩됐돼시적화별용팀명값량성상";

pub(crate) struct Phrases<T> {
    searcher: Option<AhoCorasick>,
    meanings: Vec<T>,
}

pub(crate) struct Hit<'a, T> {
    pub range: Range<usize>,
    pub meaning: &'a T,
}

impl<T> Phrases<T> {
    pub fn new<'a>(phrases: impl IntoIterator<Item = (&'a str, T)>) -> Self {
        let folded = phrases.into_iter().map(|(phrase, meaning)| (Folded::new(phrase.trim()).text, meaning));
        let (patterns, meanings): (Vec<_>, Vec<_>) = folded.filter(|(pattern, _)| !pattern.is_empty()).unzip();
        // A search spends its time in the first character or two, which in Korean and Japanese take three bytes each.
        let build = || AhoCorasick::builder().dense_depth(4).build(&patterns).ok();
        Self { searcher: if patterns.is_empty() { None } else { build() }, meanings }
    }

    /// Every occurrence, in order, with a longer one before those inside it.
    pub fn find(&self, page: &Page) -> Vec<Hit<'_, T>> {
        let Some(searcher) = &self.searcher else { return Vec::new() };
        let folded = page.folded();
        let whole = searcher.find_overlapping_iter(&folded.text).filter(|found| is_whole(&folded.text, found.range()));
        let mut hits: Vec<_> = whole
            .map(|found| Hit {
                range: folded.origin(found.range(), &page.prose),
                meaning: &self.meanings[found.pattern()],
            })
            .collect();
        hits.sort_by_key(|hit| (hit.range.start, std::cmp::Reverse(hit.range.end)));
        hits
    }

    /// Whether one of the phrases is some part of `text`.
    pub fn occur_in(&self, text: &str) -> bool {
        self.searcher.as_ref().is_some_and(|searcher| searcher.is_match(&Folded::new(text).text))
    }
}

/// The hits by place, without the places that lie inside a longer one.
pub(crate) fn outermost<'a, 'b, T>(hits: &'a [Hit<'b, T>]) -> impl Iterator<Item = &'a [Hit<'b, T>]> {
    let mut reached = 0;
    hits.chunk_by(|a, b| a.range == b.range).filter(move |place| {
        let is_outside = place[0].range.end > reached;
        reached = reached.max(place[0].range.end);
        is_outside
    })
}

fn is_whole(text: &str, range: Range<usize>) -> bool {
    let (before, phrase, after) = (&text[..range.start], &text[range.clone()], &text[range.end..]);
    let joins_before = |script: fn(char) -> bool| phrase.starts_with(script) && before.ends_with(script);
    let joins_after = |script: fn(char) -> bool| phrase.ends_with(script) && after.starts_with(script);
    if [is_alphabet, is_katakana].into_iter().any(|script| joins_before(script) || joins_after(script)) {
        return false;
    }
    // Two syllables or kanji turn up inside other words by chance, as 京都 does in 東京都. Three hardly do.
    let length = phrase.chars().count();
    if (length < 3 && (joins_before(is_hangul_syllable) || joins_before(is_kanji)))
        || (length < 2 && joins_after(is_kanji))
    {
        return false;
    }
    let rest = leading(head(after, 12), is_hangul_syllable);
    !joins_after(is_hangul_syllable)
        || length > 4
        || are_particles(rest)
        || honorific(rest).is_some()
        || (length > 1 && rest.starts_with(|c| DERIVING.contains(c)))
}
