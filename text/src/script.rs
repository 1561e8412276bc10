//! Writing systems, which decide where a word ends.

/// The kind of letter that a character is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// Letters and digits of any script that spaces its words.
    Spaced,
    /// Korean syllables.
    Hangul,
    /// Han characters.
    Kanji,
    /// The kana of Japanese grammar.
    Hiragana,
    /// The kana of loanwords.
    Katakana,
}

impl Script {
    /// The script of a character of composed (NFKC) text. Spaces and marks have none.
    #[inline]
    pub fn of(c: char) -> Option<Self> {
        match c {
            _ if c.is_ascii() => c.is_ascii_alphanumeric().then_some(Self::Spaced),
            _ if is_hangul_syllable(c) => Some(Self::Hangul),
            _ if is_hiragana(c) => Some(Self::Hiragana),
            _ if is_katakana(c) => Some(Self::Katakana),
            _ if is_kanji(c) => Some(Self::Kanji),
            _ => (c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c) && c < '\u{fe00}')
                .then_some(Self::Spaced),
        }
    }
}

/// A whole Korean syllable.
#[inline]
pub fn is_hangul_syllable(c: char) -> bool {
    matches!(c, '가'..='힣')
}

/// A Korean syllable, or a piece of one, as macOS writes them.
#[inline]
pub fn is_hangul(c: char) -> bool {
    is_hangul_syllable(c) || matches!(c, '\u{1100}'..='\u{11ff}')
}

/// A Han character, or the mark that repeats one.
#[inline]
pub fn is_kanji(c: char) -> bool {
    matches!(c, '々' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// A hiragana letter.
#[inline]
pub fn is_hiragana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ')
}

/// A katakana letter of either width, or the mark of a long vowel.
#[inline]
pub fn is_katakana(c: char) -> bool {
    matches!(c, 'ァ'..='ヺ' | 'ー' | 'ｦ'..='ﾟ')
}

/// A kanji or a kana.
#[inline]
pub fn is_japanese(c: char) -> bool {
    is_hiragana(c) || is_katakana(c) || is_kanji(c)
}

/// A kanji, a kana, or a mark that Japanese is written with, such as `。` or `「`.
#[inline]
pub fn is_japanese_or_mark(c: char) -> bool {
    matches!(c, '\u{3001}'..='\u{30ff}') || is_japanese(c)
}

/// Any character of Korean or Japanese writing, marks included.
#[inline]
pub fn is_cjk(c: char) -> bool {
    is_hangul(c) || is_japanese_or_mark(c)
}

/// A letter or digit of an alphabet that puts a space or a mark around every word.
#[inline]
pub fn is_alphabet(c: char) -> bool {
    c.is_ascii_alphanumeric() || (matches!(c, '\u{c0}'..='\u{58f}' | '\u{1e00}'..='\u{1fff}') && c.is_alphanumeric())
}

/// The longest start of `text` whose characters all pass.
pub fn leading(text: &str, passes: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(passes).len()]
}

/// Each longest stretch of characters that pass, with its offset.
pub fn runs(text: &str, passes: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = (usize, &str)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(passes)?;
        let run = leading(&text[start..], passes);
        from = start + run.len();
        Some((start, run))
    })
}

/// At most the last `count` characters, so that looking back costs the same on a line of any length.
#[inline]
pub fn tail(text: &str, count: usize) -> &str {
    &text[text.char_indices().rev().take(count).last().map_or(text.len(), |(at, _)| at)..]
}

/// At most the first `count` characters.
#[inline]
pub fn head(text: &str, count: usize) -> &str {
    &text[..text.char_indices().nth(count).map_or(text.len(), |(at, _)| at)]
}
