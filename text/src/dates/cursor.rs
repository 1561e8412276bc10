//! Reads a text from left to right, whatever its letter case and width.

/// Lower-case phrases, set apart by `|`. A space in a Korean or Japanese one may be left out.
pub(super) type Phrases = &'static str;
/// Values, each with its spellings.
pub(super) type Table<T> = &'static [(T, Phrases)];

/// What is left of the text.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    /// Reads on only if all of `read` succeeds.
    pub fn maybe<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Whether `read` would succeed here.
    pub fn sees<T>(mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        read(&mut self).is_some()
    }

    /// Takes one of these characters.
    pub fn mark(&mut self, marks: &[char]) -> Option<char> {
        let mut rest = self.0.chars();
        rest.next().map(narrow).filter(|mark| marks.contains(mark)).inspect(|_| self.0 = rest.as_str())
    }

    /// Takes one space, or the break of a wrapped line.
    pub fn space(&mut self) -> Option<()> {
        [" ", "\u{a0}", "\n", "\r\n"].iter().find_map(|space| self.0.strip_prefix(space)).map(|rest| self.0 = rest)
    }

    /// Takes the longest of the phrases. An English one must end where a word does.
    pub fn phrase(&mut self, phrases: Phrases) -> Option<()> {
        self.0 = self.past(phrases)?;
        Some(())
    }

    /// Takes the longest phrase of a table.
    pub fn entry<T: Copy>(&mut self, table: Table<T>) -> Option<T> {
        let found = table.iter().filter_map(|&(value, phrases)| Some((value, self.past(phrases)?)));
        let (value, rest) = found.min_by_key(|(_, rest)| rest.len())?;
        self.0 = rest;
        Some(value)
    }

    fn past(self, phrases: Phrases) -> Option<&'a str> {
        let past = |phrase: &str| {
            let mut rest = Self(self.0);
            for c in phrase.chars() {
                if rest.mark(&[c]).is_none() && (c != ' ' || phrase.is_ascii()) {
                    return None;
                }
            }
            (!joins(phrase, rest.0)).then_some(rest.0)
        };
        // Every table is tried at every word, so only the phrases with the right first letter are looked at.
        let first = narrow(self.0.chars().next()?);
        let opening = phrases.match_indices(first).filter_map(|(at, _)| {
            let start = at - usize::from(!first.is_ascii() && phrases[..at].ends_with(' '));
            (start == 0 || phrases.as_bytes()[start - 1] == b'|').then(|| phrases[start..].split('|').next())?
        });
        opening.filter_map(past).min_by_key(|rest| rest.len())
    }

    /// Takes the longest stretch of characters that pass.
    pub fn run(&mut self, passes: impl Fn(char) -> bool) -> &'a str {
        let (run, rest) = self.0.split_at(self.0.len() - self.0.trim_start_matches(passes).len());
        self.0 = rest;
        run
    }

    /// Takes a whole number that has an allowed count of digits.
    pub fn number(&mut self, lengths: std::ops::RangeInclusive<usize>) -> Option<u32> {
        self.maybe(|text| {
            let digits = text.run(is_digit);
            let value = || digits.chars().filter_map(|c| narrow(c).to_digit(10)).fold(0, |sum, digit| sum * 10 + digit);
            lengths.contains(&digits.chars().count()).then(value)
        })
    }

    /// A number with its sign, as in `7월`.
    pub fn counted(&mut self, most_digits: usize, signs: &[char]) -> Option<u32> {
        self.maybe(|text| {
            text.mark(&[' ']);
            let number = text.number(1..=most_digits)?;
            text.mark(&[' ']);
            text.mark(signs).map(|_| number)
        })
    }

    /// Whether one of the marks comes next, and then a digit.
    pub fn has_digit_after(self, marks: &[char]) -> bool {
        self.sees(|text| text.mark(marks).filter(|_| text.0.starts_with(is_digit)))
    }
}

pub(super) fn starts(text: &str, phrases: Phrases) -> bool {
    Cursor(text).phrase(phrases).is_some()
}

/// What precedes the longest of the phrases that `text` ends with, just as it is spelled.
pub(super) fn without_end(text: &str, phrases: Phrases) -> Option<usize> {
    let start = |phrase| text.strip_suffix(phrase).filter(|lead| !joins(lead, phrase)).map(str::len);
    phrases.split('|').filter_map(start).min()
}

pub(super) fn ends(text: &str, phrases: Phrases) -> bool {
    without_end(text, phrases).is_some()
}

/// Where the first of the phrases stands in `text`.
pub(super) fn find(text: &str, phrases: Phrases) -> Option<std::ops::Range<usize>> {
    word_starts(text).find_map(|at| Some(at..text.len() - Cursor(&text[at..]).past(phrases)?.len()))
}

/// Every offset that is not inside an English word or a number.
pub(super) fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let is_start = |&(at, c): &(usize, char)| {
        c.is_alphanumeric() && !joins(&text[..at], &text[at..]) && !(is_digit(c) && text[..at].ends_with(is_digit))
    };
    text.char_indices().filter(is_start).map(|(at, _)| at)
}

/// Whether one English word would run across the two.
pub(super) fn joins(left: &str, right: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    left.ends_with(is_letter) && right.starts_with(is_letter)
}

pub(super) fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
    .to_ascii_lowercase()
}
