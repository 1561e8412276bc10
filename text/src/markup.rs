//! How much work a text is for a Markdown parser, whose memory grows with its signs and not with its size.

/// The most marks that a draft or an imported file may have.
pub const MOST_MARKS: usize = 1_000_000;

/// Counts what may start a node or end a sentence: line breaks, Markdown's signs, stops, and the cells of tables.
pub fn marks(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_mark = |(at, byte): &(usize, &u8)| match byte {
        b'\n' | b'*' | b'_' | b'`' | b'[' | b']' | b'<' | b'>' | b'|' | b'&' | b'\\' | b'~' | b'!' | b'{' => true,
        b'\r' => bytes.get(at + 1) != Some(&b'\n'),
        b'-' | b'+' | b'.' | b')' | b'?' => matches!(bytes.get(at + 1), Some(b' ' | b'\t')),
        _ => false,
    };
    let stops: usize = ['。', '！', '？'].into_iter().map(|stop| text.matches(stop).count()).sum();
    bytes.iter().enumerate().filter(is_mark).count() + stops + missing_cells(text)
}

/// A row is filled up to the width of its table's rule.
fn missing_cells(text: &str) -> usize {
    let (mut width, mut missing) = (0_usize, 0_usize);
    for line in text.lines().flat_map(|line| line.split('\r')) {
        if line.trim_matches([' ', '\t']).is_empty() {
            width = 0;
        } else if line.bytes().all(|byte| b"|-: \t>".contains(&byte)) {
            width = width.max(line.matches('|').count());
        }
        if width > 0 {
            missing = missing.saturating_add(width.saturating_sub(line.matches('|').count()));
        }
    }
    missing
}
