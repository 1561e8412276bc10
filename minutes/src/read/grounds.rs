//! The check that a quote stands where it says: in the lines of notes, or in what was said there.

use std::cell::Cell;
use std::ops::Range;

use crate::model::source::Source;
use crate::model::{Document, Item};
use crate::read::transcript::transcript;

impl Document {
    /// Whether each quote stands in its first to last line, or in what was said there, whatever the white space.
    ///
    /// A vendor's summary beside the speech holds no quote.
    pub fn holds(&self, quotes: &[([usize; 2], &str)]) -> Vec<bool> {
        let grounds = Grounds::new(self);
        quotes.iter().map(|&(lines, quote)| grounds.hold(lines, quote)).collect()
    }
}

impl Source<'_> {
    /// Drops the items that cite words which are not in their lines, and says how many there were.
    ///
    /// Every extractor's items pass through here: none is trusted to quote correctly.
    pub fn drop_ungrounded(&self, items: &mut Vec<Item>) -> usize {
        let proposed = items.len();
        let grounds = Grounds::new(self.document);
        items.retain(|item| {
            [&item.source].into_iter().chain(&item.why_source).all(|cited| grounds.hold(cited.lines, &cited.quote))
        });
        proposed - items.len()
    }
}

/// A document's words without their white space.
struct Grounds {
    line_count: usize,
    written: Passages,
    spoken: Passages,
}

impl Grounds {
    fn new(document: &Document) -> Self {
        let source = Source::new(document);
        let line_count = source.lines().count();
        let talk = transcript(document).unwrap_or_default();
        let said = || talk.utterances.iter().map(|said| (said.lines, said.text.as_str()));
        // Around the speech stands the vendor's summary, and in JSON it can share a line with it.
        let quotable = match talk.format.as_str() {
            "" | "plain" => 1..=line_count,
            format if format.ends_with("-json") => 0..=0,
            _ => {
                said().map(|([first, _], _)| first).min().unwrap_or(0)
                    ..=said().map(|([_, last], _)| last).max().unwrap_or(0)
            }
        };
        let lines = (1..).zip(source.lines()).filter(|(number, _)| quotable.contains(number));
        let written = Passages::new(lines.map(|(number, (_, text))| ([number; 2], text)));
        Self { line_count, written, spoken: Passages::new(said()) }
    }

    fn hold(&self, lines @ [first, last]: [usize; 2], quote: &str) -> bool {
        let quote: String = quote.split_whitespace().collect();
        let is_sound = !quote.is_empty() && 1 <= first && first <= last && last <= self.line_count;
        is_sound && (self.spoken.hold(lines, &quote) || self.written.hold(lines, &quote))
    }
}

/// Stretches of text, in the order in which they are read.
#[derive(Default)]
struct Passages {
    text: String,
    places: Vec<Place>,
    /// Where the last quote was found, so that many quotes from one very long line take linear time.
    resume: Cell<usize>,
}

struct Place {
    /// The first line of this or any later passage, since a reply is read with its thread.
    first_line: usize,
    /// The last line of this or any earlier passage, since a sentence can run on around another.
    reach: usize,
    span: Range<usize>,
}

impl Passages {
    fn new<'a>(passages: impl Iterator<Item = ([usize; 2], &'a str)>) -> Self {
        let (mut all, mut reach) = (Self::default(), 0);
        for ([first_line, last_line], text) in passages {
            let start = all.text.len();
            all.text.extend(text.split_whitespace());
            reach = last_line.max(reach);
            all.places.push(Place { first_line, reach, span: start..all.text.len() });
        }
        let mut least = usize::MAX;
        for place in all.places.iter_mut().rev() {
            least = least.min(place.first_line);
            place.first_line = least;
        }
        all
    }

    fn hold(&self, [first, last]: [usize; 2], quote: &str) -> bool {
        let from = self.places.partition_point(|place| place.reach < first);
        let to = self.places.partition_point(|place| place.first_line <= last);
        let cited = self.places.get(from..to).unwrap_or_default();
        let Some((start, end)) = cited.first().zip(cited.last()) else { return false };
        let find_from = |from: usize| Some(from + self.text.get(from..end.span.end)?.find(quote)?);
        let found = find_from(self.resume.get().max(start.span.start)).or_else(|| find_from(start.span.start));
        found.inspect(|&at| self.resume.set(at)).is_some()
    }
}
