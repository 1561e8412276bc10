//! How a file stood when it was read.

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
        let tick = if self.changed.is_multiple_of(1_000_000_000) { 2_100_000_000 } else { 30_000_000 };
        self.changed.saturating_add(tick) > now
    }
}

/// The stamps of the five logs and of the journal.
pub(crate) type Stamps = [Stamp; 6];
