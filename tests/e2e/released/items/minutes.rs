//! `canon-minutes`.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use canon_log::{Attachment, Attribution, Canon, Kind, Proposal, Record, Result, Store};
use canon_minutes::{
    Document, Error, Import, Intake, Item, ItemKind, MAX_BYTES, MINUTE_TAKING, Meeting, Model, ModelError, Note,
    Prompt, Quote, Reply, Transcript, Unusable, Utterance, check_items, decode, extract, extract_with, import, intake,
    is_speaker_label, madr_files, numbered_lines, possibly, promote, read_day, read_past_day, transcript,
};
use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

fn functions_and_constants() {
    let _: fn(&str, NaiveDate) -> Result<NaiveDate, String> = read_day;
    let _: fn(&str, NaiveDate) -> Result<NaiveDate, String> = read_past_day;
    const _: usize = MAX_BYTES;
    let _: fn(&[u8], Option<&str>) -> Result<String, Error> = decode;
    let _: fn(&[Record]) -> Vec<(String, String)> = madr_files;
    let _: fn(&Document, Option<NaiveDate>) -> Meeting = extract;
    let _: fn(&Store, &Canon, &[Document], Option<Kind>, &Attribution) -> Result<Import> = import;
    let _: fn(&Store) -> Result<Vec<Proposal>> = possibly;
    let _: fn(&Store, Vec<Proposal>) -> Result<Vec<Proposal>> = promote;
    let _: fn(&Store, &Canon, &Document, &Meeting, &Attribution) -> Result<Intake> = intake;
    const _: &str = MINUTE_TAKING;
    let _: fn(&Document, &Canon, &str) -> Result<Meeting, String> = check_items;
    let _: fn(&Document) -> Vec<String> = numbered_lines;
    fn _extract_with<M: Model>(
        model: &mut M,
        document: &Document,
        date: Option<NaiveDate>,
        canon: Option<&Canon>,
    ) -> Result<Meeting, ModelError<M::Error>> {
        extract_with(model, document, date, canon)
    }
    let _: fn(&str) -> bool = is_speaker_label;
    let _: fn(&Document) -> Option<Transcript> = transcript;
}

fn document_struct(it: &Document) {
    let _: &String = &it.name;
    let _: &String = &it.text;
    let _: &bool = &it.converted;
    fn _read(name: impl Into<String>, bytes: &[u8], encoding: Option<&str>) -> Result<Document, Error> {
        Document::read(name, bytes, encoding)
    }
    fn _read_any(name: impl Into<String>, bytes: &[u8], encoding: Option<&str>) -> Result<Document, Error> {
        Document::read_any(name, bytes, encoding)
    }
    let _: fn(Document, NaiveDate) -> Document = Document::seen_on;
    let _: fn(&Document) -> bool = Document::is_slack;
    let _: fn(Document, &str) -> Result<Document, Error> = Document::with_slack_users;
    let _: fn(&Document, &[([usize; 2], &str)]) -> Vec<bool> = Document::holds;
    implements!(Document: Clone + Debug + Eq + PartialEq + Send + Sync);
}

fn error_enum(it: &Error) {
    if let Error::UnknownJson { line } = it {
        let _: &usize = line;
    }
    if let Error::Broken { line, format, problem } = it {
        let _: &usize = line;
        let _: &&'static str = format;
        let _: &String = problem;
    }
    let _: fn(String) -> Error = Error::UnknownEncoding;
    if let Error::Malformed { line, encoding } = it {
        let _: &usize = line;
        let _: &&'static str = encoding;
    }
    let _ = [
        Error::Empty,
        Error::TooLarge,
        Error::Pdf,
        Error::Recording,
        Error::Office,
        Error::Docx,
        Error::NoSpeech,
        Error::Binary,
    ];
    implements!(Error: Clone + Debug + Display + Eq + PartialEq + std::error::Error + Send + Sync);
}

fn import_struct(it: &Import) {
    let _: &Option<Proposal> = &it.proposal;
    let _: &usize = &it.unchanged;
    let _: &Vec<Note> = &it.skipped;
    let _: &Vec<Note> = &it.guessed;
    implements!(Import: Debug + Default + Send + Sync);
}

fn note_struct(it: &Note) {
    let _: &String = &it.path;
    let _: &Option<usize> = &it.line;
    let _: &String = &it.message;
    fn _new(path: &str, line: Option<usize>, message: impl Into<String>) -> Note {
        Note::new(path, line, message)
    }
    let _: fn(&[Note], usize) -> Vec<String> = Note::summarise;
    implements!(Note: Clone + Debug + Eq + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn intake_struct(it: &Intake) {
    let _: &Vec<Proposal> = &it.proposals;
    let _: &Vec<Attachment> = &it.attachments;
    let _: &String = &it.minutes;
    let _: &String = &it.source;
    let _: &usize = &it.known;
    let _: &usize = &it.possibly;
    implements!(Intake: Debug + Default + Send + Sync);
}

/// A method without a default, if added, would break this.
struct OwnModel;

impl Model for OwnModel {
    type Error = ();
    fn permit(&mut self, _: usize) -> Result<(), Self::Error> {
        unreachable!()
    }
    fn ask(&mut self, _: &Prompt) -> Result<Reply, Self::Error> {
        unreachable!()
    }
    fn recall(&self, _: &Prompt) -> Option<Reply> {
        unreachable!()
    }
    fn remember(&mut self, _: &Prompt, _: &Reply) {
        unreachable!()
    }
}

fn model_error_enum<E>() {
    let _: fn(E) -> ModelError<E> = ModelError::Call;
    let _: fn(Unusable) -> ModelError<E> = ModelError::Unusable;
    implements!(ModelError<std::io::Error>: Debug + Display + From<Unusable> + std::error::Error);
}

fn prompt_struct(it: &Prompt) {
    let _: &String = &it.system;
    let _: &String = &it.user;
    let _: &Value = &it.schema;
    implements!(Prompt: Clone + Debug + PartialEq + Send + Sync);
}

fn reply_enum() {
    let _: fn(String) -> Reply = Reply::Text;
    let _ = [Reply::TooLong];
    implements!(Reply: Clone + Debug + Eq + PartialEq + Send + Sync);
}

fn unusable_enum(it: &Unusable) {
    if let Unusable::Malformed { lines, problem } = it {
        let _: &[usize; 2] = lines;
        let _: &String = problem;
    }
    if let Unusable::TooLong { lines } = it {
        let _: &[usize; 2] = lines;
    }
    implements!(Unusable: Debug + Display + std::error::Error + Send + Sync);
}

fn item_struct(it: &Item) {
    let _: &ItemKind = &it.kind;
    let _: &String = &it.text;
    let _: &Option<String> = &it.topic;
    let _: &Option<String> = &it.why;
    let _: &Option<Quote> = &it.why_source;
    let _: &Vec<String> = &it.rejected;
    let _: &Option<String> = &it.definition;
    let _: &Option<String> = &it.supersedes;
    let _: &bool = &it.done;
    let _: &Option<String> = &it.owner;
    let _: &Option<NaiveDate> = &it.due;
    let _: &f64 = &it.confidence;
    let _: &bool = &it.queued;
    let _: &Quote = &it.source;
    let _: &Option<String> = &it.speaker;
    let _: &Option<String> = &it.start;
    let _: &Option<NaiveDate> = &it.date;
    let _: &Vec<String> = &it.hesitations;
    implements!(Item: Clone + Debug + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn item_kind_enum() {
    let _ = [ItemKind::Decision, ItemKind::Task, ItemKind::Term];
    implements!(ItemKind: Clone + Copy + Debug + Eq + Hash + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn meeting_struct(it: &Meeting) {
    let _: &Option<String> = &it.title;
    let _: &Option<NaiveDate> = &it.date;
    let _: &bool = &it.year_guessed;
    let _: &bool = &it.spoken;
    let _: &Vec<String> = &it.attendees;
    let _: &Option<String> = &it.purpose;
    let _: &Vec<Quote> = &it.open_questions;
    let _: &Vec<Item> = &it.items;
    let _: &usize = &it.ungrounded;
    let _: fn(&mut Meeting, &str, &str) -> bool = Meeting::name_speaker;
    implements!(Meeting: Clone + Debug + Default + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn quote_struct(it: &Quote) {
    let _: &String = &it.path;
    let _: &[usize; 2] = &it.lines;
    let _: &String = &it.quote;
    implements!(Quote: Clone + Debug + Eq + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn transcript_struct(it: &Transcript) {
    let _: &String = &it.format;
    let _: &Option<String> = &it.title;
    let _: &Option<NaiveDate> = &it.date;
    let _: &Vec<Utterance> = &it.utterances;
    let _: fn(&Document) -> Transcript = Transcript::of_notes;
    implements!(Transcript: Clone + Debug + Default + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn utterance_struct(it: &Utterance) {
    let _: &Option<String> = &it.speaker;
    let _: &String = &it.text;
    let _: &Option<String> = &it.start;
    let _: &Option<NaiveDate> = &it.date;
    let _: &[usize; 2] = &it.lines;
    implements!(Utterance: Clone + Debug + Default + JsonSchema + PartialEq + Serialize + Send + Sync);
}
