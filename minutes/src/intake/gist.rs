//! A sentence reduced to what it is about, for telling a repeat from a change.

use std::collections::BTreeSet;

use canon_text::fold::fold;
use canon_text::likeness::Terms;
use canon_text::script::{is_hangul, is_hiragana, is_japanese_or_mark};

use crate::model::prose::Words;

const EMPTY: Words = Words(
    "a|an|the|of|to|for|in|on|at|by|with|from|and|or|as|is|are|was|were|be|been|it|its|this|that|we|our|i|you|they|will|ll|\
     would|should|shall|must|can|do|does|has|have|ve|s|t|re|so|ok|okay|yes|yeah|now|still|again|stay|stays|remain|remains|keep|\
     continue|agreed|decided|decision|confirmed|before|use|using|go|going|let|not|no|never|don|doesn|won|longer|\
     계속|그대|기존|유지|결정|하기|한다|합니|했다|했습|하는|것으|걸로|앞으|引|続|今後|決定|決|通|従来",
);
const NEGATIONS: Words =
    Words("not|no|never|don't|doesn't|won't|stop|drop|without|안|않|못|없|중단|ない|ません|せず|中止|廃止");

pub(super) struct Gist {
    words: Terms,
    negated: bool,
}

impl Gist {
    pub fn of(text: &str) -> Self {
        let text = fold(text);
        let mut words = BTreeSet::new();
        let bare = text.replace(',', "").replace(" -", " −");
        let class = |c: char| match c {
            // A sign can be the whole difference: C++ and C#, > and <, $ and €.
            '+' | '#' | '<' | '>' | '=' | '%' | '$' | '€' | '£' | '¥' | '₩' | '≤' | '≥' | '−' => 5,
            _ if !c.is_alphanumeric() || is_hiragana(c) => 0,
            _ if c.is_numeric() => 1,
            _ if is_hangul(c) => 2,
            _ if is_japanese_or_mark(c) => 3,
            _ => 4,
        };
        let letters: Vec<char> = bare.chars().collect();
        for run in letters.chunk_by(|a, b| class(*a) == class(*b)) {
            let word = String::from_iter(run);
            match class(run[0]) {
                0 => {}
                // The start of a word outlasts its particle or its ending.
                2 => _ = words.insert(run.iter().take(2).collect()),
                3 if run.len() > 1 => words.extend(run.windows(2).map(String::from_iter)),
                4 if !EMPTY.has(&word) => _ = words.insert(stem(&word).chars().take(6).collect()),
                4 => {}
                _ => _ = words.insert(word),
            }
        }
        words.retain(|word| word.is_ascii() || !EMPTY.has(word));
        let spaced = format!(" {text} ");
        let denies = |word: &str| {
            if word.is_ascii() || word == "안" { spaced.contains(&format!(" {word} ")) } else { text.contains(word) }
        };
        Self { words: words.into_iter().collect(), negated: NEGATIONS.iter().any(denies) }
    }

    pub fn shared(&self, other: &Self) -> usize {
        self.words.shared(&other.words)
    }

    /// One word in common is no likeness.
    pub fn likeness(&self, other: &Self) -> f32 {
        if self.shared(other) > 1 || self.words == other.words { self.words.likeness(&other.words) } else { 0.0 }
    }

    /// The share of its words that `other` has.
    pub fn share_in(&self, other: &Self) -> f32 {
        self.words.share_in(&other.words)
    }

    /// Whether it says nothing that `other` does not. One new word may be the whole change, so none is allowed.
    pub fn repeats(&self, other: &Self) -> bool {
        self.negated == other.negated
            && self.words.is_subset(&other.words)
            && other.share_in(self) >= 0.75
            && !self.contradicts(other)
    }

    pub fn contradicts(&self, other: &Self) -> bool {
        let numbers = |gist: &Self| {
            gist.words.iter().filter(|word| word.starts_with(char::is_numeric)).cloned().collect::<Vec<_>>()
        };
        let (ours, theirs) = (numbers(self), numbers(other));
        self.negated != other.negated || (!ours.is_empty() && !theirs.is_empty() && ours != theirs)
    }

    /// Whether each has a word, other than a number, that the other lacks: "for free users" and "for paid users".
    pub fn diverges(&self, other: &Self) -> bool {
        let has_own = |one: &Self, another: &Self| {
            one.words.difference(&another.words).any(|word| word.starts_with(char::is_alphabetic))
        };
        has_own(self, other) && has_own(other, self)
    }

    pub fn is_negated(&self) -> bool {
        self.negated
    }
}

fn stem(word: &str) -> &str {
    let bare = ["ing", "ed", "es", "s", "e"].iter().find_map(|ending| word.strip_suffix(ending));
    bare.filter(|bare| bare.len() >= 3).unwrap_or(word)
}
