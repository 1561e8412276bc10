//! Minutes taken where canon makes no call: by the user's own agent, or in a chat window. They get the same checks.

use canon_log::Canon;
use chrono::NaiveDate;

use super::briefing::Briefing;
use super::chunk::{Chunk, Unit};
use super::merge::Findings;
use super::prompt::Prompt;
use super::reply::Checker;
use crate::extract::rules::extract;
use crate::model::source::Source;
use crate::model::{Document, Meeting};
use crate::read::transcript::conversation;

/// What a chat window takes of the records, in bytes.
const ROOM_FOR_RECORDS: usize = 40_000;

/// Gives `act` the meeting as canon reads it, with its lines and what checks a reply about them.
pub(super) fn prepared<T>(
    document: &Document,
    date: Option<NaiveDate>,
    canon: Option<&Canon>,
    act: impl FnOnce(Meeting, &[Unit], Checker) -> T,
) -> T {
    // The title, the date and the attendees are read, not inferred.
    let meeting = extract(document, date);
    let source = if meeting.spoken { Source::new(document) } else { Source::of_notes(document) };
    let talk = meeting.spoken.then(|| conversation(document)).flatten();
    let units = talk.as_ref().map_or_else(|| Unit::of_notes(&source), Unit::of_speech);
    let briefing = canon.map(Briefing::of).unwrap_or_default();
    let checker = Checker::new(&source, &briefing, &meeting, &units);
    act(meeting, &units, checker)
}

/// The meeting as lines such as `[12] Ana: …`, whose numbers are those that [`check_items`] takes.
pub fn numbered_lines(document: &Document) -> Vec<String> {
    let line = |(number, unit): (usize, &Unit)| {
        let speaker = unit.speaker().map(|name| format!("{name}: ")).unwrap_or_default();
        format!("[{number}] {speaker}{}", unit.words()).replace('\n', " ")
    };
    prepared(document, None, None, |_, units, _| (1..).zip(units).map(line).collect())
}

/// The meeting with the items of `json`, which is in the form that [`MINUTE_TAKING`](crate::MINUTE_TAKING) describes.
///
/// An item whose quote is not in the meeting is dropped and counted. The error says how the JSON departs from the form.
pub fn check_items(document: &Document, canon: &Canon, json: &str) -> Result<Meeting, String> {
    let mut meeting = check_reply(document, None, canon, json)?;
    // Nothing shows which records the agent looked at.
    meeting.items.iter_mut().for_each(|item| item.judged.clear());
    Ok(meeting)
}

/// One prompt for the whole meeting, to paste into a chat window.
pub fn whole_prompt(document: &Document, date: Option<NaiveDate>, canon: &Canon) -> String {
    prepared(document, date, Some(canon), |_, units, checker| {
        let chunk = Chunk::whole(units);
        let prompt = Prompt::new(chunk, &checker.briefing.about(chunk, ROOM_FOR_RECORDS), checker.calendar.today, None);
        format!("{}\n{}\n", prompt.system, prompt.user)
    })
}

/// As [`check_items`], for the answer to [`whole_prompt`], with whatever code fences and words stand around its JSON.
pub fn check_reply(
    document: &Document,
    date: Option<NaiveDate>,
    canon: &Canon,
    reply: &str,
) -> Result<Meeting, String> {
    prepared(document, date, Some(canon), |mut meeting, units, checker| {
        let (chunk, mut findings) = (Chunk::whole(units), Findings::default());
        findings.add(checker.check(reply, chunk, &checker.briefing.about(chunk, ROOM_FOR_RECORDS))?);
        findings.finish(checker.source, &mut meeting);
        Ok(meeting)
    })
}
