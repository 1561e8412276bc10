//! A file as lines, each known as heading, prose or neither. Markdown, reStructuredText and AsciiDoc read alike.

use canon_text::fold::fold;

use crate::model::prose::{Words, after};
use crate::read::outline::hidden_lines;

const UNDERLINES: &str = "=-~^#*";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Blank, or code, a comment or a rule.
    Silent,
    FrontMatter,
    Heading(usize),
    Prose,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub raw: &'a str,
    /// Without the marks that make it a heading.
    pub text: &'a str,
    pub shape: Shape,
}

impl Line<'_> {
    pub fn level(&self) -> Option<usize> {
        if let Shape::Heading(level) = self.shape { Some(level) } else { None }
    }

    pub fn is_prose(&self) -> bool {
        self.shape == Shape::Prose
    }

    pub fn is_row(&self) -> bool {
        self.is_prose() && self.text.trim_start().starts_with('|')
    }

    pub fn indent(&self) -> usize {
        self.raw.len() - self.raw.trim_start().len()
    }
}

pub(super) struct Page<'a> {
    pub path: &'a str,
    pub text: &'a str,
    pub lines: Vec<Line<'a>>,
}

impl<'a> Page<'a> {
    pub fn read(path: &'a str, text: &'a str) -> Self {
        let line = |((raw, hidden), number): ((&'a str, bool), usize)| {
            let shape = if hidden || raw.trim().is_empty() { Shape::Silent } else { Shape::Prose };
            Line { number, raw, text: raw.trim_end(), shape }
        };
        let lines = text.split('\n').zip(hidden_lines(text)).zip(1..).map(line).collect();
        let mut page = Self { path, text, lines };
        page.mark_front_matter();
        page.mark_comments();
        page.mark_headings();
        page
    }

    pub fn is_spreadsheet(&self) -> bool {
        Words(".csv|.tsv").ends(&fold(self.path))
    }

    /// The file's name without its ending; the folder's, where each record has a folder.
    pub fn stem(&self) -> &'a str {
        stem(self.path)
    }

    fn mark_front_matter(&mut self) {
        let start = self.lines.iter().position(Line::is_prose).unwrap_or_default();
        let [first, rest @ ..] = &mut self.lines[start..] else { return };
        let end = rest.iter().position(|line| line.text == first.text);
        if let Some(end) = end.filter(|_| matches!(first.text, "---" | "+++")) {
            rest[..end].iter_mut().for_each(|line| line.shape = Shape::FrontMatter);
            (first.shape, rest[end].shape) = (Shape::Silent, Shape::Silent);
        }
    }

    /// Comments that open in the middle of a line and run on, and those of reStructuredText.
    fn mark_comments(&mut self) {
        const LONGEST: usize = 50;
        let is_rst = Words(".rst").ends(&fold(self.path));
        for at in 0..self.lines.len() {
            let [line, rest @ ..] = &mut self.lines[at..] else { continue };
            if is_rst && line.is_prose() && line.text.starts_with(".. ") && !line.text.contains("::") {
                line.shape = Shape::Silent;
                rest.iter_mut().take_while(|next| next.indent() > 0).for_each(|next| next.shape = Shape::Silent);
            }
            let Some((lead, inside)) = line.text.rsplit_once("<!--").filter(|_| line.is_prose()) else { continue };
            let is_open = !inside.contains("-->") && lead.matches('`').count() % 2 == 0;
            let Some(last) = rest.iter().take(LONGEST).position(|next| next.text.contains("-->")).filter(|_| is_open)
            else {
                continue;
            };
            line.text = lead.trim_end();
            rest[..last].iter_mut().for_each(|next| next.shape = Shape::Silent);
            rest[last].text = rest[last].text.split_once("-->").map_or("", |(_, text)| text.trim_start());
        }
    }

    fn mark_headings(&mut self) {
        let is_asciidoc = Words(".adoc|.asciidoc").ends(&fold(self.path));
        let (mark, mut in_listing) = (if is_asciidoc { '=' } else { '#' }, false);
        for at in 0..self.lines.len() {
            let Line { text, shape: Shape::Prose, .. } = self.lines[at] else { continue };
            let words = text.trim_start_matches(mark);
            let rule = text.chars().next().filter(|&c| UNDERLINES.contains(c) && text.len() > 1);
            in_listing ^= is_asciidoc && text == "----";
            if in_listing || (is_asciidoc && text.starts_with("//")) {
                self.lines[at].shape = Shape::Silent;
            } else if let Some(rule) = rule.filter(|&c| text.chars().all(|other| other == c)) {
                self.lines[at].shape = Shape::Silent;
                let stands_alone = at == 1 || (at > 1 && !self.lines[at - 2].is_prose());
                if stands_alone && self.lines[at - 1].is_prose() && item(self.lines[at - 1].text).is_none() {
                    self.lines[at - 1].shape = Shape::Heading(1 + UNDERLINES.find(rule).unwrap_or_default() % 4);
                }
            } else if words.len() < text.len() && words.starts_with(char::is_whitespace) {
                let unclosed = words.trim_end_matches(mark);
                self.lines[at].text = if unclosed.ends_with(' ') { unclosed } else { words }.trim();
                self.lines[at].shape = Shape::Heading(text.len() - words.len());
            }
        }
    }
}

pub(super) fn folder_and_file(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

pub(super) fn stem(path: &str) -> &str {
    let (folder, file) = folder_and_file(path);
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let is_generic = Words("readme|index|_index|adr").has(&stem.to_ascii_lowercase());
    if is_generic && !folder.is_empty() { folder_and_file(folder).1 } else { stem }
}

/// What follows the bullet or the number of a list item.
pub(super) fn item(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let rest = match digits {
        0 if line.starts_with(['・', '•']) => return Some(after(line, '•'.len_utf8()).trim_start()),
        0 => line.strip_prefix(['-', '*', '+'])?,
        1..=3 => after(line, digits).strip_prefix(['.', ')'])?,
        _ => return None,
    };
    rest.starts_with(char::is_whitespace).then(|| rest.trim_start())
}

pub(super) fn is_table_rule(row: &str) -> bool {
    row.contains('-') && row.contains('|') && row.chars().all(|c| "|-: \t".contains(c))
}

/// How many of the lines, the first being a heading, belong to it.
pub(super) fn section_length(lines: &[Line]) -> usize {
    let level = lines.first().and_then(Line::level);
    let ends = |line: &Line| line.level().is_some() && line.level() <= level;
    lines.iter().skip(1).position(ends).map_or(lines.len(), |length| length + 1)
}

pub(super) fn whole_text(lines: &[Line]) -> String {
    lines.iter().map(|line| line.raw).collect::<Vec<_>>().join("\n")
}
