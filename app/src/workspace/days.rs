//! Time zones, and days as people type them.

use canon_text::{Arg, Message, dates, msg};
use chrono::{DateTime, FixedOffset, NaiveDate};

use super::failure::{Failure, Result};

/// A zone's name as IANA spells it, whatever the letter case of `typed`.
pub fn zone_named(typed: &str) -> Option<&'static str> {
    tzdb_data::TZ_NAMES.iter().copied().find(|name| name.eq_ignore_ascii_case(typed))
}

pub(crate) fn in_zone(name: &str, moment: DateTime<FixedOffset>) -> Result<DateTime<FixedOffset>> {
    let zone = tzdb_data::find_tz(name.as_bytes())
        .ok_or_else(|| Failure::new(msg!("app-unknown-zone", name), msg!("app-unknown-zone-hint")))?;
    let local = zone.find_local_time_type(moment.timestamp()).ok();
    let offset = local.and_then(|local| FixedOffset::east_opt(local.ut_offset()));
    Ok(moment.with_timezone(&offset.unwrap_or(*moment.offset())))
}

/// Reads a day that was typed into `field`, such as a deadline: `Friday` is the coming one.
pub fn coming(field: impl Into<Arg>, typed: Option<&str>, today: NaiveDate) -> Result<Option<NaiveDate>> {
    read(field, typed, today, dates::coming_day)
}

/// Reads a day on which something happened: `Friday` is the latest one.
pub fn past(field: impl Into<Arg>, typed: Option<&str>, today: NaiveDate) -> Result<Option<NaiveDate>> {
    read(field, typed, today, dates::past_day)
}

fn read(
    field: impl Into<Arg>,
    typed: Option<&str>,
    today: NaiveDate,
    reader: fn(&str, NaiveDate) -> Result<NaiveDate, Message>,
) -> Result<Option<NaiveDate>> {
    let Some(typed) = typed else { return Ok(None) };
    reader(typed, today).map(Some).map_err(|problem| {
        Failure::new(msg!("app-not-a-day", field = field, typed, problem), msg!("app-not-a-day-hint", today))
    })
}
