//! A draft, read once for all the rules.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::Path;

use canon_log::Secret;
use comrak::nodes::{LineColumn, NodeValue};
use comrak::{Arena, Node, Options};

use crate::draft::Draft;
use crate::folded::Folded;
use crate::mask::Mask;
use crate::template;

const PLAIN_TEXT: [&str; 8] = ["txt", "text", "eml", "vtt", "srt", "log", "csv", "docx"];

pub(crate) struct Page<'a> {
    /// The draft without its BOM.
    pub text: &'a str,
    /// The same bytes, with NUL over code, URLs, markup and secrets.
    pub prose: String,
    pub root: Node<'a>,
    pub is_markdown: bool,
    /// The HTML comments outside code.
    pub comments: Vec<Range<usize>>,
    pub secrets: Vec<Secret>,
    /// Quotations, front matter and headings that links may point at, in order. `--fix` leaves them alone.
    verbatim: Vec<Range<usize>>,
    identifiers: Vec<Range<usize>>,
    /// What a program reads, though it is not marked as code.
    templates: Vec<Range<usize>>,
    line_starts: Vec<usize>,
    folded: OnceCell<Folded>,
}

pub(crate) fn parse<'a>(arena: &'a Arena<'a>, text: &str) -> Node<'a> {
    let mut options = Options::default();
    options.extension.table = true;
    options.extension.footnotes = true;
    options.extension.front_matter_delimiter = Some("---".into());
    options.parse.leave_footnote_definitions = true;
    comrak::parse_document(arena, text, &options)
}

impl<'a> Page<'a> {
    pub fn read(arena: &'a Arena<'a>, draft: &Draft<'a>) -> Self {
        let text = draft.text.strip_prefix('\u{feff}').unwrap_or(draft.text);
        let extension = Path::new(draft.path).extension().unwrap_or_default();
        let mut page = Self {
            text,
            prose: String::new(),
            root: parse(arena, text),
            is_markdown: !PLAIN_TEXT.iter().any(|plain| extension.eq_ignore_ascii_case(plain)),
            comments: Vec::new(),
            secrets: canon_log::secrets(text),
            verbatim: Vec::new(),
            identifiers: Vec::new(),
            templates: Vec::new(),
            line_starts: line_starts(text),
            folded: OnceCell::new(),
        };
        let mut mask = Mask::new(text);
        let links_to_headings = text.contains("](#");
        for node in page.root.descendants() {
            let is_verbatim = match &node.data().value {
                NodeValue::CodeBlock(code) if code.fenced || page.is_markdown => {
                    mask.hide(page.lines_of(node));
                    false
                }
                NodeValue::Paragraph | NodeValue::TableRow(_) | NodeValue::CodeBlock(_) | NodeValue::HtmlBlock(_) => {
                    mask.hide_inline_markup(page.lines_of(node));
                    false
                }
                NodeValue::Heading(_) => {
                    mask.hide_inline_markup(page.lines_of(node));
                    links_to_headings
                }
                NodeValue::BlockQuote | NodeValue::FrontMatter(_) => true,
                _ => false,
            };
            if is_verbatim && page.verbatim.last().is_none_or(|last| last.end <= page.lines_of(node).start) {
                page.verbatim.push(page.lines_of(node));
            }
        }
        page.identifiers = mask.hide_urls();
        page.secrets.iter().for_each(|secret| mask.hide(secret.range.clone()));
        (page.prose, page.comments) = mask.finish();
        page.templates = template::find(text, &page.prose, &page.line_starts, extension.eq_ignore_ascii_case("mdx"));
        page
    }

    pub fn folded(&self) -> &Folded {
        self.folded.get_or_init(|| Folded::new(&self.prose))
    }

    pub fn is_verbatim(&self, at: usize) -> bool {
        self.verbatim.get(self.verbatim.partition_point(|range| range.end <= at)).is_some_and(|range| range.start <= at)
    }

    pub fn touches_a_template(&self, range: &Range<usize>) -> bool {
        let next = self.templates.get(self.templates.partition_point(|tag| tag.end <= range.start));
        next.is_some_and(|tag| tag.start < range.end)
    }

    /// Whether the range is only a part of a file name, a mail address, a template tag or the like.
    /// `Node.js` can be a term as a whole.
    pub fn cuts_an_identifier(&self, range: &Range<usize>) -> bool {
        let later = &self.identifiers[self.identifiers.partition_point(|word| word.end <= range.start)..];
        let mut touched = later.iter().take_while(|word| word.start < range.end);
        touched.any(|word| word.start < range.start || word.end > range.end) || self.touches_a_template(range)
    }

    /// The line that holds this byte, counted from 1.
    pub fn line_at(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    /// The bytes of a line, with its ending.
    pub fn line(&self, number: usize) -> Range<usize> {
        let start = |index: usize| self.line_starts.get(index).copied().unwrap_or(self.text.len());
        start(number.saturating_sub(1))..start(number)
    }

    /// Where a node starts, as an empty range.
    pub fn start_of(&self, node: Node) -> Range<usize> {
        let LineColumn { line, column, .. } = node.data().sourcepos.start;
        let line = self.line(line);
        let at = (line.start + column.saturating_sub(1)).min(line.end);
        let at = (line.start..=at).rev().find(|&at| self.text.is_char_boundary(at)).unwrap_or(line.start);
        at..at
    }

    fn lines_of(&self, node: Node) -> Range<usize> {
        let place = node.data().sourcepos;
        self.line(place.start.line).start..self.line(place.end.line.max(place.start.line)).end
    }
}

fn line_starts(text: &str) -> Vec<usize> {
    let bytes = text.as_bytes();
    let ends_line = |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
    std::iter::once(0).chain(memchr::memchr2_iter(b'\n', b'\r', bytes).filter(ends_line).map(|at| at + 1)).collect()
}
