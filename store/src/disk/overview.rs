//! The overview, kept in the cache until a log changes.

use std::fs;
use std::time::SystemTime;

use chrono::NaiveDate;

use super::cache::{read_checked, write_checked};
use super::files::nanoseconds;
use super::folder::Folder;
use crate::model::{Result, Stamps};
use crate::replay::Overview;

/// The cached overview has this many of each list, which is more than an agent's context holds.
const CACHED: usize = 120;

impl Folder {
    pub fn cached_overview(&self) -> Result<Overview> {
        let path = self.cache.as_ref().map(|cache| cache.path("overview"));
        let cached = path.as_ref().and_then(|path| read_checked::<(Stamps, Option<NaiveDate>, Overview)>(path));
        if let Some((.., overview)) = cached.filter(|(stamps, day, _)| *stamps == self.stamps() && *day == self.today) {
            return Ok(overview);
        }
        let now = nanoseconds(SystemTime::now());
        let canon = self.present()?;
        let entry = (canon.logs.stamps, self.today, canon.overview(CACHED));
        if let (Some(cache), Some(path)) = (&self.cache, path) {
            let _ = match entry.0.iter().any(|stamp| stamp.is_racy(now)) {
                true => fs::remove_file(path),
                false => cache.create().and_then(|()| write_checked(&path, &entry)),
            };
        }
        Ok(entry.2)
    }
}
