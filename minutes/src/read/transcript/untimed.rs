//! A speaker on a line of their own above each turn, as Clova Note and Otter write it when times are left out.

use std::collections::HashMap;

use super::headed::{LONGEST_HEAD, is_numbered, maker};
use super::line::{Line, is_speaker, is_structure, label};
use super::rejoin::has_stop;
use crate::model::prose::width;
use crate::model::{Transcript, Utterance};
use crate::read::marker;

/// In columns.
const LONGEST_NAME: usize = 24;

pub(super) fn read(lines: &[Line]) -> Option<Transcript> {
    let made_by = lines.iter().rev().take(3).find_map(|line| maker(line.text));
    let lines: Vec<Line> = lines.iter().filter(|line| maker(line.text).is_none()).copied().collect();
    let heads_turn = |at: usize, line: &Line| {
        let opens_block = at.checked_sub(1).and_then(|above| lines.get(above)).is_none_or(|above| !above.touches(line));
        let is_name = width(line.text) <= LONGEST_NAME && is_speaker(line.text) && !has_stop(line.text);
        is_numbered(line.text)
            || opens_block
                && is_name
                && label(line.text).is_none()
                && lines.get(at + 1).is_some_and(|it| line.touches(it))
    };
    let mut heads: Vec<bool> = lines.iter().enumerate().map(|(at, line)| heads_turn(at, line)).collect();
    let mut turns = HashMap::<&str, usize>::new();
    lines
        .iter()
        .zip(&heads)
        .filter(|(_, heads)| **heads)
        .for_each(|(line, _)| *turns.entry(line.text).or_default() += 1);
    // The title has the same shape, at the very top.
    if let (Some(head), Some(line)) = (heads.first_mut(), lines.first()) {
        *head &= is_numbered(line.text) || turns.get(line.text).is_some_and(|&turns| turns > 1);
    }
    let first = heads.iter().take(LONGEST_HEAD + 1).position(|&heads| heads)?;
    let count = heads.iter().filter(|&&heads| heads).count();
    let numbered: usize = turns.iter().filter(|(name, _)| is_numbered(name)).map(|(_, turns)| turns).sum();
    let is_written = |line: &&Line| {
        is_structure(line.text) || marker::leading(line.text).is_some_and(|label| label.role.item_kind().is_some())
    };
    // Notes have short headings too, so it takes a recorder's own labels or its name.
    let is_talk = made_by.is_some() || numbered > 1 && numbered * 4 > count;
    if !is_talk || count < 2 || lines.iter().filter(is_written).count() * 10 > count {
        return None;
    }
    let mut utterances = Vec::<Utterance>::new();
    for (line, heads) in lines.iter().zip(heads).skip(first) {
        match utterances.last_mut() {
            Some(said) if !heads => said.append(line.text, line.number),
            _ => utterances.push(Utterance::new(Some(line.text), "", None, line.number)),
        }
    }
    let by_label = if turns.keys().all(|name| name.is_ascii()) { "otter" } else { "clova-note" };
    Some(Transcript::new(made_by.unwrap_or(by_label), utterances).under(lines.get(..first)?))
}
