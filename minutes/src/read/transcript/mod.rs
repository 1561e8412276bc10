//! Who said what, out of the files that meeting tools export.

mod cues;
mod headed;
mod json;
mod kakao;
mod kakao_csv;
mod line;
mod meet;
mod plain;
mod rejoin;
mod slack;
mod tsv;

use std::ops::Range;

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::Serialize;

use self::line::Line;
pub(crate) use self::slack::{Users, is_slack, users};
use crate::dates::full_date;
use crate::model::source::Source;
use crate::model::{Document, Error, Meeting, Quote};
use crate::text::{is_cjk, is_japanese, within};

/// A conversation.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Transcript {
    /// The kind of export, such as `teams-vtt`.
    pub format: String,
    /// The meeting's title, if the export gives one.
    pub title: Option<String>,
    /// The meeting's day, if the export or its name gives one. For a chat, that of its last message.
    pub date: Option<NaiveDate>,
    /// What was said, in order.
    pub utterances: Vec<Utterance>,
}

/// One stretch of one person's speech.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Utterance {
    /// The name or the label that the export gives.
    pub speaker: Option<String>,
    /// The words.
    pub text: String,
    /// When it began, as `hh:mm:ss`.
    pub start: Option<String>,
    /// The day on which it was said, in a chat that runs over several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<NaiveDate>,
    /// Its first and last line in the file, counted from 1.
    pub lines: [usize; 2],
}

impl Transcript {
    fn new(format: &str, mut utterances: Vec<Utterance>) -> Self {
        utterances.retain(|said| !said.text.is_empty());
        Self { format: format.into(), utterances, ..Self::default() }
    }

    /// Takes the title and the day from the lines above the speech.
    fn under(mut self, head: &[Line]) -> Self {
        let texts = || head.iter().take(12).map(|line| line::unstyled(line.text));
        let dated = |text: &str| full_date(text, text.contains(is_cjk));
        self.date = texts().filter_map(dated).min_by_key(|&(_, letters)| letters).map(|(date, _)| date);
        self.title = texts().find(|text| line::is_title(text, dated(text).map(|(_, letters)| letters))).map(Into::into);
        self
    }

    /// Written notes in the shape of a conversation: format `notes`, and an utterance for each paragraph.
    pub fn of_notes(document: &Document) -> Self {
        let source = Source::new(document);
        let lines = line::lines(&source.text);
        let paragraphs = lines.chunk_by(|above, below| {
            above.touches(below)
                && !document.converted
                && !above.text.starts_with('#')
                && !line::is_structure(below.text)
        });
        let Meeting { title, date, .. } = crate::extract::rules::extract(document, None);
        Self { title, date, ..Self::new("notes", paragraphs.map(Utterance::of_lines).collect()) }
    }
}

impl Utterance {
    fn new(speaker: Option<&str>, text: &str, seconds: Option<u32>, line: usize) -> Self {
        let speaker = speaker.map(line::tidy).filter(|name| !name.is_empty());
        let start = seconds.map(|at| format!("{:02}:{:02}:{:02}", at / 3600, at / 60 % 60, at % 60));
        Self { speaker, text: line::tidy(text), start, date: None, lines: [line; 2] }
    }

    fn of_lines(lines: &[Line]) -> Self {
        let mut said = Self::new(None, "", None, lines.first().map_or(1, |line| line.number));
        lines.iter().for_each(|line| said.append(line.text, line.number));
        said
    }

    /// Adds words that end on `line`. Japanese takes no space between them.
    fn append(&mut self, text: &str, line: usize) {
        let text = line::tidy(text);
        let runs_on = self.text.ends_with(is_japanese) && text.starts_with(is_japanese);
        if !(self.text.is_empty() || text.is_empty() || runs_on) {
            self.text.push(' ');
        }
        self.text.push_str(&text);
        self.lines[1] = line;
    }

    /// Part of its text, as a quote of the document `path`.
    pub(crate) fn quote(&self, path: &str, span: Range<usize>) -> Quote {
        Quote { path: path.into(), lines: self.lines, quote: within(&self.text, span).trim().into() }
    }
}

/// Reads a conversation. `None` if the document is written notes.
pub fn transcript(document: &Document) -> Option<Transcript> {
    let text = line::unwrapped(&Source::new(document).text);
    let lines = line::lines(&text);
    let mut talk = strict(document, &text, &lines)
        .ok()?
        .or_else(|| [kakao::read, meet::read, headed::read, plain::read].iter().find_map(|read| read(&lines)))?;
    let name = document.name.rsplit(['/', '\\']).next().unwrap_or_default();
    let named = || full_date(name, name.contains(is_cjk)).map(|(date, _)| date);
    talk.date = match talk.format.as_str() {
        // The name gives the day of the export, not of the chat.
        kakao::FORMAT => talk.date,
        // The name gives the day in the workspace's time zone, and the messages only in UTC.
        slack::FORMAT => named().or(talk.date),
        _ => talk.date.or_else(named),
    };
    Some(talk)
}

/// Refuses an export that is damaged, or of an unknown kind, so that it is not taken for notes.
pub(crate) fn check(document: &Document) -> Result<(), Error> {
    let text = line::unwrapped(&Source::new(document).text);
    strict(document, &text, &line::lines(&text)).map(drop)
}

/// The formats that announce themselves, and so can be known to be broken.
fn strict(document: &Document, text: &str, lines: &[Line]) -> Result<Option<Transcript>, Error> {
    if json::opens(text) {
        return json::read(text, &document.users).map(Some);
    }
    let read = tsv::read(lines).or_else(|| kakao_csv::read(text)).or_else(|| cues::read(lines));
    match read.transpose()? {
        Some(talk) if talk.utterances.is_empty() => Err(Error::NoSpeech),
        talk => Ok(talk),
    }
}
