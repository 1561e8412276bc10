//! A document's headings, and the anchors that links may name.

use comrak::nodes::NodeValue;
use comrak::{Anchorizer, Node};
use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

pub(super) struct Heading<'a> {
    pub node: Node<'a>,
    pub level: u8,
    pub text: String,
    pub anchor: String,
}

pub(super) struct Outline<'a> {
    pub headings: Vec<Heading<'a>>,
    /// Each anchor, with its heading if it has one.
    pub anchors: HashMap<String, Option<usize>>,
}

impl<'a> Outline<'a> {
    pub fn of(root: Node<'a>) -> Self {
        let (mut headings, mut anchors, mut anchorizer) = (Vec::new(), HashMap::default(), Anchorizer::new());
        for node in root.descendants() {
            match &node.data().value {
                NodeValue::Heading(heading) => {
                    let whole: String = text_of(node).nfc().collect();
                    let custom = whole.strip_suffix('}').and_then(|rest| rest.rsplit_once("{#"));
                    let (text, anchor) =
                        (custom.map_or(&*whole, |(text, _)| text).trim(), anchorizer.anchorize(&whole));
                    for name in custom.map(|(_, id)| id).into_iter().chain([&*anchor]) {
                        anchors.insert(comparable(name), Some(headings.len()));
                    }
                    headings.push(Heading { node, level: heading.level, text: text.into(), anchor });
                }
                NodeValue::HtmlBlock(block) => add_ids(&block.literal, &mut anchors),
                NodeValue::HtmlInline(html) => add_ids(html, &mut anchors),
                _ => {}
            }
        }
        Self { headings, anchors }
    }
}

fn add_ids(html: &str, anchors: &mut HashMap<String, Option<usize>>) {
    for (at, attribute) in html.match_indices("id=").chain(html.match_indices("name=")) {
        let value = html[at + attribute.len()..].trim_start_matches(['"', '\'']);
        anchors.entry(comparable(value.split(['"', '\'', '>']).next().unwrap_or_default())).or_insert(None);
    }
}

/// The words that a node shows.
pub(super) fn text_of(node: Node) -> String {
    let mut text = String::new();
    for part in node.descendants() {
        match &part.data().value {
            NodeValue::Text(words) => text.push_str(words),
            NodeValue::Code(code) => text.push_str(&code.literal),
            NodeValue::SoftBreak | NodeValue::LineBreak => text.push(' '),
            _ => {}
        }
    }
    text
}

pub(super) fn decoded(url_part: &str) -> String {
    percent_encoding::percent_decode_str(url_part).decode_utf8_lossy().into_owned()
}

/// The form in which anchors are compared. An emoji leaves an invisible selector in its heading's anchor.
pub(super) fn comparable(anchor: &str) -> String {
    let anchor = decoded(anchor.strip_prefix("user-content-").unwrap_or(anchor));
    anchor.nfc().filter(|&c| c != '\u{fe0f}').flat_map(char::to_lowercase).collect()
}
