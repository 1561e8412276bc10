//! What comrak knows about Markdown: which lines are not prose, and what is left when markup is removed.

use std::sync::LazyLock;

use canon_text::script::is_japanese_or_mark;
use comrak::nodes::{Node, NodeValue};
use comrak::{Arena, Options, parse_document};
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::literal;
use crate::model::prose::{Words, regex};
use crate::model::struck;

/// Other tags are kept, because `Vec<String>` and `<name>` are words.
const HTML_TAGS: Words = Words(
    "a|b|i|u|p|s|br|em|strong|span|div|font|img|sub|sup|mark|code|kbd|ins|del|ul|ol|li|details|summary|center|small",
);

/// The markup of reStructuredText links, and `:emoji:` names.
static FOREIGN_MARKUP: LazyLock<Regex> =
    LazyLock::new(|| regex(r"`([^`<]+?) *<[^`>]+>`__?|(?:^| ):[a-z][a-z_]+:(?: |$)|\\ "));

/// Notes copied from a terminal keep its colours.
static COLOUR_CODE: LazyLock<Regex> = LazyLock::new(|| regex(r"\x1B\[[0-9;]*m"));

/// For each line, whether it is fenced code or a comment.
pub(crate) fn hidden_lines(text: &str) -> Vec<bool> {
    let mut hidden = vec![false; text.split('\n').count()];
    if !["```", "~~~", "<!--"].iter().any(|opening| text.contains(opening)) {
        return hidden;
    }
    let arena = Arena::new();
    for node in parse_document(&arena, text, &Options::default()).descendants() {
        let data = node.data.borrow();
        let hides = match &data.value {
            // An unclosed fence is more often a typo or an underline than code to the end of the file.
            NodeValue::CodeBlock(code) => {
                code.fenced && code.closed && (code.fence_char == b'`' || code.fence_length == 3)
            }
            NodeValue::HtmlBlock(html) => {
                html.literal.trim_start().starts_with("<!--") && html.literal.trim_end().ends_with("-->")
            }
            _ => false,
        };
        if hides {
            let lines = data.sourcepos.start.line.saturating_sub(1)..data.sourcepos.end.line.min(hidden.len());
            hidden.get_mut(lines).unwrap_or_default().fill(true);
        }
    }
    hidden
}

/// Joins wrapped lines and evens out white space, leaving any markup alone.
pub(super) fn unwrap_lines(raw: &str) -> String {
    let raw = if raw.contains('\x1B') { COLOUR_CODE.replace_all(raw, "") } else { raw.into() };
    let raw = if raw.contains(struck::GAP) { raw.replace(struck::GAP, "").into() } else { raw };
    let mut text = String::with_capacity(raw.len());
    for (index, line) in raw.split('\n').enumerate() {
        let line = if index == 0 { line } else { line.trim_start_matches(['>', ' ', '\t', '\u{3000}']) };
        let unspaced = text.ends_with(is_japanese_or_mark) && line.starts_with(is_japanese_or_mark);
        for (index, word) in line.split_whitespace().enumerate() {
            if !(text.is_empty() || (index == 0 && unspaced)) {
                text.push(' ');
            }
            text.extend(word.nfc().filter(|c| !matches!(c, '\u{200B}' | '\u{FEFF}')));
        }
    }
    text
}

/// The words that a reader sees, on one line. What is struck out is left out.
pub(crate) fn plain(raw: &str) -> String {
    let mut text = unwrap_lines(&struck::removed(raw));
    if text.contains(">`_") || text.contains("\\ ") || text.starts_with(':') && !super::line::is_field(&text) {
        text = FOREIGN_MARKUP.replace_all(&text, "$1").trim().to_owned();
    }
    if !text.contains(['*', '_', '`', '[', '<', '\\', '&', '~']) {
        return text;
    }
    let mut options = Options::default();
    options.extension.cjk_friendly_emphasis = true;
    // A single tilde is a range in Korean and Japanese.
    options.extension.strikethrough = text.contains("~~");
    let arena = Arena::new();
    // The leading word keeps text such as `1. x` or `# 3` from being read as a block.
    let seen = visible_text(parse_document(&arena, &format!("x {}", literal::hide(&text)), &options));
    literal::restore(unwrap_lines(seen.strip_prefix('x').unwrap_or(&seen)).replace(":**", ":").trim_matches(['*', ' ']))
}

fn visible_text(root: Node<'_>) -> String {
    let mut text = String::new();
    let mut pending = vec![root];
    while let Some(node) = pending.pop() {
        match &node.data.borrow().value {
            NodeValue::Text(words) => text.push_str(words),
            NodeValue::Code(code) => text.push_str(&code.literal),
            NodeValue::HtmlInline(tag) => {
                let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>']).next().unwrap_or_default();
                if name.eq_ignore_ascii_case("br") {
                    text.push(' ');
                } else if !(name.starts_with("!--") || HTML_TAGS.has(name)) {
                    text.push_str(tag);
                }
            }
            NodeValue::Strikethrough(_) => {}
            _ => pending.extend(node.reverse_children()),
        }
    }
    text
}

/// The cells of a table row, with their markup. comrak sees no table where the rule under the header is missing.
pub(crate) fn cells(row: &str) -> Vec<String> {
    let row = row.trim().replace("\\|", "\0");
    let row = row.strip_prefix('|').unwrap_or(&row);
    row.strip_suffix('|').unwrap_or(row).split('|').map(|cell| cell.trim().replace('\0', "|")).collect()
}
