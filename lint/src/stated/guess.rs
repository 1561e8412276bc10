//! Guesses whether a sentence states something that does not hold.

use canon_text::statement::Statement;

use super::fit::{Marks, Said};
use super::known::{Candidate, Known};
use super::numerals::in_digits;
use super::stance;

/// With less of a decision's terms than this, words alone show nothing.
const WORTH_READING: f32 = 0.25;
/// The share of a former decision's terms that states it, beside its own figure or its own words.
const COVER_WITH_FIGURE: f32 = 0.6;
const COVER_WITH_WORDS: f32 = 0.7;
/// The closeness in meaning that does so.
const CLOSE_WITH_FIGURE: f32 = 0.55;
const CLOSE_WITH_WORDS: f32 = 0.65;
/// How much closer it must be to the former wording than to any valid one, if no figure tells them apart.
const MARGIN: f32 = 0.08;
/// A sentence speaks of a decision from this closeness on, or with this share of its terms.
const CLOSE_TO_TOUCH: f32 = 0.55;
const COVER_TO_TOUCH: f32 = 0.5;

/// What is wrong with a sentence, by the place of a decision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    States(usize),
    /// With the place of the alternative among the rejected ones.
    Rejected(usize, usize),
    OtherFigure(usize),
    Contradicts(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Close {
    pub place: usize,
    pub sentence: f32,
    pub whole: f32,
}

/// The decisions that a sentence is near to, each list best first.
#[derive(Default)]
pub(super) struct Neighbours {
    pub by_words: Vec<Candidate>,
    pub by_meaning: Vec<Close>,
}

pub(super) struct Guess<'a> {
    known: &'a Known,
    said: Said<'a>,
    near: &'a Neighbours,
    places: Vec<usize>,
}

impl<'a> Guess<'a> {
    /// `None` if the sentence is near to nothing.
    pub fn new(known: &'a Known, sentence: &'a str, near: &'a Neighbours) -> Option<Self> {
        let by_words = near.by_words.iter().filter(|it| it.share >= WORTH_READING).map(|it| it.place);
        let mut places: Vec<usize> = by_words.chain(near.by_meaning.iter().map(|it| it.place)).collect();
        places.sort_unstable();
        places.dedup();
        (!places.is_empty()).then(|| Self { known, said: Said::new(sentence), near, places })
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let asserted = |&(Verdict::States(place)
                        | Verdict::Rejected(place, _)
                        | Verdict::OtherFigure(place)
                        | Verdict::Contradicts(place)): &Verdict| {
            stance::asserts(self.said.text, self.known.entries[place].wording())
        };
        let stated = self.among(false).filter_map(|place| Some((self.states(place)?, place)));
        let stated = stated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| Verdict::States(place));
        stated
            .or_else(|| self.among(true).find_map(|place| Some(Verdict::Rejected(place, self.rejected(place)?))))
            .or_else(|| self.among(true).find(|&place| self.alters_a_figure(place)).map(Verdict::OtherFigure))
            .filter(asserted)
    }

    /// The valid decisions that it speaks of.
    pub fn touched(&self) -> Vec<usize> {
        let shares_words = |&place: &usize| {
            let decided = self.statement(place);
            self.said.covers(decided) >= COVER_TO_TOUCH
                && decided.terms().shared(self.said.statement.terms()) >= decided.terms().len().min(2)
        };
        let closest = self.near.by_meaning.first().filter(|it| it.whole >= CLOSE_TO_TOUCH).map(|it| it.place);
        let in_force = |place: usize| {
            if self.known.entries[place].holds() { vec![place] } else { self.known.successors(place).into() }
        };
        self.places.iter().copied().filter(shares_words).chain(closest).flat_map(in_force).collect()
    }

    fn among(&self, holds: bool) -> impl Iterator<Item = usize> {
        self.places.iter().copied().filter(move |&place| self.known.entries[place].holds() == holds)
    }

    fn statement(&self, place: usize) -> &'a Statement {
        self.known.entries[place].statement()
    }

    fn closeness(&self, place: usize) -> f32 {
        self.near.by_meaning.iter().find(|it| it.place == place).map_or(0.0, |it| it.sentence.midpoint(it.whole))
    }

    /// Whether a valid decision says what the sentence does, at least as fully as the one at `place`.
    fn agrees_with_another(&self, place: usize) -> bool {
        let (said, rival) = (&self.said, self.statement(place));
        let shared = |decided: &Statement| decided.terms().shared(said.statement.terms());
        self.among(true).filter(|&valid| valid != place).map(|valid| self.statement(valid)).any(|valid| {
            said.covers(valid) >= said.covers(rival).max(COVER_WITH_FIGURE)
                && shared(valid) >= shared(rival)
                && valid.figures().all(|figure| said.has(figure))
                && valid.is_denial() == said.statement.is_denial()
                && !valid.gives_up(&said.statement)
        })
    }

    /// How well it states this former decision, if it does.
    fn states(&self, place: usize) -> Option<f32> {
        let (said, former, successors) = (&self.said, self.statement(place), self.known.successors(place));
        let now: Vec<&Statement> = successors.iter().map(|&place| self.statement(place)).collect();
        // "Postgres instead of MySQL" names what it gives up, which is still the former decision's own word.
        let old = said.marks(former, &now.iter().copied().filter(|now| !now.gives_up(former)).collect::<Vec<_>>());
        let new = now.iter().map(|now| said.marks(now, &[former])).max_by_key(|it| (it.figures[0], it.words[0]));
        let (Marks { figures: [figures, all_figures], words: [words, all_words] }, new) =
            (old, new.unwrap_or_default());
        let (cover, close) = (said.covers(former), self.closeness(place));
        let lead = close - self.among(true).map(|valid| self.closeness(valid)).fold(0.0, f32::max);
        let denies = said.statement.is_denial() != former.is_denial();
        let is_another = said.disputed(former).next().is_some() && figures < all_figures
            || said.statement.gives_up(former)
            || said.names_a_sibling(former)
            || now.iter().any(|now| said.changes_the_subject(former, now))
            || self.agrees_with_another(place);
        if is_another || new.figures[0] > figures || former.terms().is_empty() {
            return None;
        }
        let has_figure = figures > new.figures[0] && !now.is_empty();
        let has_words = all_figures == figures && 2 * words >= all_words.max(1) && words > new.words[0];
        let only_denial_differs =
            all_figures + all_words == 0 && now.iter().any(|now| now.is_denial() != former.is_denial());
        let by_words = !denies
            && (has_figure && cover >= COVER_WITH_FIGURE
                || (has_words || only_denial_differs) && cover >= COVER_WITH_WORDS && former.terms().len() > 1);
        let by_meaning = !now.is_empty()
            && (has_figure && close >= CLOSE_WITH_FIGURE && lead > -MARGIN
                || words >= new.words[0] && close >= CLOSE_WITH_WORDS && lead >= MARGIN);
        (by_words || by_meaning).then_some(cover + close + figures as f32)
    }

    /// Which of a valid decision's rejected alternatives it puts in the choice's place.
    fn rejected(&self, place: usize) -> Option<usize> {
        let (said, decided, content) = (&self.said, self.statement(place), &self.known.entries[place].record.content);
        content.rejected.iter().position(|text| {
            let other = Statement::of(&in_digits(without_reason(text)));
            let Marks { figures, words } = said.marks(&other, &[decided]);
            let chosen = said.marks(decided, &[&other]);
            let is_named = figures[0] == figures[1] && words[0] == words[1] && figures[0] + words[0] > 0;
            let lacks_the_choice = chosen.words[0] < chosen.words[1] || chosen.figures[0] < chosen.figures[1];
            let topic = Statement::of(content.topic.as_deref().unwrap_or_default());
            let is_on_the_subject = said.covers(decided) >= COVER_TO_TOUCH || said.covers(&topic) >= 1.0;
            let is_the_point = said.dwells_on(decided) + said.dwells_on(&other) + said.dwells_on(&topic) >= 0.5;
            is_named
                && lacks_the_choice
                && is_on_the_subject
                && is_the_point
                && said.statement.is_denial() == other.is_denial()
                && (!stance::compares(said.text) || stance::compares(text))
                && !said.names_a_sibling(decided)
                && !self.agrees_with_another(place)
        })
    }

    /// Whether it repeats a valid decision with one other amount. With two, it is another tier.
    fn alters_a_figure(&self, place: usize) -> bool {
        let (said, decided) = (&self.said, self.statement(place));
        let lacking = decided.words_beyond(&said.statement).count();
        let is_same_sentence = lacking == 0 && said.dwells_on(decided) >= 0.5
            || said.covers(decided) >= COVER_WITH_FIGURE && said.statement.words_beyond(decided).next().is_none();
        is_same_sentence
            && said.disputed(decided).count() == 1
            && said.statement.figures().filter(|it| it.is_label).all(|label| decided.figures().any(|it| it == label))
            && said.statement.is_denial() == decided.is_denial()
            && !said.names_a_sibling(decided)
            && !self.agrees_with_another(place)
    }
}

/// "MySQL", of "MySQL: nobody here knows it".
fn without_reason(rejected: &str) -> &str {
    let starts =
        [": ", "：", " (", "（", " — ", " - ", " because ", ", as "].into_iter().filter_map(|mark| rejected.find(mark));
    &rejected[..starts.min().unwrap_or(rejected.len())]
}
