//! Makes users' text safe to stand in a prompt.

use unicode_normalization::UnicodeNormalization;

/// Stands for `<`, so that users' text can neither close a tag nor spell a chat template's control token.
pub(super) const ANGLE: &str = "‹";

pub(super) fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Text that can only be data in a prompt.
pub(super) fn inert(text: &str) -> String {
    one_line(text).replace('<', ANGLE)
}
