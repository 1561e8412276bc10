//! An open index: its parts, its map, and the way to the logs' bytes.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::Arc;

use canon_text::Message;
use canon_text::words::Cutter;
use tantivy::fieldnorm::FieldNormReader;
use tantivy::postings::BlockSegmentPostings;
use tantivy::schema::IndexRecordOption;
use tantivy::{InvertedIndexReader, SegmentReader};

use super::build::{EXACT, WORD_FIELDS};
use super::map::{Map, Place, Row};
use crate::format::logs::Logs;
use crate::format::scan::Entry;
use crate::model::Id;
use crate::replay::{Canon, Day, NodeIx, replay};

pub(super) struct Part {
    /// The number of its first document.
    pub base: u32,
    pub words: Vec<(Arc<InvertedIndexReader>, FieldNormReader)>,
    exact: Arc<InvertedIndexReader>,
    pub documents: u32,
}

impl Part {
    /// Opens the segment directly: tantivy's own reader takes a lock, which a read-only folder cannot give.
    pub fn open(index: &tantivy::Index, base: u32) -> tantivy::Result<Self> {
        let segment = index.searchable_segments()?.pop().ok_or_else(|| io::Error::other("the index is empty"))?;
        let reader = SegmentReader::open(&segment)?;
        let open = |&field| Ok((reader.inverted_index(field)?, reader.get_fieldnorms_reader(field)?));
        let words = WORD_FIELDS.iter().map(open).collect::<tantivy::Result<_>>()?;
        Ok(Self { base, words, exact: reader.inverted_index(EXACT)?, documents: reader.max_doc() })
    }
}

/// The documents of one field that have one term, read in order.
pub(super) struct Postings {
    blocks: Box<BlockSegmentPostings>,
    /// How many of the present block have been read.
    read: usize,
}

impl Postings {
    pub fn open(field: &InvertedIndexReader, term: &str) -> io::Result<Option<Self>> {
        let Some(info) = field.terms().get(term)? else { return Ok(None) };
        Ok(Some(Self {
            blocks: field.read_block_postings_from_terminfo(&info, IndexRecordOption::WithFreqs)?.into(),
            read: 0,
        }))
    }

    pub fn documents(&self) -> u32 {
        self.blocks.doc_freq()
    }

    /// Calls `take` with each further document below `end`, and how often it has the term.
    pub fn until(&mut self, end: u32, mut take: impl FnMut(u32, u32)) {
        while !self.blocks.docs().is_empty() {
            let (documents, times) = (self.blocks.docs(), self.blocks.freqs());
            let stop = documents.partition_point(|&document| document < end);
            (self.read..stop).for_each(|at| take(documents[at], times.get(at).copied().unwrap_or(1)));
            if stop < documents.len() {
                self.read = stop;
                return;
            }
            self.read = 0;
            self.blocks.advance();
        }
    }
}

pub(super) enum LogBytes {
    OnDisk(Box<[PathBuf; 6]>, [Option<File>; 6]),
    InMemory(Vec<Vec<u8>>),
}

impl LogBytes {
    fn read(&mut self, place: Place) -> io::Result<Vec<u8>> {
        let (file, start, length) = (place.file as usize, place.start as usize, place.length as usize);
        match self {
            Self::InMemory(files) => Ok(files[file][start..start + length].to_vec()),
            Self::OnDisk(paths, open) => {
                let file = match &mut open[file] {
                    Some(file) => file,
                    closed => closed.insert(File::open(&paths[file])?),
                };
                let mut bytes = vec![0; length];
                file.seek(SeekFrom::Start(place.start))?;
                file.read_exact(&mut bytes)?;
                Ok(bytes)
            }
        }
    }
}

pub(super) struct Index {
    pub parts: Vec<Part>,
    pub map: Map,
    pub logs: LogBytes,
    pub warnings: Vec<Message>,
}

/// The families of some documents, replayed.
pub(super) struct Excerpt {
    pub canon: Canon,
    /// The record behind each document that was asked for.
    pub nodes: Vec<NodeIx>,
}

impl Index {
    pub fn has(&self, term: &str) -> io::Result<bool> {
        for (field, _) in self.parts.iter().flat_map(|part| &part.words) {
            if field.terms().get(term)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn with_exact(&self, term: &str) -> io::Result<Vec<u32>> {
        let mut found = Vec::new();
        for part in &self.parts {
            if let Some(mut postings) = Postings::open(&part.exact, term)? {
                postings.until(part.documents, |document, _| found.push(part.base + document));
            }
        }
        Ok(found)
    }

    pub fn with_exact_start(&self, start: &str) -> io::Result<Vec<u32>> {
        let (past, mut found) = ([start.as_bytes(), &[0xff]].concat(), Vec::new());
        for part in &self.parts {
            let mut terms = part.exact.terms().range().ge(start).lt(&past).into_stream()?;
            while terms.advance() {
                found.extend(self.with_exact(&String::from_utf8_lossy(terms.key()))?);
            }
        }
        Ok(found)
    }

    /// The records whose titles share most with `text`, where a rare word counts for more.
    pub fn sharing_words(
        &mut self,
        text: &str,
        most: usize,
        admits: impl Fn(&NodeIx) -> bool,
    ) -> io::Result<Vec<NodeIx>> {
        let (mut terms, mut shared) = (BTreeSet::new(), foldhash::HashMap::<u32, f32>::default());
        Cutter::default().each_term(text, |term| _ = terms.insert(term.to_string()));
        let all = self.map.shape.documents as f32;
        for term in &terms {
            let mut holders = Vec::new();
            for part in &self.parts {
                let Some(mut postings) = Postings::open(&part.words[0].0, term)? else { continue };
                postings.until(part.documents, |document, _| holders.push(part.base + document));
            }
            let rarity = (1.0 + all / holders.len() as f32).ln();
            holders.into_iter().for_each(|document| *shared.entry(document).or_default() += rarity);
        }
        let mut best: Vec<(u32, f32)> = shared.into_iter().collect();
        best.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)));
        let documents: Vec<u32> = best.iter().take(4 * most).map(|(document, _)| *document).collect();
        Ok(self.rows(&documents)?.iter().map(|row| row.order as NodeIx).filter(admits).take(most).collect())
    }

    pub fn rows(&mut self, documents: &[u32]) -> io::Result<Vec<Row>> {
        if documents.len() > 200.max(self.map.shape.documents as usize / 200) {
            let all = self.map.rows(0, self.map.shape.documents)?;
            return Ok(documents.iter().map(|&document| all[document as usize]).collect());
        }
        documents.iter().map(|&document| Ok(self.map.rows(document, 1)?[0])).collect()
    }

    pub fn excerpt(&mut self, documents: &[u32], day: Day) -> io::Result<Excerpt> {
        let rows = self.rows(documents)?;
        let mut families: Vec<(u32, u32)> = rows.iter().map(|row| (row.family_start, row.family_length)).collect();
        families.sort_unstable();
        families.dedup();
        let mut places: Vec<(u32, Place)> = (0..).zip(self.map.renames()?).collect();
        for (start, length) in families {
            places.extend((start..).zip(self.map.places(start, length)?));
        }
        // A file for each entry, so that one without an end cannot run into the next.
        let mut logs = Logs::default();
        for &(_, place) in &places {
            logs.add(None, self.logs.read(place)?);
            logs.entries.last_mut().filter(|_| place.unsigned).into_iter().for_each(Entry::mark_unsigned);
        }
        let canon = Canon { state: replay(&logs, day), logs };
        let node = |row: &Row| {
            let file = places.binary_search_by_key(&row.own, |(number, _)| *number).ok()?;
            let id: &Id = canon.logs.entries_in(file).first()?.id.as_ref()?;
            canon.state.with_id(id).find(|&node| canon.state.copies(&canon.logs, node).any(|copy| copy.file == file))
        };
        let nodes =
            rows.iter().map(node).collect::<Option<_>>().ok_or_else(|| io::Error::other("the index is stale"))?;
        Ok(Excerpt { canon, nodes })
    }
}
