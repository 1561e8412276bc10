//! Reads back the minutes that `form` writes.

use canon_log::Id;
use canon_text::{Language, Message, msg};
use chrono::NaiveDate;
use comrak::nodes::{Node, NodeValue};
use comrak::{Arena, Options, parse_document};

const MARK: &str = "<!-- meeting ";
const BY_MODEL: &str = " model -->";
const DAY_BYTES: usize = "2026-07-17".len();

/// What a store's minutes say of their meeting, in whichever language they were written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minutes {
    /// The file, relative to the store.
    pub path: String,
    /// What the heading has after "Minutes: ", as plain text; without such a heading, the file's name.
    pub title: String,
    /// The day of the meeting; if the text gives none, the one in the file's name.
    pub date: Option<NaiveDate>,
    /// The copy of the source, relative to the store. Minutes that canon did not write name none.
    pub source: Option<String>,
    /// The proposals and records that they name, in order.
    pub ids: Vec<Id>,
    /// The open questions, as they were put.
    pub questions: Vec<String>,
    pub(super) fingerprint: Option<String>,
    pub(super) by_model: bool,
}

impl Minutes {
    /// Reads the text of the file `path`. `None` unless that is a Markdown file in `minutes/`.
    pub fn read(path: &str, text: &str) -> Option<Self> {
        let name = path.strip_prefix("minutes/")?.strip_suffix(".md")?;
        let arena = Arena::new();
        let root = parse_document(&arena, text, &Options::default());

        let heading = root.first_child().filter(|&first| level(first) == Some(1)).map(words);
        let title = heading.as_deref().and_then(|heading| heading.split_once(": ")).map_or(name, |(_, title)| title);
        let facts = root.children().take_while(|&block| level(block) != Some(2));
        let stated = items(facts).find_map(|fact| leading_day(fact.split_once(": ")?.1));
        let named = || name.char_indices().find_map(|(at, _)| leading_day(name.get(at..)?));
        let (fingerprint, source) = root.reverse_children().find_map(read_mark).unzip();
        Some(Self {
            path: path.into(),
            title: title.into(),
            date: stated.or_else(named),
            source,
            ids: root.descendants().filter_map(id).collect(),
            questions: questions(root),
            fingerprint,
            by_model: text.lines().any(|line| line.starts_with(MARK) && line.trim_end().ends_with(BY_MODEL)),
        })
    }
}

/// The comment by which minutes name their meeting.
pub(super) fn mark(fingerprint: &str, source: &str, by_model: bool) -> String {
    format!("{MARK}{fingerprint} {source}{}", if by_model { BY_MODEL } else { " -->" })
}

/// What may be the fingerprint of their meeting, found without parsing them.
pub(super) fn fingerprints(text: &str) -> impl Iterator<Item = &str> {
    text.split(MARK).skip(1).filter_map(|rest| rest.split_whitespace().next())
}

fn read_mark(block: Node<'_>) -> Option<(String, String)> {
    let NodeValue::HtmlBlock(html) = &block.data.borrow().value else { return None };
    let mut fields = html.literal.trim_start().strip_prefix(MARK)?.split_once("-->")?.0.split_whitespace();
    Some((fields.next()?.into(), fields.next()?.into()))
}

/// Stored minutes are read by this heading, so its wordings must not change.
pub(super) fn questions_heading() -> Message {
    msg!("minutes-open-questions")
}

fn questions(root: Node<'_>) -> Vec<String> {
    let headings: Vec<_> = Language::ALL.iter().map(|&language| questions_heading().say(language)).collect();
    let opens = |block| level(block) == Some(2) && headings.contains(&words(block));
    let rest = root.children().skip_while(|&block| !opens(block)).skip(1);
    let unquoted = |item: &str| Some(item.strip_prefix('“')?.rsplit_once('”')?.0.to_owned());
    items(rest.take_while(|&block| level(block) != Some(2))).map(|item| unquoted(&item).unwrap_or(item)).collect()
}

/// The words of each item of the lists among `blocks`, without what is nested under it.
fn items<'a>(blocks: impl Iterator<Item = Node<'a>>) -> impl Iterator<Item = String> {
    let lists = blocks.filter(|block| matches!(block.data.borrow().value, NodeValue::List(_)));
    lists.flat_map(|list| list.children()).filter_map(|item| item.first_child()).map(words)
}

fn level(block: Node<'_>) -> Option<u8> {
    match &block.data.borrow().value {
        NodeValue::Heading(heading) => Some(heading.level),
        _ => None,
    }
}

fn id(node: Node<'_>) -> Option<Id> {
    match &node.data.borrow().value {
        NodeValue::Code(code) => Id::parse(&code.literal),
        _ => None,
    }
}

fn words(block: Node<'_>) -> String {
    let mut text = String::new();
    for node in block.descendants() {
        match &node.data.borrow().value {
            NodeValue::Text(words) => text.push_str(words),
            NodeValue::Code(code) => text.push_str(&code.literal),
            NodeValue::HtmlInline(tag) => text.push_str(tag),
            NodeValue::SoftBreak | NodeValue::LineBreak => text.push(' '),
            _ => {}
        }
    }
    text
}

fn leading_day(text: &str) -> Option<NaiveDate> {
    text.get(..DAY_BYTES)?.parse().ok()
}
