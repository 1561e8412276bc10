//! Numbers in words, as digits: `the twenty-first`, `二十一日`, `이십일일`.

use super::cursor::{Cursor, Phrases, ends, starts, word_starts};
use super::written::month_before;
use crate::script::tail;

const ORDINALS: Phrases = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|\
    fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth";
const KOREAN_DIGITS: &str = "일이삼사오육칠팔구";
const KANJI_DIGITS: &str = "一二三四五六七八九";

/// Korean numerals are also everyday syllables, so in writing, where digits are the custom, they stay.
pub(super) fn in_digits(text: &str, is_speech: bool) -> String {
    let (mut respelled, mut from) = (String::new(), 0);
    for at in word_starts(text) {
        let mut rest = Cursor(&text[at..]);
        let starts_korean_word = is_speech && (at == 0 || text[..at].ends_with([' ', '월']));
        // In writing, "first" alone is seldom a day.
        let may_be_a_day =
            || is_speech || ends(tail(&text[..at], 20).trim_end(), "the") || month_before(&text[..at]).is_some();
        let number = (rest.maybe(|rest| ordinal(rest).filter(|_| may_be_a_day())).map(with_ending))
            .or_else(|| rest.maybe(kanji_number).map(|number| number.to_string()))
            .or_else(|| {
                rest.maybe(|rest| korean_number(rest).filter(|_| starts_korean_word)).map(|number| number.to_string())
            });
        if let Some(number) = number.filter(|_| at >= from) {
            respelled.extend([&text[from..at], &number]);
            from = text.len() - rest.0.len();
        }
    }
    respelled + &text[from..]
}

fn with_ending(number: usize) -> String {
    let ending = match number {
        1 | 21 | 31 => "st",
        2 | 22 => "nd",
        3 | 23 => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

fn ordinal(text: &mut Cursor) -> Option<usize> {
    let tens = text.entry(&[(20, "twenty |twenty-"), (30, "thirty |thirty-")]).unwrap_or(0);
    let mut ordinals = ORDINALS.split('|').zip(1..).chain([("thirtieth", 30)]);
    ordinals.find_map(|(word, units)| text.phrase(word).map(|()| tens + units))
}

fn kanji_number(text: &mut Cursor) -> Option<usize> {
    number_before(text, |c| c == '十' || KANJI_DIGITS.contains(c), "月|日|週間")
}

fn korean_number(text: &mut Cursor) -> Option<usize> {
    // 유월 and 시월 drop a consonant. A bare 일 is too common a syllable to be taken for a day's sign.
    number_before(
        text,
        |c| "십유시".contains(c) || KOREAN_DIGITS.contains(c),
        " 월| 일까지| 일에| 일날| 일전| 일안| 일이내| 일;",
    )
}

/// The longest number, of three characters at most, that one of the signs follows.
fn number_before(text: &mut Cursor, is_numeral: impl Fn(char) -> bool, signs: Phrases) -> Option<usize> {
    let numerals = text.0.char_indices().take(3).take_while(|&(_, c)| is_numeral(c));
    let end = numerals.map(|(at, c)| at + c.len_utf8()).filter(|&end| starts(&text.0[end..], signs)).last()?;
    let (word, rest) = text.0.split_at(end);
    text.0 = rest;
    let digit = |c| [KOREAN_DIGITS, KANJI_DIGITS].iter().find_map(|row| row.chars().position(|digit| digit == c));
    Some(word.chars().fold(0, |number, c| match c {
        '십' | '시' | '十' => number.max(1) * 10,
        '유' => 6,
        c => number + digit(c).map_or(0, |at| at + 1),
    }))
}
