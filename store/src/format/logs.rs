//! The bytes of the logs, and the entries found in them.

use std::sync::OnceLock;

use super::block::{Block, Heading};
use super::escape::unescape;
use super::scan::{self, Entry};
use super::signature::Trust;
use crate::model::{Id, Log, Stamps, Text};

#[derive(Debug)]
pub(crate) struct LogFile {
    /// `None` for approved records that are on their way into the logs.
    pub log: Option<Log>,
    pub bytes: Vec<u8>,
    conflict: OnceLock<Option<usize>>,
}

#[derive(Debug, Default)]
pub(crate) struct Logs {
    pub files: Vec<LogFile>,
    /// File by file, in the order written.
    pub entries: Vec<Entry>,
    /// Logs that were absent or empty, and so stand here as new ones.
    pub missing: Vec<Log>,
    /// Records that were approved in this working copy, and that nothing should have taken out of it.
    pub expected: Vec<Id>,
    /// How the files stood when they were read.
    pub stamps: Stamps,
    /// When the reading began, in nanoseconds since 1970.
    pub read_at: u64,
    pub trust: Trust,
}

impl Logs {
    pub fn add(&mut self, log: Option<Log>, bytes: Vec<u8>) {
        let found = scan::scan(self.files.len(), &bytes);
        if self.entries.is_empty() {
            self.entries = found;
        } else {
            self.entries.extend(found);
        }
        self.files.push(LogFile { log, bytes, conflict: OnceLock::new() });
    }

    pub fn file(&self, log: Log) -> Option<(usize, &[u8])> {
        let index = self.files.iter().position(|file| file.log == Some(log))?;
        Some((index, &self.files[index].bytes))
    }

    /// Where git left conflict markers in a log.
    pub fn conflict(&self, log: Log) -> Option<usize> {
        let file = &self.files[self.file(log)?.0];
        *file.conflict.get_or_init(|| scan::lines_starting(&file.bytes, "<<<<<<< ").next())
    }

    pub fn entries_in(&self, file: usize) -> &[Entry] {
        let start = self.entries.partition_point(|entry| entry.file < file);
        &self.entries[start..self.entries.partition_point(|entry| entry.file <= file)]
    }

    pub fn bytes(&self, entry: &Entry) -> &[u8] {
        &self.files[entry.file].bytes[entry.span.clone()]
    }

    pub fn with_block<T>(&self, entry: &Entry, read: impl FnOnce(&Block) -> T) -> T {
        read(&Block::parse(scan::split_seal(&scan::decode(self.bytes(entry))).0))
    }

    pub fn first_line(&self, entry: &Entry) -> &[u8] {
        let bytes = self.bytes(entry);
        bytes[..scan::line_end(bytes, 0)].trim_ascii_end()
    }

    /// Reads the topic and the title alone, which is much cheaper than the whole text.
    pub fn with_heading<T>(&self, entry: &Entry, read: impl FnOnce(&str, &str) -> T) -> T {
        let line = scan::decode(self.first_line(entry));
        let (topic, title) = Heading::parse(&line).map_or(("", ""), |heading| (heading.topic, heading.title));
        read(&unescape(topic), &unescape(title))
    }

    pub fn text(&self, entry: &Entry) -> Text {
        self.with_block(entry, |block| block.text())
    }
}
