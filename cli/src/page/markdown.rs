//! Markdown as a tree of a few fixed tags, so that the page never has HTML to parse. Links lose their targets.

use comrak::nodes::NodeValue;
use comrak::{Arena, Node, Options, parse_document};
use serde_json::{Value, json};

const DEEPEST: usize = 24;

/// A node is a string, or `{tag, children}`.
pub fn tree(markdown: &str) -> Value {
    convert(parse_document(&Arena::new(), markdown, &Options::default()), 0)
}

fn convert(node: Node<'_>, depth: usize) -> Value {
    let tag = match &node.data.borrow().value {
        _ if depth == DEEPEST => return words(node).into(),
        NodeValue::Heading(heading) if heading.level == 1 => "h1",
        NodeValue::Heading(_) => "h2",
        NodeValue::Paragraph => "p",
        NodeValue::List(_) => "ul",
        NodeValue::Item(_) => "li",
        NodeValue::Strong(_) => "strong",
        NodeValue::Emph(_) => "em",
        NodeValue::Document | NodeValue::BlockQuote => "div",
        NodeValue::Code(_) | NodeValue::CodeBlock(_) => return json!({ "tag": "code", "children": [words(node)] }),
        _ => return words(node).into(),
    };
    json!({ "tag": tag, "children": node.children().map(|child| convert(child, depth + 1)).collect::<Vec<_>>() })
}

fn words(node: Node<'_>) -> String {
    let own = |node: Node<'_>| match &node.data.borrow().value {
        NodeValue::Text(text) => text.to_string(),
        NodeValue::Code(code) => code.literal.to_string(),
        NodeValue::CodeBlock(code) => code.literal.to_string(),
        NodeValue::HtmlInline(html) => html.to_string(),
        NodeValue::HtmlBlock(html) if !html.literal.starts_with("<!--") => html.literal.to_string(),
        NodeValue::SoftBreak | NodeValue::LineBreak => " ".into(),
        _ => String::new(),
    };
    node.descendants().map(own).collect()
}
