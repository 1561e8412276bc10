//! The records nearest to a sentence, by its words and, where there is a model, by its meaning.
//!
//! Invariant: this only orders what a person is shown.

use canon_text::meaning::Vector;
use canon_text::words::Cutter;
use foldhash::HashMap;
use rayon::prelude::*;

use super::vectors::Vectors;
use crate::model::{Id, Kind, Result, Status, Text, key};
use crate::replay::{Canon, NodeIx};

/// A word that more records have than this leads only to the latest of them, so that the work stays linear.
const MOST_FOR_A_WORD: usize = 200;
/// How much shared words count beside meaning.
const WORDS_BESIDE_MEANING: f32 = 0.35;

/// What a record or a proposal is compared by.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Subject {
    pub id: Id,
    pub topic: String,
    /// The title, and what an imported record decided if its title does not say.
    pub sentence: String,
    pub why: String,
}

impl Subject {
    pub(crate) fn new(id: &Id, text: &Text) -> Self {
        let outcome = text.get(key::OUTCOME).map(|outcome| format!(": {outcome}")).unwrap_or_default();
        let why = text.get(key::WHY).unwrap_or_default().into();
        Self { id: id.clone(), topic: text.topic.clone(), sentence: text.title.clone() + &outcome, why }
    }
}

impl Canon {
    /// The records for which `wanted` holds, oldest first.
    #[doc(hidden)]
    pub fn subjects(&self, wanted: impl Fn(Kind, Status) -> bool) -> Vec<Subject> {
        let subject = |node: NodeIx| (self.date(node), Subject::new(self.id(node), &self.text(node)));
        let mut dated: Vec<_> = self.nodes(wanted).collect::<Vec<_>>().into_par_iter().map(subject).collect();
        // Ids are random, and should not decide what is nearest.
        dated.par_sort_unstable_by(|(a, one), (b, other)| {
            (a, &one.sentence, &one.id).cmp(&(b, &other.sentence, &other.id))
        });
        dated.into_iter().map(|(_, subject)| subject).collect()
    }
}

/// How near one of the known subjects is.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Near {
    /// Its place among the known ones.
    pub place: usize,
    /// The likeness of their terms, from 0 to 1, where a rare term counts for more.
    pub words: f32,
    /// The closeness of the two sentences.
    pub sentence: Option<f32>,
    /// The closeness to its sentence, topic and reason together.
    pub whole: Option<f32>,
}

impl Near {
    pub fn score(&self) -> f32 {
        self.whole.map_or(self.words, |whole| whole + WORDS_BESIDE_MEANING * self.words)
    }
}

/// The records that a question is compared with by meaning.
pub(crate) fn has_meaning(kind: Kind, status: Status) -> bool {
    matches!(kind, Kind::Decision | Kind::Task) && !matches!(status, Status::Altered | Status::Redacted)
}

/// The vectors of a subject: its sentence alone, and with its topic and its reason.
pub(crate) struct Meaning {
    pub sentence: Vector,
    pub whole: Vector,
}

pub(crate) fn meanings(vectors: &Vectors, subjects: &[Subject]) -> Result<Vec<Meaning>> {
    let topics: Vec<String> = subjects.iter().map(|subject| subject.topic.replace('-', " ")).collect();
    let texts: Vec<&str> =
        subjects.iter().zip(&topics).flat_map(|(it, topic)| [&*it.sentence, topic, &it.why]).collect();
    let meaning = |(texts, made): (&[&str], &[Vector])| {
        let parts = [1.0, 0.6, 0.4].into_iter().zip(made).zip(texts).filter(|(_, text)| !text.is_empty());
        Meaning { sentence: made[0].clone(), whole: Vector::blend(parts.map(|(part, _)| part)) }
    };
    Ok(texts.par_chunks(3).zip(vectors.kept(&texts)?.par_chunks(3)).map(meaning).collect())
}

/// For each of the `asked` sentences, the `most` nearest that `admits` lets through, nearest first.
///
/// `meant` holds the vectors of the known subjects, and of the asked sentences.
pub(crate) fn nearest(
    known: &[Subject],
    asked: &[&str],
    meant: Option<(&[Meaning], &[Vector])>,
    most: usize,
    admits: impl Fn(usize, usize) -> bool + Sync,
) -> Vec<Vec<Near>> {
    let words = SharedWords::new(known, asked);
    let near_to = |(number, terms): (usize, &Vec<u32>)| {
        let likeness = words.likeness(terms);
        let near = |place: usize| Near {
            place,
            words: likeness.get(&place).copied().unwrap_or(0.0),
            sentence: meant.map(|(known, asked)| known[place].sentence.closeness(&asked[number])),
            whole: meant.map(|(known, asked)| known[place].whole.closeness(&asked[number])),
        };
        let places: Vec<usize> =
            if meant.is_some() { (0..known.len()).collect() } else { likeness.keys().copied().collect() };
        let mut all: Vec<Near> = places.into_iter().filter(|&place| admits(number, place)).map(near).collect();
        let order = |a: &Near, b: &Near| b.score().total_cmp(&a.score()).then(b.place.cmp(&a.place));
        if all.len() > most {
            all.select_nth_unstable_by(most, order);
        }
        all.truncate(most);
        all.sort_by(order);
        all.shrink_to_fit();
        all
    };
    words.asked.par_iter().enumerate().map(near_to).collect()
}

/// Which known subjects have each term of the asked sentences. No other term can bring two together.
struct SharedWords {
    asked: Vec<Vec<u32>>,
    holders: Vec<Vec<u32>>,
    /// How many terms each known subject has.
    sizes: Vec<usize>,
}

impl SharedWords {
    fn new(known: &[Subject], asked: &[&str]) -> Self {
        let (mut cutter, mut numbers) = (Cutter::default(), HashMap::<Box<str>, u32>::default());
        let number_terms = |text: &&str| {
            let mut terms = Vec::new();
            cutter.each_term(text, |term| {
                let next = numbers.len() as u32;
                terms.push(*numbers.entry(term.into()).or_insert(next));
            });
            terms.sort_unstable();
            terms.dedup();
            terms
        };
        let asked: Vec<Vec<u32>> = asked.iter().map(number_terms).collect();
        let (mut holders, mut sizes) = (vec![Vec::new(); numbers.len()], vec![0; known.len()]);
        for ((subject, place), size) in known.iter().zip(0..).zip(&mut sizes) {
            let mut note = |term: &str| {
                let holders = numbers.get(term).map(|&number| &mut holders[number as usize]);
                holders.into_iter().filter(|holders| holders.last() != Some(&place)).for_each(|it| it.push(place));
            };
            cutter.each_term(&subject.topic, &mut note);
            cutter.each_term(&subject.sentence, |term| {
                *size += 1;
                note(term);
            });
        }
        Self { asked, holders, sizes }
    }

    fn likeness(&self, terms: &[u32]) -> HashMap<usize, f32> {
        let (mut shared, all) = (HashMap::<usize, f32>::default(), self.sizes.len() as f32);
        for holders in terms.iter().map(|&term| &self.holders[term as usize]) {
            let rarity = (1.0 + all / holders.len() as f32).ln() / (1.0 + all).ln();
            holders
                .iter()
                .rev()
                .take(MOST_FOR_A_WORD)
                .for_each(|&place| *shared.entry(place as usize).or_default() += rarity);
        }
        shared
            .iter_mut()
            .for_each(|(&place, sum)| *sum = (2.0 * *sum / (terms.len() + self.sizes[place]) as f32).min(1.0));
        shared
    }
}
