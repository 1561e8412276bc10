//! How a sentence stands to an earlier one, as far as their words show.

use super::cues::OPPOSITES;
use super::figure::{DAY, Figure};
use super::parts::{Part, Statement};

/// What sets a sentence apart from an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contrast {
    /// The same words and figures, in the same order.
    Repeats,
    /// The same sentence with one other amount or its denial, or one that gives up the earlier choice by name.
    Overturns,
    /// The same sentence with one thing put in another's place, which may be another choice or another subject.
    Varies,
    /// The same pattern for another quarter, tier or product.
    Sibling,
    /// The words settle nothing.
    Other,
}

/// From here on, two sentences follow one pattern.
const ONE_PATTERN: f32 = 0.5;
/// Less will do where one has a word and the other its opposite.
const WITH_OPPOSITES: f32 = 0.4;

/// What one sentence has and another lacks.
struct Own<'a> {
    /// Each stretch of neighbouring words, by its first and last place.
    stretches: Vec<[usize; 2]>,
    amounts: Vec<(usize, &'a Figure)>,
    labels: Vec<(usize, &'a Figure)>,
}

impl<'a> Own<'a> {
    fn of(one: &'a Statement, other: &Statement) -> Self {
        let mut own = Self { stretches: Vec::new(), amounts: Vec::new(), labels: Vec::new() };
        for (place, part) in one.parts.iter().enumerate().filter(|(_, part)| !other.has(part)) {
            match (part, own.stretches.last_mut()) {
                (Part::Figure(figure), _) if figure.is_label => own.labels.push((place, figure)),
                (Part::Figure(figure), _) => own.amounts.push((place, figure)),
                (Part::Word(..), Some([_, last])) if *last + 1 == place => *last = place,
                (Part::Word(..), _) => own.stretches.push([place; 2]),
            }
        }
        own
    }

    /// Whether it opens with words of its own, and so may have another subject.
    fn leads(&self) -> bool {
        self.stretches.first().is_some_and(|[first, _]| *first <= 1)
    }
}

fn rivals(ours: &[(usize, &Figure)], theirs: &[(usize, &Figure)]) -> usize {
    ours.iter().filter(|(_, our)| theirs.iter().any(|(_, their)| our.unit == their.unit)).count()
}

impl Statement {
    /// How it stands to `earlier`.
    pub fn contrast(&self, earlier: &Self) -> Contrast {
        let (ours, theirs) = (Own::of(self, earlier), Own::of(earlier, self));
        let shared = self.parts.iter().filter(|part| earlier.has(part)).count();
        let likeness = 2.0 * shared as f32 / (self.parts.len() + earlier.parts.len()).max(1) as f32;
        let (amounts, labels) = (rivals(&ours.amounts, &theirs.amounts), rivals(&ours.labels, &theirs.labels));
        let same_words = ours.stretches.is_empty() && theirs.stretches.is_empty() && !self.terms().is_empty();
        let denies = self.is_denial() != earlier.is_denial();
        let names_another = labels > 0 && (amounts > 0 || ours.labels.iter().any(|(place, _)| *place <= 1));
        let other_subject = ours.leads() && theirs.leads() && amounts > 0 && !self.signals_change();
        if self.gives_up(earlier) && theirs.stretches.is_empty() && !names_another {
            Contrast::Overturns
        } else if likeness >= WITH_OPPOSITES && !names_another && self.opposes(earlier) {
            Contrast::Varies
        } else if !same_words && (likeness < ONE_PATTERN || !self.shares_a_subject(earlier)) {
            Contrast::Other
        } else if names_another || other_subject {
            Contrast::Sibling
        } else if same_words && labels == 0 {
            // An amount that opens a sentence may be its subject: "500ml bottles", "Orders over $50" less so.
            let is_value = amounts == 1 && ours.amounts.len() == 1 && ours.amounts[0].0 > 0;
            // One may well be closed on two days.
            let is_value = is_value && ours.amounts[0].1.unit != DAY;
            match (ours.amounts.is_empty() && theirs.amounts.is_empty(), denies) {
                (true, true) if ours.labels.is_empty() && theirs.labels.is_empty() => Contrast::Overturns,
                (true, false) if self.keeps_order_of(earlier) => Contrast::Repeats,
                (false, false) if is_value => Contrast::Overturns,
                _ => Contrast::Varies,
            }
        } else if amounts > 0 || denies || ours.stretches.len().max(theirs.stretches.len()) <= 1 {
            Contrast::Varies
        } else {
            Contrast::Other
        }
    }

    /// Whether both give an amount of one kind, and these differ.
    pub fn disputes_amount(&self, other: &Self) -> bool {
        rivals(&Own::of(self, other).amounts, &Own::of(other, self).amounts) > 0
    }

    /// Whether it sets aside by name something that `earlier` chose.
    pub fn gives_up(&self, earlier: &Self) -> bool {
        let chosen = || earlier.parts.iter().enumerate().filter(|(place, _)| !earlier.given_up.contains(place));
        self.given_up.iter().any(|&place| chosen().any(|(_, part)| is_same(part, &self.parts[place])))
    }

    fn opposes(&self, other: &Self) -> bool {
        let says = |one: &Self, other: &Self, stem: &str| one.words_beyond(other).any(|word| word.starts_with(stem));
        let mut both_ways = OPPOSITES.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        both_ways.any(|[ours, theirs]| says(self, other, ours) && says(other, self, theirs))
    }

    /// "Thirty days" alone is no subject in common.
    fn shares_a_subject(&self, other: &Self) -> bool {
        let is_unit = |place: usize| {
            let before = place.checked_sub(1).map(|before| &self.parts[before]);
            before.is_some_and(|part| matches!(part, Part::Figure(figure) if !figure.is_label) && other.has(part))
        };
        let is_shared_word = |part: &Part| matches!(part, Part::Word(..)) && other.has(part);
        self.parts.iter().enumerate().any(|(place, part)| is_shared_word(part) && !is_unit(place))
    }

    fn keeps_order_of(&self, earlier: &Self) -> bool {
        self.parts.len() == earlier.parts.len() && self.parts.iter().zip(&earlier.parts).all(|(a, b)| is_same(a, b))
    }
}

fn is_same(one: &Part, other: &Part) -> bool {
    match (one, other) {
        (Part::Word(_, one), Part::Word(_, other)) => one == other,
        _ => one == other,
    }
}
