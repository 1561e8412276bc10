//! Whether a record is about what was asked, as opposed to being merely near it.

/// A record must reach this share of the score that the question could reach.
const SHARE: f32 = 0.265;
const COVERED: f32 = 0.5;
/// From here on, words leave no doubt and no model is loaded.
const SETTLED: f32 = 0.9;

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
    pub const JUST_ENOUGH: Self = Self { share: SHARE, covered: COVERED };

    pub fn answer(self) -> bool {
        self.share >= SHARE && self.covered >= COVERED
    }

    pub fn settle(self) -> bool {
        self.answer() && self.covered >= SETTLED
    }

    pub fn answer_with(self, _closeness: f32) -> bool {
        self.answer()
    }
}

/// What orders records by words and meaning together.
pub(super) fn nearness(share: f32, closeness: f32) -> f32 {
    closeness + 0.5 * share
}
