//! The markup inside a caption: voices, tags and character references.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::line::clock;
use crate::model::prose::{after, before, regex};

static REFERENCE: LazyLock<Regex> = LazyLock::new(|| regex("&#?[0-9A-Za-z]{1,32};"));
static ENTITIES: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| entities::ENTITIES.iter().map(|known| (known.entity, known.characters)).collect());

/// The line cut at each `<v Name>`.
pub(super) fn voices(text: &str) -> Vec<(Option<&str>, &str)> {
    let tags = text.match_indices("<v").map(|(at, _)| at).filter(|&at| after(text, at + 2).starts_with([' ', '.']));
    let cuts: Vec<usize> = [0].into_iter().chain(tags).chain([text.len()]).collect();
    let parts = cuts.iter().zip(cuts.iter().skip(1)).map(|(&from, &to)| after(before(text, to), from));
    let voiced = parts.filter(|part| !part.is_empty()).map(|part| {
        let tag = part.strip_prefix("<v").and_then(|rest| rest.split_once('>'));
        tag.and_then(|(tag, words)| Some((Some(tag.split_once(' ')?.1), words))).unwrap_or((None, part))
    });
    voiced.collect()
}

/// Drops the tags of captions and the readings that ruby sets above a word, and keeps any other `<`.
pub(super) fn untagged(text: &str) -> String {
    const TAGS: [&str; 10] = ["v", "c", "i", "b", "u", "lang", "font", "ruby", "rt", "rp"];
    let is_tag = |tag: &str| {
        tag.trim_start_matches('/').split([' ', '.']).next().is_some_and(|name| TAGS.contains(&name))
            || clock(tag).is_some()
    };
    let (mut parts, mut in_reading) = (text.split('<'), false);
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let Some((tag, words)) = part.split_once('>').filter(|(tag, _)| is_tag(tag)) else {
            plain.extend(["<", part]);
            continue;
        };
        in_reading = match tag.split([' ', '.']).next() {
            Some("rt" | "rp") => true,
            Some("/rt" | "/rp" | "/ruby") => false,
            _ => in_reading,
        };
        plain.push_str(if in_reading { "" } else { words });
    }
    plain
}

/// Each reference is decoded by itself, so a bare `&` spoils none.
pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('&') {
        return text.into();
    }
    REFERENCE.replace_all(text, |found: &Captures| match (&found[0], ENTITIES.get(&found[0])) {
        ("&lrm;" | "&rlm;", _) => String::new(),
        (_, Some(&characters)) => characters.to_owned(),
        (reference, None) => quick_xml::escape::unescape(reference).map_or_else(|_| reference.into(), Cow::into_owned),
    })
}
