//! The labelled parts of one record: its sections, its `Label: value` fields, or the cells of its row.

use canon_text::fold::fold;

use super::label::Label;
use super::page::{Line, Shape, item, section_length};
use crate::model::prose::{Words, after, sentences, trim_stop, within};
use crate::read::outline::{cells, plain};

const NO_VALUE: Words = Words("n/a|na|none|null|tbd|없음|미정|なし|未定");

pub(super) struct Part {
    pub label: Label,
    pub line: usize,
    /// Markdown, without code and comments.
    pub text: String,
    /// Whether it is a section, or a field above the first one. Fields further down often describe an option.
    pub is_top: bool,
}

#[derive(Default)]
pub(super) struct Parts(pub Vec<Part>);

impl Parts {
    /// Reads the lines of a record, less its title.
    pub fn read(lines: &[Line]) -> Self {
        let (mut parts, mut in_header, mut section) = (Vec::new(), true, None);
        let top_level = lines.iter().filter_map(Line::level).min();
        for (at, line) in lines.iter().enumerate() {
            let mut push = |label, text, is_top| parts.push(Part { label, line: line.number, text, is_top });
            match line.shape {
                Shape::Silent => {}
                Shape::Heading(level) => {
                    let (label, value) = field(line.text).map_or((Label::of(line.text), ""), |(l, v)| (Some(l), v));
                    let is_top = Some(level) == top_level || section.is_none();
                    if Some(level) == top_level {
                        section = label;
                    }
                    let is_header = Words("metadata|meta|메타데이터|メタデータ").has(&fold(line.text));
                    in_header = is_header || matches!(label, Some(Label::Status | Label::Date));
                    if let Some(label) = label {
                        let under = &lines[at + 1..at + section_length(&lines[at..])];
                        let is_top = is_top || section == Some(Label::Decision);
                        push(label, format!("{value}\n\n{}", readable(under)), is_top);
                    }
                }
                _ if line.is_row() => {
                    let row = cells(line.text);
                    if let (true, [name, value]) = (in_header, &row[..])
                        && Label::of(value).is_none_or(|label| label == Label::Rejected)
                    {
                        Label::of(name).into_iter().for_each(|label| push(label, value.clone(), true));
                    } else if let (true, Some(values)) = (in_header, only_row_under(&lines[at..])) {
                        let named = row.iter().zip(values).filter_map(|(name, value)| Some((Label::of(name)?, value)));
                        named.for_each(|(label, value)| push(label, value, true));
                    }
                }
                Shape::FrontMatter => {
                    let pair = line.text.split_once([':', '=']).filter(|_| line.indent() == 0);
                    if let Some((label, value)) = pair.and_then(|(name, value)| Some((Label::of(name)?, value))) {
                        push(label, format!("{}{}", unquoted(value), continuation(&lines[at..])), true);
                    }
                }
                Shape::Prose => {
                    let several = line.text.split(" | ").flat_map(|piece| piece.split(" · ")).filter_map(field);
                    match (field(line.text), several.collect::<Vec<_>>()) {
                        (_, several) if several.len() > 1 => {
                            several.into_iter().for_each(|(label, value)| push(label, value.into(), in_header));
                        }
                        (Some((label, value)), _) => {
                            push(label, format!("{value}{}", continuation(&lines[at..])), in_header);
                        }
                        _ => {}
                    }
                }
            }
        }
        Self(parts)
    }

    pub fn all(&self, label: Label) -> impl Iterator<Item = &Part> {
        self.0.iter().filter(move |part| part.label == label && part.is_top && has_value(&part.text))
    }

    pub fn get(&self, label: Label) -> Option<&Part> {
        self.all(label).next()
    }

    pub fn text(&self, label: Label) -> Option<&str> {
        self.get(label).map(|part| part.text.trim())
    }

    pub fn plain(&self, label: Label) -> Option<String> {
        self.text(label).map(plain)
    }

    /// The names in a part that lists some.
    pub fn list(&self, label: Label) -> Vec<String> {
        let lines = self.all(label).flat_map(|part| part.text.lines()).map(|line| plain(item(line).unwrap_or(line)));
        let names = |line: String| {
            split_names(sentences(&line).into_iter().next().map_or("", |at| trim_stop(within(&line, at))))
        };
        lines.flat_map(names).collect()
    }
}

/// Splits at commas, except inside brackets.
pub(super) fn split_names(line: &str) -> Vec<String> {
    let mut depth = 0_usize;
    let names = line.split(|c| {
        depth = (depth + usize::from("(（".contains(c))).saturating_sub(usize::from(")）".contains(c)));
        depth == 0 && ",、;".contains(c)
    });
    let names = names.map(|name| name.trim_matches([' ', '"', '[', ']']));
    names.filter(|name| has_value(name) && !name.starts_with('—')).map(String::from).collect()
}

fn has_value(text: &str) -> bool {
    let text = text.trim();
    !text.chars().all(|c| "-–—*_ []\"'".contains(c)) && (text.len() > 9 || !NO_VALUE.has(&fold(text)))
}

/// Reads `- **Status**: accepted`, `**Status:** accepted` and `:Status: accepted`.
pub(super) fn field(line: &str) -> Option<(Label, &str)> {
    let line = line.trim_start_matches(['>', ' ', '\t']);
    let line = item(line).unwrap_or(line).trim_start_matches(':');
    let (name, value) = line.split_once([':', '：']).or_else(|| {
        let bold = line.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        bold.map(|name| (name, ""))
    })?;
    let marks = name.bytes().take_while(|byte| b"*_".contains(byte)).count();
    let closes_later = marks > 0 && !after(name, marks).contains(['*', '_']);
    let value = if closes_later { value.trim_start_matches(['*', '_']) } else { value };
    Some((Label::of(name).filter(|_| !name.contains('`'))?, value.trim_start_matches(':').trim()))
}

fn unquoted(value: &str) -> String {
    let value = value.trim();
    let bare = || value.split(" #").next().unwrap_or(value).trim_matches(['"', '\'']).replace(['[', ']'], "");
    serde_json::from_str(value).unwrap_or_else(|_| bare())
}

/// The lines that carry on the field on the first line.
fn continuation(lines: &[Line]) -> String {
    let first = &lines[0];
    let awaits_value =
        first.text.trim_end_matches(['*', '_']).ends_with([':', '：']) || !first.text.contains([':', '：']);
    let opens_block = awaits_value && item(first.text).is_none() && first.is_prose();
    let gap = lines[1..].iter().take_while(|line| opens_block && line.shape == Shape::Silent).count();
    let carries_on = |line: &&Line| {
        let is_new = line.is_row()
            || field(line.text).is_some()
            || line.text.replace("://", "").contains([':', '：']) && !opens_block;
        let is_sibling = item(line.text).is_some() && (item(first.text).is_some() || !awaits_value);
        line.shape == first.shape && (line.indent() > first.indent() || !(is_new || is_sibling))
    };
    lines[1 + gap..].iter().take(200).take_while(carries_on).flat_map(|line| ["\n", line.text]).collect()
}

/// The cells of a table that has one row under its header.
fn only_row_under(lines: &[Line]) -> Option<Vec<String>> {
    let rows = lines.iter().take(4).take_while(|line| line.is_row()).count();
    (rows == 3 && super::page::is_table_rule(lines[1].text)).then(|| cells(lines[2].text))
}

pub(super) fn readable(lines: &[Line]) -> String {
    let shown = |line: &Line| match line.shape {
        Shape::Heading(level) => format!("{} {}\n", "#".repeat(level), line.text),
        Shape::Prose => format!("{}\n", line.text),
        _ => "\n".into(),
    };
    lines.iter().map(shown).collect()
}
