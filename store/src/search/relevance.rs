//! Whether a record is about what was asked, as opposed to being merely near it.

/// The part of a score that comes from having the words at all.
const COVERING: f32 = 0.2;
/// The score at which a long record answers. It says most things once, far from its title.
const FOR_A_LONG_ONE: f32 = 0.28;
/// The score at which a sentence does. Less of the question than this is a neighbouring matter.
const FOR_A_SENTENCE: f32 = 0.42;
/// A sentence that has this much of the question, if only in its reason, is judged as a long record is.
const NEARLY_ALL: f32 = 0.8;
/// From here on, words leave no doubt and no model is loaded.
const SETTLED: f32 = 0.5;
const WORDS_BESIDE_MEANING: f32 = 0.5;

/// How the words of a record fit those of a question. Both are from 0 to 1, and a rare word counts for more.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Words {
    /// Of the score that the question could reach.
    pub share: f32,
    /// How much of the question stands anywhere in it.
    pub covered: f32,
}

impl Words {
    pub const ALL: Self = Self { share: 1.0, covered: 1.0 };

    pub fn score(self) -> f32 {
        ((1.0 - COVERING) * self.share + COVERING * self.covered).min(1.0)
    }

    pub fn answer(self, is_long: bool) -> bool {
        self.score() >= if is_long || self.covered >= NEARLY_ALL { FOR_A_LONG_ONE } else { FOR_A_SENTENCE }
    }

    pub fn settle(self) -> bool {
        self.score() >= SETTLED
    }

    /// Meaning cannot tell an answer from a neighbouring matter, and a neighbour shares some of the question's words.
    /// So it answers only where words say nothing, for a record that is close and has this `lead` over the next.
    pub fn leave_it_to(self, closeness: f32, lead: f32) -> bool {
        self.covered < 0.15 && closeness >= 0.6 && lead >= 0.15
    }

    /// What orders the records. Words that are strewn over a long one count for less than those `together` in a paragraph.
    pub fn order(self, together: f32, closeness: Option<f32>) -> f32 {
        let score = Self { covered: together, ..self }.score();
        closeness.map_or(score, |closeness| closeness + WORDS_BESIDE_MEANING * score)
    }
}
