//! Finds a model's quote in the meeting. What is kept is always the source's own words.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::chunk::{Chunk, Unit};
use crate::model::prose::after;
use crate::model::source::Source;
use crate::model::{Quote, Utterance};

/// By how many units a cited number may be off.
const SLACK: usize = 3;
/// How many units a quote may run over.
const SPAN: usize = 6;
/// How far a quote is drawn out to take in its answer, in units and in bytes.
const REACH: usize = 8;
const LONGEST_EXCHANGE: usize = 1_500;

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
        // A quote of several speakers is found by its first line.
        let first = bare.lines().next().unwrap_or_default();
        [quote, bare, first].into_iter().find_map(|quote| starting_in(source, units, number, quote))
    })
}

impl Located<'_> {
    /// Draws the quote out to the end of the unit `last`, so that "do it" comes with what it answers.
    pub fn reach(&mut self, source: &Source, chunk: Chunk, last: usize) -> Option<()> {
        let (first, start) = self.place.start;
        let units = chunk.units.get(first - chunk.first..=last.checked_sub(chunk.first)?)?;
        let end = units.last().filter(|_| last > self.place.end.0 && units.len() <= REACH)?;
        let lines = [self.quote.lines[0], end.lines[1]];
        let written: Vec<&str> = source.lines().take(lines[1]).skip(lines[0] - 1).map(|(_, line)| line).collect();
        let written = written.join("\n");
        // The lines of other exports are mostly timing and markup.
        let is_markup =
            [".vtt", ".srt", ".sbv", ".json", ".csv", ".tsv"].iter().any(|it| source.name.to_lowercase().ends_with(it));
        let quote = if is_markup && self.said.is_some() {
            let opening = after(units[0].text, start - units[0].offset);
            units[1..].iter().fold(opening.to_string(), |said, unit| format!("{said}\n{}", unit.text))
        } else {
            after(&written, written.find(&self.quote.quote).unwrap_or(0)).to_string()
        };
        let quote = Quote { path: self.quote.path.clone(), lines, quote: quote.trim().into() };
        (quote.quote.len() <= LONGEST_EXCHANGE && source.document.holds(&[(lines, &quote.quote)]) == [true])
            .then(|| self.quote = quote)
    }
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
    std::iter::once(plain)
        .nfkd()
        .flat_map(char::to_lowercase)
        .filter(|c| !c.is_whitespace() && !canon_text::unseen::is_shapeless(*c))
}
