//! Decisions as MADR files, which other tools and `canon import` read.

use std::collections::HashMap;

use canon_log::{Id, Kind, Record, Status, escape_markdown};

const MAX_SLUG_CHARS: usize = 50;

/// The name and the text of a file for each decision among `records`. Altered and redacted ones have no text to give.
pub fn madr_files(records: &[Record]) -> Vec<(String, String)> {
    let has_text = |record: &&Record| !matches!(record.status, Status::Altered | Status::Redacted);
    let mut decisions: Vec<_> =
        records.iter().filter(|record| record.kind == Kind::Decision).filter(has_text).collect();
    // In order of approval, a later record renumbers no file.
    decisions.sort_by_key(|record| record.approved.as_ref().map(|first| first.at));
    let names: HashMap<&Id, String> =
        decisions.iter().zip(1..).map(|(record, number)| (&record.id, file_name(number, record))).collect();
    decisions.iter().zip(1..).map(|(record, number)| (file_name(number, record), madr(record, &names))).collect()
}

fn file_name(number: usize, record: &Record) -> String {
    let topic = record.content.topic.as_deref().unwrap_or("decision");
    let slug: String = topic.chars().take(MAX_SLUG_CHARS).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    format!("{number:04}-{slug}.md")
}

fn madr(record: &Record, names: &HashMap<&Id, String>) -> String {
    let content = &record.content;
    let files = |ids: &[Id]| ids.iter().filter_map(|id| names.get(id)).map(String::as_str).collect::<Vec<_>>();
    let (older, newer) = (files(&record.supersedes), files(&record.superseded_by));
    let status = match record.status {
        Status::Valid => "accepted".into(),
        Status::Retracted => "deprecated".into(),
        Status::Superseded if !newer.is_empty() => format!("superseded by {}", newer.join(", ")),
        other => other.to_string(),
    };
    let mut text = format!("---\nstatus: {}\ndate: {}\n", quoted(&status), record.date);
    let optional = [
        ("decision-makers", content.decided_by.join(", ")),
        ("topic", content.topic.clone().unwrap_or_default()),
        ("number", content.number.clone().unwrap_or_default()),
        ("canon-id", record.id.to_string()),
    ];
    for (key, value) in optional.iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("{key}: {}\n", quoted(value));
    }
    text += &format!("---\n\n# {}\n", escape_markdown(&content.title));

    let mut section = |heading: &str, body: String| {
        if !body.is_empty() {
            text += &format!("\n## {heading}\n\n{}\n", body.trim_end());
        }
    };
    let outcome = content.outcome.as_ref().unwrap_or(&content.title);
    section("Decision Outcome", paragraph(outcome));
    section("Rationale", content.why.as_deref().map(paragraph).unwrap_or_default());
    section("Rejected Options", content.rejected.iter().map(|option| format!("* {}\n", paragraph(option))).collect());
    let links = older.iter().map(|file| ("Supersedes", file)).chain(newer.iter().map(|file| ("Superseded by", file)));
    section("Links", links.map(|(verb, file)| format!("* {verb} [{file}]({file})\n")).collect());
    section("Original Text", content.body.as_deref().map(fenced).unwrap_or_default());
    text
}

/// A JSON string is also a YAML one.
fn quoted(value: &str) -> String {
    serde_json::Value::from(value).to_string()
}

/// One line that opens no heading, list or quotation.
fn paragraph(text: &str) -> String {
    let mut line = escape_markdown(text);
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let markers: &[u8] = if digits == 0 { b"#>-+=" } else { b".)" };
    if line.as_bytes().get(digits).is_some_and(|byte| markers.contains(byte)) {
        line.insert(digits, '\\');
    }
    line
}

fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}
