use std::error::Error;
use std::ops::RangeInclusive;

use canon_text::{Message, msg};
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Takes one of the format's words, and lists them in the help.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let meant = move |typed: String| all.iter().copied().find(|&value| word(value) == typed).ok_or(typed);
    PossibleValuesParser::new(all.iter().map(move |&value| word(value))).try_map(meant)
}

/// Reads `LEFT=RIGHT`.
pub fn pair(typed: &str) -> Result<(String, String), Message> {
    let sides = typed.split_once('=').map(|(left, right)| (left.trim().to_string(), right.trim().to_string()));
    sides.filter(|(left, right)| !left.is_empty() && !right.is_empty()).ok_or(msg!("terminal-not-a-pair"))
}

/// Takes a whole number in a range. clap's own parser would complain in English.
pub fn within<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: Copy + Into<i64> + TryFrom<i64> + Send + Sync + 'static,
{
    let (least, most): (i64, i64) = ((*range.start()).into(), (*range.end()).into());
    move |typed: &str| -> Result<T, Box<dyn Error + Send + Sync>> {
        let number: i64 = typed.parse()?;
        let fitting = T::try_from(number).ok().filter(|_| (least..=most).contains(&number));
        Ok(fitting.ok_or_else(|| msg!("usage-out-of-range", number, least, most))?)
    }
}
