//! The names under which a meeting is kept in the store.

use std::collections::{HashMap, HashSet};

use canon_log::{Record, Store};
use canon_text::fold::squeeze;
use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use super::minutes::{self, Minutes};
use crate::model::Document;

/// File systems allow 255 bytes, and a Korean syllable takes three.
const LONGEST_NAME: usize = 70;

#[derive(Clone)]
pub(super) struct Copy {
    pub source: String,
    pub minutes: String,
    pub by_model: bool,
    /// Whether the store has it as it now stands, so that it can be added to.
    pub is_written: bool,
}

pub(super) struct Place {
    pub source: String,
    pub minutes: String,
    /// The same for a meeting however its file is named or saved.
    fingerprint: String,
    /// Where this meeting was ingested before.
    pub earlier: Vec<Copy>,
}

/// The names that are taken, and where some meetings were ingested before.
pub(super) struct Places {
    /// In lower case, since some file systems do not tell the cases apart.
    taken: HashSet<String>,
    /// By fingerprint.
    copies: HashMap<String, Vec<Copy>>,
}

impl Places {
    pub fn read<'a>(store: &Store, documents: impl IntoIterator<Item = &'a Document>) -> canon_log::Result<Self> {
        let mut copies: HashMap<_, _> = documents.into_iter().map(|it| (fingerprint(it), Vec::new())).collect();
        let (all_minutes, all_sources) = (store.attachments("minutes")?, store.attachments("sources")?);
        for path in all_minutes.iter().filter(|path| path.ends_with(".md")) {
            // A store has many minutes, and few are worth parsing.
            let text = store.read_attachment(path).ok().flatten();
            let text = text.filter(|text| minutes::fingerprints(text).any(|it| copies.contains_key(it)));
            if let Some(read) = text.and_then(|text| Minutes::read(path, &text))
                && let Some((known, source)) = read.fingerprint.and_then(|it| copies.get_mut(&it)).zip(read.source)
            {
                known.push(Copy { source, minutes: read.path, by_model: read.by_model, is_written: true });
            }
        }
        Ok(Self { taken: all_minutes.iter().chain(&all_sources).map(|path| path.to_lowercase()).collect(), copies })
    }

    /// Notes that a meeting's files are about to be written.
    pub fn take(&mut self, place: &Place, by_model: bool) {
        self.taken.extend([&place.source, &place.minutes].map(|path| path.to_lowercase()));
        let copy = Copy { source: place.source.clone(), minutes: place.minutes.clone(), by_model, is_written: false };
        let copies = self.copies.entry(place.fingerprint.clone()).or_default();
        match copies.iter_mut().find(|known| known.minutes == copy.minutes) {
            Some(known) => *known = copy,
            None => copies.push(copy),
        }
    }

    pub fn choose(&self, document: &Document, date: NaiveDate) -> Place {
        let fingerprint = fingerprint(document);
        let earlier = self.copies.get(&fingerprint).cloned().unwrap_or_default();
        let (name, day) = (file_name(&document.name), date.to_string());
        let names = |attempt: usize| {
            let name = match attempt {
                1 if name.contains(&day) => name.clone(),
                1 => format!("{day}-{name}"),
                _ => format!("{day}-{attempt}-{}", name.replace(&format!("{day}-"), "")),
            };
            let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
            (format!("sources/{name}"), format!("minutes/{stem}.md"))
        };
        let is_free = |path: &str| !self.taken.contains(&path.to_lowercase());
        let (source, minutes) = (1..).map(names).find(|(a, b)| is_free(a) && is_free(b)).unwrap_or_default();
        Place { source, minutes, fingerprint, earlier }
    }
}

impl Place {
    /// Whether a record came from this very meeting, on an earlier ingest.
    pub fn is_source_of(&self, record: &Record) -> bool {
        record.content.source.as_ref().is_some_and(|source| self.earlier.iter().any(|copy| copy.source == source.path))
    }

    /// The comment by which the minutes name their meeting.
    pub fn mark(&self, by_model: bool) -> String {
        minutes::mark(&self.fingerprint, &self.source, by_model)
    }
}

fn fingerprint(document: &Document) -> String {
    blake3::hash(squeeze(&document.text).as_bytes()).to_hex()[..16].to_string()
}

/// The last part of a path, with nothing in it that a file system, a link or a comment would trip on.
fn file_name(path: &str) -> String {
    let name: String = path.rsplit(['/', '\\']).next().unwrap_or_default().nfc().collect();
    let words = name.split(|c: char| !c.is_alphanumeric() && !"._".contains(c)).filter(|word| !word.is_empty());
    let name: Vec<char> = words.collect::<Vec<_>>().join("-").chars().collect();
    let name: String = name[name.len().saturating_sub(LONGEST_NAME)..].iter().collect();
    match name.trim_matches(['.', '-']) {
        "" => "meeting.txt".into(),
        // What is kept of a Word file is its text.
        name if name.to_lowercase().ends_with(".docx") => format!("{name}.txt"),
        name => name.into(),
    }
}
