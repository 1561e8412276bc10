//! One piece of speech in JSON, in the shapes that the Whisper family and Fireflies give it.

use serde::Deserialize;
use serde_json::Value;

use super::line::clock;
use super::rejoin::Piece;
use crate::model::Utterance;

#[derive(Default, Deserialize)]
pub(super) struct Segment {
    #[serde(alias = "sentence")]
    text: String,
    speaker: Option<Value>,
    pub speaker_name: Option<String>,
    #[serde(alias = "start_time", alias = "startTime")]
    start: Option<Value>,
    #[serde(alias = "end_time", alias = "endTime")]
    end: Option<Value>,
    /// whisper.cpp's `from` and `to`, or the pair that Hugging Face's pipeline writes.
    #[serde(default, alias = "timestamps")]
    timestamp: Value,
    /// whisper.cpp's milliseconds.
    #[serde(default)]
    offsets: Value,
}

impl Segment {
    pub fn read(json: &str) -> serde_json::Result<Self> {
        if json.starts_with('"') {
            return serde_json::from_str(json).map(Self::of);
        }
        // faster-whisper's segments were tuples, which Python writes as lists with the two times before the text.
        if json.starts_with('[')
            && let row = serde_json::from_str::<Vec<Value>>(json)?
            && let Some([start, end, Value::String(text)]) =
                row.windows(3).find(|cells| matches!(cells, [Value::Number(_), Value::Number(_), Value::String(_)]))
        {
            return Ok(Self { start: Some(start.clone()), end: Some(end.clone()), ..Self::of(text.clone()) });
        }
        serde_json::from_str(json)
    }

    fn of(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn start(&self) -> Option<u32> {
        self.time(self.start.as_ref(), 0, "from")
    }

    fn time(&self, own: Option<&Value>, place: usize, key: &str) -> Option<u32> {
        let seconds = |time: &Value| match time {
            Value::String(text) => clock(text).or_else(|| Some(text.parse::<f64>().ok()? as u32)),
            number => Some(number.as_f64()? as u32),
        };
        let written = own.into_iter().chain([&self.timestamp[place], &self.timestamp[key]]).find_map(seconds);
        written.or_else(|| Some(seconds(&self.offsets[key])? / 1000))
    }

    pub fn piece(self, lines: [usize; 2]) -> Piece<'static> {
        let (start, end) = (self.start(), self.time(self.end.as_ref(), 1, "to"));
        let speaker = self.speaker_name.or(match self.speaker {
            Some(Value::String(name)) if name == "?" => None,
            Some(Value::String(name)) if !name.contains(|c: char| !c.is_ascii_digit()) && !name.is_empty() => {
                Some(format!("Speaker {name}"))
            }
            Some(Value::String(name)) => Some(name),
            Some(Value::Number(number)) => Some(format!("Speaker {number}")),
            _ => None,
        });
        let said = Utterance { lines, ..Utterance::new(speaker.as_deref(), &self.text, start, 0) };
        Piece { said, span: start.zip(end).map(Into::into), whole: None }
    }
}
