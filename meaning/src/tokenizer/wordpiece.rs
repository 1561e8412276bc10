//! BERT's way to cut a word: the longest known piece first.

use foldhash::HashMap;
use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;

use super::file::{Cleaning, WordPieceRules};

pub struct WordPiece {
    cleaning: Cleaning,
    pieces: HashMap<Box<str>, u32>,
    rules: WordPieceRules,
    unknown: u32,
}

impl WordPiece {
    pub fn new(cleaning: Cleaning, pieces: HashMap<Box<str>, u32>, rules: Option<WordPieceRules>) -> Option<Self> {
        let rules = rules?;
        Some(Self { unknown: *pieces.get(rules.unk_token.as_str())?, cleaning, pieces, rules })
    }

    pub fn cut(&self, text: &str, most: usize) -> Vec<u32> {
        let text = self.spaced(text);
        let ids = text.split_whitespace().flat_map(|word| self.cut_word(word).unwrap_or_else(|| vec![self.unknown]));
        ids.take(most).collect()
    }

    /// The cleaned text, with spaces around each character that is a word by itself.
    fn spaced(&self, text: &str) -> String {
        let Cleaning { clean_text, handle_chinese_chars, strip_accents, lowercase } = self.cleaning;
        let mut text: String = text.chars().filter(|c| !(clean_text && is_invisible(*c))).collect();
        if strip_accents.unwrap_or(lowercase) {
            text = text.nfd().filter(|c| get_general_category(*c) != GeneralCategory::NonspacingMark).collect();
        }
        if lowercase {
            text = text.chars().flat_map(char::to_lowercase).collect();
        }
        let stands_alone = |c| is_punctuation(c) || handle_chinese_chars && is_ideograph(c);
        text.chars()
            .flat_map(|c| if stands_alone(c) { [Some(' '), Some(c), Some(' ')] } else { [Some(c), None, None] })
            .flatten()
            .collect()
    }

    fn cut_word(&self, word: &str) -> Option<Vec<u32>> {
        if word.chars().count() > self.rules.max_input_chars_per_word {
            return None;
        }
        let (mut ids, mut rest) = (Vec::new(), word);
        while !rest.is_empty() {
            let prefix = if ids.is_empty() { "" } else { &self.rules.continuing_subword_prefix };
            let marked = format!("{prefix}{rest}");
            let known = |length| Some((*self.pieces.get(marked.get(..prefix.len() + length)?)?, length));
            let (id, length) = (1..=rest.len()).rev().find_map(known)?;
            ids.push(id);
            rest = &rest[length..];
        }
        Some(ids)
    }
}

fn is_invisible(c: char) -> bool {
    use GeneralCategory::{Control, Format, PrivateUse};
    let is_other = matches!(get_general_category(c), Control | Format | PrivateUse);
    c == char::REPLACEMENT_CHARACTER || is_other && !matches!(c, '\t' | '\n' | '\r')
}

fn is_punctuation(c: char) -> bool {
    c.is_ascii_punctuation() || get_general_category(c).abbreviation().starts_with('P')
}

fn is_ideograph(c: char) -> bool {
    matches!(
        c as u32,
        0x3400..=0x4DBF | 0x4E00..=0x9FFF | 0xF900..=0xFAFF | 0x20000..=0x2A6DF | 0x2A700..=0x2B81F | 0x2B920..=0x2CEAF | 0x2F800..=0x2FA1F
    )
}
