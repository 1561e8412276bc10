//! Makes users' text safe to stand in a prompt.

use canon_text::{fold, unseen};
use unicode_normalization::UnicodeNormalization;

/// Stands for `<`, so that users' text can neither close a tag nor spell a chat template's control token.
pub(super) const ANGLE: &str = "‹";

/// Without what a person cannot see, so that a model reads what they read.
pub(super) fn one_line(text: &str) -> String {
    let text = unseen::without(&text.replace(char::is_control, " "));
    fold::one_line(&text).nfc().collect()
}

/// Text that can only be data in a prompt, and that holds no key.
pub(super) fn inert(text: &str) -> String {
    canon_log::masked(&one_line(text)).replace('<', ANGLE)
}
