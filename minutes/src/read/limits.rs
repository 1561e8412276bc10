//! What keeps the reading of any file within a gigabyte of memory. A file's size alone does not.

use crate::model::{Error, MAX_LINES, MAX_WORDS};

pub(super) fn check_lines(text: &str) -> Result<(), Error> {
    let breaks = text.bytes().filter(|byte| b"\r\n".contains(byte)).count() - text.matches("\r\n").count();
    if breaks > MAX_LINES { Err(Error::TooManyLines) } else { Ok(()) }
}

/// Each word, and each sign, can become a sentence, a cell or a node of Markdown.
pub(super) fn check_words<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<(), Error> {
    let mut in_word = false;
    let mut pieces = texts.into_iter().flat_map(|text| text.chars().chain([' '])).filter(|c| {
        let was_in_word = std::mem::replace(&mut in_word, c.is_alphanumeric());
        !(c.is_whitespace() || was_in_word && in_word)
    });
    if pieces.nth(MAX_WORDS).is_some() { Err(Error::TooManyWords) } else { Ok(()) }
}

/// The brackets of an export, each of which can become an object, a voice or someone's name.
pub(super) fn check_brackets(text: &str) -> Result<(), Error> {
    let mut brackets = text.bytes().filter(|byte| b"{[<".contains(byte));
    if brackets.nth(MAX_WORDS / 2).is_some() { Err(Error::TooManyWords) } else { Ok(()) }
}
