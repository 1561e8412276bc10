use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use chrono::NaiveDate;
use compact_str::{CompactString, format_compact};

const HEX_START: usize = "D-2026-07-17-".len();
/// Shorter parts than this match by accident.
pub(super) const SHORTEST_PART: usize = 4;

/// The name of a record or a proposal: a letter, a date and at least 8 hex digits, as in `D-2026-07-17-9c1e77ab`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(CompactString);

impl Id {
    /// Reads a whole id.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = text.as_bytes();
        let well_formed = (HEX_START + 8..=HEX_START + 32).contains(&bytes.len())
            && b"DTGPQV".contains(&bytes[0])
            && bytes[1] == b'-'
            && bytes[HEX_START - 1] == b'-'
            && bytes[HEX_START..].iter().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
            && text.get(2..HEX_START - 1).and_then(parse_date).is_some();
        well_formed.then(|| Self(text.into()))
    }

    pub(crate) fn mint(letter: char, date: NaiveDate) -> Self {
        // Stepping by an odd number from a random start never repeats within a process, however large an import is.
        static NEXT: LazyLock<AtomicU32> = LazyLock::new(|| AtomicU32::new(rand::random()));
        Self(format_compact!("{letter}-{date}-{:08x}", NEXT.fetch_add(0x9e37_79b1, Ordering::Relaxed)))
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The hex digits, which are enough to name it on the command line.
    pub fn short(&self) -> &str {
        &self.0[HEX_START..]
    }

    pub(crate) fn letter(&self) -> char {
        char::from(self.0.as_bytes()[0])
    }

    pub(crate) fn date(&self) -> NaiveDate {
        parse_date(&self.0[2..HEX_START - 1]).unwrap_or_default()
    }

    /// Whether `part` is some part of this id, in either letter case.
    pub fn has_part(&self, part: &str) -> bool {
        part.len() >= SHORTEST_PART
            && self.0.as_bytes().windows(part.len()).any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
    }
}

/// Reads exactly `YYYY-MM-DD`, several times as fast as a general parser.
pub(crate) fn parse_date(text: &str) -> Option<NaiveDate> {
    let bytes: &[u8; 10] = text.as_bytes().try_into().ok()?;
    let number = |digits: &[u8]| {
        digits.iter().try_fold(0, |sum, digit| digit.is_ascii_digit().then(|| sum * 10 + u32::from(digit - b'0')))
    };
    if bytes[4] != b'-' || bytes[7] != b'-' {
        return None;
    }
    NaiveDate::from_ymd_opt(number(&bytes[..4])?.try_into().ok()?, number(&bytes[5..7])?, number(&bytes[8..])?)
}

pub(crate) fn join<'a>(ids: impl IntoIterator<Item = &'a Id>) -> String {
    ids.into_iter().map(Id::as_str).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl serde::Serialize for Id {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<'de> serde::Deserialize<'de> for Id {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("not an id"))
    }
}

impl schemars::JsonSchema for Id {
    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "string", "pattern": r"^[DTGPQV]-\d{4}-\d{2}-\d{2}-[0-9a-f]{8,32}$"})
    }
}

impl From<Id> for canon_text::Arg {
    fn from(id: Id) -> Self {
        id.as_str().into()
    }
}
