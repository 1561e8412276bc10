//! Keeps the cached index in step with the logs.
//!
//! A manifest names the parts and the map, and tells how the logs stood. It is replaced in one rename and what it
//! names is never changed, so readers need no lock.

use std::fs::{self, File};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant, SystemTime};

use canon_text::{Message, msg};
use rayon::prelude::*;

use super::build;
use super::index::{Index, LogBytes, Part};
use super::map::{self, Locate, Map, Place, Shape};
use crate::disk::{self, Folder, read_checked, write_checked};
use crate::format::logs::Logs;
use crate::model::{Error, ErrorKind, Result, Stamp, Stamps};
use crate::replay::{Canon, NodeIx};

/// A part of this much text keeps a rebuild's memory flat, and lets two cores share the work.
const PART_BYTES: usize = 64 << 20;
/// The part for new records is built anew after each approval, so it is kept small.
const MOST_RECENT: usize = 2000;
const PATIENCE: Duration = Duration::from_secs(2);

/// Told how many records are indexed so far, and of how many.
pub(crate) type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Manifest {
    /// `None` when a log was saved so recently that another save could leave its stamp the same.
    pub stamps: Option<Stamps>,
    pub content: String,
    /// Each part's folder and its number of documents.
    pub parts: Vec<(String, u32)>,
    /// How many of the parts come from the last full build.
    pub settled: usize,
    pub map: String,
    pub shape: Shape,
    /// The cache's own files, so that damage to them shows.
    pub files: Vec<(PathBuf, Stamp)>,
    pub warnings: Vec<Message>,
}

impl Manifest {
    pub fn read(folder: &Path) -> Option<Self> {
        let undamaged =
            |manifest: &Self| manifest.files.iter().all(|(path, stamp)| Stamp::of(&folder.join(path)) == *stamp);
        read_checked(&folder.join("manifest")).filter(undamaged)
    }

    fn write(&self, folder: &Path) -> io::Result<()> {
        write_checked(&folder.join("manifest"), self)
    }

    /// Makes it the one that readers use.
    pub fn publish(&self, folder: &Path) -> io::Result<()> {
        self.write(folder).map(|()| sweep(folder, self))
    }

    pub fn open_on_disk(&self, store: &Folder, folder: &Path) -> tantivy::Result<Index> {
        self.open(folder, LogBytes::OnDisk(store.paths().into(), Default::default()))
    }

    fn open(&self, folder: &Path, logs: LogBytes) -> tantivy::Result<Index> {
        let indexes = self.parts.iter().map(|(name, _)| tantivy::Index::open_in_dir(folder.join(name)));
        let parts = open_parts(&indexes.collect::<tantivy::Result<Vec<_>>>()?)?;
        let map = Map::new(self.shape, File::open(folder.join(&self.map))?);
        Ok(Index { parts, map, logs, warnings: self.warnings.clone() })
    }
}

fn open_parts(indexes: &[tantivy::Index]) -> tantivy::Result<Vec<Part>> {
    let mut parts: Vec<Part> = Vec::new();
    for index in indexes {
        parts.push(Part::open(index, parts.last().map_or(0, |last| last.base + last.documents))?);
    }
    Ok(parts)
}

/// Runs `read` on an index that matches the logs, building one if the cache has none or fails.
pub(super) fn with_index<T>(
    store: &Folder,
    progress: Progress,
    read: impl Fn(&mut Index) -> io::Result<T>,
) -> Result<T> {
    // tantivy trusts its files, and can panic on damage that their stamps do not show.
    let attempt = |index: tantivy::Result<Index>| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(&mut index.ok()?).ok())).ok().flatten()
    };
    let folder = store.cache.as_ref().map(|cache| cache.path("index"));
    if let Some(folder) = &folder {
        let stamps = Some(store.stamps());
        if let Some(manifest) = Manifest::read(folder).filter(|manifest| manifest.stamps == stamps) {
            let answer = attempt(manifest.open_on_disk(store, folder));
            match answer {
                Some(answer) if Some(store.stamps()) == stamps => return Ok(answer),
                None if Some(store.stamps()) == stamps => drop(fs::remove_file(folder.join("manifest"))),
                _ => {}
            }
        }
    }
    if let Some((folder, _lock)) = folder.as_ref().and_then(|folder| Some((folder, lock(store, folder, PATIENCE)?))) {
        if let Some(answer) = attempt(refresh(store, folder, progress)?) {
            return Ok(answer);
        }
        let _ = fs::remove_file(folder.join("manifest"));
    }
    let failed = |cause: &dyn std::fmt::Display| {
        Error::new(ErrorKind::Io, msg!("store-cannot-search", cause = cause.to_string()))
    };
    read(&mut in_memory(store.load()?, progress).map_err(|cause| failed(&cause))?).map_err(|cause| failed(&cause))
}

/// One process refreshes at a time. Another waits a little for its result, and then does without the cache.
pub(super) fn lock(store: &Folder, folder: &Path, patience: Duration) -> Option<File> {
    store.cache.as_ref()?.create().and_then(|()| fs::create_dir_all(folder)).ok()?;
    let (file, start) = (File::create(folder.join("lock")).ok()?, Instant::now());
    loop {
        match file.try_lock() {
            Ok(()) => return Some(file),
            Err(fs::TryLockError::WouldBlock) if start.elapsed() < patience => std::thread::sleep(patience / 200),
            Err(_) => return None,
        }
    }
}

fn in_memory(canon: Canon, progress: Progress) -> tantivy::Result<Index> {
    let documents = build::documents(&canon);
    let indexes = build_parts(&canon, &documents, progress, |_| Ok(None))?;
    let (shape, map) = map::write(&canon, &documents, &Place::of);
    let (parts, warnings) = (open_parts(&indexes)?, canon.cautions());
    Ok(Index { parts, map: Map::new(shape, Cursor::new(map)), logs: log_bytes(canon), warnings })
}

fn log_bytes(canon: Canon) -> LogBytes {
    LogBytes::InMemory(canon.logs.files.into_iter().map(|file| file.bytes).collect())
}

fn build_parts(
    canon: &Canon,
    documents: &[(NodeIx, u64)],
    progress: Progress,
    folder_for: impl Fn(usize) -> io::Result<Option<PathBuf>> + Sync,
) -> tantivy::Result<Vec<tantivy::Index>> {
    let bytes: usize = documents.iter().map(|&(node, _)| canon.state.entry(&canon.logs, node).span.len()).sum();
    let per_part = documents.len().div_ceil(bytes.div_ceil(PART_BYTES).max(1)).max(1);
    let done = AtomicUsize::new(0);
    let on_document = || {
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(500) || done == documents.len() {
            progress(done, documents.len());
        }
    };
    let build = |(number, chunk)| build::part(canon, chunk, folder_for(number)?.as_deref(), &on_document);
    documents.par_chunks(per_part).enumerate().map(build).collect()
}

/// The outer error is the store's, and stops the query. The inner one is the cache's, and does not.
fn refresh(store: &Folder, folder: &Path, progress: Progress) -> Result<tantivy::Result<Index>> {
    let now = disk::nanoseconds(SystemTime::now());
    let expected = store.expected();
    let (files, stamps) = store.read_files()?;
    let digests: Vec<_> = files.par_iter().map(|bytes| blake3::hash(bytes.as_deref().unwrap_or_default())).collect();
    // The same logs call for a warning if more has been approved since.
    let latest = expected.last().map(|id| id.as_str().bytes()).into_iter().flatten();
    let content: Vec<u8> = digests.iter().flat_map(|digest| *digest.as_bytes()).chain(latest).collect();
    let content = blake3::hash(&content).to_string();
    let trusted = stamps.iter().all(|stamp| !stamp.is_racy(now)).then_some(stamps);

    let mut earlier = Manifest::read(folder);
    if let Some(mut manifest) = earlier.take_if(|earlier| earlier.content == content) {
        manifest.stamps = trusted;
        let _ = manifest.write(folder);
        return Ok(
            manifest.open(folder, LogBytes::InMemory(files.into_iter().map(Option::unwrap_or_default).collect()))
        );
    }
    let canon = Canon::replay(Logs { expected, ..store.scan(files, stamps)? });
    let rebuild = || {
        let all = build::documents(&canon);
        let growth =
            earlier.and_then(|it| growth(&all, folder, it)).unwrap_or(Growth { fresh: all, ..Growth::default() });
        let manifest = Manifest { stamps: trusted, content, ..grow(&canon, folder, growth, progress, &Place::of)? };
        manifest.publish(folder)?;
        Ok(manifest)
    };
    Ok(rebuild().and_then(|manifest: Manifest| manifest.open(folder, log_bytes(canon))))
}

/// The parts that stay, their documents, and the documents that are still to be indexed.
#[derive(Default)]
pub(super) struct Growth {
    parts: Vec<(String, u32)>,
    documents: Vec<(NodeIx, u64)>,
    fresh: Vec<(NodeIx, u64)>,
}

/// Keeps the settled parts, if every record in them is still there and few have come since.
pub(super) fn growth(all: &[(NodeIx, u64)], folder: &Path, mut earlier: Manifest) -> Option<Growth> {
    earlier.parts.truncate(earlier.settled);
    let count = earlier.parts.iter().map(|(_, documents)| documents).sum();
    let rows = Map::new(earlier.shape, File::open(folder.join(&earlier.map)).ok()?).rows(0, count).ok()?;
    let mut unplaced: foldhash::HashMap<u64, NodeIx> = all.iter().map(|&(node, key)| (key, node)).collect();
    let documents = rows.iter().map(|row| Some((unplaced.remove(&row.key)?, row.key))).collect::<Option<Vec<_>>>()?;
    let fresh: Vec<_> = all.iter().filter(|(_, key)| unplaced.contains_key(key)).copied().collect();
    (fresh.len() <= MOST_RECENT.min(documents.len() / 4)).then_some(Growth { parts: earlier.parts, documents, fresh })
}

pub(super) fn grow(
    canon: &Canon,
    folder: &Path,
    growth: Growth,
    progress: Progress,
    locate: Locate,
) -> tantivy::Result<Manifest> {
    let Growth { mut parts, mut documents, fresh } = growth;
    let generation = format!("{:016x}", rand::random::<u64>());
    let name = |number: usize| format!("part-{generation}-{number}");
    let create = |number| fs::create_dir(folder.join(name(number))).map(|()| Some(folder.join(name(number))));
    let built = build_parts(canon, &fresh, progress, create)?;
    let settled = if parts.is_empty() { built.len() } else { parts.len() };
    for (number, part) in open_parts(&built)?.iter().enumerate() {
        parts.push((name(number), part.documents));
    }
    documents.extend(fresh);
    let (map, (shape, bytes)) = (format!("map-{generation}"), map::write(canon, &documents, locate));
    fs::write(folder.join(&map), bytes)?;

    let mut paths = vec![PathBuf::from(&map)];
    for (part, _) in &parts {
        paths.extend(fs::read_dir(folder.join(part))?.flatten().map(|file| Path::new(part).join(file.file_name())));
    }
    let files = paths.into_iter().map(|path| (Stamp::of(&folder.join(&path)), path)).map(|(s, p)| (p, s)).collect();
    let warnings = canon.cautions();
    Ok(Manifest { stamps: None, content: String::new(), parts, settled, map, shape, files, warnings })
}

fn sweep(folder: &Path, manifest: &Manifest) {
    for name in disk::file_names(folder).unwrap_or_default() {
        let in_use = name == manifest.map || manifest.parts.iter().any(|(part, _)| *part == name);
        if !in_use && name != "manifest" && name != "lock" {
            let _ = fs::remove_dir_all(folder.join(&name)).or_else(|_| fs::remove_file(folder.join(&name)));
        }
    }
}
