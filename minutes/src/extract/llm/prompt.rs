//! What the model is told.

use std::fmt::Write;

use chrono::NaiveDate;
use serde_json::{Value, json};

use super::briefing::Briefing;
use super::chunk::Chunk;
use super::inert::inert;

/// One request to a model.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Prompt {
    /// The instructions. They hold no text of the user's.
    pub system: String,
    /// The records, and a part of the meeting.
    pub user: String,
    /// The JSON Schema of the reply.
    pub schema: Value,
}

impl Prompt {
    pub(super) fn new(chunk: Chunk, briefing: &Briefing, date: Option<NaiveDate>) -> Self {
        let mut user = briefing.about(chunk);
        if let Some(date) = date {
            let _ = writeln!(user, "The meeting was on {date}.");
        }
        user.push_str("<transcript>\n");
        for (number, unit) in (chunk.first..).zip(chunk.units) {
            // In notes, indentation says what belongs to what.
            let indent = " ".repeat(unit.text.chars().take(12).take_while(|c| c.is_whitespace()).count());
            let lead = unit.speaker().map_or(indent, |name| format!("{}: ", inert(name)));
            let _ = writeln!(user, "[{number}] {lead}{}", inert(unit.text));
        }
        user.push_str("</transcript>\nList the items of the transcript above as JSON.");
        Self { system: include_str!("instructions.txt").into(), user, schema: schema() }
    }
}

/// Keeps to what every provider accepts: all fields required, no nulls, no bounds. Evidence comes before claims.
fn schema() -> Value {
    let object = |properties: Value| {
        let required: Vec<&String> = properties.as_object().into_iter().flat_map(|fields| fields.keys()).collect();
        json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
    };
    let [text, number, flag] = ["string", "integer", "boolean"].map(|name| json!({"type": name}));
    let item = object(json!({
        "line": number, "quote": text,
        "kind": {"type": "string", "enum": ["decision", "task", "term", "question"]},
        "text": text, "topic": text,
        "why_line": number, "why_quote": text, "why": text,
        "rejected": {"type": "array", "items": text},
        "owner": text, "due": text, "definition": text,
        "supersedes": text, "done": flag, "certain": flag,
    }));
    object(json!({"items": {"type": "array", "items": item}}))
}
