//! Exports in JSON: Whisper, WhisperX and Fireflies here, and Slack by way of its own reader.

use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::json_syntax::broken;
use super::rejoin::{Piece, rejoin};
use super::slack;
use crate::model::{Error, Transcript, Users, Utterance};

/// The objects that a list of speech may be wrapped in.
#[derive(Deserialize)]
struct Wrapper<'a> {
    #[serde(borrow)]
    segments: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    sentences: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(borrow)]
    transcript: Option<&'a RawValue>,
    title: Option<Value>,
    #[serde(rename = "dateString")]
    date_string: Option<Value>,
    date: Option<Value>,
}

#[derive(Deserialize)]
struct Segment {
    #[serde(alias = "sentence")]
    text: String,
    speaker: Option<Value>,
    speaker_name: Option<String>,
    #[serde(alias = "start_time", alias = "startTime")]
    start: Option<Value>,
    #[serde(alias = "end_time", alias = "endTime")]
    end: Option<Value>,
}

pub(super) fn read(text: &str, users: &Users) -> Result<Transcript, Error> {
    let mut value: &RawValue = match serde_json::from_str(text) {
        // Python writes NaN for a word that WhisperX could not align.
        Err(_) if text.contains("\": NaN") => return read(&text.replace("\": NaN", "\": null"), users),
        parsed => parsed.map_err(|cause| broken(&cause, 1))?,
    };
    let line = text.chars().take_while(|c| c.is_whitespace()).filter(|&c| c == '\n').count() + 1;
    if let Ok(list) = serde_json::from_str::<Vec<&RawValue>>(value.get()) {
        return match list.first() {
            None => Err(Error::NoSpeech),
            Some(_) if slack::is_slack(text) => Ok(slack::read(entries(text, &list)?, users)),
            Some(first) if serde_json::from_str::<Segment>(first.get()).is_ok_and(|first| first.start.is_some()) => {
                speech(text, &list)
            }
            Some(_) => Err(Error::UnknownJson { line }),
        };
    }
    // Fireflies answers with `{"data": {"transcript": {"sentences": …}}}`.
    for _ in 0..3 {
        let Ok(wrapper) = serde_json::from_str::<Wrapper>(value.get()) else { break };
        if let Some(list) = wrapper.segments.or(wrapper.sentences) {
            let title = wrapper.title.as_ref().and_then(Value::as_str).map(super::line::tidy);
            let date = [wrapper.date_string, wrapper.date].iter().flatten().find_map(day);
            return Ok(Transcript { title, date, ..speech(text, &list)? });
        }
        let Some(inner) = wrapper.data.or(wrapper.transcript) else { break };
        value = inner;
    }
    Err(Error::UnknownJson { line })
}

fn day(value: &Value) -> Option<NaiveDate> {
    match value {
        Value::String(text) => text.get(..10)?.parse().ok(),
        _ => {
            Some(chrono::DateTime::from_timestamp_millis(value.as_f64().filter(|&at| at > 1e11)? as i64)?.date_naive())
        }
    }
}

/// Each element of `list`, which borrows from `text`, with its first and last line.
fn entries<'a, T: Deserialize<'a>>(text: &str, list: &[&'a RawValue]) -> Result<Vec<(T, [usize; 2])>, Error> {
    let (mut seen, mut line) = (0, 1);
    let entry = |raw: &&'a RawValue| {
        let offset = raw.get().as_ptr().addr() - text.as_ptr().addr();
        line += crate::model::prose::within(text, std::mem::replace(&mut seen, offset)..offset).matches('\n').count();
        let entry = serde_json::from_str(raw.get()).map_err(|cause| broken(&cause, line))?;
        Ok((entry, [line, line + raw.get().matches('\n').count()]))
    };
    list.iter().map(entry).collect()
}

fn speech(text: &str, list: &[&RawValue]) -> Result<Transcript, Error> {
    let segments = entries::<Segment>(text, list)?;
    let is_fireflies = segments.iter().any(|(segment, _)| segment.speaker_name.is_some());
    let seconds = |time: Option<Value>| match time? {
        Value::String(text) => super::line::clock(&text).or_else(|| Some(text.parse::<f64>().ok()? as u32)),
        number => Some(number.as_f64()? as u32),
    };
    let pieces = segments.into_iter().map(|(segment, lines)| {
        let speaker = segment.speaker_name.or(match segment.speaker {
            Some(Value::String(name)) => Some(name),
            Some(Value::Number(number)) => Some(format!("Speaker {number}")),
            _ => None,
        });
        let (start, end) = (seconds(segment.start), seconds(segment.end));
        let said = Utterance { lines, ..Utterance::new(speaker.as_deref(), &segment.text, start, 0) };
        Piece { said, span: start.zip(end).map(Into::into), whole: None }
    });
    let talk = Transcript::new(if is_fireflies { "fireflies-json" } else { "whisper-json" }, rejoin(pieces.collect()));
    if talk.utterances.is_empty() { Err(Error::NoSpeech) } else { Ok(talk) }
}
