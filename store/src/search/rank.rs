//! BM25F over the index's postings.
//!
//! The sums are made here and not by tantivy's scorer, since they must add up a word's spellings before saturating,
//! and tell what share of the question a record answers.

use std::io;

use canon_text::words::{Spellings, Word};
use tantivy::fieldnorm::FieldNormReader;

use super::index::{Index, Part, Postings};
use super::relevance::Words;

const SATURATION: f32 = 2.5;
/// The part of a word's worth that only the topic or the title can earn. Saturation alone lets a long text that repeats
/// a word tie with the record that is about it.
const HEAD_BONUS: f32 = 0.4;
/// A word that no record has is the best sign that no record answers.
const UNKNOWN_WEIGHT: f32 = 1.5;
/// For the head, the gist and the body: how much a word counts there, and how much length counts against it.
const FIELDS: [(f32, f32); 3] = [(5.0, 0.4), (0.8, 0.5), (1.0, 0.75)];
/// Documents are scored this many at a time, so that memory does not grow with the canon.
const WINDOW: usize = 2048;

pub(super) struct Ranking {
    /// The best first.
    pub best: Vec<Scored>,
    /// Every document whose words may make it an answer.
    pub answering: Vec<Scored>,
    /// By word of the question: its share of that score.
    pub weights: Vec<f32>,
}

#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub document: u32,
    pub words: Words,
}

struct Source {
    part: usize,
    field: usize,
    /// How fully its spelling counts.
    share: f32,
    postings: Postings,
}

struct Piece {
    worth: f32,
    sources: Vec<Source>,
}

pub(super) fn best(index: &mut Index, words: &[Word], wanted: usize) -> io::Result<Ranking> {
    let (mut pieces, mut weights) = (Vec::new(), Vec::new());
    for word in words {
        // A long word has more pairs than a short one, and is worth more, though not in proportion.
        let per_piece = word.weight / (word.pieces.len() as f32).sqrt();
        let own = word.pieces.iter().map(|piece| open(index, piece, per_piece)).collect::<io::Result<Vec<_>>>()?;
        weights.push(own.iter().map(|piece| piece.worth).sum());
        pieces.extend(own);
    }
    let reachable = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.iter_mut().chain(pieces.iter_mut().map(|piece| &mut piece.worth)).for_each(|worth| *worth /= reachable);

    let by_length: Vec<[f32; 256]> = (0..FIELDS.len()).map(|field| weight_by_length(index, field)).collect();
    let mut answering = Vec::new();
    let in_part = |(number, part)| best_in_part(part, number, &mut pieces, &by_length, wanted, &mut answering);
    let best: Vec<Scored> = index.parts.iter().enumerate().flat_map(in_part).collect();
    let rows = index.rows(&best.iter().map(|scored| scored.document).collect::<Vec<_>>())?;
    let mut best: Vec<_> = best.into_iter().zip(rows).collect();
    best.sort_by(|a, b| b.0.words.score().total_cmp(&a.0.words.score()).then(b.1.order.cmp(&a.1.order)));
    Ok(Ranking { best: best.into_iter().take(wanted).map(|(scored, _)| scored).collect(), answering, weights })
}

fn open(index: &Index, spellings: &Spellings, weight: f32) -> io::Result<Piece> {
    let (mut sources, mut holders) = (Vec::new(), 0.0_f32);
    for (term, share) in spellings {
        for field in 0..FIELDS.len() {
            let mut in_field = 0;
            for (number, part) in index.parts.iter().enumerate() {
                let Some(postings) = Postings::open(&part.words[field].0, term)? else { continue };
                in_field += postings.documents();
                sources.push(Source { part: number, field, share: *share, postings });
            }
            holders = holders.max(in_field as f32 * share);
        }
    }
    // A young canon is counted as if it had more records, since a word is not common for being in its only one.
    let (holders, count) = (holders.max(1.0), index.map.shape.documents as f32 + 10.0);
    let weight = if sources.is_empty() { weight * UNKNOWN_WEIGHT } else { weight };
    Ok(Piece { worth: weight * (1.0 + (count - holders + 0.5) / (holders + 0.5)).ln(), sources })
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

/// A part's documents stand in the order of their ids, so of those that tie, the last are the newest.
fn best_in_part(
    part: &Part,
    number: usize,
    pieces: &mut [Piece],
    by_length: &[[f32; 256]],
    wanted: usize,
    answering: &mut Vec<Scored>,
) -> Vec<Scored> {
    let trim = |best: &mut Vec<Scored>| {
        best.sort_unstable_by(|a, b| b.words.score().total_cmp(&a.words.score()).then(b.document.cmp(&a.document)));
        best.truncate(wanted);
    };
    let (mut best, mut floor) = (Vec::new(), f32::MIN_POSITIVE);
    for start in (0..part.documents).step_by(WINDOW) {
        let (mut shares, mut covered) = ([0.0_f32; WINDOW], [0.0_f32; WINDOW]);
        for piece in pieces.iter_mut() {
            let [mut frequencies, mut in_head, mut anywhere] = [[0.0_f32; WINDOW]; 3];
            for source in piece.sources.iter_mut().filter(|source| source.part == number) {
                let (lengths, by_length) = (&part.words[source.field].1, &by_length[source.field]);
                source.postings.until(start + WINDOW as u32, |document, times| {
                    let weight = source.share * by_length[usize::from(lengths.fieldnorm_id(document))];
                    frequencies[document as usize % WINDOW] += weight * times as f32;
                    let best = &mut anywhere[document as usize % WINDOW];
                    *best = best.max(source.share);
                    if source.field == 0 {
                        let best = &mut in_head[document as usize % WINDOW];
                        *best = best.max(source.share);
                    }
                });
            }
            for ((share, frequency), in_head) in shares.iter_mut().zip(&frequencies).zip(&in_head) {
                *share +=
                    piece.worth * ((1.0 - HEAD_BONUS) * frequency / (frequency + SATURATION) + HEAD_BONUS * in_head);
            }
            covered.iter_mut().zip(&anywhere).for_each(|(covered, anywhere)| *covered += piece.worth * anywhere);
        }
        for ((document, share), covered) in (part.base + start..).zip(shares).zip(covered).filter(|it| it.0.1 > 0.0) {
            let scored = Scored { document, words: Words { share, covered } };
            answering.extend(scored.words.answer(true).then_some(scored));
            best.extend((scored.words.score() >= floor).then_some(scored));
        }
        if best.len() >= wanted * 2 {
            trim(&mut best);
            floor = best[wanted - 1].words.score();
        }
    }
    trim(&mut best);
    best
}
