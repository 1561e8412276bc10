//! Whether two figures are one amount: two weeks are 14 days.

use canon_text::statement::Figure;

const DAY: f64 = 24.0 * 60.0;
/// The spellings of a unit, what it measures, and how much of that it is.
const UNITS: [(&str, &str, f64); 12] = [
    ("minute minut min 분 分", "span", 1.0),
    ("hour 시간 時間", "span", 60.0),
    ("day 일 日", "span", DAY),
    ("week 주 週", "span", 7.0 * DAY),
    ("month 개월 달 か月", "span", 30.0 * DAY),
    ("year 년 年", "span", 360.0 * DAY),
    ("%", "%", 1.0),
    ("time", "time", 1.0),
    ("weekday", "weekday", 1.0),
    ("dollar", "dollar", 1.0),
    ("pound euro", "money", 1.0),
    ("원 円", "money", 1.0),
];

/// Whatever is merely counted has no measure, as the word for it varies.
fn measured(figure: &Figure) -> (&'static str, f64) {
    let unit = UNITS.iter().find(|(spellings, ..)| spellings.split(' ').any(|unit| unit == figure.unit));
    unit.map_or(("", figure.value), |(_, measure, size)| (measure, figure.value * size))
}

pub(super) fn is_same(one: &Figure, other: &Figure) -> bool {
    one == other || !one.is_label && !other.is_label && measured(one) == measured(other)
}

/// Whether one could stand in the other's place.
pub(super) fn are_rivals(one: &Figure, other: &Figure) -> bool {
    let is_one_kind = one.unit == other.unit || !measured(one).0.is_empty() && measured(one).0 == measured(other).0;
    one.is_label == other.is_label && is_one_kind && !is_same(one, other)
}
