//! Cuts a meeting into numbered units, and those into overlapping parts that fit a prompt.

use crate::model::prose::{after, before};
use crate::model::source::Source;
use crate::model::{Transcript, Utterance, struck};

/// Sizes are in bytes, which follow tokens across the three scripts better than characters do.
const UNIT_BYTES: usize = 1_000;
/// A part repeats up to an eighth of the one before, so that a proposal and its acceptance are seen together.
const OVERLAP_SHARE: usize = 8;
/// A model that fails on a sixteenth of a part, and on so few bytes, is not short of room.
const ENOUGH_HALVINGS: u32 = 4;
const SMALL_PART: usize = 3_000;

/// An utterance or a line, or a piece of a very long one.
pub(super) struct Unit<'a> {
    pub text: &'a str,
    /// Where `text` starts: in the utterance if there is one, else in the source.
    pub offset: usize,
    pub said: Option<&'a Utterance>,
    pub lines: [usize; 2],
}

impl<'a> Unit<'a> {
    pub fn of_speech(talk: &'a Transcript) -> Vec<Self> {
        let units = |said: &'a Utterance| {
            pieces(&said.text).map(move |(offset, text)| Self { text, offset, said: Some(said), lines: said.lines })
        };
        talk.utterances.iter().flat_map(units).collect()
    }

    pub fn of_notes(source: &'a Source) -> Vec<Self> {
        let units = |(number, (start, line)): (usize, (usize, &'a str))| {
            pieces(line).map(move |(at, text)| Self { text, offset: start + at, said: None, lines: [number; 2] })
        };
        (1..).zip(source.lines()).flat_map(units).collect()
    }

    /// Its text without the gaps where something was struck out.
    pub fn words(&self) -> String {
        struck::living(self.text).collect()
    }

    pub fn speaker(&self) -> Option<&'a str> {
        self.said?.speaker.as_deref()
    }

    fn size(&self) -> usize {
        self.text.len() + self.speaker().map_or(0, str::len) + "[100] : \n".len()
    }
}

/// The pieces of `text` that are not blank, with their offsets. They end with a sentence where they can.
fn pieces(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    let next = move || {
        let (at, mut piece) = (start, after(text, start));
        if piece.len() > UNIT_BYTES {
            let most = (0..=UNIT_BYTES).rev().find_map(|end| piece.get(..end))?;
            let end_of = |stop: &&str| Some(most.rfind(stop)? + stop.len()).filter(|&end| end > UNIT_BYTES / 4);
            piece = before(most, [". ", "。", "? ", " "].iter().find_map(end_of).unwrap_or(most.len()));
        }
        start += piece.len();
        (!piece.is_empty()).then_some((at, piece))
    };
    std::iter::from_fn(next).filter(|(_, piece)| piece.contains(|c: char| !c.is_whitespace() && c != struck::GAP))
}

/// The units of one prompt.
#[derive(Clone, Copy)]
pub(super) struct Chunk<'a> {
    pub units: &'a [Unit<'a>],
    /// The number of its first unit in the whole meeting, counted from 1.
    pub first: usize,
    pub halvings: u32,
}

impl<'a> Chunk<'a> {
    pub fn whole(units: &'a [Unit<'a>]) -> Self {
        Self { units, first: 1, halvings: 0 }
    }

    /// Each part takes up to `room` bytes.
    pub fn all(units: &'a [Unit<'a>], room: usize) -> Vec<Self> {
        let (mut chunks, mut rest) = (Vec::new(), Self::whole(units));
        while !rest.units.is_empty() {
            let count = fitting(rest.units.iter(), room).max(1);
            if count == rest.units.len() {
                chunks.push(rest);
                break;
            }
            let [head, tail] = rest.cut(count);
            chunks.push(head);
            rest = tail;
        }
        chunks
    }

    pub fn halves(self) -> Option<[Self; 2]> {
        (self.units.len() > 1 && (self.halvings < ENOUGH_HALVINGS || size(self.units) > SMALL_PART)).then(|| {
            let count = fitting(self.units.iter(), size(self.units) / 2).clamp(1, self.units.len() - 1);
            Self { halvings: self.halvings + 1, ..self }.cut(count)
        })
    }

    /// The first `count` units, and the rest with the overlap before it.
    fn cut(self, count: usize) -> [Self; 2] {
        let head = &self.units[..count];
        let resume = count - fitting(head.iter().rev(), size(head) / OVERLAP_SHARE);
        [Self { units: head, ..self }, Self { units: &self.units[resume..], first: self.first + resume, ..self }]
    }

    /// Its first and last line in the file.
    pub fn lines(self) -> [usize; 2] {
        [self.units.first().map_or(1, |unit| unit.lines[0]), self.units.last().map_or(1, |unit| unit.lines[1])]
    }
}

fn size(units: &[Unit]) -> usize {
    units.iter().map(Unit::size).sum()
}

fn fitting<'a>(units: impl Iterator<Item = &'a Unit<'a>>, room: usize) -> usize {
    let spend = |left: &mut usize, unit: &Unit| left.checked_sub(unit.size()).map(|rest| *left = rest);
    units.scan(room, spend).count()
}
