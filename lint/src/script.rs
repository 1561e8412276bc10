//! Writing systems, which decide where a word ends.

pub(crate) fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣')
}

pub(crate) fn is_kanji(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{2ffff}' | '々' | 'ヶ')
}

pub(crate) fn is_katakana(c: char) -> bool {
    matches!(c, 'ァ'..='ヴ' | 'ー' | 'ｦ'..='ﾟ')
}

pub(crate) fn is_japanese(c: char) -> bool {
    is_kanji(c) || is_katakana(c) || matches!(c, 'ぁ'..='ゖ')
}

/// A letter or digit of a script that puts a space or a mark around every word.
pub(crate) fn is_alphabet(c: char) -> bool {
    c.is_ascii_alphanumeric() || (matches!(c, '\u{c0}'..='\u{58f}' | '\u{1e00}'..='\u{1fff}') && c.is_alphanumeric())
}

/// The longest start of `text` whose characters all pass.
pub(crate) fn leading(text: &str, passes: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(passes).len()]
}

/// Each longest stretch of characters that pass, with its offset.
pub(crate) fn runs(text: &str, passes: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = (usize, &str)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(passes)?;
        let run = leading(&text[start..], passes);
        from = start + run.len();
        Some((start, run))
    })
}

/// At most the last `count` characters, so that looking back costs the same on a line of any length.
pub(crate) fn tail(text: &str, count: usize) -> &str {
    &text[text.char_indices().rev().take(count).last().map_or(text.len(), |(at, _)| at)..]
}

/// At most the first `count` characters.
pub(crate) fn head(text: &str, count: usize) -> &str {
    &text[..text.char_indices().nth(count).map_or(text.len(), |(at, _)| at)]
}

/// Whether a list of words, set apart by spaces, has this one.
pub(crate) fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|each| each.eq_ignore_ascii_case(word))
}

/// The words with one space between them, for a message.
pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
