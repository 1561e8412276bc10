//! Text under `start --> end` lines: WebVTT, SRT, SBV, Notta's SRT, Whisper's console and Teams' older DOCX.

use std::collections::HashSet;

use super::cue_text::{unescaped, untagged, voices};
use super::line::{Line, clock, is_number, is_speaker, turn};
use super::rejoin::{Piece, rejoin};
use super::rolling::{self, Repeat, Screen};
use crate::model::prose::after;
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
    let arrow = if line.text.starts_with('[') && !line.text.contains("-->") { "->" } else { "-->" };
    let (left, right) = line.text.split_once(arrow).or_else(|| sbv_times(line.text))?;
    let (left, right) = (left.trim_end(), right.trim_start());
    let (speaker, start) = left.rsplit_once(char::is_whitespace).map_or((None, left), |(name, at)| (Some(name), at));
    let (start, end, words) = match start.strip_prefix('[') {
        Some(start) => right.split_once(']').map(|(end, words)| (start, end, Some(words)))?,
        None => (start, right.split_whitespace().next()?, None),
    };
    let body = words.map(|text| Line { text: text.trim(), ..*line }).into_iter().collect();
    // An agenda's `10:00 --> 10:30` has no fraction.
    let is_exact = start.contains(['.', ',']) || start.matches(':').count() == 2 || start.ends_with('s');
    let cue = Cue { id: None, line: line.number, span: [moment(start)?, moment(end)?], speaker, body };
    (is_exact && speaker.is_none_or(is_speaker)).then_some(cue)
}

/// The two halves of `0:00:01.000,0:00:04.000`.
fn sbv_times(text: &str) -> Option<(&str, &str)> {
    text.split_once(',').filter(|(start, end)| [start, end].iter().all(|at| at.contains('.') && clock(at).is_some()))
}

/// A clock's time, or faster-whisper's `12.50s`. Teams counts below zero when transcription starts late.
fn moment(text: &str) -> Option<u32> {
    if text.contains('-') {
        return clock(&text.replace('-', "")).map(|_| 0);
    }
    let seconds = || text.strip_suffix('s')?.split_once('.').filter(|(_, part)| is_number(part))?.0.parse().ok();
    clock(text).or_else(seconds).filter(|&seconds| seconds < u32::MAX)
}

fn is_broken_timing(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    let is_numeric = first.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()) && first.contains(':');
    let first = first.split_once(',').filter(|(start, _)| start.contains('.')).map_or(first, |(start, _)| start);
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
    let before = [None].into_iter().chain(cues.iter().map(Some));
    let repeats =
        rolling::repeats(&cues.iter().zip(before).map(|(cue, before)| screen(cue, before)).collect::<Vec<_>>());
    let has_voices = cues.iter().flat_map(|cue| &cue.body).any(|line| line.text.contains("<v "));
    let has_prefixes = !has_voices && has_prefixes(cues);
    let has_name_lines = !is_vtt && !has_prefixes && most(&|cue| cue.id.is_none() && name_line(cue).is_some());
    let has_brackets = most(&|cue| matches!(&cue.body[..], [name, _, ..] if bracketed_name(name.text).is_some()));
    let is_sbv = lines.iter().take(6).any(|line| sbv_times(line.text).is_some());
    let has_name_lines =
        has_name_lines && !is_sbv && !has_brackets && repeats.iter().all(|repeat| *repeat == Repeat::default());
    let format = match () {
        () if is_sbv => "sbv",
        () if has_name_lines => "teams-docx",
        () if has_voices => "teams-vtt",
        () if cues.iter().any(|cue| cue.speaker.is_some()) => "notta",
        () if is_vtt && has_prefixes && most(&|cue| cue.id.is_some()) => "zoom-vtt",
        () if is_vtt => "vtt",
        () => "srt",
    };
    let names: HashSet<&str> = prefixes(cues).collect();
    let (mut pieces, mut last_speaker) = (Vec::new(), None::<String>);
    for (cue, repeat) in cues.iter().zip(repeats) {
        let named = name_line(cue).filter(|_| has_name_lines);
        let whole = cue.id.filter(|id| id.contains('/')).and_then(|id| Some(id.rsplit_once('-')?.0));
        let piece = |speaker: Option<&str>, line| Piece {
            said: Utterance::new(speaker, "", Some(cue.span[0]), line),
            span: Some(cue.span),
            whole,
        };
        let goes_on = repeat != Repeat::default() || has_brackets;
        let mut current = piece(named.or(cue.speaker).or(last_speaker.as_deref().filter(|_| goes_on)), cue.line);
        for (at, line) in cue.body.iter().enumerate().skip(named.iter().len().max(repeat.lines)) {
            if at == repeat.lines && repeat.bytes > 0 {
                current.said.append(&unescaped(after(&shown(line), repeat.bytes)), line.number);
                continue;
            }
            let prefixed = turn(line.text).filter(|(name, _)| has_prefixes && (at == 0 || names.contains(name)));
            let bracketed = || Some((bracketed_name(line.text).filter(|_| has_brackets)?, ""));
            let prefixed = prefixed.or_else(bracketed).map(|(name, words)| vec![(Some(name), words)]);
            for (speaker, words) in prefixed.unwrap_or_else(|| voices(line.text)) {
                if let Some(name) = speaker {
                    let first = if current.said.text.is_empty() { current.said.lines[0] } else { line.number };
                    pieces.push(std::mem::replace(&mut current, piece(Some(&unescaped(name)), first)));
                }
                current.said.append(&unescaped(&untagged(words)), line.number);
            }
        }
        last_speaker.clone_from(&current.said.speaker);
        pieces.push(current);
    }
    let head = lines.iter().take_while(|line| timing(line).is_none() && !is_id(line.text));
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

/// Meet's captions name a speaker on a line of their own, as `(Ana Ruiz)`.
fn bracketed_name(text: &str) -> Option<&str> {
    let name = text.strip_prefix('(')?.strip_suffix(')')?;
    (name.is_empty() || is_speaker(name) && !name.starts_with(char::is_lowercase)).then_some(name)
}

fn screen(cue: &Cue, before: Option<&Cue>) -> Screen {
    let follows = |before: &Cue| cue.span[0] <= before.span[1] + 1 && cue.speaker == before.speaker;
    let lines = cue.body.iter().map(shown).collect();
    Screen { lines, follows_at_once: before.is_some_and(follows) }
}

/// A line as it is compared with those of the cue before. Its voice counts, since two people may say the same.
fn shown(line: &Line) -> String {
    let voice = line.text.strip_prefix("<v").and_then(|rest| rest.split_once('>')).map_or("", |(voice, _)| voice);
    format!("{voice}{}", untagged(line.text).trim())
}
