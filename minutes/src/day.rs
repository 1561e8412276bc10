//! A day as someone types it after a flag, with errors in English.

use canon_text::dates::{coming_day, past_day};
use chrono::NaiveDate;

/// Reads `2026-07-17`, `2026/7/17`, `Jul 17, 2026`, `next Friday`, `다음 주 금요일`, `yesterday` and the like.
/// `Friday` is the coming one, as in a deadline.
///
/// The error says why the words do not name exactly one day.
///
/// ```
/// let wednesday = "2026-07-15".parse()?;
/// assert_eq!(canon_minutes::read_day("Friday", wednesday), Ok("2026-07-17".parse()?));
/// assert_eq!(canon_minutes::read_past_day("Friday", wednesday), Ok("2026-07-10".parse()?));
/// assert_eq!(canon_minutes::read_day("soon", wednesday), Err("that is not a date".into()));
/// # Ok::<(), chrono::ParseError>(())
/// ```
pub fn read_day(typed: &str, today: NaiveDate) -> Result<NaiveDate, String> {
    coming_day(typed, today).map_err(|why| why.to_string())
}

/// As [`read_day`], but `Friday` and `March 2` are the latest such day up to today.
pub fn read_past_day(typed: &str, today: NaiveDate) -> Result<NaiveDate, String> {
    past_day(typed, today).map_err(|why| why.to_string())
}
