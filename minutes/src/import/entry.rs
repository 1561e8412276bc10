//! One record as its file gives it, before it is compared with the canon.

use canon_log::{Change, Kind, Source, Status, key};
use canon_text::dates::{Calendar, full_date};
use canon_text::fold::{fold, squeeze};
use canon_text::{Message, msg};
use chrono::NaiveDate;

use super::claim::Claims;
use super::label::Label;
use super::page::{Line, whole_text};
use super::parts::Parts;

use super::report::Note;
use super::title::Title;
use super::{gist, standing};
use crate::model::topic;
use crate::read::outline::plain;

const MAX_QUOTE_CHARS: usize = 200;
const MAX_TOPIC_CHARS: usize = 100;

pub(super) struct Entry {
    pub kind: Kind,
    pub title: String,
    pub topic: Option<String>,
    /// The topic that the file gives it in so many words.
    pub tag: Option<String>,
    pub number: Option<String>,
    pub date: Option<NaiveDate>,
    /// `None` where the file does not say.
    pub status: Option<Status>,
    pub fields: Vec<(&'static str, Vec<String>)>,
    pub body: String,
    pub source: Source,
    pub is_whole_file: bool,
    pub claims: Claims,
    pub guesses: Vec<Note>,
}

impl Entry {
    /// `quoted` is the line that gives the title.
    pub fn new(kind: Kind, path: &str, lines: &[Line], quoted: &Line, title: &Title, parts: &Parts) -> Self {
        let last = lines.iter().rfind(|line| !line.raw.trim().is_empty()).unwrap_or(quoted);
        let quote: String = quoted.text.trim().chars().take(MAX_QUOTE_CHARS).collect();
        let tag = title.tag.clone().filter(|tag| {
            !tag.contains(char::is_numeric) && standing::of_decision(tag).is_none_or(|_| tag.contains('-'))
        });
        let mut entry = Self {
            kind,
            title: gist::shortened(&title.text),
            topic: topic::of_heading(&title.text),
            tag: parts
                .plain(Label::Topic)
                .or(tag)
                .filter(|tag| !squeeze(tag).is_empty() && fold(tag).chars().count() <= MAX_TOPIC_CHARS),
            number: parts.plain(Label::Number).or(title.number.clone()),
            date: None,
            status: None,
            fields: Vec::new(),
            body: whole_text(lines),
            source: Source::new(path, [lines.first().unwrap_or(quoted).number, last.number], quote),
            is_whole_file: false,
            claims: Claims::default(),
            guesses: Vec::new(),
        };
        entry.date = match (parts.get(Label::Date), &title.day) {
            (Some(part), _) => entry.read_date(&part.text, part.line),
            (None, Some(day)) => entry.read_date(day, quoted.number),
            (None, None) => None,
        };
        if kind == Kind::Decision {
            entry.read_decision(parts);
            entry.read_standing(lines, title, parts);
        }
        entry
    }

    pub fn note(&self, message: Message) -> Note {
        Note::of(&self.source.path, Some(self.source.lines[0]).filter(|_| !self.is_whole_file), message)
    }

    pub fn guess(&mut self, line: usize, message: Message) {
        self.guesses.push(Note::of(&self.source.path, Some(line), message));
    }

    pub fn set(&mut self, key: &'static str, values: impl IntoIterator<Item = String>) {
        self.fields.retain(|(known, _)| *known != key);
        self.fields.push((key, values.into_iter().collect()));
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|(known, _)| *known == key)?.1.first().map(String::as_str)
    }

    pub fn read_date(&mut self, text: &str, line: usize) -> Option<NaiveDate> {
        let text = plain(text.trim().lines().next()?);
        let date = full_date(&text, false).map(|(date, _)| date);
        if date.is_none() {
            let problem =
                Calendar::doubt(&text).unwrap_or_else(|| msg!("import-date-partial", words = gist::shortened(&text)));
            self.guess(line, msg!("import-date-unused", problem));
        }
        date
    }

    fn read_decision(&mut self, parts: &Parts) {
        let (outcome, why) = gist::decision(parts);
        self.set(key::REJECTED, gist::rejected(parts, outcome.as_deref().or(Some(&self.title))));
        self.set(key::DECIDED_BY, parts.list(Label::Deciders));
        self.set(key::WHY, why);
        self.set(key::OUTCOME, outcome);
        self.set(key::PARTLY_SUPERSEDED, None);
    }

    /// The status to seal with it.
    pub fn sealed_status(&self) -> Option<Status> {
        self.status.filter(|status| !status.binds())
    }

    /// Puts its words into a change. The topic is left alone, as people rename topics inside canon.
    pub fn write(&self, change: &mut Change) {
        change.set_title(&self.title).set_source(&self.source);
        for (key, values) in &self.fields {
            change.set(key, values);
        }
        change.set(key::NUMBER, &self.number).set(key::BODY, [&self.body]);
    }
}

/// What one file holds.
#[derive(Default)]
pub(super) struct Found {
    pub entries: Vec<Entry>,
    pub skipped: Vec<Note>,
}

impl Found {
    pub(super) fn nothing(path: &str, why: Message) -> Self {
        Self { entries: Vec::new(), skipped: vec![Note::of(path, None, why)] }
    }
}
