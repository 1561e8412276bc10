//! What an agent is told of each tool. Every session pays for these words, so they are few.

use serde_json::{Value, json};

use super::tools::Call;
use crate::failure::Result;

pub struct Definition {
    pub name: &'static str,
    pub about: &'static str,
    pub input: Value,
    pub writes: bool,
    pub run: fn(Call, Value) -> Result<String>,
}

/// A schema out of names: `name!` is required, `name#` a whole number, `name?` true or false, `name*` a list of texts.
fn object(fields: &str) -> Value {
    let (mut properties, mut required) = (serde_json::Map::new(), Vec::new());
    for field in fields.split_ascii_whitespace() {
        let name = field.trim_end_matches(['!', '#', '?', '*']);
        let schema = match field.trim_end_matches('!').chars().last() {
            Some('#') => json!({"type": "integer"}),
            Some('?') => json!({"type": "boolean"}),
            Some('*') => json!({"type": "array", "items": {"type": "string"}}),
            _ => json!({"type": "string"}),
        };
        properties.insert(name.into(), schema);
        required.extend(field.ends_with('!').then_some(name));
    }
    let mut schema = json!({"type": "object", "properties": properties});
    if !required.is_empty() {
        schema["required"] = json!(required);
    }
    schema
}

pub fn all() -> [Definition; 10] {
    let reads = |name, about, fields, run| Definition { name, about, input: object(fields), writes: false, run };
    let writes = |name, about, fields, run| Definition { writes: true, ..reads(name, about, fields, run) };
    let mut propose = writes(
        "propose",
        "Queue a change for a person to approve. A decision needs topic and why. grounds: what it rests on. \
         hesitation: what you are unsure of. supersedes: ids that it replaces. status: done or cancelled, for a task.",
        "text! grounds! hesitation! topic why rejected* supersedes* owner due status definition",
        Call::propose,
    );
    propose.input["properties"]["kind"] = json!({"type": "string", "enum": ["decision", "task", "term", "person"]});
    let mut submit = writes(
        "submit_minutes",
        "Queue what a transcript settled. kind: decision, task, term or question. Each quote must be verbatim from its \
         numbered line, or the item is dropped. due: as spoken. Give no why that nobody gave.",
        "file! hesitation! items!",
        Call::submit_minutes,
    );
    let item = object(
        "kind! text! line#! quote! topic why why_line# why_quote rejected* owner due definition supersedes done? certain?",
    );
    submit.input["properties"]["items"] = json!({"type": "array", "items": item});
    [
        reads(
            "query",
            "What was decided on a topic, an id or a question, and why. It says when nothing was.",
            "question! as_of limit#",
            Call::query,
        ),
        reads("show", "One record in full, or a proposal with its verdict.", "id!", Call::show),
        reads(
            "context",
            "The canon in brief. for: the work at hand. since: a date, for changes only.",
            "for since budget#",
            Call::context,
        ),
        reads("tasks", "Open tasks, the soonest due first.", "owner overdue?", Call::tasks),
        reads(
            "lint",
            "Check a draft against the canon: terms, names, decisions, weekdays and secrets.",
            "text!",
            Call::lint,
        ),
        reads(
            "read_transcript",
            "A waiting transcript with line numbers. Without file, lists those that wait.",
            "file from#",
            Call::read_transcript,
        ),
        submit,
        propose,
        writes(
            "request",
            "Ask a person's approval before you send or publish anything. kind: such as email. undo: how, if it can be.",
            "kind! to*! body! grounds! hesitation! undo",
            Call::request,
        ),
        writes(
            "handoff",
            "Leave a note for the next session. It needs no approval.",
            "progress blockers next",
            Call::handoff,
        ),
    ]
}
