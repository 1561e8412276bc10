//! Brings the index up to date during an approval, which has just read and checked every record anyway.
//!
//! Without this, the next question would read the whole of a large log again. Whatever is unusual is left to it.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use super::fresh::{self, Manifest};
use super::map::Place;
use super::{build, conflicts};
use crate::disk::{Folder, arriving};
use crate::format::scan::{self, Entry};
use crate::model::{Id, Kind, Stamps};
use crate::replay::Canon;
use crate::replay::derived::{Part, Redraw};

/// A smaller store is read again in no time.
const FEWEST_RECORDS: usize = 1000;

/// An index for the logs as they are about to be, which no reader knows of yet.
pub(crate) struct Ahead {
    manifest: Manifest,
    folder: PathBuf,
    _lock: File,
}

impl Ahead {
    /// A redaction or a policy changes how other records read.
    pub fn is_worthwhile(store: &Folder, canon: &Canon) -> bool {
        let is_plain = |entry: &Entry| {
            entry.sealed.as_ref().is_some_and(|(envelope, _)| !matches!(envelope.kind, Kind::Redaction | Kind::Policy))
        };
        store.cache.is_some() && canon.logs.entries.len() >= FEWEST_RECORDS && arriving(canon).all(is_plain)
    }

    pub fn prepare(store: &Folder, canon: &Canon, redraws: &[Redraw]) -> Option<Self> {
        let folder = store.cache.as_ref()?.path("index");
        let lock = fresh::lock(store, &folder, Duration::ZERO)?;
        let growth = fresh::growth(&build::documents(canon), &folder, Manifest::read(&folder)?)?;
        let moves = Moves::of(canon, redraws)?;
        let manifest = fresh::grow(canon, &folder, growth, &|_, _| {}, &|entry| moves.place(entry)).ok()?;
        manifest.warnings.is_empty().then_some(Self { manifest, folder, _lock: lock })
    }

    /// Hands it to readers, unless someone else has saved a log meanwhile.
    pub fn publish(self, store: &Folder, canon: &Canon, expected: &Stamps) -> Option<()> {
        let stamps = store.stamps();
        stamps.iter().zip(expected).all(|(stamp, expected)| stamp.is_same_file_as(expected)).then_some(())?;
        let manifest = Manifest { stamps: Some(stamps), ..self.manifest };
        manifest.publish(&self.folder).ok()?;
        conflicts::carry_over(store, canon, &mut manifest.open_on_disk(store, &self.folder).ok()?, stamps)
    }
}

/// Where each entry will stand once the logs are redrawn.
#[derive(Default)]
struct Moves {
    /// For each log, where each edit starts and ends, and how far what follows it is moved.
    shifts: [Vec<(usize, usize, isize)>; 5],
    arrived: foldhash::HashMap<Id, Place>,
}

impl Moves {
    fn of(canon: &Canon, redraws: &[Redraw]) -> Option<Self> {
        let mut moves = Self::default();
        for redraw in redraws {
            let (file, mut shift) = (canon.logs.file(redraw.log)?.0, 0);
            for edit in &redraw.edits {
                match edit.part {
                    Part::Redacted => return None,
                    Part::NewRecords => {
                        for entry in scan::scan(file, &edit.bytes) {
                            let start = (edit.range.start.checked_add_signed(shift)? + entry.span.start) as u64;
                            moves.arrived.insert(entry.id.clone()?, Place { start, ..Place::of(&entry) });
                        }
                    }
                    Part::Table | Part::Heading => {}
                }
                shift += edit.bytes.len() as isize - edit.range.len() as isize;
                moves.shifts[file].push((edit.range.start, edit.range.end, shift));
            }
        }
        arriving(canon).all(|entry| entry.id.as_ref().is_some_and(|id| moves.arrived.contains_key(id))).then_some(moves)
    }

    fn place(&self, entry: &Entry) -> Place {
        let Some(shifts) = self.shifts.get(entry.file) else {
            return entry.id.as_ref().and_then(|id| self.arrived.get(id)).copied().unwrap_or(Place::of(entry));
        };
        let moved = |at: usize, edits: usize| at.saturating_add_signed(shifts[..edits].last().map_or(0, |it| it.2));
        let start = moved(entry.span.start, shifts.partition_point(|edit| edit.1 <= entry.span.start));
        let end = moved(entry.span.end, shifts.partition_point(|edit| edit.0 < entry.span.end));
        Place { start: start as u64, length: (end - start) as u32, ..Place::of(entry) }
    }
}
