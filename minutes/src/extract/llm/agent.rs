//! Minutes taken by the user's own agent. It reads the meeting itself, and its items get the same checks as a model's.

use canon_log::Canon;
use canon_text::dates::Calendar;
use canon_text::script::is_cjk;

use super::briefing::Briefing;
use super::chunk::{Chunk, Unit};
use super::merge::Findings;
use super::reply::Checker;
use crate::extract::rules::extract;
use crate::model::source::Source;
use crate::model::{Document, Meeting};
use crate::read::transcript::transcript;

/// What to find in a meeting, and the fields of an item.
pub const MINUTE_TAKING: &str = include_str!("instructions.txt");

fn with_units<T>(document: &Document, meeting: Meeting, act: impl FnOnce(Meeting, &Source, &[Unit]) -> T) -> T {
    let source = Source::new(document);
    let talk = meeting.spoken.then(|| transcript(document)).flatten();
    act(meeting, &source, &talk.as_ref().map_or_else(|| Unit::of_notes(&source), Unit::of_speech))
}

/// The meeting as lines such as `[12] Ana: …`, whose numbers are those that [`check_items`] takes.
pub fn numbered_lines(document: &Document) -> Vec<String> {
    let line = |(number, unit): (usize, &Unit)| {
        let speaker = unit.speaker().map(|name| format!("{name}: ")).unwrap_or_default();
        format!("[{number}] {speaker}{}", unit.text).replace('\n', " ")
    };
    with_units(document, extract(document, None), |_, _, units| (1..).zip(units).map(line).collect())
}

/// The meeting with the items of `json`, which is in the form that [`MINUTE_TAKING`] describes.
///
/// An item whose quote is not in the meeting is dropped and counted. The error says how the JSON departs from the form.
pub fn check_items(document: &Document, canon: &Canon, json: &str) -> Result<Meeting, String> {
    with_units(document, extract(document, None), |mut meeting, source, units| {
        let calendar = Calendar { today: meeting.only_day(), month_first: document.text.contains(is_cjk) };
        let checker = Checker { source, briefing: &Briefing::of(canon), calendar, attendees: &meeting.attendees };
        let mut findings = Findings::default();
        findings.add(checker.check(json, Chunk { units, first: 1, halvings: 0 })?);
        findings.finish(&mut meeting);
        Ok(meeting)
    })
}
