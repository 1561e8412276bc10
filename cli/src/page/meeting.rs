//! Minutes, and the sources behind them. Nothing outside those two folders is read.

use canon_log::{Source, Store};
use canon_minutes::{Document, Utterance};
use chrono::NaiveDate;
use serde_json::{Value, json};

use super::markdown;
use crate::failure::{Failure, Result};
use canon_app::propose::ProposalOutput;

#[derive(serde::Serialize)]
pub struct Meeting {
    path: String,
    title: String,
    pub date: Option<NaiveDate>,
    pub source: Option<String>,
    #[serde(skip)]
    text: String,
}

impl Meeting {
    pub fn at(store: &Store, path: &str) -> Option<Self> {
        let name = path.strip_prefix("minutes/")?.strip_suffix(".md")?;
        let text = store.read_attachment(path).ok()??;
        let heading = text.lines().next().filter(|line| line.starts_with("# ")).map(markdown::plain);
        let title = heading.as_deref().and_then(|heading| heading.split_once(": ")).map_or(name, |(_, title)| title);
        let day_at = |(start, _)| name.get(start..start + "2026-07-17".len())?.parse().ok();
        let source = text.rsplit_once("<!-- meeting ").and_then(|(_, mark)| mark.split(' ').nth(1)).map(String::from);
        let date: Option<NaiveDate> = name.char_indices().find_map(day_at);
        // The page shows the day beside the title.
        let day = date.map(|date| date.to_string()).unwrap_or_default();
        let undated = [title, name]
            .map(|text| text.trim_end_matches(&day).trim_start_matches(&day).trim_matches([' ', ',', '-']));
        let title = undated.into_iter().find(|text| !text.is_empty()).unwrap_or(name);
        Some(Self { path: path.into(), title: title.into(), date, source, text })
    }

    pub fn find(store: &Store, path: &str) -> Result<Self> {
        Self::at(store, path)
            .ok_or_else(|| Failure::new(format!("there are no minutes {path}"), "choose from the list"))
    }
}

/// The latest first.
pub fn list(store: &Store) -> Result<Value> {
    let mut meetings: Vec<_> =
        store.attachments("minutes")?.iter().filter_map(|path| Meeting::at(store, path)).collect();
    meetings.sort_by_key(|meeting| std::cmp::Reverse(meeting.date));
    Ok(json!(meetings))
}

#[derive(serde::Deserialize)]
pub struct File {
    path: String,
}

pub fn minutes(store: &Store, file: File) -> Result<Value> {
    let (meeting, possibly) = (Meeting::find(store, &file.path)?, canon_minutes::possibly(store)?);
    let own = possibly.iter().filter(|proposal| proposal.minutes.as_ref() == Some(&file.path));
    let possibly: Vec<_> = own.map(ProposalOutput::of).collect();
    Ok(json!({ "meeting": meeting, "content": markdown::tree(&meeting.text), "possibly": possibly }))
}

pub fn source(store: &Store, file: File) -> Result<Value> {
    Ok(json!(Passages::read(store, &file.path)?.utterances))
}

/// A source, cut into utterances; written notes are cut into lines.
pub struct Passages {
    document: Document,
    utterances: Vec<Utterance>,
}

impl Passages {
    pub fn read(store: &Store, path: &str) -> Result<Self> {
        let absent = || Failure::new(format!("{path} is not in this copy of the store"), "ask whoever ingested it");
        let text = store.read_attachment(path)?.ok_or_else(absent)?.replace("\r\n", "\n").replace('\r', "\n");
        let document = Document::read_any(path, text.as_bytes(), None).map_err(Failure::plain)?;
        let utterances =
            canon_minutes::transcript(&document).map_or_else(|| written_lines(&document.text), |talk| talk.utterances);
        Ok(Self { document, utterances })
    }

    /// The quote is taken from the file, never from the request.
    pub fn quote(&self, [first, last]: [usize; 2]) -> Result<Source> {
        let chosen = self.utterances.get(first..=last).unwrap_or_default();
        let (Some(opening), Some(closing)) = (chosen.first(), chosen.last()) else {
            return Err(Failure::new("those lines are not in the source", "reload the page, and select them again"));
        };
        let lines = [opening.lines[0], closing.lines[1]];
        let written = self.document.text.lines().take(lines[1]).skip(lines[0].saturating_sub(1));
        let written = written.collect::<Vec<_>>().join("\n");
        let said = chosen.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join(" ");
        // Text is quoted verbatim. The lines of other exports are mostly timing and markup.
        let is_text = [".txt", ".md"].iter().any(|ending| self.document.name.ends_with(ending));
        let speech_will_do = written.contains(&said) || (!is_text && self.document.holds(&[(lines, &said)]) == [true]);
        let mut source = Source::new(&self.document.name, lines, if speech_will_do { &said } else { written.trim() });
        source.said_by = opening.speaker.iter().chain(&opening.start).cloned().reduce(|who, at| format!("{who}, {at}"));
        Ok(source)
    }
}

fn written_lines(text: &str) -> Vec<Utterance> {
    let passage = |(line, number): (&str, usize)| {
        let mut passage = Utterance::default();
        (passage.text, passage.lines) = (line.trim().into(), [number; 2]);
        passage
    };
    text.lines().zip(1..).filter(|(line, _)| line.contains(char::is_alphanumeric)).map(passage).collect()
}
