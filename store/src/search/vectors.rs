//! The vectors of the texts in a store, each made once and kept in the cache.
//!
//! A vector is filed under its text's digest, so the cache cannot give a record another's meaning.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use canon_text::meaning::{Embedder, Vector};
use canon_text::script::head;
use foldhash::{HashMap, HashSet};

use crate::disk::Cache;
use crate::model::{Error, ErrorKind, Result};

/// An interrupted job keeps all that it did before its last batch.
const BATCH: usize = 256;
/// Models read only the start of a text.
const LONGEST: usize = 1000;

type Key = [u8; 16];

/// What has been read of one file, which only grows.
#[derive(Default)]
struct Table {
    vectors: HashMap<Key, Vector>,
    read: u64,
}

/// A server opens its store for each request, and should not read the file each time.
static LATEST: Mutex<Option<(Option<PathBuf>, String, Table)>> = Mutex::new(None);

/// A model, and where its vectors for one store are kept.
#[derive(Clone)]
pub(crate) struct Vectors {
    pub embedder: Arc<dyn Embedder>,
    pub cache: Option<Cache>,
}

fn key(text: &str) -> Key {
    std::array::from_fn({
        let digest = blake3::hash(text.as_bytes());
        move |place| digest.as_bytes()[place]
    })
}

impl Vectors {
    /// For a question or a draft, of which nothing is kept.
    pub fn fleeting(&self, texts: &[&str]) -> Result<Vec<Vector>> {
        let texts: Vec<&str> = texts.iter().map(|text| head(text, LONGEST)).collect();
        let made = if texts.is_empty() { Ok(Vec::new()) } else { self.embedder.embed(&texts) };
        Ok(made.map_err(|problem| Error::new(ErrorKind::Io, problem))?.iter().map(|made| Vector::new(made)).collect())
    }

    /// For the words of records and proposals. Where the cache cannot be written, they are made each time.
    pub fn kept(&self, texts: &[&str]) -> Result<Vec<Vector>> {
        let identity = self.embedder.identity();
        let name = blake3::hash(identity.as_bytes()).to_hex();
        let path = self.cache.as_ref().map(|cache| cache.path("vectors").join(&name[..16]));
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|(file, model, _)| *file != path || model != identity);
        let (_, _, table) = latest.get_or_insert_with(|| (path.clone(), identity.into(), Table::default()));
        if path.as_ref().is_some_and(|path| table.catch_up(path).is_err()) {
            path.iter().for_each(|path| _ = fs::remove_file(path));
            *table = Table::default();
        }

        let (keys, mut seen) = (texts.iter().map(|text| key(text)).collect::<Vec<_>>(), HashSet::default());
        let is_missing = |(key, _): &(&Key, &&str)| !table.vectors.contains_key(*key) && seen.insert(**key);
        let missing: Vec<(Key, &str)> =
            keys.iter().zip(texts).filter(is_missing).map(|(key, text)| (*key, *text)).collect();
        for (number, batch) in missing.chunks(BATCH).enumerate() {
            let made = self.fleeting(&batch.iter().map(|(_, text)| *text).collect::<Vec<_>>())?;
            let made: Vec<(Key, Vector)> = batch.iter().map(|(key, _)| *key).zip(made).collect();
            let _ = self.cache.as_ref().zip(path.as_ref()).map(|(cache, path)| append(cache, path, &made));
            table.vectors.extend(made);
            if missing.len() > BATCH {
                self.embedder.advance(number * BATCH + batch.len(), missing.len());
            }
        }
        Ok(keys.iter().filter_map(|key| table.vectors.get(key).cloned()).collect())
    }
}

/// A batch is its length, its digest, its vectors' size, and then each key and vector.
fn append(cache: &Cache, path: &Path, made: &[(Key, Vector)]) -> io::Result<()> {
    let size = made.first().map_or(0, |(_, vector)| vector.bytes().len()) as u32;
    let entries = made.iter().flat_map(|(key, vector)| key.iter().copied().chain(vector.bytes()));
    let body: Vec<u8> = size.to_le_bytes().into_iter().chain(entries).collect();
    cache.create()?;
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = File::options().create(true).append(true).read(true).open(path)?;
    file.lock()?;
    file.write_all(&[&(body.len() as u32).to_le_bytes()[..], blake3::hash(&body).as_bytes(), &body].concat())
}

impl Table {
    /// Reads what was added since the last time. Fails if the file is damaged, or was removed for a redaction.
    fn catch_up(&mut self, path: &Path) -> io::Result<()> {
        let (mut file, mut added) = (File::open(path)?, Vec::new());
        file.lock_shared()?;
        if file.metadata()?.len() < self.read {
            return Err(io::ErrorKind::InvalidData.into());
        }
        file.seek(SeekFrom::Start(self.read))?;
        self.read += file.read_to_end(&mut added)? as u64;
        let mut rest = &added[..];
        while !rest.is_empty() {
            rest = self.take_batch(rest).ok_or(io::ErrorKind::InvalidData)?;
        }
        Ok(())
    }

    fn take_batch<'a>(&mut self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        let (length, bytes) = bytes.split_first_chunk()?;
        let (digest, bytes) = bytes.split_first_chunk()?;
        let (body, rest) = bytes.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        let (size, entries) = body.split_first_chunk().filter(|_| blake3::hash(body) == *digest)?;
        for entry in entries.chunks(size_of::<Key>() + u32::from_le_bytes(*size) as usize) {
            let (key, vector) = entry.split_first_chunk()?;
            self.vectors.insert(*key, Vector::from_bytes(vector));
        }
        Some(rest)
    }
}
