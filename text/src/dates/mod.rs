//! Dates as people write and say them in English, Korean and Japanese.
//!
//! Reading goes in three steps, and compiles no regular expression:
//!
//! 1. `written` and `relative` parse a day of the calendar and a day counted from today, with the tables in `names`.
//! 2. `mention` finds them in a text, each with the weekday, the year and the time that belong to it.
//! 3. `calendar` works out the day, or says why it cannot be sure.
//!
//! `typed`, `deadline` and `spoken` only choose which mention to believe. `whole` then reads it with its neighbours, and
//! flags it if words beside it are left over.
//!
//! ```
//! let wednesday = "2026-07-15".parse().unwrap();
//! let day = canon_text::dates::coming_day("다음 주 금요일 오후 3시", wednesday);
//! assert_eq!(day.unwrap().to_string(), "2026-07-24");
//! ```

mod beside;
mod calendar;
mod column;
mod cursor;
mod deadline;
mod mention;
mod names;
mod numerals;
#[cfg(test)]
mod properties;
mod prose;
mod relative;
mod spoken;
#[cfg(test)]
mod tests;
mod time;
mod typed;
mod vague;
mod whole;
mod written;

pub use beside::NamedWeekday;
pub use calendar::{Calendar, Reading, full_date};
pub use column::DateColumn;
pub use names::{full_weekday, is_full_name, month_named, weekday_name, weekday_named};
pub use prose::{InProse, in_prose};
pub use typed::{coming_day, past_day};
pub use written::{Form, Written, written};
