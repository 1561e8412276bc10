//! Finds a model's quote in the meeting. What is kept is always the source's own words.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::chunk::{Chunk, Unit};
use crate::model::source::Source;
use crate::model::{Quote, Utterance};

/// By how many units a cited number may be off.
const SLACK: usize = 3;
/// How many units a quote may run over.
const SPAN: usize = 6;

pub(super) struct Located<'a> {
    pub quote: Quote,
    pub said: Option<&'a Utterance>,
    /// The numbers of the units, and offsets, at which it starts and ends.
    pub place: Range<(usize, usize)>,
}

pub(super) fn locate<'a>(source: &Source, chunk: Chunk<'a>, number: usize, quote: &str) -> Option<Located<'a>> {
    let nearby = (0..=SLACK).flat_map(|off| [number.checked_sub(off), number.checked_add(off).filter(|_| off > 0)]);
    nearby.flatten().find_map(|number| {
        let units = chunk.units.get(number.checked_sub(chunk.first)?..)?;
        // Models often copy the number and the speaker along with the words.
        let bare = quote.trim_start().strip_prefix(&format!("[{number}]")).unwrap_or(quote).trim_start();
        let bare = units.first()?.speaker().and_then(|name| bare.strip_prefix(name)?.strip_prefix(':')).unwrap_or(bare);
        starting_in(source, units, number, quote).or_else(|| starting_in(source, units, number, bare))
    })
}

/// The quote, if it starts in the first of `units`.
fn starting_in<'a>(source: &Source, units: &'a [Unit<'a>], number: usize, quote: &str) -> Option<Located<'a>> {
    let wanted: String = quote.chars().flat_map(comparable).collect();
    if !wanted.contains(char::is_alphanumeric) {
        return None;
    }
    let first = units.first()?;
    // For each byte of `text`, the unit and the character that it came from.
    let (mut text, mut origins) = (String::new(), Vec::new());
    for (index, unit) in units.iter().take(SPAN).take_while(|unit| unit.speaker() == first.speaker()).enumerate() {
        for (at, c) in unit.text.char_indices() {
            text.extend(comparable(c));
            origins.resize(text.len(), (index, unit.offset + at, unit.offset + at + c.len_utf8()));
        }
    }
    let at = text.find(&wanted)?;
    let mut matched = origins.get(at..at + wanted.len()).filter(|matched| matched[0].0 == 0)?;
    // A quote cites one utterance, so of several the one with most of it stands for all.
    let utterance = |index: usize| units[index].said.map(std::ptr::from_ref);
    matched = matched.chunk_by(|a, b| utterance(a.0) == utterance(b.0)).max_by_key(|part| part.len())?;
    let (&(from, start, _), &(to, _, end)) = (matched.first()?, matched.last()?);
    let said = units[from].said;
    let quote = said.map_or_else(|| source.quote(start..end), |said| said.quote(source.name, start..end));
    Some(Located { quote, said, place: (number + from, start)..(number + to, end) })
}

/// A character without what copying changes: spacing, letter case, width and the shape of quotation marks.
fn comparable(c: char) -> impl Iterator<Item = char> {
    let plain = match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '‹' => '<',
        other => other,
    };
    std::iter::once(plain).nfkd().flat_map(char::to_lowercase).filter(|c| !c.is_whitespace() && !c.is_control())
}
