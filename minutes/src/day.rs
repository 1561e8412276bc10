//! A day as someone types it after a flag.

use chrono::NaiveDate;

use crate::dates::Calendar;
use crate::text::is_cjk;

/// Reads `2026-07-17`, `2026/7/17`, `Jul 17, 2026`, `next Friday`, `다음 주 금요일` and the like.
///
/// The error says why the words do not name exactly one day.
pub fn read_day(typed: &str, today: NaiveDate) -> Result<NaiveDate, String> {
    if let Ok(day) = typed.trim().parse() {
        return Ok(day);
    }
    let calendar = Calendar { today: Some(today), month_first: typed.contains(is_cjk) };
    let reading = calendar.read(typed).unwrap_or_default();
    match (reading.date, reading.hesitation) {
        (Some(day), None) => Ok(day),
        (_, Some(doubt)) => Err(doubt),
        (None, None) => Err("that is not a date".into()),
    }
}
