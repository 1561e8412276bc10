//! Reads notes of any layout into one tree of headings, bullets, paragraphs and table rows.

mod block;
mod headings;
mod line;
mod literal;
mod log;
mod markup;
mod nest;
mod wrap;

pub(crate) use block::{Block, Kind};
pub(crate) use line::is_title_like;
use line::{Line, Shape};
pub(crate) use markup::{cells, hidden_lines, plain};
use nest::Nesting;

use crate::model::prose::{after, within};
use crate::model::source::Source;

pub(crate) struct Outline {
    pub blocks: Vec<Block>,
    /// Whether this is a record of who said what, in which most lines are only talk.
    pub is_log: bool,
}

impl Outline {
    pub fn read(source: &Source) -> Self {
        match log::read(source) {
            Some(blocks) => Self { blocks, is_log: true },
            None => Self { blocks: read_notes(source), is_log: false },
        }
    }
}

fn read_notes(source: &Source) -> Vec<Block> {
    let hidden = markup::hidden_lines(&source.text);
    let visible = source.lines().zip(hidden).map(|((offset, line), hidden)| (offset, if hidden { "" } else { line }));
    let mut lines: Vec<Line> = visible.map(|(offset, line)| Line::read(offset, line)).collect();
    let mut blocks = take_front_matter(&mut lines);
    let markdown = lines.iter().any(|line| matches!(line.shape, Shape::Heading(_)));
    headings::mark(&mut lines);

    let mut nesting = Nesting::default();
    let mut after_blank = false;
    let mut lines = lines.iter().peekable();
    while let Some(first) = lines.next() {
        if matches!(first.shape, Shape::Blank | Shape::Rule(_)) {
            if first.shape != Shape::Blank {
                nesting.close_lists();
            }
            after_blank = true;
            continue;
        }
        let mut last = first;
        let is_marked = wrap::is_marked(first);
        while let Some(line) = lines.next_if(|line| wrap::continues(first, is_marked, last, line, markdown)) {
            last = line;
        }
        if let Some(mut block) = block(source, first, last) {
            block.parent = nesting.place(blocks.len(), first, &block.text, after_blank);
            blocks.push(block);
        }
        after_blank = false;
    }
    blocks
}

fn block(source: &Source, first: &Line, last: &Line) -> Option<Block> {
    let span = first.offset..last.offset + last.content.len();
    let raw = within(&source.text, span.clone());
    let (kind, text) = match first.shape {
        Shape::Row if raw.chars().all(|c| "|-: =".contains(c)) => return None,
        Shape::Row => {
            let cells = plain_cells(raw);
            let text = cells.join(if cells.len() == 2 { ": " } else { " | " });
            (Kind::Row(cells), text)
        }
        Shape::Heading(_) => (Kind::Heading, plain(raw.trim_end_matches(" #"))),
        Shape::Bullet { .. } if is_titled(first, raw) => {
            (Kind::Bullet, format!("{}: {}", plain(first.content), plain(after(raw, first.content.len()))))
        }
        Shape::Bullet { .. } => (Kind::Bullet, plain(raw)),
        _ if raw.starts_with(".. ") => return None,
        _ => (Kind::Paragraph, plain(raw)),
    };
    Some(Block {
        text,
        indent: first.indent,
        ticked: first.ticked,
        is_cancelled: first.is_cancelled,
        ..Block::new(kind, span)
    })
}

/// Whether a line in bold heads the sentence that runs on below it.
fn is_titled(first: &Line, raw: &str) -> bool {
    let title = first.content.trim_end().strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let below = after(raw, first.content.len()).trim_start();
    title.is_some_and(|title| !title.contains('*') && title.ends_with(char::is_alphanumeric))
        && below.starts_with(|c: char| !c.is_lowercase())
}

fn plain_cells(row: &str) -> Vec<String> {
    if row.starts_with('|') {
        cells(row).iter().map(|cell| plain(cell)).collect()
    } else {
        row.split('\t').map(plain).collect()
    }
}

fn take_front_matter(lines: &mut Vec<Line>) -> Vec<Block> {
    let is_fence = |line: &Line| line.shape == Shape::Rule('-');
    let is_yaml = |line: &Line| {
        let key = line.content.split_once(':').map(|(key, _)| key);
        line.shape != Shape::Text
            || line.indent > 0
            || key.is_some_and(|key| key.starts_with(|c: char| c.is_ascii_lowercase()))
    };
    let length = lines.iter().skip(1).take_while(|line| !is_fence(line) && is_yaml(line)).count();
    let has_key = lines.iter().skip(1).take(length).any(|line| line.shape == Shape::Text);
    if !(has_key && lines.first().is_some_and(is_fence) && lines.get(length + 1).is_some_and(is_fence)) {
        return Vec::new();
    }
    let entry = |line: Line| Block {
        text: plain(line.content),
        ..Block::new(Kind::FrontMatter, line.offset..line.offset + line.content.len())
    };
    lines.drain(..length + 2).filter(|line| line.shape == Shape::Text).map(entry).collect()
}
