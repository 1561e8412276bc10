//! Cuts a sentence into its words and its figures.

use std::ops::Range;

use super::cues::{AFTER_FROM, AFTER_THE_OLD, BEFORE_THE_OLD, CHANGING, DENYING, FRAMING, FROM};
use super::figure::{DAY, Figure};
use crate::fold::{fold, one_line};
use crate::likeness::Terms;
use crate::script::{Script, head, leading};
use crate::words::{normalise, pairs, telling_words};

/// A longer text is compared by its start.
const LONGEST: usize = 600;

/// Whether two sentences differ in nothing but letter case, width, spacing and the final stop.
pub fn same_text(one: &str, other: &str) -> bool {
    plain_text(one) == plain_text(other)
}

/// What [`same_text`] compares.
pub fn plain_text(text: &str) -> String {
    one_line(fold(text).trim_end().trim_end_matches(['.', '。', '!']))
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Part {
    /// As written, and its terms.
    Word(String, Vec<String>),
    Figure(Figure),
}

/// A sentence, ready to be compared with others.
#[derive(Clone, Debug)]
pub struct Statement {
    pub(super) parts: Vec<Part>,
    /// The parts that it gives up, as "MySQL" in "Postgres instead of MySQL".
    pub(super) given_up: Vec<usize>,
    terms: Terms,
    is_denial: bool,
    signals_change: bool,
}

impl Statement {
    /// Reads one sentence.
    pub fn of(text: &str) -> Self {
        let text = normalise(head(text, LONGEST));
        let (places, parts): (Vec<_>, Vec<_>) = cut(&text).into_iter().unzip();
        let signals_change = CHANGING.occur_in(&text);
        let leads = BEFORE_THE_OLD.places(&text).chain(FROM.places(&text).filter(|_| signals_change));
        let follows = AFTER_THE_OLD.places(&text).chain(AFTER_FROM.places(&text).filter(|_| signals_change));
        let after = leads.filter_map(|(_, end)| places.iter().position(|place| place.start >= end));
        let before = follows.filter_map(|(start, _)| places.iter().rposition(|place| place.start < start));
        let terms = parts.iter().flat_map(|part| match part {
            Part::Word(_, terms) => terms.clone(),
            Part::Figure(_) => Vec::new(),
        });
        Self {
            terms: terms.collect(),
            given_up: after.chain(before).collect(),
            parts,
            is_denial: DENYING.occur_in(&text),
            signals_change,
        }
    }

    /// The terms of its words, without figures and without the words that frame any decision.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Its numbers, weekdays and months, in order.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.parts.iter().filter_map(|part| match part {
            Part::Figure(figure) => Some(figure),
            Part::Word(..) => None,
        })
    }

    /// Its words that `other` lacks, as they were written.
    pub fn words_beyond<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        self.parts.iter().filter(|part| !other.has(part)).filter_map(|part| match part {
            Part::Word(word, _) => Some(word.as_str()),
            Part::Figure(_) => None,
        })
    }

    /// Whether it says that something is not done, or not allowed.
    pub fn is_denial(&self) -> bool {
        self.is_denial
    }

    /// Whether it speaks of a change: "instead", "from now on", "raised".
    pub fn signals_change(&self) -> bool {
        self.signals_change
    }

    pub(super) fn has(&self, part: &Part) -> bool {
        match part {
            // More than half, so that another ending is the same word, and 삼성전자 is not 삼성물산.
            Part::Word(_, terms) => 2 * terms.iter().filter(|term| self.terms.contains(*term)).count() > terms.len(),
            Part::Figure(figure) => self.figures().any(|own| own == figure),
        }
    }
}

fn cut(text: &str) -> Vec<(Range<usize>, Part)> {
    let (mut parts, mut at) = (Vec::<(Range<usize>, Part)>::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        if let Some((mut figure, after)) = Figure::read(before, rest) {
            if let Some((place, Part::Figure(last))) = parts.last()
                && ["", "of"].contains(&text[place.end..at].trim())
                && let Some(day) = last.day_with(&figure)
            {
                figure = day;
                parts.pop();
            }
            // A particle after a figure is no word.
            let end = text.len() - after.len();
            let particle = leading(after, |c| Script::of(c) == Some(Script::Hangul) && !text[..end].ends_with(' '));
            // "From October" tells when it starts, and not what it is about.
            let is_start = (figure.is_label || figure.unit == DAY)
                && (before.ends_with("from ") || ["부터", "から", "より"].iter().any(|it| after.starts_with(it)));
            // "The second Saturday" is a day, and no other Saturday's sibling.
            if let Some((place, Part::Figure(ordinal))) = parts.last_mut().filter(|_| figure.unit == "weekday") {
                let is_ordinal = ["", "ordinal"].contains(&&*ordinal.unit);
                ordinal.is_label &= !(is_ordinal && text[place.end..at].trim().is_empty());
            }
            parts.extend((!is_start).then_some((at..end, Part::Figure(figure))));
            at = end + particle.len();
        } else if let Some(script) = Script::of(first) {
            let is_last = |(offset, c): &(usize, char)| {
                let starts_figure =
                    || script == Script::Kanji && Figure::read(&text[..at + offset], &rest[*offset..]).is_some();
                *offset > 0 && (Script::of(*c) != Some(script) || c.is_ascii_digit() || starts_figure())
            };
            let mut length = rest.char_indices().find(is_last).map_or(rest.len(), |(offset, _)| offset);
            length += if length == 1 { leading(&rest[1..], |c| "+#".contains(c)).len() } else { 0 };
            let is_particle = script == Script::Hangul && before.ends_with(|c: char| c.is_ascii_alphanumeric());
            parts.extend(word(&rest[..length], script).filter(|_| !is_particle).map(|word| (at..at + length, word)));
            at += length;
        } else {
            let sign = || (at..at + first.len_utf8(), Part::Word(first.into(), vec![first.into()]));
            parts.extend("<>≤≥".contains(first).then(sign));
            at += first.len_utf8();
        }
    }
    parts
}

fn word(run: &str, script: Script) -> Option<Part> {
    let is_cue = |word: &str| {
        let starts_with_cue = |cue: &str| if cue.is_ascii() { word == cue } else { word.starts_with(cue) };
        FRAMING.has(word) || CHANGING.all().chain(DENYING.all()).chain(AFTER_THE_OLD.all()).any(starts_with_cue)
    };
    let word =
        telling_words(run).pop().filter(|word| script != Script::Hiragana && !is_cue(run) && !is_cue(&word.text))?;
    let terms = match (script, word.weight < 0.5) {
        // A Korean verb keeps only its first syllable through its endings.
        (Script::Hangul, true) => vec![head(&word.text, 1).into()],
        (Script::Katakana, _) => pairs(&word.text).map(String::from).collect(),
        _ => word.pieces.into_iter().filter_map(|spellings| Some(spellings.into_iter().next_back()?.0)).collect(),
    };
    Some(Part::Word(word.text, terms))
}
