//! How a file stood when it was read.

use std::time::Duration;

const TICK: u64 = 30_000_000;
const COARSE_TICK: u64 = 2_100_000_000;

/// What git looks at to tell that a file is unchanged: size, times and inode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Stamp {
    pub size: u64,
    pub modified: u64,
    /// Nanoseconds since 1970. Unlike `modified`, programs cannot set it back.
    pub changed: u64,
    pub inode: u64,
}

impl Stamp {
    /// Whether the file could be saved again at `now` and keep this stamp. File systems keep times to a tick of the
    /// clock, and some only to two seconds.
    pub fn is_racy(&self, now: u64) -> bool {
        self.settles_at() > now
    }

    fn settles_at(&self) -> u64 {
        self.changed.saturating_add(if self.changed.is_multiple_of(1_000_000_000) { COARSE_TICK } else { TICK })
    }

    /// How long it stays racy, if that is short enough to wait for.
    pub fn time_to_settle(&self, now: u64) -> Option<Duration> {
        Some(self.settles_at().saturating_sub(now)).filter(|&left| left <= TICK).map(Duration::from_nanos)
    }

    /// Whether this is `earlier`, moved at most.
    pub fn is_same_file_as(&self, earlier: &Self) -> bool {
        *self == Self { changed: self.changed, ..*earlier }
    }
}

/// The stamps of the five logs and of the journal.
pub(crate) type Stamps = [Stamp; 6];
