//! SentencePiece's way to cut a word: into the likeliest row of pieces.

use foldhash::HashMap;
use spm_precompiled::Precompiled;

use super::file::SPACE_MARK;

/// How much less likely an unknown character is than the rarest piece.
const UNKNOWN_PENALTY: f64 = 10.0;

pub struct Unigram {
    normalizer: Precompiled,
    pieces: HashMap<Box<str>, Piece>,
    unknown: Piece,
    longest_bytes: usize,
}

#[derive(Clone, Copy)]
struct Piece {
    id: u32,
    score: f64,
}

/// The last step of the best way to a place in the word.
#[derive(Clone, Copy)]
struct Step {
    from: usize,
    id: u32,
    total: f64,
}

impl Unigram {
    pub fn new(normalizer: Precompiled, pieces: Vec<(Box<str>, f64)>, unknown: u32) -> Self {
        let rarest = pieces.iter().map(|(_, score)| *score).fold(0.0, f64::min);
        Self {
            normalizer,
            unknown: Piece { id: unknown, score: rarest - UNKNOWN_PENALTY },
            longest_bytes: pieces.iter().map(|(text, _)| text.len()).max().unwrap_or_default(),
            pieces: pieces
                .into_iter()
                .enumerate()
                .map(|(id, (text, score))| (text, Piece { id: id as u32, score }))
                .collect(),
        }
    }

    pub fn cut(&self, text: &str, most: usize) -> Vec<u32> {
        let text = self.normalizer.normalize_string(text);
        let words =
            text.split_whitespace().flat_map(|word| word.strip_prefix(SPACE_MARK).unwrap_or(word).split(SPACE_MARK));
        words.flat_map(|word| self.cut_word(&format!("{SPACE_MARK}{word}"))).take(most).collect()
    }

    fn cut_word(&self, word: &str) -> Vec<u32> {
        let mut best: Vec<Option<Step>> = vec![None; word.len() + 1];
        for (from, first) in word.char_indices() {
            let so_far = best[from].map_or(0.0, |step| step.total);
            let second = from + first.len_utf8();
            for (end, best) in best.iter_mut().enumerate().skip(second).take(self.longest_bytes + 1) {
                let known = word.get(from..end).and_then(|piece| self.pieces.get(piece));
                let Some(piece) = known.or((end == second).then_some(&self.unknown)) else { continue };
                let total = so_far + piece.score;
                if best.is_none_or(|step| total > step.total) {
                    *best = Some(Step { from, id: piece.id, total });
                }
            }
        }
        let mut ids: Vec<_> =
            std::iter::successors(best[word.len()], |step| best[step.from]).map(|step| step.id).collect();
        ids.dedup_by(|one, other| one == other && *one == self.unknown.id);
        ids.reverse();
        ids
    }
}
