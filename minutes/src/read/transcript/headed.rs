//! A line with a name and a time above each turn: Otter, Teams' DOCX, Clova Note, Notta and Zoom's saved captions.

use std::collections::HashMap;

use canon_text::dates::full_date;
use canon_text::script::is_cjk;

use super::line::{Line, clock, is_event, is_speaker, is_structure, label, unstyled};
use super::rejoin::{Piece, rejoin};
use crate::model::prose::Words;
use crate::model::{Transcript, Utterance};
use crate::read::marker;

/// The most lines above the speech in a file that does not name its maker.
pub(super) const LONGEST_HEAD: usize = 10;
const SPEAKER_LABELS: Words = Words("Speaker|Attendee|참석자|화자|話者|参加者");

#[derive(Clone, Copy)]
struct Header<'a> {
    name: &'a str,
    seconds: u32,
    style: Style,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Bracketed,
    /// Several spaces before the time, which no sentence has.
    Wide,
    Narrow,
    TimeFirst,
    TimeAlone,
}

pub(super) fn read(lines: &[Line]) -> Option<Transcript> {
    let headers = headers(lines);
    let (first, opening) = headers.iter().enumerate().find_map(|(at, header)| Some((at, (*header)?)))?;
    let maker = lines.iter().find_map(|line| maker(line.text));
    if maker.is_none() && !is_talk(lines, &headers, first) {
        return None;
    }
    let mut pieces = Vec::<Piece>::new();
    for (line, header) in lines.iter().zip(&headers).filter(|(line, _)| self::maker(line.text).is_none()) {
        if let Some(Header { name, seconds, .. }) = *header {
            pieces.push(Piece { said: Utterance::new(Some(name), "", Some(seconds), line.number), ..Piece::default() });
        } else if let Some(piece) = pieces.last_mut() {
            piece.said.append(line.text, line.number);
        }
    }
    let format = maker.unwrap_or(match opening.style {
        Style::Bracketed => "zoom-captions",
        _ if lines.get(first)?.text.contains("   ") => "teams-docx",
        Style::Wide | Style::TimeAlone => "otter",
        _ if opening.name.starts_with("話者") => "notta",
        Style::Narrow if opening.name.contains(is_cjk) => "clova-note",
        _ => "timed-text",
    });
    let utterances = match opening.style {
        Style::Bracketed => rejoin(pieces),
        _ => pieces.into_iter().map(|piece| piece.said).collect(),
    };
    Some(Transcript::new(format, utterances).under(lines.get(..first)?))
}

/// Whether it is a recorder's label, such as `참석자 2`.
pub(super) fn is_numbered(name: &str) -> bool {
    name.ends_with(char::is_numeric)
        && SPEAKER_LABELS.has(name.trim_end_matches(char::is_numeric).trim_end_matches([' ', '_']))
}

/// The tool that a line of boilerplate gives away.
pub(super) fn maker(text: &str) -> Option<&'static str> {
    match text {
        _ if text.starts_with("Transcribed by") && text.contains("otter.ai") => Some("otter"),
        _ if matches!(
            text.trim_start_matches("https://").trim_end_matches('/'),
            "clovanote.naver.com" | "clovanote.line.me"
        ) =>
        {
            Some("clova-note")
        }
        _ if is_event(text) => Some("teams-docx"),
        _ => None,
    }
}

fn header(text: &str) -> Option<Header<'_>> {
    let time = |text: &str| {
        let text = text.trim_matches(['(', ')', '[', ']', '*']);
        clock(text).filter(|_| !text.contains(['.', ',']))
    };
    if let Some(seconds) = time(text) {
        return Some(Header { name: "", seconds, style: Style::TimeAlone });
    }
    let (lead, last) = text.rsplit_once(char::is_whitespace)?;
    let bracketed = lead.trim_end().strip_prefix('[').and_then(|name| name.strip_suffix(']'));
    let (name, seconds, style) = match (time(last), bracketed) {
        (Some(seconds), Some(name)) => (name, seconds, Style::Bracketed),
        (Some(seconds), None) if lead.ends_with(char::is_whitespace) => (lead, seconds, Style::Wide),
        (Some(seconds), None) => (lead, seconds, Style::Narrow),
        (None, _) => text.split_once(' ').and_then(|(first, name)| Some((name, time(first)?, Style::TimeFirst)))?,
    };
    let name = unstyled(name);
    let is_date = || name.matches(char::is_numeric).count() > 4 && full_date(name, true).is_some();
    let is_name = style == Style::Bracketed || (is_speaker(name) && !text.starts_with('#') && !is_date());
    is_name.then_some(Header { name, seconds, style })
}

/// The header on each line, leaving out speech that merely ends in a time, as "see you at 10:30" does.
fn headers<'a>(lines: &[Line<'a>]) -> Vec<Option<Header<'a>>> {
    let mut headers: Vec<_> = lines.iter().map(|line| header(line.text)).collect();
    let count = |style| headers.iter().flatten().filter(|header| header.style == style).count();
    let styles = [Style::TimeAlone, Style::TimeFirst, Style::Narrow, Style::Wide, Style::Bracketed];
    let usual = styles.into_iter().max_by_key(|&style| count(style));
    let mut turns = HashMap::<&str, usize>::new();
    headers.iter().flatten().for_each(|header| *turns.entry(header.name).or_default() += 1);
    let (mut above, mut under_header): (Option<&Line>, bool) = (None, false);
    let is_above_header: Vec<bool> = headers.iter().skip(1).map(Option::is_some).chain([true]).collect();
    let mut latest = 0;
    for ((line, slot), is_above_header) in lines.iter().zip(&mut headers).zip(is_above_header) {
        let opens_block = !above.replace(line).is_some_and(|above| above.touches(line));
        *slot = slot.filter(|header| {
            let is_known = turns.get(header.name).is_some_and(|&turns| turns > 1);
            let is_namelike = || {
                let mut words = header.name.split_whitespace();
                words.clone().count() <= 3 && !words.any(|word| word.starts_with(char::is_lowercase))
            };
            match header.style {
                Style::Bracketed | Style::Wide => true,
                Style::TimeAlone => opens_block && !under_header,
                style if Some(style) != usual => is_known && !under_header,
                _ if is_known => true,
                _ => !under_header && (opens_block || (is_namelike() && !is_above_header && header.seconds >= latest)),
            }
        });
        under_header = slot.is_some();
        latest = slot.map_or(latest, |header| header.seconds);
    }
    headers
}

/// Tells turns from a timed agenda, whose entries do not recur and which starts at an hour of the day.
fn is_talk(lines: &[Line], headers: &[Option<Header>], first: usize) -> bool {
    let found: Vec<&Header> = headers.iter().flatten().collect();
    let names: std::collections::HashSet<&str> = found.iter().map(|header| header.name).collect();
    let is_written =
        |text: &str| is_structure(text) || marker::leading(text).is_some_and(|label| label.role.item_kind().is_some());
    let others = || lines.iter().zip(headers).filter(|(_, header)| header.is_none()).map(|(line, _)| line.text);
    let opens_well = found.first().is_some_and(|header| match header.style {
        Style::Bracketed => true,
        Style::TimeFirst => false,
        _ => header.seconds < 60,
    });
    let recurs = names.len() < found.len() && !names.contains("");
    let are_numbered = names.iter().all(|name| is_numbered(name));
    first <= LONGEST_HEAD
        && (found.len() > 1 || (first == 0 && opens_well))
        && (opens_well || recurs || are_numbered)
        && others().count() * 4 >= found.len() * 3
        && names.iter().filter(|name| label(name).is_some()).count() * 2 < names.len()
        && others().skip(first).filter(|text| is_written(text)).count() * 10 <= found.len()
}
