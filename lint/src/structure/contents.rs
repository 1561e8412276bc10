//! A table of contents that no longer matches the headings.

use canon_text::{Message, msg};
use comrak::Node;
use comrak::nodes::NodeValue;
use foldhash::{HashMap, HashSet};

use super::outline::{Heading, Outline, comparable, text_of};
use crate::page::Page;
use crate::words::listed;

const TITLES: &str = "contents tableofcontents toc onthispage 목차 차례 目次 もくじ";

struct Entry<'a> {
    node: Node<'a>,
    label: String,
    is_link: bool,
    /// The heading that it stands for.
    heading: Option<usize>,
}

pub(super) fn check<'a>(page: &Page<'a>, outline: &Outline<'a>, mut complain: impl FnMut(Node<'a>, Message, Message)) {
    let headings = &outline.headings;
    let mut lists = page.root.children().filter(|node| matches!(node.data().value, NodeValue::List(_)));
    let Some((list, entries)) = lists.find_map(|list| Some((list, table_of_contents(list, outline)?))) else { return };
    let mut previous = None;
    for entry @ Entry { node, label, .. } in &entries {
        match entry.heading.map(|index| &headings[index].text) {
            // A link that leads nowhere is reported as that.
            None if entry.is_link => {}
            None => complain(node, msg!("lint-contents-stray", label), msg!("lint-contents-stray-hint")),
            Some(text) if !entry.agrees(headings) => {
                complain(node, msg!("lint-contents-differ", label, text), msg!("lint-write", text));
            }
            Some(_) if entry.heading < previous => {
                complain(node, msg!("lint-contents-order", label), msg!("lint-contents-order-hint"));
            }
            Some(_) => {}
        }
        previous = entry.heading.or(previous);
    }
    for Heading { node, text, anchor, .. } in unlisted(list, &entries, headings) {
        let entry = if entries[0].is_link { format!("[{text}](#{anchor})") } else { text.clone() };
        complain(node, msg!("lint-contents-missing", text), msg!("lint-contents-missing-hint", entry));
    }
}

/// The entries, if the list is titled as the contents or is all links to headings, and mostly agrees with them.
fn table_of_contents<'a>(list: Node<'a>, outline: &Outline) -> Option<Vec<Entry<'a>>> {
    let is_titled = list.previous_sibling().is_some_and(|before| match &before.data().value {
        NodeValue::HtmlBlock(html) => html.literal.to_lowercase().contains("toc"),
        NodeValue::Heading(_) | NodeValue::Paragraph => listed(TITLES, &gist(&text_of(before))),
        _ => false,
    });
    let by_gist: HashMap<String, usize> = match is_titled {
        true => {
            outline.headings.iter().enumerate().rev().map(|(index, heading)| (gist(&heading.text), index)).collect()
        }
        false => HashMap::default(),
    };
    let entry = |paragraph: Node<'a>| {
        let link = paragraph.descendants().find_map(|node| match &node.data().value {
            NodeValue::Link(link) => Some((node, link.url.strip_prefix('#').map(comparable))),
            _ => None,
        });
        Some(match link {
            Some((node, anchor)) => {
                let heading = anchor.and_then(|anchor| *outline.anchors.get(&anchor)?);
                let label = text_of(node);
                (is_titled || gist(&label) == gist(&text_of(paragraph))).then_some(Entry {
                    node,
                    label,
                    is_link: true,
                    heading,
                })?
            }
            None if is_titled => {
                let label = text_of(paragraph);
                Entry { node: paragraph, heading: by_gist.get(&gist(&label)).copied(), label, is_link: false }
            }
            None => return None,
        })
    };
    let paragraphs = list.descendants().filter(|node| matches!(node.data().value, NodeValue::Paragraph));
    let mut entries: Vec<Entry> = paragraphs.map(entry).collect::<Option<_>>()?;
    follow_repeated_titles(&mut entries, &outline.headings);
    let agreeing = entries.iter().filter(|entry| entry.agrees(&outline.headings)).count();
    let opens_the_page = || outline.headings.get(1).is_some_and(|second| line(second.node) > line(list));
    let is_contents = is_titled || (entries.len() >= 3 && opens_the_page());
    (is_contents && agreeing > 0 && agreeing * 2 >= entries.len()).then_some(entries)
}

/// An entry without a link means the next heading of its name, where several have it.
fn follow_repeated_titles(entries: &mut [Entry], headings: &[Heading]) {
    let mut previous = 0;
    for entry in entries {
        let Some(first) = entry.heading else { continue };
        let is_same = |&index: &usize| headings[index].text == headings[first].text;
        let later = (!entry.is_link && first < previous).then(|| (previous..headings.len()).find(is_same)).flatten();
        entry.heading = later.or(entry.heading);
        previous = later.unwrap_or(first) + 1;
    }
}

/// The headings below the contents that are not listed, although others of their level and section are.
fn unlisted<'a, 'b>(list: Node, entries: &[Entry], headings: &'a [Heading<'b>]) -> Vec<&'a Heading<'b>> {
    let mut open: Vec<usize> = Vec::new();
    let mut families = Vec::new();
    for (index, heading) in headings.iter().enumerate() {
        open.retain(|&outer| headings[outer].level < heading.level);
        families.push((open.last().copied(), heading.level));
        open.push(index);
    }
    let listed: HashSet<usize> = entries.iter().filter_map(|entry| entry.heading).collect();
    let covered: HashSet<_> = listed.iter().map(|&index| families[index]).collect();
    // An entry may lead to a heading by an anchor of its own, or by one that is broken and reported already.
    let labels: HashSet<String> =
        entries.iter().filter(|entry| entry.heading.is_none()).map(|entry| gist(&entry.label)).collect();
    let is_missing = |&(index, heading): &(usize, &Heading)| {
        line(heading.node) > line(list)
            && covered.contains(&families[index])
            && !listed.contains(&index)
            && !labels.contains(&gist(&heading.text))
    };
    headings.iter().enumerate().filter(is_missing).map(|(_, heading)| heading).collect()
}

impl Entry<'_> {
    fn agrees(&self, headings: &[Heading]) -> bool {
        self.heading.is_some_and(|index| gist(&headings[index].text) == gist(&self.label))
    }
}

fn line(node: Node) -> usize {
    node.data().sourcepos.start.line
}

/// A title without its numbering, punctuation and letter case.
fn gist(title: &str) -> String {
    let words = title.trim_start_matches(|c: char| !c.is_alphabetic());
    let words = if words.is_empty() { title } else { words };
    words.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
