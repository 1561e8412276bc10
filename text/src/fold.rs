//! The forms in which texts are compared, and shown on one line.

use unicode_normalization::UnicodeNormalization;

/// One spelling of running text: composed, lower case, one width and one apostrophe. White space stays.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkc().flat_map(char::to_lowercase).map(|c| if c == '’' { '\'' } else { c }).collect()
}

/// The form in which two names are compared: one width, one letter case, single spaces.
///
/// Stored topics are made with it, so it must never change.
pub fn fold_name(name: &str) -> String {
    if name.is_ascii() {
        return one_line(name).to_ascii_lowercase();
    }
    one_line(&name.nfkc().collect::<String>()).to_lowercase()
}

/// The folded letters and digits alone.
pub fn squeeze(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The words, with one space between them.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start of a text, on one line.
pub fn cut(text: &str, longest: usize) -> String {
    let mut text = one_line(text);
    if let Some((end, _)) = text.char_indices().nth(longest) {
        text.replace_range(end.., "…");
    }
    text
}
