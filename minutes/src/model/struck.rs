//! Struck-out words, which are dead: `~~so~~`, `<del>so</del>`, or with a stroke laid over each letter.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use canon_text::script::runs;
use regex::Regex;

use super::prose::{Words, after, before, regex, within};

/// Stands in for each byte that is struck out, so that the words around it keep their places.
pub(crate) const GAP: char = '\u{1F}';

static TAG: LazyLock<Regex> = LazyLock::new(|| regex(r"`[^`\n]*`|<(/?)([A-Za-z]+)([ \t][^<>\n]*)?>"));
static TILDES: LazyLock<Regex> = LazyLock::new(|| regex(r"`[^`\n]*`|~+|\n[ \t>]*(?:\n|[-*+#] |[0-9]+\. )|\n[|#]"));
static STROKED: LazyLock<Regex> = LazyLock::new(|| regex(r"(?:.[\u{335}\u{336}])+"));

/// Where they stand, with their markup, in order.
pub(crate) fn spans(text: &str) -> Vec<Range<usize>> {
    let mut all = in_tags(text);
    all.extend(between_tildes(text));
    if text.contains(['\u{335}', '\u{336}']) {
        all.extend(STROKED.find_iter(text).map(|found| found.range()));
    }
    all.sort_by_key(|span| span.start);
    all.dedup_by(|next, kept| {
        let overlaps = next.start <= kept.end;
        kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
        overlaps
    });
    all
}

/// The text with a [`GAP`] for each struck byte. Line breaks stay, and so does the bullet that opens a line.
pub(crate) fn blanked(text: &str) -> Cow<'_, str> {
    replaced(text, |struck, out| {
        for (nth, line) in struck.split_inclusive('\n').enumerate() {
            let words = if nth == 0 { line } else { line.trim_start_matches([' ', '\t', '>', '-', '*', '+', '#']) };
            out.push_str(before(line, line.len() - words.len()));
            out.extend(words.bytes().map(|byte| if byte == b'\n' { '\n' } else { GAP }));
        }
    })
}

pub(crate) fn removed(text: &str) -> Cow<'_, str> {
    replaced(text, |_, _| ())
}

/// The stretches of a blanked text between its gaps.
pub(crate) fn living(text: &str) -> impl Iterator<Item = &str> {
    runs(text, |c| c != GAP).map(|(_, words)| words)
}

fn replaced(text: &str, put: impl Fn(&str, &mut String)) -> Cow<'_, str> {
    let (mut out, mut done) = (String::new(), 0);
    for span in spans(text) {
        out.push_str(within(text, done..span.start));
        done = span.end;
        put(within(text, span), &mut out);
    }
    if done == 0 { text.into() } else { (out + after(text, done)).into() }
}

fn in_tags(text: &str) -> Vec<Range<usize>> {
    if !text.contains("</") {
        return Vec::new();
    }
    let (mut spans, mut open) = (Vec::new(), HashMap::<String, Vec<Option<usize>>>::new());
    for tag in TAG.captures_iter(text) {
        let (Some(whole), Some(name)) = (tag.get(0), tag.get(2)) else { continue };
        let name = name.as_str().to_ascii_lowercase();
        let strikes = Words("s|del|strike").has(&name) || whole.as_str().contains("line-through");
        let starts = open.entry(name).or_default();
        if tag[1].is_empty() {
            starts.push(strikes.then_some(whole.start()));
        } else {
            spans.extend(starts.pop().flatten().map(|start| start..whole.end()));
        }
    }
    spans
}

/// Tildes right after a letter open nothing, since Korean and Japanese draw a word out with them.
fn between_tildes(text: &str) -> Vec<Range<usize>> {
    if !text.contains("~~") {
        return Vec::new();
    }
    let (mut spans, mut open) = (Vec::new(), None);
    for mark in TILDES.find_iter(text) {
        let (lead, rest) = (before(text, mark.start()), after(text, mark.end()));
        match (mark.as_str(), open) {
            ("~~", Some(start)) if !lead.ends_with(char::is_whitespace) => {
                spans.push(start..mark.end());
                open = None;
            }
            ("~~", _) if rest.starts_with(|c: char| !c.is_whitespace()) => {
                open = (!lead.ends_with(|c: char| c.is_alphanumeric() || c == '\\')).then_some(mark.start());
            }
            (other, _) if other.starts_with('\n') => open = None,
            _ => {}
        }
    }
    spans
}
