//! The sentences of a passage as a reader takes them: unwrapped, and without comments and struck-out words.

use canon_text::fold::fold;

use super::page::item;
use super::parts::field;
use super::{reference, standing};
use crate::model::prose::{Words, sentences, within};

/// A line that ends with one of these goes on in the next, however that starts.
const UNFINISHED: Words = Words(
    "by|of|in|not|partly|partially|is|are|was|were|be|been|has|have|the|a|and|or|to|that|which|supersedes|replaces|,|(|、|は|が|を|に",
);

pub(super) fn statements(text: &str) -> Vec<String> {
    let text = without_spans(&without_spans(text, "<!--", "-->"), "~~", "~~");
    let (mut blocks, mut last) = (Vec::<String>::new(), "");
    for line in text.lines() {
        let words = line.trim_start_matches(['>', ' ', '\t']).trim_end();
        match blocks.last_mut().filter(|_| !last.is_empty() && !words.is_empty() && goes_on(last, line, words)) {
            Some(block) => block.extend([" ", words]),
            None => blocks.push(words.into()),
        }
        last = words;
    }
    let split =
        |block: &String| sentences(block).into_iter().map(|at| within(block, at).trim().to_owned()).collect::<Vec<_>>();
    blocks.iter().flat_map(split).collect()
}

fn goes_on(last: &str, line: &str, words: &str) -> bool {
    if item(words).is_some() {
        // What is listed under another record is about that one.
        return line.starts_with([' ', '\t']) && item(last).is_some() && reference::names_one(last);
    }
    if words.starts_with(['|', '#']) || last.starts_with(['|', '#']) {
        return false;
    }
    let is_unfinished = UNFINISHED.ends(fold(last).trim_end_matches(['*', '_']));
    let opens_with_status = || standing::of_decision(words).is_some_and(|(_, opens)| opens);
    let is_new = match words.chars().find(|c| c.is_alphabetic()) {
        _ if field(words).is_some() => return false,
        _ if words.starts_with('(') => false,
        Some(first) if first.is_lowercase() => last.split(' ').count() <= 2 && opens_with_status(),
        _ => true,
    };
    is_unfinished || !is_new
}

fn without_spans(text: &str, open: &str, close: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((lead, (_, later))) =
        rest.split_once(open).and_then(|(lead, inside)| Some((lead, inside.split_once(close)?)))
    {
        kept.push_str(lead);
        rest = later;
    }
    kept + rest
}
