//! The grammar that records and proposals share: a heading line, then `- key: value` fields.

use std::borrow::Cow;
use std::fmt::Write;

use super::escape::{escape_markdown, is_invisible, unescape};
use super::split::{split, split_once};
use crate::model::key::{DATE, STATUS, is_key, is_reserved};
use crate::model::{Change, Id, Kind, Status, Text};

/// The label of a record whose wording was fixed. Every other label is a status or a kind.
pub(crate) const CORRECTED: &str = "corrected";

/// `### MARKER ID [TOPIC] TITLE POINTERS`, with every part still escaped.
pub(crate) struct Heading<'a> {
    pub marker: &'a str,
    pub id: &'a str,
    pub topic: &'a str,
    pub title: &'a str,
    /// From the id to the end of the title: the part that is never rewritten.
    pub sealed: &'a str,
    pub pointers: &'a str,
}

impl<'a> Heading<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let line = trim_end(line.strip_prefix("### ")?);
        let (marker, rest) = match split_once(line, b' ') {
            Some((marker, rest)) if !marker.chars().any(char::is_alphanumeric) => (marker, rest),
            _ => ("", line),
        };
        let sealed = without_pointers(rest);
        let (id, text) = split_once(sealed, b' ').unwrap_or((sealed, ""));
        let (topic, title) = split_topic(text).unwrap_or(("", text));
        Some(Self { marker, id, topic, title, sealed, pointers: &rest[sealed.len()..] })
    }
}

fn split_topic(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let mut escaped = false;
    let end = inside.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some((&inside[..end], inside[end + 1..].trim_start_matches(' ')))
}

fn without_pointers(mut text: &str) -> &str {
    if let Some((rest, label)) = text.strip_suffix(")*").and_then(|text| text.rsplit_once(" *("))
        && (label == CORRECTED || Status::parse(label).is_some() || Kind::parse(label).is_some())
    {
        text = rest;
    }
    // Most headings end in a word, and an id ends in a hex digit.
    if !text.ends_with(|last: char| last.is_ascii_hexdigit()) {
        return text;
    }
    for arrow in [" →", " ←"] {
        let mut rest = text;
        while let Some((before, _)) = rest.rsplit_once(' ').filter(|(_, last)| Id::parse(last).is_some()) {
            match before.strip_suffix(',') {
                Some(more) => rest = more,
                None => {
                    text = before.strip_suffix(arrow).unwrap_or(text);
                    break;
                }
            }
        }
    }
    text
}

pub(crate) fn trim_end(line: &str) -> &str {
    line.trim_ascii_end()
}

pub(crate) struct Field<'a> {
    pub key: Cow<'a, str>,
    pub value: Cow<'a, str>,
    /// Counted from 0, within the lines given.
    pub line: usize,
}

/// The fields in `text`, and the first line that is neither a field nor blank.
pub(crate) fn parse_fields(text: &str) -> (Vec<Field<'_>>, Option<usize>) {
    let (mut fields, mut stray) = (Vec::with_capacity(8), None);
    let mut lines = split(text, b'\n').map(trim_end).enumerate().peekable();
    while let Some((number, line)) = lines.next() {
        let Some((key, raw)) = line.strip_prefix("- ").and_then(|rest| split_once(rest, b':')).filter(|f| is_key(f.0))
        else {
            stray = stray.or((!line.is_empty()).then_some(number));
            continue;
        };
        let opens = |(_, next): &(usize, &str)| raw.is_empty() && next.starts_with("  ```");
        let value = match lines.next_if(opens) {
            None => unescape(raw.trim_start_matches(' ')),
            Some((_, fence)) => {
                let mut closed = false;
                let mut inside = Vec::new();
                while let Some((_, line)) = lines.next_if(|(_, line)| line.is_empty() || line.starts_with("  ")) {
                    closed = line == fence;
                    if closed {
                        break;
                    }
                    inside.push(line.get(2..).unwrap_or_default());
                }
                if !closed || fence.bytes().skip(2).any(|byte| byte != b'`') {
                    stray = stray.or(Some(number));
                }
                Cow::Owned(inside.join("\n"))
            }
        };
        let is_lower = !key.bytes().any(|byte| byte.is_ascii_uppercase());
        let key = if is_lower { Cow::Borrowed(key) } else { Cow::Owned(key.to_ascii_lowercase()) };
        fields.push(Field { key, value, line: number });
    }
    (fields, stray)
}

/// A record or a proposed change, without its last line.
pub(crate) struct Block<'a> {
    pub heading: Option<Heading<'a>>,
    pub fields: Vec<Field<'a>>,
    pub stray: Option<usize>,
}

impl<'a> Block<'a> {
    /// Line numbers in the result count from 0 at the line below the heading.
    pub fn parse(text: &'a str) -> Self {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        let (fields, stray) = parse_fields(rest);
        Self { heading: Heading::parse(first), fields, stray }
    }

    pub fn values<'b>(&'b self, key: &'b str) -> impl Iterator<Item = &'b str> {
        self.fields.iter().filter(move |field| field.key == key).map(|field| &*field.value)
    }

    pub fn text_fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields.iter().filter(|field| !is_reserved(&field.key)).map(|field| (&*field.key, &*field.value))
    }

    pub fn text(&self) -> Text {
        let (topic, title) = self.heading.as_ref().map_or(("", ""), |heading| (heading.topic, heading.title));
        Text {
            topic: unescape(topic).into(),
            title: unescape(title).into(),
            fields: self.text_fields().map(|(key, value)| (key.into(), value.into())).collect(),
        }
    }
}

/// Writes a heading, without marker or pointers.
pub(crate) fn write_heading(out: &mut String, id: &Id, text: &Text) {
    let _ = write!(out, "### {id}");
    if !text.topic.is_empty() {
        let _ = write!(out, " [{}]", escape_markdown(&text.topic));
    }
    if !text.title.is_empty() {
        let _ = write!(out, " {}", escape_markdown(&text.title));
    }
    out.push('\n');
}

pub(crate) fn write_field(out: &mut String, key: &str, value: &str) {
    if !suits_a_fence(value) {
        let _ = writeln!(out, "- {key}:{}{}", if value.is_empty() { "" } else { " " }, escape_markdown(value));
        return;
    }
    let longest_run = value.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let _ = writeln!(out, "- {key}:\n  {fence}");
    for line in value.split('\n') {
        out.extend([if line.is_empty() { "" } else { "  " }, line, "\n"]);
    }
    let _ = writeln!(out, "  {fence}");
}

/// A fence keeps several lines readable, but nothing in it can be escaped. So it cannot hold what editors strip, or
/// what a person or a regular expression could take for canon's own lines.
fn suits_a_fence(value: &str) -> bool {
    let imitates = |line: &str| {
        ["<!-- seal", "<!-- change", "prettier-ignore"].iter().any(|own| line.contains(own))
            || (line.contains("### ") && line.split(' ').any(|word| Id::parse(word).is_some()))
    };
    value.contains('\n')
        && !value.chars().any(|c| is_invisible(c) && c != '\n' && c != '\t')
        && value.split('\n').all(|line| line == line.trim_end() && !imitates(line))
}

impl Change {
    /// Writes the heading and the fields, as both a proposal and a log show them.
    pub(crate) fn write(&self, out: &mut String) {
        write_heading(out, &self.id, &self.text);
        let (before, after) = self.stated_and_provenance();
        before.iter().for_each(|(key, value)| write_field(out, key, value));
        if self.date != self.id.date() {
            write_field(out, DATE, &self.date.to_string());
        }
        self.status.iter().for_each(|status| write_field(out, STATUS, status.word()));
        self.links.iter().for_each(|(relation, id)| write_field(out, relation.word(), id.as_str()));
        after.iter().for_each(|(key, value)| write_field(out, key, value));
    }
}
