//! The shape of one line: its indentation, bullet, checkbox or heading sign.
//!
//! Notes bend Markdown's list rules too often for its parser (`・`, `--`, stray indents), so shapes are read here.

use std::sync::LazyLock;

use canon_text::script::is_cjk;
use regex::Regex;

use crate::model::prose::{after, regex, width};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    /// A run of one punctuation mark: a divider, or the underline of a heading.
    Rule(char),
    Heading(usize),
    /// At equal indentation, a higher rank nests under a lower one: `-` under `○` under `(1)` or `□` under `1.`.
    Bullet {
        rank: usize,
    },
    Row,
    Text,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub shape: Shape,
    pub indent: usize,
    pub ticked: Option<bool>,
    /// Whether its box is `[-]`.
    pub is_cancelled: bool,
    /// What follows the bullet or sign, and its offset in the source.
    pub content: &'a str,
    pub offset: usize,
    pub hard_break: bool,
}

static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x)^(?:
          (?<sub>[0-9]{1,2}(?:[.-][0-9]{1,2})+[.)][\ \t]|[(（][0-9０-９a-z]{1,2}[)）]|[0-9０-９]{1,2}[)）]|[①-⑳]|[a-z가나다라마바사][.)][\ \t])
        | [0-9]{1,3}\.[\ \t　] | [0-9０-９]{1,2}． | [０-９]{1,2}\.)",
    )
});

impl<'a> Line<'a> {
    pub fn read(offset: usize, line: &'a str) -> Self {
        let body = line.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '>' | '\u{200B}'));
        let margin = line.strip_suffix(body).unwrap_or_default().rsplit('>').next().unwrap_or_default();
        let columns: usize = margin.chars().map(|c| if c == '\t' { 4 } else { 1 + usize::from(c == '\u{3000}') }).sum();
        let (mut shape, extra, content) = shape_of(body);
        let is_cancelled = content.trim_start().starts_with("[-] ");
        let (ticked, content) = checkbox(content.trim_start());
        if ticked.is_some() && shape == Shape::Text {
            shape = Shape::Bullet { rank: 4 };
        }
        let content = content.trim_start();
        Self {
            shape,
            indent: columns / 2 + extra,
            ticked,
            is_cancelled,
            content: content.trim_end(),
            offset: offset + line.len() - content.len(),
            hard_break: line.ends_with("  ") || line.trim_end().ends_with(['\\', '>']),
        }
    }
}

/// The shape, any depth that the bullet itself spells (`---`), and the content.
fn shape_of(body: &str) -> (Shape, usize, &str) {
    let Some(first) = body.chars().next() else { return (Shape::Blank, 0, body) };
    let rest = body.trim_start_matches(first);
    let run = (body.len() - rest.len()) / first.len_utf8();
    let spaced = rest.starts_with(char::is_whitespace);
    let next = after(body, first.len_utf8());
    match first {
        '-' | '=' | '*' | '_' | '~' | '^' | '─' | '━' | '＝' if body.chars().all(|c| c == first || c == ' ') => {
            (if body.trim_end().len() > 1 { Shape::Rule(first) } else { Shape::Blank }, 0, "")
        }
        '+' if body.trim_end().chars().all(|c| "+-=".contains(c)) => (Shape::Blank, 0, ""),
        '#' if run <= 6 && (spaced || run > 1 || rest.starts_with(is_cjk)) => (Shape::Heading(run), 0, rest),
        '|' => (Shape::Row, 0, body),
        '-' if spaced || rest.starts_with(is_cjk) => (Shape::Bullet { rank: 4 }, run - 1, rest),
        '*' | '+' if spaced => (Shape::Bullet { rank: 4 }, run - 1, rest),
        '■' | '◆' | '▼' | '▶' | '◇' | '▣' => (Shape::Bullet { rank: 0 }, 0, rest),
        '□' => (Shape::Bullet { rank: 2 }, 0, next),
        '○' | '●' | '◎' | '〇' | 'ㅇ' | '❍' => (Shape::Bullet { rank: 3 }, 0, next),
        '・' | '･' | '•' | '·' | '‣' | '–' | '－' | '∙' | '\u{F0B7}' => {
            (Shape::Bullet { rank: 4 }, 0, next)
        }
        '◦' | '▪' | '→' | '⇒' | '↳' | '└' | '※' => (Shape::Bullet { rank: 5 }, 0, next),
        _ => match number(body) {
            Some((rank, content)) => (Shape::Bullet { rank }, 0, content),
            None if is_tabbed_row(body) => (Shape::Row, 0, body),
            None => (Shape::Text, 0, body),
        },
    }
}

fn number(body: &str) -> Option<(usize, &str)> {
    if let Some(found) = NUMBER.captures(body) {
        let rank = if found.name("sub").is_some() { 2 } else { 1 };
        return Some((rank, after(body, found.get(0)?.end())));
    }
    let (digits, content) = body.split_once('.')?;
    (digits.len() <= 2 && digits.parse::<u8>().is_ok() && content.starts_with(is_cjk)).then_some((1, content))
}

/// A table pasted from a spreadsheet.
fn is_tabbed_row(body: &str) -> bool {
    body.split('\t').filter(|cell| !cell.trim().is_empty()).count() > 1 && body.matches('\t').count() > 1
}

fn checkbox(content: &str) -> (Option<bool>, &str) {
    let strip =
        |boxes: &[&str]| boxes.iter().find_map(|sign| content.strip_prefix(sign)).filter(|rest| !rest.starts_with('('));
    // Obsidian's boxes for cancelled, in progress, put off and the like are not ticked either.
    let unticked = ["[ ]", "[]", "[　]", "☐", "⬜", "[-] ", "[/] ", "[>] ", "[<] ", "[?] ", "[!] "];
    match (strip(&unticked), strip(&["[x]", "[X]", "☑", "☒"])) {
        (Some(rest), _) => (Some(false), rest),
        (_, Some(rest)) => (Some(true), rest),
        _ => (None, content),
    }
}

/// Whether this is a reStructuredText field such as `:date: today`.
pub(super) fn is_field(text: &str) -> bool {
    let name = text.strip_prefix(':').and_then(|rest| rest.split_once(':')).map(|(name, _)| name);
    name.is_some_and(|name| !name.is_ascii() || crate::read::roles::role_of(name).is_some())
}

/// Whether text is short and unpunctuated enough to be a title.
pub(crate) fn is_title_like(text: &str) -> bool {
    width(text) <= if text.contains(is_cjk) { 40 } else { 50 } && !text.ends_with(['.', '。', '?', '？', '다'])
}
