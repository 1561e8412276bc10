//! What this machine remembers, on sled: a copy of each record that was approved on it, and notes of its own work.
//!
//! sled admits one process at a time, so it is opened only under the store's lock, and briefly.

use std::fs;

use super::cache::Cache;
use super::folder::Folder;
use super::writer::Writer;
use crate::model::Id;
use crate::replay::Canon;

pub(crate) struct Ledger(sled::Db);

impl Ledger {
    /// Opens the ledger, afresh if it is damaged. `None` where the cache cannot be written.
    pub fn open(cache: &Cache, _lock: &Writer) -> Option<Self> {
        cache.create().ok()?;
        let path = cache.path("ledger");
        let open = || sled::Config::new().path(&path).flush_every_ms(None).cache_capacity(16 << 20).open();
        for _ in 0..100 {
            match std::panic::catch_unwind(open) {
                Ok(Ok(db)) => return Some(Self(db)),
                // sled's threads hold its lock for a moment after an earlier handle is dropped.
                Ok(Err(sled::Error::Io(error))) if error.to_string().contains("acquire lock") => {
                    std::thread::sleep(std::time::Duration::from_millis(5));
                }
                _ => return fs::remove_dir_all(&path).ok().and_then(|()| open().ok()).map(Self),
            }
        }
        None
    }

    /// Starts it afresh, with the copies of all records but these. Its notes go too: a model's reply may quote them.
    pub fn afresh_without(cache: &Cache, lock: &Writer, redacted: &[Id]) -> Option<()> {
        let mut copies: Vec<_> = Self::open(cache, lock)?.0.iter().map_while(Result::ok).collect();
        copies.retain(|(key, _)| redacted.iter().all(|id| id.as_str().as_bytes() != &key[..]));
        fs::remove_dir_all(cache.path("ledger")).ok()?;
        let Self(fresh) = Self::open(cache, lock)?;
        copies.into_iter().try_for_each(|(key, copy)| fresh.insert(key, copy).map(drop)).ok()?;
        fresh.flush().ok().map(drop)
    }

    pub fn keep<'a>(&self, records: impl Iterator<Item = (&'a Id, &'a [u8])>) -> sled::Result<()> {
        for (id, bytes) in records {
            self.0.insert(id.as_str(), bytes)?;
        }
        self.0.flush().map(drop)
    }

    pub fn copy(&self, id: &Id) -> Option<Vec<u8>> {
        Some(self.0.get(id.as_str()).ok()??.to_vec())
    }

    /// The records that it holds and the logs no longer do.
    pub fn vanished(&self, canon: &Canon) -> Vec<Id> {
        let ids = self.0.iter().keys().map_while(Result::ok).filter_map(|key| Id::parse(str::from_utf8(&key).ok()?));
        ids.filter(|id| canon.state.with_id(id).is_empty()).collect()
    }
}

impl Folder {
    pub fn with_notes<T>(&self, act: impl FnOnce(&sled::Tree) -> sled::Result<T>) -> Option<T> {
        let writer = Writer::lock(&self.root).ok()?;
        let ledger = Ledger::open(self.cache.as_ref()?, &writer)?;
        act(&ledger.0.open_tree("notes").ok()?).ok()
    }
}
