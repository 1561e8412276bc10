//! Which words of a record a question matched.

use std::ops::Range;

use canon_text::fold::cut;
use canon_text::script::Script;
use canon_text::words::{Cutter, Word, normalise, pairs, runs};

const PASSAGE_CHARS: usize = 280;
/// A word with this share of a question is part of what it is about.
const TELLING: f32 = 0.2;
const MOST_PARAGRAPHS: usize = 400;

pub(super) struct Reader<'a> {
    /// Each term, with the piece of the question that it stands for and that piece's weight.
    terms: foldhash::HashMap<&'a str, Vec<(usize, f32)>>,
    pieces: usize,
    /// The words that weigh enough to be missed, each with its pieces.
    telling: Vec<(&'a str, Range<usize>)>,
    cutter: Cutter,
}

impl<'a> Reader<'a> {
    pub fn new(words: &'a [Word], weights: &[f32]) -> Self {
        let mut reader =
            Self { terms: foldhash::HashMap::default(), pieces: 0, telling: Vec::new(), cutter: Cutter::default() };
        for (word, weight) in words.iter().zip(weights) {
            reader.telling.extend(
                (*weight >= TELLING && word.weight >= 1.0)
                    .then(|| (&*word.text, reader.pieces..reader.pieces + word.pieces.len())),
            );
            for piece in &word.pieces {
                for (term, share) in piece {
                    let weight = share * weight / word.pieces.len() as f32;
                    reader.terms.entry(term).or_default().push((reader.pieces, weight));
                }
                reader.pieces += 1;
            }
        }
        reader
    }

    /// The share of the question that stands in these texts.
    pub fn coverage<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) -> f32 {
        self.found_in(texts).iter().sum()
    }

    /// The telling words of the question that stand nowhere in these texts, in any form.
    pub fn missing<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) -> Vec<String> {
        let found = self.found_in(texts);
        let is_absent = |(_, pieces): &&(&str, Range<usize>)| found[pieces.clone()].iter().all(|&weight| weight == 0.0);
        self.telling.iter().filter(is_absent).map(|(word, _)| (*word).into()).collect()
    }

    fn found_in<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) -> Vec<f32> {
        let mut found = vec![0.0_f32; self.pieces];
        for text in texts {
            self.cutter.each_term(text, |term| {
                self.terms
                    .get(term)
                    .into_iter()
                    .flatten()
                    .for_each(|&(piece, weight)| found[piece] = weight.max(found[piece]));
            });
        }
        found
    }

    /// The largest share of the question that one paragraph holds, along with the heading.
    pub fn together<'t>(&mut self, heading: &'t str, values: impl Iterator<Item = &'t str>) -> f32 {
        let paragraphs = values.flat_map(|value| value.split("\n\n")).take(MOST_PARAGRAPHS);
        paragraphs.chain([""]).map(|paragraph| self.coverage([heading, paragraph])).fold(0.0, f32::max)
    }

    /// The one of `texts` that holds most of the question, and its share of it.
    pub fn best<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) -> Option<(&'t str, f32)> {
        let covered = texts.into_iter().map(|text| (text, self.coverage([text])));
        covered.filter(|(_, share)| *share > 0.0).reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    /// The stretch of a long text that holds most of the question.
    pub fn passage(&mut self, body: &str) -> Option<(String, f32)> {
        let paragraphs = body.split("\n\n").filter(|paragraph| !paragraph.starts_with('#') || paragraph.contains('\n'));
        let (paragraph, share) = self.best(paragraphs)?;
        let sentences = || paragraph.split_inclusive(['\n', '。']).flat_map(|line| line.split_inclusive(". "));
        let start = match paragraph.chars().count() > PASSAGE_CHARS {
            true => self.best(sentences())?.0.as_ptr().addr() - paragraph.as_ptr().addr(),
            false => 0,
        };
        Some((cut(&paragraph[start..], PASSAGE_CHARS), share))
    }
}

/// What to add to a record's share for Korean and Japanese words that its heading has with one character wrong.
///
/// One wrong character spoils two pairs, so the index finds such a record but scores it far too low.
pub(super) fn near_misses(words: &[Word], weights: &[f32], heading: &str) -> f32 {
    const NEAR_MISS: f32 = 0.6;
    let is_paired = |word: &Word| matches!(word.script, Script::Hangul | Script::Katakana);
    if !words.iter().any(is_paired) {
        return 0.0;
    }
    let heading: String = runs(&normalise(heading)).map(|(_, run)| run).collect();
    let letters: Vec<char> = heading.chars().collect();
    let is_near = |text: &str| {
        let length = text.chars().count();
        let mut windows = (length.max(4) - 1..=length + 1).flat_map(|size| letters.windows(size));
        length >= 4
            && !heading.contains(text)
            && windows.any(|near| strsim::osa_distance(&String::from_iter(near), text) == 1)
    };
    let gain = |(at, (word, weight)): (usize, (&Word, &f32))| {
        // A compound may have been typed as two words.
        let neighbours = [at.checked_sub(1).map(|before| &words[before..=at]), words.get(at..at + 2)];
        let mut compounds = neighbours.into_iter().flatten().filter(|two| two.iter().all(is_paired));
        let is_close = is_near(&word.text) || compounds.any(|two| is_near(&format!("{}{}", two[0].text, two[1].text)));
        let found = pairs(&word.text).filter(|pair| heading.contains(pair)).count() as f32 / word.pieces.len() as f32;
        if is_paired(word) && is_close { weight * (NEAR_MISS - 0.8 * found).max(0.0) } else { 0.0 }
    };
    words.iter().zip(weights).enumerate().map(gain).sum()
}
