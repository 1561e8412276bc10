//! Counts around a clause that say nothing of its subject: where it stands, who speaks, what recurs.

use std::collections::HashMap;

use super::clause::Clause;

/// How many clauses on each side are its neighbours, and how many its passage.
pub(super) const NEAR: usize = 4;
pub(super) const WIDE: usize = 15;

/// A conversation's clauses, with what is counted once for all of them.
pub(super) struct Talk<'a> {
    pub clauses: &'a [Clause<'a>],
    words_by: HashMap<Option<&'a str>, usize>,
    words: usize,
    most_words: usize,
    /// For each clause, whether its speaker is the one who talks most.
    by_chair: Vec<bool>,
    /// The clauses in which each stem is said, in order.
    said_in: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Talk<'a> {
    pub fn new(clauses: &'a [Clause<'a>]) -> Self {
        let (mut words_by, mut said_in) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (at, clause) in clauses.iter().enumerate() {
            *words_by.entry(clause.speaker()).or_default() += clause.words.len();
            for subject in &clause.subjects {
                said_in.entry(subject.as_str()).or_default().push(at);
            }
        }
        let (words, most_words) = (words_by.values().sum(), words_by.values().copied().max().unwrap_or_default());
        let by_chair = clauses.iter().map(|clause| words_by.get(&clause.speaker()) == Some(&most_words)).collect();
        Self { clauses, words_by, words, most_words, by_chair, said_in }
    }

    /// The clauses from `start` up to `end`, as far as there are any.
    pub fn between(&self, start: usize, end: usize) -> &'a [Clause<'a>] {
        self.clauses.get(start..end.min(self.clauses.len())).unwrap_or_default()
    }

    /// Each count, with the steps at which it is cut into features. A step that is repeated weighs more.
    pub fn measures(&self, at: usize, clause: &Clause) -> [(usize, &'static [usize]); 27] {
        let (before, after) = (self.between(at.saturating_sub(NEAR), at), self.between(at + 1, at + 1 + NEAR));
        let replies = || after.iter().filter(|other| other.speaker() != clause.speaker());
        let spoken = self.words_by.get(&clause.speaker()).copied().unwrap_or_default();
        let places: Vec<_> = clause.subjects.iter().filter_map(|stem| self.said_in.get(stem.as_str())).collect();
        let stems = |test: &dyn Fn(&[usize]) -> bool| places.iter().filter(|said| test(said)).count();
        let in_passage =
            |said: &[usize]| said.partition_point(|&i| i <= at + WIDE) - said.partition_point(|&i| i + WIDE < at);
        let start = at.saturating_sub(WIDE);
        let passage = self.between(start, at + 1 + WIDE);
        [
            (100 * at / self.clauses.len(), &[3, 6, 10, 15, 20, 30, 50, 70, 80, 85, 90, 94, 98]),
            (self.clauses.len() - at, &[10, 20, 40, 70, 120, 200]),
            (clause.words.len(), &[2, 4, 6, 9, 13, 20]),
            (places.len(), &[1, 2, 3, 4, 6]),
            (100 * spoken / self.words, &[15, 22, 30, 40]),
            (usize::from(spoken == self.most_words), &[1]),
            (usize::from(self.clauses.first().is_some_and(|first| first.speaker() == clause.speaker())), &[1]),
            (usize::from(clause.asks), &[1]),
            (before.iter().filter(|other| other.speaker() == clause.speaker()).count(), &[1, 2, 3, 4]),
            (replies().count(), &[1, 2, 3, 4]),
            (replies().filter(|reply| reply.assents).count(), &[1, 2, 3]),
            (stems(&|said| said.len() >= 4), &[1, 2, 3, 4]),
            (stems(&|said| said.len() >= 10), &[1, 2, 3]),
            (stems(&|said| said.len() == 1), &[1, 2, 3]),
            (stems(&|said| said.len() > 1 && said.first() == Some(&at)), &[1, 2, 3]),
            (stems(&|said| said.len() > 1 && said.last() == Some(&at)), &[1, 2, 3]),
            (stems(&|said| said.first().is_some_and(|first| first + 50 < at)), &[1, 2, 3]),
            (stems(&|said| in_passage(said) > 1), &[1, 2, 3]),
            (before.iter().chain(after).map(|other| other.subjects.len()).sum(), &[3, 6, 10, 15, 22]),
            (usize::from(clause.names_another), &[1, 1, 1, 1]),
            (before.iter().rev().take(2).filter(|other| other.names_another).count(), &[1, 1]),
            (before.iter().chain(after).filter(|other| other.names_another).count(), &[1, 2, 3]),
            (passage.iter().filter(|other| other.speaker() == clause.speaker()).count(), &[6, 10, 15, 20, 25, 29]),
            (self.by_chair.iter().skip(start).take(passage.len()).filter(|is| **is).count(), &[3, 6, 10, 15, 20, 25]),
            (passage.iter().map(|other| other.words.len()).sum(), &[120, 160, 200, 250, 300]),
            (self.between(at + 1, at + 1 + 2 * NEAR).iter().filter(|other| other.assents).count(), &[1, 2, 3, 4, 5]),
            (before.iter().filter(|other| other.asks).count(), &[1, 2]),
        ]
    }
}
