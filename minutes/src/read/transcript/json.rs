//! Exports in JSON: the Whisper family and Fireflies here, and Slack by way of its own reader.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::json_syntax::broken;
use super::rejoin::rejoin;
use super::segment::Segment;
use super::slack;
use crate::model::prose::{Words, within};
use crate::model::{Error, Transcript, Users};

/// The objects that a list of speech may be wrapped in.
#[derive(Deserialize)]
struct Wrapper<'a> {
    #[serde(borrow)]
    segments: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    sentences: Option<Vec<&'a RawValue>>,
    /// whisper.cpp's list, or the whole text from some servers.
    #[serde(borrow)]
    transcription: Option<&'a RawValue>,
    #[serde(borrow)]
    chunks: Option<Vec<&'a RawValue>>,
    /// insanely-fast-whisper's chunks, each with its speaker.
    #[serde(borrow)]
    speakers: Option<&'a RawValue>,
    #[serde(borrow)]
    text: Option<&'a RawValue>,
    #[serde(borrow, alias = "output")]
    result: Option<&'a RawValue>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(borrow)]
    transcript: Option<&'a RawValue>,
    title: Option<Value>,
    #[serde(rename = "dateString")]
    date_string: Option<Value>,
    date: Option<Value>,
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
            Some(_) if slack::is_slack(text) => {
                Ok(slack::read(entries(text, &list, |json| serde_json::from_str(json))?, users))
            }
            Some(first) if is_timed(first) => speech(text, &list),
            Some(_) => Err(Error::UnknownJson { line }),
        };
    }
    // Fireflies answers with `{"data": {"transcript": {"sentences": …}}}`.
    for _ in 0..3 {
        let Ok(wrapper) = serde_json::from_str::<Wrapper>(value.get()) else { break };
        let timed = |raw: Option<_>| list(raw?).filter(|list| list.first().is_some_and(|first| is_timed(first)));
        let whole = [wrapper.text, wrapper.transcription].into_iter().flatten().find(|raw| raw.get().starts_with('"'));
        let pieces = wrapper.segments.or(wrapper.sentences).or_else(|| timed(wrapper.speakers)).or(wrapper.chunks);
        let pieces = pieces.or_else(|| list(wrapper.transcription?)).filter(|list| !list.is_empty() || whole.is_none());
        if let Some(list) = pieces.or_else(|| Some(vec![whole.filter(|_| is_only_speech(value))?])) {
            let title = wrapper.title.as_ref().and_then(Value::as_str).map(super::line::tidy);
            let date = [wrapper.date_string, wrapper.date].iter().flatten().find_map(day);
            return Ok(Transcript { title, date, ..speech(text, &list)? });
        }
        let Some(inner) = wrapper.data.or(wrapper.transcript).or(wrapper.result) else { break };
        value = inner;
    }
    Err(Error::UnknownJson { line })
}

fn list(raw: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(raw.get()).ok()
}

fn is_timed(raw: &RawValue) -> bool {
    Segment::read(raw.get()).is_ok_and(|segment| segment.start().is_some())
}

/// Much JSON has a `text`. A transcription has little beside it.
fn is_only_speech(object: &RawValue) -> bool {
    const KEYS: Words = Words(
        "text|transcription|segments|chunks|words|speakers|language|languages|detected_language|language_probability|\
         duration|task|model|usage|logprobs|translation|x_groq",
    );
    let fields = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(object.get());
    fields.is_ok_and(|fields| fields.keys().all(|key| KEYS.has(key)))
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
fn entries<T>(
    text: &str,
    list: &[&RawValue],
    read: fn(&str) -> serde_json::Result<T>,
) -> Result<Vec<(T, [usize; 2])>, Error> {
    let (mut seen, mut line) = (0, 1);
    let entry = |raw: &&RawValue| {
        let offset = raw.get().as_ptr().addr() - text.as_ptr().addr();
        line += within(text, std::mem::replace(&mut seen, offset)..offset).matches('\n').count();
        let entry = read(raw.get()).map_err(|cause| broken(&cause, line))?;
        Ok((entry, [line, line + raw.get().matches('\n').count()]))
    };
    list.iter().map(entry).collect()
}

fn speech(text: &str, list: &[&RawValue]) -> Result<Transcript, Error> {
    let segments = entries(text, list, Segment::read)?;
    let is_fireflies = segments.iter().any(|(segment, _)| segment.speaker_name.is_some());
    let pieces = segments.into_iter().map(|(segment, lines)| segment.piece(lines));
    let talk = Transcript::new(if is_fireflies { "fireflies-json" } else { "whisper-json" }, rejoin(pieces.collect()));
    if talk.utterances.is_empty() { Err(Error::NoSpeech) } else { Ok(talk) }
}
