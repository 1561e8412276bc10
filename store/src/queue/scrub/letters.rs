//! Finds words again however a file writes them: escaped, wrapped, emphasised or in another letter case.

use std::ops::Range;

use crate::model::REDACTED;

/// A shorter piece of a quote could be found by chance.
const SHORTEST_PIECE: usize = 8;
/// How many letters of times and names may stand between two pieces of one quote.
const WIDEST_GAP: usize = 400;

/// Words to be taken out.
#[derive(Clone)]
pub(crate) struct Phrase {
    pub letters: String,
    /// Common words inside a longer sentence are that sentence's own.
    only_whole: bool,
}

impl Phrase {
    /// Wherever they stand.
    pub fn anywhere(text: &str) -> Self {
        Self { letters: Letters::of(text).folded, only_whole: false }
    }

    /// Only where they are not part of a longer sentence.
    pub fn whole(text: &str) -> Self {
        Self { only_whole: true, ..Self::anywhere(text) }
    }
}

/// A text's letters and digits, in lower case, each with its place.
pub(crate) struct Letters<'a> {
    text: &'a str,
    folded: String,
    /// For each letter: where it starts in `folded`, and where it starts and ends in `text`.
    places: Vec<[u32; 3]>,
}

impl<'a> Letters<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut letters, mut at) = (Self { text, folded: String::new(), places: Vec::new() }, 0);
        while let Some((c, length)) = next_char(&text[at..]) {
            if c.is_alphanumeric() {
                letters.places.push([letters.folded.len(), at, at + length].map(|offset| offset as u32));
                letters.folded.extend(c.to_lowercase().next());
            }
            at += length;
        }
        letters
    }

    pub fn has(&self, phrase: &Phrase) -> bool {
        self.find(phrase).next().is_some()
    }

    /// Where a phrase stands in the text.
    pub fn find<'s>(&'s self, phrase: &'s Phrase) -> impl Iterator<Item = Range<usize>> + 's {
        let found = self.folded.match_indices(&phrase.letters).map(|(at, found)| at..at + found.len());
        let ends_here = |at| self.is_edge(at) && !(phrase.only_whole && self.runs_on(at));
        found
            .filter(move |found| !found.is_empty() && ends_here(found.start) && ends_here(found.end))
            .map(|found| self.in_text(found))
    }

    /// Where a quote stands, in as few pieces as can be. A transcript puts times and names between the parts of a sentence.
    pub fn find_pieces(&self, quote: &Phrase) -> Vec<Range<usize>> {
        let (mut found, mut rest, mut window) = (Vec::new(), quote.letters.as_str(), 0..self.folded.len());
        while let Some(first) = rest.chars().next() {
            let Some(piece) = self.longest_start(rest, window.clone()) else {
                rest = &rest[first.len_utf8()..];
                continue;
            };
            // Rolling captions show each line twice.
            let again = Phrase { letters: rest[..piece.len()].into(), only_whole: false };
            found.extend(self.find(&again).filter(|_| piece.len() > SHORTEST_PIECE));
            rest = &rest[piece.len()..];
            let end =
                (piece.end + rest.len() + WIDEST_GAP..self.folded.len()).find(|&end| self.folded.is_char_boundary(end));
            window = piece.end..end.unwrap_or(self.folded.len());
            found.push(self.in_text(piece));
        }
        found
    }

    /// The longest start of `letters` that stands in the window, in whole words.
    fn longest_start(&self, letters: &str, window: Range<usize>) -> Option<Range<usize>> {
        let opening =
            letters.char_indices().map(|(at, _)| at).find(|&at| at >= SHORTEST_PIECE).unwrap_or(letters.len());
        let starts = self.folded[window.clone()].match_indices(&letters[..opening]).map(|(at, _)| window.start + at);
        let piece = |start: usize| {
            let same = self.folded[start..].bytes().zip(letters.bytes()).take_while(|(a, b)| a == b).count();
            let end = (start + opening..=start + same)
                .rfind(|&end| self.folded.is_char_boundary(end) && self.is_edge(end))?;
            self.folded[start..end].contains(char::is_alphabetic).then_some(start..end)
        };
        starts.filter(|&start| self.is_edge(start)).filter_map(piece).min_by_key(|piece| std::cmp::Reverse(piece.len()))
    }

    fn index(&self, folded: usize) -> usize {
        self.places.partition_point(|place| (place[0] as usize) < folded)
    }

    fn in_text(&self, folded: Range<usize>) -> Range<usize> {
        self.places[self.index(folded.start)][1] as usize..self.places[self.index(folded.end) - 1][2] as usize
    }

    /// What stands between the letters on either side of a place, unless that is an end of the text.
    fn between(&self, folded: usize) -> Option<&str> {
        let index = self.index(folded);
        let (before, after) = (self.places.get(index.checked_sub(1)?)?, self.places.get(index)?);
        Some(&self.text[before[2] as usize..after[1] as usize])
    }

    /// Whether a word can end here. Korean and Japanese join a word to the next.
    fn is_edge(&self, folded: usize) -> bool {
        self.between(folded) != Some("") || !self.folded.as_bytes()[folded - 1..=folded].is_ascii()
    }

    fn runs_on(&self, folded: usize) -> bool {
        self.between(folded).is_some_and(|gap| gap.bytes().all(|byte| byte == b' '))
    }
}

/// The first character and its length, with JSON's escapes read.
fn next_char(text: &str) -> Option<(char, usize)> {
    let coded = || char::from_u32(u32::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok()?);
    match text.as_bytes() {
        [b'\\', b'n' | b'r' | b't', ..] => Some(('\n', 2)),
        _ => coded().map(|c| (c, 6)).or_else(|| text.chars().next().map(|c| (c, c.len_utf8()))),
    }
}

/// The text with a gap for each of the ranges. Its lines keep their numbers.
pub(crate) fn with_gaps(text: &str, mut ranges: Vec<Range<usize>>) -> String {
    ranges.sort_by_key(|range| range.start);
    let (mut out, mut done) = (String::with_capacity(text.len()), 0);
    for range in ranges {
        if range.start >= done {
            out.extend([&text[done..range.start], REDACTED]);
        }
        let taken = range.start.max(done)..range.end.max(done);
        out.extend(text[taken.clone()].matches(['\r', '\n']));
        done = taken.end;
    }
    out + &text[done..]
}

/// The text with a gap wherever one of the phrases stands.
pub(crate) fn without<'a>(text: &str, phrases: impl IntoIterator<Item = &'a Phrase>) -> String {
    let letters = Letters::of(text);
    with_gaps(text, phrases.into_iter().flat_map(|phrase| letters.find(phrase).collect::<Vec<_>>()).collect())
}
