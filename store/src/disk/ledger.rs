//! What this machine remembers, on sled: a copy of each record that was approved on it, and notes of its own work.
//!
//! sled admits one process at a time, so it is opened under a lock, and briefly.

use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

use super::files::{file_names, nanoseconds};
use super::folder::Folder;
use super::keep::Keep;
use super::patience::patiently;
use super::writer::Writer;
use crate::model::Id;

const LEDGER: &str = "ledger";
const DAMAGED: &str = "ledger-damaged-";

pub(crate) struct Ledger<'a> {
    db: sled::Db,
    keep: &'a Keep,
    /// Working copies share the ledger, and each has a store's lock of its own.
    _lock: File,
}

/// An error means that it is damaged. `None` means that it stayed busy.
fn open_sled(path: &Path) -> Result<Option<sled::Db>, ()> {
    let open = || sled::Config::new().path(path).flush_every_ms(None).cache_capacity(16 << 20).open();
    for _ in 0..100 {
        match std::panic::catch_unwind(open) {
            Ok(Ok(db)) => return Ok(Some(db)),
            // sled's threads hold its lock for a moment after an earlier handle is dropped.
            Ok(Err(sled::Error::Io(error))) if error.to_string().contains("acquire lock") => {
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
            _ => return Err(()),
        }
    }
    Ok(None)
}

impl<'a> Ledger<'a> {
    /// Opens the ledger. A damaged one is set aside, and a new one begun. `None` where it cannot be written.
    pub fn open(folder: &'a Folder, _store_lock: &Writer) -> Option<Self> {
        let keep = folder.keep.as_ref()?;
        keep.create().ok()?;
        let (lock, path) = (File::create(keep.path("lock")).ok()?, keep.path(LEDGER));
        lock.lock().ok()?;
        let aside = keep.path(&format!("{DAMAGED}{}", nanoseconds(SystemTime::now())));
        let db = open_sled(&path)
            .or_else(|()| patiently(|| fs::rename(&path, &aside)).map_err(drop).and_then(|()| open_sled(&path)));
        let ledger = Self { db: db.ok()??, keep, _lock: lock };
        if let Some(cache) = folder.cache.as_ref().filter(|_| !keep.knows_this_copy()) {
            cache.former_ledgers(&folder.config.id).iter().for_each(|former| _ = ledger.take_over(former));
        }
        Some(ledger)
    }

    /// Earlier releases kept the ledger in the cache.
    fn take_over(&self, path: &Path) -> Option<()> {
        let former = open_sled(path).ok()??;
        let notes = [&former, &self.db].map(|db| db.open_tree("notes").ok());
        let [Some(from), Some(to)] = notes else { return None };
        from.iter().try_for_each(|note| note.and_then(|(key, note)| to.insert(key, note)).map(drop)).ok()?;
        let copies = former.iter().collect::<sled::Result<Vec<_>>>().ok()?;
        let copies: Vec<_> =
            copies.iter().filter_map(|(id, copy)| Some((Id::parse(str::from_utf8(id).ok()?)?, copy))).collect();
        self.keep(copies.iter().map(|(id, copy)| (id, &copy[..])))?;
        drop((from, former));
        fs::remove_dir_all(path).ok()
    }

    /// Starts it afresh, with the copies of all records but these. Its notes go too: a model's reply may quote them.
    pub fn afresh_without(self, redacted: &[Id]) -> Option<()> {
        let Self { db, keep, _lock } = self;
        let fresh = keep.path("ledger-new");
        let _ = fs::remove_dir_all(&fresh);
        {
            let new = open_sled(&fresh).ok()??;
            let is_kept = |(key, _): &(sled::IVec, _)| redacted.iter().all(|id| id.as_str().as_bytes() != &key[..]);
            db.iter()
                .map_while(Result::ok)
                .filter(is_kept)
                .try_for_each(|(key, copy)| new.insert(key, copy).map(drop))
                .ok()?;
            new.flush().ok()?;
        }
        drop(db);
        let damaged = file_names(&keep.path("")).ok()?.into_iter().filter(|name| name.starts_with(DAMAGED));
        damaged.chain([LEDGER.into()]).try_for_each(|name| patiently(|| fs::remove_dir_all(keep.path(&name)))).ok()?;
        patiently(|| fs::rename(&fresh, keep.path(LEDGER))).ok()
    }

    pub fn keep<'r>(&self, records: impl Iterator<Item = (&'r Id, &'r [u8])>) -> Option<()> {
        let keep = |(id, bytes): (&'r Id, &[u8])| self.db.insert(id.as_str(), bytes).map(|_| id);
        let ids = records.map(keep).collect::<sled::Result<Vec<_>>>().ok()?;
        self.db.flush().ok()?;
        self.keep.note(ids.into_iter(), &[]).ok()
    }

    pub fn copy(&self, id: &Id) -> Option<Vec<u8>> {
        Some(self.db.get(id.as_str()).ok()??.to_vec())
    }
}

impl Folder {
    pub fn with_notes<T>(&self, act: impl FnOnce(&sled::Tree) -> sled::Result<T>) -> Option<T> {
        let writer = Writer::lock(&self.root).ok()?;
        let ledger = Ledger::open(self, &writer)?;
        act(&ledger.db.open_tree("notes").ok()?).ok()
    }
}
