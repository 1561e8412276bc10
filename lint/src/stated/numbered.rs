//! An imported record that no longer holds, cited by its old number.

use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use regex::Regex;

use super::known::Known;
use super::sentence::Sentence;
use super::stance;

static CITATION: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?i-u:\bADR)[ _#-]{0,2}([0-9]{1,8})(?-u:\b)").ok());

/// Each citation, with the place of the record.
pub(super) fn stale_citations(known: &Known, prose: &str, sentences: &[Sentence]) -> Vec<(Range<usize>, usize)> {
    let number = |place: usize| {
        let written = known.entries[place].record.content.number.as_ref()?;
        written.trim_start_matches(|c: char| !c.is_ascii_digit()).parse::<u32>().ok()
    };
    // Numbers repeat, and one that a valid record has too may mean that record.
    let mut places = HashMap::<u32, Option<usize>>::default();
    for (place, number) in (0..known.entries.len()).filter_map(|place| Some((place, number(place)?))) {
        let slot = places.entry(number).or_insert(Some(place));
        *slot = slot.and(Some(place)).filter(|_| !known.entries[place].holds());
    }
    let Some(citation) = places.values().any(Option::is_some).then(|| CITATION.as_ref()).flatten() else {
        return Vec::new();
    };
    // The successor's own text may speak of what it replaces.
    let is_this_draft = |&place: &usize| {
        sentences.first().is_some_and(|heading| heading.text.ends_with(&known.entries[place].record.content.title))
    };
    let mut stale = Vec::new();
    for Sentence { range, text, .. } in sentences.iter().filter(|sentence| !sentence.is_background) {
        let cited = citation.captures_iter(&prose[range.clone()]);
        let cited: Vec<(Range<usize>, u32)> =
            cited.filter_map(|it| Some((it.get(0)?.range(), it[1].parse().ok()?))).collect();
        let is_cited = |&place: &usize| cited.iter().any(|(_, cited)| Some(*cited) == number(place));
        for (at, number) in &cited {
            let Some(&Some(place)) = places.get(number) else { continue };
            if !stance::looks_back(text)
                && !known.successors(place).iter().any(|now| is_cited(now) || is_this_draft(now))
            {
                stale.push((range.start + at.start..range.start + at.end, place));
            }
        }
    }
    stale
}
