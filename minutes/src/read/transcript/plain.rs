//! `Name: text` on each line, with or without a time as tl;dv writes it.

use std::collections::HashMap;

use super::line::{Line, clock, is_structure, label, turn, unstyled};
use super::rejoin::has_stop;
use crate::model::{Transcript, Utterance};
use crate::read::roles::Role;

/// With fewer turns than this, a heading or a `Date:` above them makes the file notes.
const LONG_TALK: usize = 6;
const LONGEST_HEAD: usize = 8;

pub(super) fn read(lines: &[Line]) -> Option<Transcript> {
    let turns: Vec<Option<Utterance>> = lines.iter().map(timed_turn).collect();
    let mut spoke = HashMap::<&str, usize>::new();
    turns
        .iter()
        .flatten()
        .filter_map(|said| said.speaker.as_deref())
        .for_each(|name| *spoke.entry(name).or_default() += 1);
    // `Chair` labels a fact in notes, but in talk it speaks again and again.
    let labels: HashMap<&str, Role> = spoke
        .iter()
        .filter_map(|(&name, &turns)| Some((name, label(name).filter(|&role| role != Role::Logistics || turns < 3)?)))
        .collect();
    if labels.values().any(|&role| matches!(role, Role::Decision | Role::Task | Role::Outcome)) {
        return None;
    }
    let is_label = |said: &Utterance| said.speaker.as_deref().is_some_and(|name| labels.contains_key(name));
    let is_speech = |said: &Option<Utterance>| said.as_ref().is_some_and(|said| !is_label(said));
    let first = turns.iter().take(LONGEST_HEAD + 1).position(is_speech)?;
    let spoken = turns.iter().filter(|said| is_speech(said)).count();
    let is_written =
        |(line, said): &(&Line, &Option<Utterance>)| is_structure(line.text) || said.as_ref().is_some_and(is_label);
    let written = lines.iter().zip(&turns).skip(if spoken < LONG_TALK { 0 } else { first }).filter(is_written).count();
    let is_linked = lines.get(first)?.text.starts_with('[') && lines.get(first)?.text.contains("](http");
    let recurs = spoke.len() - labels.len() < spoken;
    let is_timed = turns.iter().flatten().all(|said| said.start.is_some());
    if written * 20 > spoken || spoken * 3 < (lines.len() - first) * 2 || !(recurs || (is_timed && is_linked)) {
        return None;
    }
    let head = lines.get(..first)?;
    if head.iter().any(|line| label(unstyled(line.text)).is_some_and(|role| role.item_kind().is_some())) {
        return None;
    }
    // A sentence above the first name is speech too, and not a title.
    let first = head.iter().zip(&turns).position(|(line, said)| said.is_none() && has_stop(line.text)).unwrap_or(first);
    let mut utterances = Vec::<Utterance>::new();
    for (line, said) in lines.iter().zip(turns).skip(first) {
        // A line without a name goes on from the one just above it.
        let above = utterances.last().filter(|above| above.lines[1] + 1 == line.number);
        let speaker = above.and_then(|above| above.speaker.as_deref());
        utterances.push(said.unwrap_or_else(|| Utterance::new(speaker, line.text, None, line.number)));
    }
    Some(Transcript::new(if is_linked { "tldv" } else { "plain" }, utterances).under(lines.get(..first)?))
}

fn timed_turn(line: &Line) -> Option<Utterance> {
    let (seconds, text) = leading_time(line.text).map_or((None, line.text), |(seconds, rest)| (Some(seconds), rest));
    let plain = || turn(text).map(|(name, words)| (name, seconds, words));
    let (name, seconds, words) = plain().or_else(|| time_after_name(text))?;
    (!is_structure(text)).then(|| Utterance::new(Some(name), words, seconds, line.number))
}

/// `[00:05](url) …`, `[00:05] …`, `(00:05) …` or `00:00:05 …`.
fn leading_time(text: &str) -> Option<(u32, &str)> {
    let (time, rest) = match text.strip_prefix(['[', '(']) {
        Some(text) => text.split_once([']', ')'])?,
        None => text.split_once(char::is_whitespace)?,
    };
    let linked = rest.strip_prefix("(http").and_then(|rest| rest.split_once(')'));
    Some((clock(time)?, linked.map_or(rest, |(_, rest)| rest).trim_start()))
}

/// `Name (00:05): …` or `Name [00:05]: …`.
fn time_after_name(text: &str) -> Option<(&str, Option<u32>, &str)> {
    let (lead, words) = text.split_once("):").or_else(|| text.split_once("]:"))?;
    let (name, time) = lead.rsplit_once(['(', '['])?;
    Some((name, Some(clock(time)?), words)).filter(|_| super::line::is_speaker(name))
}
