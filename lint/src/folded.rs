//! Prose as it reads: one letter case and width, no emphasis marks, and no breaks within a paragraph.

use std::ops::Range;

use canon_text::script::is_japanese;

pub(crate) struct Folded {
    pub text: String,
    /// For each byte, where its character starts in the source.
    origins: Vec<u32>,
}

impl Folded {
    pub fn new(source: &str) -> Self {
        let mut folded = Self { text: String::with_capacity(source.len()), origins: Vec::with_capacity(source.len()) };
        let (mut gap, mut breaks) = (None, 0);
        // Offsets of four bytes halve the memory. They cover 4 GB, and nothing past that is searched.
        for (at, c) in source.char_indices().map_while(|(at, c)| Some((u32::try_from(at).ok()?, c))) {
            if c.is_whitespace() || (c == '>' && breaks > 0) {
                gap = gap.or(Some(at));
                breaks += usize::from(c == '\n');
                continue;
            }
            if matches!(c, '*' | '\\') {
                continue;
            }
            if let Some(start) = gap.take() {
                // Japanese is wrapped anywhere, and the break stands for no space.
                if breaks != 1 || !is_japanese(c) || !folded.text.ends_with(is_japanese) {
                    folded.push(if breaks > 1 { '\n' } else { ' ' }, start);
                }
                breaks = 0;
            }
            match c {
                '\0'..='\x7f' => folded.push(c.to_ascii_lowercase(), at),
                '！'..='～' => folded.push(char::from((u32::from(c) - 0xfee0) as u8).to_ascii_lowercase(), at),
                '’' => folded.push('\'', at),
                _ if combines(c) => folded.compose(c, at),
                '\u{3000}'.. => folded.push(c, at),
                _ => c.to_lowercase().for_each(|lower| folded.push(lower, at)),
            }
        }
        folded
    }

    /// The bytes of `source` that a range of the folded text came from.
    pub fn origin(&self, range: Range<usize>, source: &str) -> Range<usize> {
        let [first, last] = [range.start, range.end - 1].map(|at| self.origins[at] as usize);
        let rest = source[last..].char_indices().skip(1).find(|&(_, c)| !combines(c));
        first..rest.map_or(source.len(), |(length, _)| last + length)
    }

    #[inline]
    fn push(&mut self, c: char, origin: u32) {
        self.text.push(c);
        (0..c.len_utf8()).for_each(|_| self.origins.push(origin));
    }

    /// macOS writes Hangul, voiced kana and accents in pieces.
    fn compose(&mut self, mark: char, at: u32) {
        let whole = self.text.chars().next_back().and_then(|base| unicode_normalization::char::compose(base, mark));
        match whole.zip(self.origins.last().copied()) {
            Some((whole, origin)) => {
                self.text.pop();
                self.origins.truncate(self.text.len());
                self.push(whole, origin);
            }
            None => self.push(mark, at),
        }
    }
}

fn combines(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{1161}'..='\u{11ff}' | '\u{3099}' | '\u{309a}')
}
