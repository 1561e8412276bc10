//! One replacement in the bytes of a log.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Table,
    Heading,
    /// The text of a redacted record.
    Redacted,
    NewRecords,
}

pub(crate) struct Edit {
    pub part: Part,
    pub range: Range<usize>,
    pub bytes: Vec<u8>,
}
