//! The canon in files that other programs open: a spreadsheet, a calendar and a web page.

mod calendar;
mod fields;
mod spreadsheet;
mod web_page;

pub use calendar::{calendar, is_dated};
pub use spreadsheet::spreadsheet;
pub use web_page::web_page;
