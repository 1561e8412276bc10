//! The names under which a meeting is kept in the store.

use canon_log::{Record, Store};
use canon_text::fold::squeeze;
use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use super::minutes::{self, Minutes};
use crate::model::Document;

/// File systems allow 255 bytes, and a Korean syllable takes three.
const LONGEST_NAME: usize = 70;

pub(super) struct Copy {
    pub source: String,
    pub minutes: String,
    pub by_model: bool,
}

pub(super) struct Place {
    pub source: String,
    pub minutes: String,
    /// The same for a meeting however its file is named or saved.
    fingerprint: String,
    /// Where this meeting was ingested before.
    pub earlier: Vec<Copy>,
}

impl Place {
    pub fn choose(store: &Store, document: &Document, date: NaiveDate) -> canon_log::Result<Self> {
        let fingerprint = blake3::hash(squeeze(&document.text).as_bytes()).to_hex()[..16].to_string();
        let (all_minutes, all_sources) = (store.attachments("minutes")?, store.attachments("sources")?);
        let copy = |path: &String| {
            // A store has many minutes, and few are worth parsing.
            let text = store.read_attachment(path).ok()?.filter(|text| text.contains(&fingerprint))?;
            let minutes = Minutes::read(path, &text).filter(|read| read.fingerprint.as_ref() == Some(&fingerprint))?;
            Some(Copy { source: minutes.source?, minutes: minutes.path, by_model: minutes.by_model })
        };
        let earlier = all_minutes.iter().filter(|path| path.ends_with(".md")).filter_map(copy).collect();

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
        // Some file systems do not tell letter cases apart.
        let is_free =
            |path: &str| all_minutes.iter().chain(&all_sources).all(|taken| !taken.eq_ignore_ascii_case(path));
        let (source, minutes) = (1..).map(names).find(|(a, b)| is_free(a) && is_free(b)).unwrap_or_default();
        Ok(Self { source, minutes, fingerprint, earlier })
    }

    /// Whether a record came from this very meeting, on an earlier ingest.
    pub fn is_source_of(&self, record: &Record) -> bool {
        record.content.source.as_ref().is_some_and(|source| self.earlier.iter().any(|copy| copy.source == source.path))
    }

    /// The comment by which the minutes name their meeting.
    pub fn mark(&self, by_model: bool) -> String {
        minutes::mark(&self.fingerprint, &self.source, by_model)
    }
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
