//! Text under `start --> end` lines: WebVTT, SRT, Notta's SRT, Whisper's console and Teams' older DOCX.

use std::borrow::Cow;
use std::collections::HashSet;

use super::line::{Line, clock, is_number, is_speaker, turn};
use super::rejoin::{Piece, rejoin};
use crate::model::prose::{after, before};
use crate::model::{Error, Export, Transcript, Utterance};

struct Cue<'a> {
    id: Option<&'a str>,
    line: usize,
    span: [u32; 2],
    speaker: Option<&'a str>,
    body: Vec<Line<'a>>,
}

pub(super) fn read(lines: &[Line]) -> Option<Result<Transcript, Error>> {
    let is_vtt = lines.iter().take(3).any(|line| line.text.split_whitespace().next() == Some("WEBVTT"));
    let is_timed = || {
        lines.iter().take(6).any(|line| timing(line).is_some())
            || matches!(lines, [id, time, ..] if is_id(id.text) && is_broken_timing(time.text))
    };
    (is_vtt || is_timed()).then(|| Ok(conversation(&cues(lines)?, lines, is_vtt)))
}

fn timing<'a>(line: &Line<'a>) -> Option<Cue<'a>> {
    let (left, right) = line.text.split_once("-->")?;
    let (left, right) = (left.trim_end(), right.trim_start());
    let (speaker, start) = left.rsplit_once(char::is_whitespace).map_or((None, left), |(name, at)| (Some(name), at));
    let (start, end, words) = match start.strip_prefix('[') {
        Some(start) => right.split_once(']').map(|(end, words)| (start, end, Some(words)))?,
        None => (start, right.split_whitespace().next()?, None),
    };
    let body = words.map(|text| Line { text: text.trim(), ..*line }).into_iter().collect();
    // An agenda's `10:00 --> 10:30` has no fraction.
    let is_exact = start.contains(['.', ',']) || start.matches(':').count() == 2;
    let cue = Cue { id: None, line: line.number, span: [clock(start)?, clock(end)?], speaker, body };
    (is_exact && speaker.is_none_or(is_speaker)).then_some(cue)
}

fn is_broken_timing(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    let is_numeric = first.starts_with(|c: char| c.is_ascii_digit()) && first.contains(':');
    text.starts_with("-->") || (is_numeric && (text.contains("-->") || (first.len() > 8 && clock(first).is_some())))
}

/// A count, or Teams' `<guid>/15-0`.
fn is_id(text: &str) -> bool {
    is_number(text) || (text.len() > 30 && text.chars().all(|c| c.is_ascii_hexdigit() || "-/".contains(c)))
}

fn cues<'a>(lines: &[Line<'a>]) -> Result<Vec<Cue<'a>>, Error> {
    let (mut cues, mut id, mut in_comment) = (Vec::<Cue>::new(), None, false);
    for (at, line) in lines.iter().enumerate() {
        let opens_block =
            !at.checked_sub(1).and_then(|above| lines.get(above)).is_some_and(|above| above.touches(line));
        if let Some(cue) = timing(line) {
            cues.push(Cue { id: id.take(), ..cue });
            in_comment = false;
            continue;
        }
        if opens_block {
            in_comment = matches!(line.text.split_whitespace().next(), Some("NOTE" | "STYLE" | "REGION"));
        }
        if in_comment || line.text.starts_with("WEBVTT") {
            continue;
        }
        let is_stray =
            cues.is_empty() && opens_block && lines.first().is_some_and(|first| first.text.starts_with("WEBVTT"));
        let next_timing = lines.get(at + 1).filter(|next| timing(next).is_some());
        let may_be_id = cues.last().is_none_or(|cue| cue.id.is_some() && (opens_block || !cue.body.is_empty()));
        let is_counted = may_be_id && is_id(line.text);
        let is_named = opens_block && next_timing.is_some_and(|next| line.touches(next));
        if next_timing.is_some() && (is_counted || is_named) {
            id = Some(line.text);
        } else if is_broken_timing(line.text) || (is_counted && opens_block) || is_stray {
            let line = if is_counted { lines.get(at + 1).unwrap_or(line) } else { line };
            return Err(Export::Captions.broken_at(line.number));
        } else if let Some(cue) = cues.last_mut() {
            cue.body.push(*line);
        }
    }
    Ok(cues)
}

fn conversation(cues: &[Cue], lines: &[Line], is_vtt: bool) -> Transcript {
    let most = |test: &dyn Fn(&Cue) -> bool| cues.iter().filter(|cue| test(cue)).count() * 2 > cues.len();
    let has_voices = cues.iter().flat_map(|cue| &cue.body).any(|line| line.text.contains("<v "));
    let has_prefixes = !has_voices && has_prefixes(cues);
    let has_name_lines = !is_vtt && !has_prefixes && most(&|cue| cue.id.is_none() && name_line(cue).is_some());
    let format = match () {
        () if has_name_lines => "teams-docx",
        () if has_voices => "teams-vtt",
        () if cues.iter().any(|cue| cue.speaker.is_some()) => "notta",
        () if is_vtt && has_prefixes && most(&|cue| cue.id.is_some()) => "zoom-vtt",
        () if is_vtt => "vtt",
        () => "srt",
    };
    let names: HashSet<&str> = prefixes(cues).collect();
    let mut pieces = Vec::new();
    for cue in cues {
        let named = name_line(cue).filter(|_| has_name_lines);
        let whole = cue.id.filter(|id| id.contains('/')).and_then(|id| Some(id.rsplit_once('-')?.0));
        let piece = |speaker: Option<&str>, line| Piece {
            said: Utterance::new(speaker, "", Some(cue.span[0]), line),
            span: Some(cue.span),
            whole,
        };
        let mut current = piece(named.or(cue.speaker), cue.line);
        for (at, line) in cue.body.iter().enumerate().skip(named.iter().len()) {
            let prefixed = turn(line.text)
                .filter(|(name, _)| has_prefixes && (at == 0 || names.contains(name)))
                .map(|(name, words)| vec![(Some(name), words)]);
            for (speaker, words) in prefixed.unwrap_or_else(|| voices(line.text)) {
                if let Some(name) = speaker {
                    let first = if current.said.text.is_empty() { current.said.lines[0] } else { line.number };
                    pieces.push(std::mem::replace(&mut current, piece(Some(&unescaped(name)), first)));
                }
                current.said.append(&unescaped(&untagged(words)), line.number);
            }
        }
        pieces.push(current);
    }
    let head = lines.iter().take_while(|line| !line.text.contains("-->") && !is_id(line.text));
    let head: Vec<Line> = head.take_while(|line| !line.text.starts_with("WEBVTT")).copied().collect();
    Transcript::new(format, rejoin(pieces)).under(&head)
}

fn prefixes<'a>(cues: &[Cue<'a>]) -> impl Iterator<Item = &'a str> {
    cues.iter().filter_map(|cue| Some(turn(cue.body.first()?.text)?.0))
}

/// Whether cues open with `Name:` so often that it is not just a colon in somebody's sentence.
fn has_prefixes(cues: &[Cue]) -> bool {
    let names: Vec<&str> = prefixes(cues).collect();
    let distinct = names.iter().collect::<HashSet<_>>().len();
    names.len() * 2 > cues.len() || (distinct * 2 <= names.len() && names.len() * 10 > cues.len())
}

fn name_line<'a>(cue: &Cue<'a>) -> Option<&'a str> {
    match cue.body.as_slice() {
        [name, _, ..] if is_speaker(name.text) && !name.text.ends_with(',') => Some(name.text),
        _ => None,
    }
}

/// The line cut at each `<v Name>`.
fn voices(text: &str) -> Vec<(Option<&str>, &str)> {
    let tags = text.match_indices("<v").map(|(at, _)| at).filter(|&at| after(text, at + 2).starts_with([' ', '.']));
    let cuts: Vec<usize> = [0].into_iter().chain(tags).chain([text.len()]).collect();
    let parts = cuts.iter().zip(cuts.iter().skip(1)).map(|(&from, &to)| after(before(text, to), from));
    let voiced = parts.filter(|part| !part.is_empty()).map(|part| {
        let tag = part.strip_prefix("<v").and_then(|rest| rest.split_once('>'));
        tag.and_then(|(tag, words)| Some((Some(tag.split_once(' ')?.1), words))).unwrap_or((None, part))
    });
    voiced.collect()
}

/// Drops the tags of captions, and keeps any other `<`.
fn untagged(text: &str) -> String {
    const TAGS: [&str; 9] = ["v", "c", "i", "b", "u", "lang", "font", "ruby", "rt"];
    let is_tag = |tag: &str| {
        tag.trim_start_matches('/').split([' ', '.']).next().is_some_and(|name| TAGS.contains(&name))
            || clock(tag).is_some()
    };
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('>').filter(|(tag, _)| is_tag(tag)) {
            Some((_, words)) => plain.push_str(words),
            None => plain.extend(["<", part]),
        }
    }
    plain
}

fn unescaped(text: &str) -> Cow<'_, str> {
    let entity = |name: &str| match name {
        "nbsp" => Some(" "),
        "lrm" | "rlm" => Some(""),
        _ => quick_xml::escape::resolve_xml_entity(name),
    };
    quick_xml::escape::unescape_with(text, entity).unwrap_or(text.into())
}
