//! How the words and figures of a sentence fit those of a decision.

use canon_text::statement::{Figure, Statement};
use canon_text::words::normalise;

use super::amounts::{are_rivals, is_same};
use super::numerals::in_digits;

/// Words before a noun that do not make it another thing.
const NOT_NARROWING: [&str; 12] =
    ["current", "standard", "usual", "regular", "저희", "우리", "현재", "당사", "当社", "弊社", "現在", "現行"];

/// A sentence of the draft.
pub(super) struct Said<'a> {
    pub text: &'a str,
    pub statement: Statement,
    blank: Statement,
}

/// How many of the things that tell one decision from another a sentence has, and how many there are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    pub figures: [usize; 2],
    pub words: [usize; 2],
}

impl<'a> Said<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, statement: Statement::of(&in_digits(text)), blank: Statement::of("") }
    }

    /// The share of the decision's terms that it has.
    pub fn covers(&self, decided: &Statement) -> f32 {
        decided.terms().share_in(self.statement.terms())
    }

    /// The share of its own terms that the decision has.
    pub fn dwells_on(&self, decided: &Statement) -> f32 {
        self.statement.terms().share_in(decided.terms())
    }

    pub fn has(&self, figure: &Figure) -> bool {
        self.statement.figures().any(|own| is_same(own, figure))
    }

    /// Of what `one` has and `others` lack.
    pub fn marks(&self, one: &Statement, others: &[&Statement]) -> Marks {
        let is_own = |figure: &&Figure| !others.iter().flat_map(|other| other.figures()).any(|it| is_same(it, figure));
        let figures: Vec<&Figure> = one.figures().filter(is_own).collect();
        let is_own = |word: &&str| others.iter().all(|other| one.words_beyond(other).any(|it| it == *word));
        let words: Vec<&str> = one.words_beyond(&self.blank).filter(is_own).collect();
        let lacking = one.words_beyond(&self.statement).filter(|word| words.contains(word)).count();
        Marks {
            figures: [figures.iter().filter(|figure| self.has(figure)).count(), figures.len()],
            words: [words.len().saturating_sub(lacking), words.len()],
        }
    }

    /// The decision's figures in whose place it has another.
    pub fn disputed<'d>(&self, decided: &'d Statement) -> impl Iterator<Item = &'d Figure> {
        let is_new = |own: &&Figure| !decided.figures().any(|figure| is_same(own, figure));
        let is_disputed =
            move |it: &&Figure| !self.has(it) && self.statement.figures().filter(is_new).any(|own| are_rivals(own, it));
        decided.figures().filter(is_disputed)
    }

    /// Whether it is about another quarter or tier, or a narrower thing: "the late fee" is not "the fee".
    pub fn names_a_sibling(&self, decided: &Statement) -> bool {
        let (text, Some(subject)) = (normalise(self.text), decided.words_beyond(&self.blank).next()) else {
            return false;
        };
        let narrows = |word: &str| {
            let is_joined =
                word.strip_suffix(subject).is_some_and(|rest| !rest.is_ascii() && !NOT_NARROWING.contains(&rest));
            is_joined || !NOT_NARROWING.contains(&word) && text.contains(&format!("{word} {subject}"))
        };
        self.disputed(decided).any(|figure| figure.is_label)
            || self.statement.words_beyond(decided).take(1).any(narrows)
    }

    /// Whether it follows the pattern of two decisions, with another word in place of one that they share.
    pub fn changes_the_subject(&self, former: &Statement, now: &Statement) -> bool {
        let mut lacking = former.words_beyond(&self.statement);
        let (Some(word), None) = (lacking.next(), lacking.next()) else { return false };
        let is_shared = !former.words_beyond(now).any(|own| own == word);
        let opens = former.words_beyond(&self.blank).take(2).any(|early| early == word);
        let first_own = self.statement.words_beyond(former).next();
        let is_swapped = self.statement.words_beyond(&self.blank).take(2).any(|early| Some(early) == first_own);
        is_shared && opens && is_swapped && self.statement.words_beyond(former).count() == 1
    }
}
