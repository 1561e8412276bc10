//! A table's column of dates, in which one cell tells how to read the others.

use chrono::{Days, NaiveDate};

use super::written::{Form, Written, written};

/// Spreadsheets count days from this one.
const SERIAL_ZERO: Option<NaiveDate> = NaiveDate::from_ymd_opt(1899, 12, 30);
/// From 1982 to 2099. Another number is more likely an amount.
const SERIALS: std::ops::RangeInclusive<u64> = 30_000..=73_050;

/// What the cells of one column show about the order of day and month.
#[derive(Clone, Copy, Debug, Default)]
pub struct DateColumn {
    /// `None` where no cell shows it, or cells disagree.
    is_day_first: Option<bool>,
    year_may_lead: bool,
}

impl DateColumn {
    /// `year_may_lead` is for Korean and Japanese, in which 26/7/16 is a day of 2026.
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a str>, year_may_lead: bool) -> Self {
        let column = Self { is_day_first: None, year_may_lead };
        let order = |date: Written| {
            let year = date.year.unwrap_or(2024);
            let is_day_first = date.swapped_in_year(year).is_some();
            (is_day_first != date.in_year(year).is_some()).then_some(is_day_first)
        };
        let mut orders = cells.into_iter().filter_map(|cell| column.loose_date(cell)).filter_map(order);
        Self { is_day_first: orders.next().filter(|&first| orders.all(|other| other == first)), ..column }
    }

    /// The cell, with its date spelled so that it can be read in only one way, where the column settles that.
    pub fn spelled_out(self, cell: &str) -> String {
        let settled = || {
            let date = self.loose_date(cell)?;
            let year = date.year.unwrap_or(2024);
            let day = if self.is_day_first? { date.swapped_in_year(year) } else { date.in_year(year) }?;
            let spelled = day.format(if date.year.is_some() { "%Y-%m-%d" } else { "%b %-d" });
            Some(format!("{}{spelled}{}", &cell[..date.range.start], &cell[date.range.end..]))
        };
        serial(cell.trim()).map(|day| day.to_string()).or_else(settled).unwrap_or_else(|| cell.into())
    }

    fn loose_date(self, cell: &str) -> Option<Written> {
        let opens_with_year = |date: &Written| self.year_may_lead && date.has_short_year && date.month >= 20;
        written(cell).into_iter().next().filter(|date| date.form == Form::Loose && !opens_with_year(date))
    }
}

/// `46101`, or `46101.75` with a time of day.
fn serial(cell: &str) -> Option<NaiveDate> {
    let (days, time) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    let days =
        days.parse().ok().filter(|days| SERIALS.contains(days) && time.bytes().all(|byte| byte.is_ascii_digit()));
    SERIAL_ZERO?.checked_add_days(Days::new(days?))
}
