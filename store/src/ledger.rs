//! This machine's copy of each record that was approved on it, on sled.
//!
//! sled admits one process at a time, so it is opened only under the store's lock, and briefly.

use std::fs;

use crate::cache::Cache;
use crate::disk::Writer;
use crate::{Canon, Id};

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

    pub fn keep<'a>(&self, records: impl Iterator<Item = (&'a Id, &'a [u8])>) -> sled::Result<()> {
        for (id, bytes) in records {
            self.0.insert(id.as_str(), bytes)?;
        }
        self.0.flush().map(drop)
    }

    /// The records that it holds and the logs no longer do.
    pub fn vanished(&self, canon: &Canon) -> Vec<Id> {
        let ids = self.0.iter().keys().map_while(Result::ok).filter_map(|key| Id::parse(str::from_utf8(&key).ok()?));
        ids.filter(|id| canon.state.with_id(id).is_empty()).collect()
    }
}
