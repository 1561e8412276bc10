//! BM25F over the index's postings.
//!
//! The sums are made here and not by tantivy's scorer, since they must add up a word's spellings before saturating,
//! and tell what share of the question a record answers.

use std::io;

use tantivy::fieldnorm::FieldNormReader;

use super::index::{Index, each_posting};
use super::plan::Word;

const SATURATION: f32 = 1.2;
/// For the head, the gist and the body: how much a word counts there, and how much length counts against it.
const FIELDS: [(f32, f32); 3] = [(5.0, 0.4), (1.5, 0.5), (1.0, 0.75)];

pub(super) struct Scores {
    /// By document: its share, from 0 to 1, of the score that the question could reach.
    pub shares: Vec<f32>,
    /// By word of the question: its share of that score.
    pub weights: Vec<f32>,
}

pub(super) fn score(index: &Index, words: &[Word]) -> io::Result<Scores> {
    let count = index.map.shape.documents as usize;
    let by_length: Vec<[f32; 256]> = (0..FIELDS.len()).map(|field| weight_by_length(index, field)).collect();
    let (mut shares, mut frequencies, mut holders) = (vec![0.0; count], vec![0.0_f32; count], Vec::new());
    let mut weights = Vec::new();
    for word in words {
        // A long word has more pairs than a short one, and is worth more, though not in proportion.
        let per_piece = word.weight / (word.pieces.len() as f32).sqrt();
        let mut reachable = 0.0;
        for piece in &word.pieces {
            for (term, share) in piece {
                for part in &index.parts {
                    for ((field, lengths), by_length) in part.words.iter().zip(&by_length) {
                        each_posting(field, term, |document, times| {
                            let weight = by_length[usize::from(lengths.fieldnorm_id(document))];
                            let frequency = &mut frequencies[(part.base + document) as usize];
                            if *frequency == 0.0 {
                                holders.push((part.base + document) as usize);
                            }
                            *frequency += share * weight * times as f32;
                        })?;
                    }
                }
            }
            let worth = per_piece * rarity(holders.len(), count);
            for document in holders.drain(..) {
                let frequency = std::mem::take(&mut frequencies[document]);
                shares[document] += worth * frequency / (frequency + SATURATION);
            }
            reachable += worth;
        }
        weights.push(reachable);
    }
    let reachable = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    shares.iter_mut().chain(&mut weights).for_each(|share| *share /= reachable);
    Ok(Scores { shares, weights })
}

/// A young canon is counted as if it had more records, since a word is not common for being in its only one.
fn rarity(holders: usize, count: usize) -> f32 {
    let (holders, count) = (holders.max(1) as f32, count as f32 + 10.0);
    (1.0 + (count - holders + 0.5) / (holders + 0.5)).ln()
}

fn weight_by_length(index: &Index, field: usize) -> [f32; 256] {
    let (weight, by_length) = FIELDS[field];
    let terms: u64 = index.parts.iter().map(|part| part.words[field].0.total_num_tokens()).sum();
    let average = (terms as f32 / index.map.shape.documents.max(1) as f32).max(8.0);
    std::array::from_fn(|id| {
        let length = FieldNormReader::id_to_fieldnorm(id as u8) as f32;
        weight / (1.0 - by_length + by_length * length / average)
    })
}

/// The best `wanted` documents not yet taken, with all that tie with the last of them. They are marked as taken.
pub(super) fn take_best(shares: &mut [f32], wanted: usize) -> Vec<(u32, f32)> {
    let mut best: Vec<(u32, f32)> = Vec::new();
    let (mut floor, mut room) = (f32::MIN_POSITIVE, wanted * 4);
    let trim = |best: &mut Vec<(u32, f32)>| {
        let last = best.select_nth_unstable_by(wanted - 1, |a, b| b.1.total_cmp(&a.1)).1.1;
        best.retain(|&(_, share)| share >= last);
        last
    };
    for (document, &share) in (0..).zip(shares.iter()) {
        if share >= floor {
            best.push((document, share));
            if best.len() >= room {
                floor = trim(&mut best);
                room = room.max(best.len() * 2);
            }
        }
    }
    if best.len() > wanted {
        trim(&mut best);
    }
    best.iter().for_each(|&(document, _)| shares[document as usize] = 0.0);
    best
}
