//! Links to an anchor or a file that is not there.

use std::fs;
use std::path::{Path, PathBuf};

use canon_text::markup::{MOST_MARKS, marks};
use canon_text::{Message, msg};
use comrak::Node;
use comrak::nodes::NodeValue;
use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::outline::{Outline, comparable, decoded};
use crate::page::{Page, parse};
use crate::words::listed;

/// From a file on GitHub, `../../issues` leads to a page that is no file.
const FORGE_PAGES: &str = "issues pull pulls wiki releases actions discussions commit commits compare tree blob labels";
const LARGEST_TARGET: u64 = 20_000_000;
/// Comparing every broken link with every heading would take too long in a large document.
const MOST_SUGGESTIONS: usize = 20;

type Anchors = HashMap<String, Option<usize>>;

pub(super) fn check<'a>(
    page: &Page<'a>,
    outline: &Outline,
    folder: Option<&Path>,
    mut complain: impl FnMut(Node<'a>, Message, Message),
) {
    let (mut others, mut suggestions) = (HashMap::<PathBuf, Option<Anchors>>::default(), 0..MOST_SUGGESTIONS);
    for node in page.root.descendants() {
        let data = node.data();
        let (NodeValue::Link(link) | NodeValue::Image(link)) = &data.value else { continue };
        let (address, anchor) = link.url.split_once('#').unwrap_or((&link.url, ""));
        let file = decoded(address.split('?').next().unwrap_or_default());
        let mut lacks = |anchors: &Anchors, file: Option<&str>| {
            let wanted = comparable(anchor);
            if names_no_heading(&wanted) || anchors.contains_key(&wanted) {
                return None;
            }
            let closest = suggestions.next().and_then(|_| closest(&wanted, anchors));
            let hint = closest.map_or_else(|| msg!("lint-anchor-hint"), |near| msg!("lint-anchor-near", near));
            let anchor = &*decoded(anchor);
            Some((
                file.map_or_else(|| msg!("lint-anchor-here", anchor), |file| msg!("lint-anchor-in", file, anchor)),
                hint,
            ))
        };
        let problem = match folder.filter(|_| is_relative(&file)).map(|folder| target(folder, &file)) {
            _ if address.is_empty() => lacks(&outline.anchors, None),
            Some(None) => Some((msg!("lint-link", file), msg!("lint-link-hint"))),
            Some(Some(path)) if !anchor.is_empty() => {
                let anchors = others.entry(path).or_insert_with_key(|path| anchors_in(path));
                anchors.as_ref().and_then(|anchors| lacks(anchors, Some(&file)))
            }
            _ => None,
        };
        if let Some((message, hint)) = problem {
            complain(node, message, hint);
        }
    }
}

/// The top of the page, a line, or a piece of text.
fn names_no_heading(anchor: &str) -> bool {
    let is_line = anchor.strip_prefix('l').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    matches!(anchor, "" | "top" | "readme") || is_line || anchor.starts_with(":~:") || anchor.contains('{')
}

fn is_relative(file: &str) -> bool {
    let first = file.trim_start_matches("../").split('/').next().unwrap_or_default();
    let is_template = file.contains(['{', '$', '<']);
    let is_forge_page = file.starts_with("../") && listed(FORGE_PAGES, first);
    !(file.is_empty() || file.starts_with(['/', '\\', '~']) || first.contains(':') || is_template || is_forge_page)
}

/// The file that a link means. Wikis and site generators leave out `.md`, and macOS stores names decomposed.
fn target(folder: &Path, file: &str) -> Option<PathBuf> {
    let source = format!("{}.md", file.trim_end_matches('/').trim_end_matches(".html"));
    let spellings = [file.into(), file.nfc().collect(), file.nfd().collect(), source];
    spellings.iter().map(|spelling: &String| folder.join(spelling)).find(|path| path.exists())
}

fn anchors_in(path: &Path) -> Option<Anchors> {
    let is_markdown = listed("md markdown", &path.extension()?.to_string_lossy());
    fs::metadata(path).ok().filter(|file| is_markdown && file.is_file() && file.len() <= LARGEST_TARGET)?;
    // The draft's own tree is in memory too.
    let (text, arena) =
        (fs::read_to_string(path).ok().filter(|text| marks(text) <= MOST_MARKS / 4)?, comrak::Arena::new());
    Some(Outline::of(parse(&arena, text.trim_start_matches('\u{feff}'))).anchors)
}

fn closest<'a>(wanted: &str, anchors: &'a Anchors) -> Option<&'a String> {
    const ALIKE: f64 = 0.6;
    let scored = anchors.keys().map(|anchor| (strsim::sorensen_dice(wanted, anchor), anchor));
    let best = scored.filter(|(likeness, _)| *likeness >= ALIKE).max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)));
    best.map(|(_, anchor)| anchor)
}
