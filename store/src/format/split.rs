//! Splitting at an ASCII byte. The standard library's splitting at a character took a sixth of reading a large log.

pub(super) fn split(text: &str, byte: u8) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(byte, text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

/// For a byte near the start.
pub(super) fn split_once(text: &str, byte: u8) -> Option<(&str, &str)> {
    text.bytes().position(|found| found == byte).map(|at| (&text[..at], &text[at + 1..]))
}
