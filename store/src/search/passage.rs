//! Which words of a record a question matched.

use super::plan::Word;
use super::words::Cutter;
use crate::text::one_line;

const PASSAGE_CHARS: usize = 280;

pub(super) struct Reader<'a> {
    /// Each term, with the piece of the question that it stands for and that piece's weight.
    terms: foldhash::HashMap<&'a str, Vec<(usize, f32)>>,
    pieces: usize,
    cutter: Cutter,
}

impl<'a> Reader<'a> {
    pub fn new(words: &'a [Word], weights: &[f32]) -> Self {
        let mut reader = Self { terms: foldhash::HashMap::default(), pieces: 0, cutter: Cutter::default() };
        for (word, weight) in words.iter().zip(weights) {
            for piece in &word.pieces {
                for (term, _) in piece {
                    reader.terms.entry(term).or_default().push((reader.pieces, weight / word.pieces.len() as f32));
                }
                reader.pieces += 1;
            }
        }
        reader
    }

    /// The share of the question that stands in these texts.
    pub fn coverage<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) -> f32 {
        let mut found = vec![0.0; self.pieces];
        for text in texts {
            self.cutter.each_term(text, |term| {
                self.terms.get(term).into_iter().flatten().for_each(|&(piece, weight)| found[piece] = weight);
            });
        }
        found.iter().sum()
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
        let mut passage = one_line(&paragraph[start..]);
        if let Some((end, _)) = passage.char_indices().nth(PASSAGE_CHARS) {
            passage.replace_range(end.., "…");
        }
        Some((passage, share))
    }
}
