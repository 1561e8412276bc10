//! Deadlines as they are spoken, with numbers in words and looser grammar.

use super::calendar::{Calendar, Look, Reading};
use super::cursor::{Cursor, Phrases, ends, starts, word_starts};
use super::mention::{self, Day, Mention};
use super::relative::{AFTER_SIGNED_DAY, Relative};
use crate::fold::fold;
use crate::msg;

const ORDINALS: Phrases = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|\
    fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth";
const KOREAN_DIGITS: &str = "일이삼사오육칠팔구";
const KANJI_DIGITS: &str = "一二三四五六七八九";
/// "For Friday" and "金曜の朝" are deadlines in speech, though not in notes.
const LOOSER: [(&str, &str); 5] =
    [(" for ", " by "), ("の午", " 午"), ("の朝", " 朝"), ("の夕", " 夕"), ("のうち", "中")];

impl Calendar {
    /// The date by which a spoken sentence says that something is to be done.
    pub fn spoken_deadline(self, sentence: &str) -> Option<Reading> {
        let text = in_digits(&fold(sentence));
        let day_of_month = mention::all(&text, false).iter().find_map(|found| self.day_of_month(found));
        day_of_month
            .or_else(|| self.deadline(&LOOSER.iter().fold(text, |text, (said, meant)| text.replace(said, meant))))
    }

    /// "On the nineteenth", which in notes may be any event's day.
    fn day_of_month(self, found: &Mention) -> Option<Reading> {
        let Day::Relative(Relative::DayOfMonth { day, .. }) = found.day else { return None };
        let is_due = ends(found.lead, "by|before|on|for|until") || starts(found.next, AFTER_SIGNED_DAY);
        (is_due && !found.is_past()).then(|| match self.resolve(found, Look::Ahead) {
            Reading { date: None, .. } => Reading::refused(msg!("date-unknown-month", day)),
            reading => reading,
        })
    }
}

fn in_digits(text: &str) -> String {
    let (mut respelled, mut from) = (String::new(), 0);
    for at in word_starts(text) {
        let mut rest = Cursor(&text[at..]);
        let starts_korean_word = at == 0 || text[..at].ends_with([' ', '월']);
        let number = (rest.maybe(ordinal).map(|number| format!("{number}th")))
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
