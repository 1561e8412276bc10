//! Names in an alphabet, where a capital is the first sign of one.

use std::ops::Range;

use canon_text::particle::honorific;
use canon_text::script::{head, is_alphabet, is_hangul_syllable, leading, runs, tail};
use foldhash::{HashMap, HashSet};

use super::near::{Miss, Near};
use crate::words::{is_english, is_proper_name, listed};

const BEFORE_A_PERSON: &str = "mr mrs ms mx dr prof dear hi hello hey thanks thank cc ask asked tell told ping owner";
const AFTER_A_PERSON: &str = "said says asked wrote agreed replied suggested proposed noted thinks wants will san";
/// Shorter names are one letter from too much.
const SHORTEST: usize = 4;
/// A word that a draft uses this often, and never the name, is a word of its own.
const HABIT: usize = 3;

#[derive(Default)]
pub(super) struct Names {
    pub near: Near,
    most_words: usize,
}

impl Names {
    pub fn add(&mut self, name: &str) {
        let parts: Vec<&str> = words(name).map(|word| &name[word]).collect();
        self.most_words = self.most_words.max(parts.len()).min(5);
        for part in parts.into_iter().chain([name]) {
            match part.chars().count() >= SHORTEST && part.starts_with(char::is_uppercase) {
                true => self.near.add(part),
                false => self.near.accept(part),
            }
        }
    }

    pub fn find<'a>(&'a self, prose: &str, misses: &mut Vec<Miss<'a>>) {
        if self.near.is_empty() {
            return;
        }
        let words: Vec<Range<usize>> = words(prose).collect();
        let is_capitalised = |word: &Range<usize>| prose[word.clone()].starts_with(char::is_uppercase);
        let adjoin =
            |a: &Range<usize>, b: &Range<usize>| matches!(&prose[a.end..b.start], " " | "\u{a0}" | "\n" | "\r\n");
        let mut looked_up: HashMap<&str, Vec<&str>> = HashMap::default();
        let mut near =
            |span: Range<usize>| looked_up.entry(&prose[span]).or_insert_with_key(|text| self.near.near(text)).clone();
        let (mut alone, mut next) = (Vec::new(), 0);
        for (index, word) in words.iter().enumerate() {
            if index < next || !is_capitalised(word) {
                continue;
            }
            let joined =
                words[index..].windows(2).take(self.most_words.max(2) - 1).take_while(|two| adjoin(&two[0], &two[1]));
            let lasts = (index + 1..index + 1 + joined.count()).rev().filter(|&last| is_capitalised(&words[last]));
            for last in lasts {
                let span = word.start..words[last].end;
                let mut names = near(span.clone());
                names.retain(|name| is_miss_of_full_name(prose, &span, name));
                if !names.is_empty() || self.near.knows(&prose[span.clone()]) {
                    misses.extend((!names.is_empty()).then_some((span, names)));
                    next = last + 1;
                    break;
                }
            }
            let names = if index < next { Vec::new() } else { near(word.clone()) };
            if !names.is_empty() && could_be_a_name(&prose[word.clone()]) {
                // Beside another capitalised word it is part of somebody else's name, or of a product's.
                let is_foreign =
                    |other: &Range<usize>| is_capitalised(other) && !self.near.knows(&prose[other.clone()]);
                let follows = words
                    .get(index + 1)
                    .is_some_and(|after| prose[word.end..after.start] == *" " && after.len() > 1 && is_foreign(after));
                let precedes = words[..index].last().is_some_and(|before| {
                    let text = &prose[before.clone()];
                    prose[before.end..word.start] == *" "
                        && is_foreign(before)
                        && !is_english(text)
                        && !listed(BEFORE_A_PERSON, text)
                });
                alone.extend((!follows && !precedes).then(|| (word.clone(), names)));
            }
        }
        keep_likely(prose, &words, &mut alone);
        misses.extend(alone);
    }
}

/// A lone word needs more to go on than a full name does.
fn keep_likely(prose: &str, words: &[Range<usize>], alone: &mut Vec<Miss>) {
    let mut uses: HashMap<&str, usize> = HashMap::default();
    alone.iter().for_each(|(word, _)| *uses.entry(&prose[word.clone()]).or_default() += 1);
    let capitalised = words.iter().map(|word| &prose[word.clone()]).filter(|word| word.starts_with(char::is_uppercase));
    let present: HashSet<&str> = if alone.is_empty() { HashSet::default() } else { capitalised.collect() };
    alone.retain_mut(|(range, names)| {
        let word = &prose[range.clone()];
        let is_person = is_spoken_of_as_a_person(prose, range);
        names.retain(|name| {
            let is_plural = word.strip_suffix('s') == Some(name);
            let starts_alike = head(word, 1) == head(name, 1);
            let is_likely = match is_proper_name(word) {
                true => is_person && starts_alike,
                false => is_person || (starts_alike && (uses[word] < HABIT || present.contains(name))),
            };
            is_likely && (is_person || !is_plural)
        });
        !names.is_empty()
    });
}

/// Words, with the hyphens and apostrophes inside them but without a possessive or a `-san`.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text, |c| is_alphabet(c) || matches!(c, '-' | '\'' | '’')).filter_map(|(at, run)| {
        let trimmed = run.trim_start_matches(|c| !is_alphabet(c));
        let word = trimmed.trim_end_matches(|c| !is_alphabet(c));
        let bare = ["'s", "’s", "-san"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
        let start = at + run.len() - trimmed.len();
        (!bare.is_empty()).then_some(start..start + bare.len())
    })
}

fn could_be_a_name(word: &str) -> bool {
    let capitals = word.chars().filter(|c| c.is_uppercase()).count();
    let may_have_two = word.starts_with("Mc") || word.starts_with("Mac") || word.contains(['-', '\'', '’']);
    word.chars().count() >= SHORTEST
        && capitals <= 1 + usize::from(may_have_two)
        && !word.contains(|c: char| c.is_ascii_digit())
        && !is_english(word)
}

/// "Dear Kim" is no miss of Dean Kim, and "Will Park" none of Bill Park.
fn is_miss_of_full_name(prose: &str, span: &Range<usize>, name: &str) -> bool {
    let written: Vec<&str> = prose[span.clone()].split_whitespace().collect();
    let is_wrong = |word: &&str| !name.split(' ').any(|part| part.eq_ignore_ascii_case(word));
    let opens_sentence =
        !tail(&prose[..span.start], 8).trim_end_matches(' ').ends_with(|c: char| c.is_alphanumeric() || c == ',');
    let opens_with_a_word =
        written.first().is_some_and(|first| is_wrong(first) && is_english(first) && !is_proper_name(first));
    let is_all_words = written.iter().all(|word| is_english(word));
    written.len() == name.split(' ').count() && !is_all_words && !(opens_sentence && opens_with_a_word)
}

fn is_spoken_of_as_a_person(prose: &str, word: &Range<usize>) -> bool {
    let (before, after) = (tail(&prose[..word.start], 12), head(&prose[word.end..], 12));
    let previous = before.trim_end_matches([' ', '.', ',', ':']).rsplit(|c| !is_alphabet(c)).next().unwrap_or_default();
    let after = after.strip_prefix([' ', '-']).unwrap_or(after);
    before.ends_with('@')
        || after.starts_with("'s")
        || after.starts_with("’s")
        || listed(BEFORE_A_PERSON, previous)
        || listed(AFTER_A_PERSON, leading(after, is_alphabet))
        || honorific(leading(after, is_hangul_syllable)).is_some()
        || super::japanese::honorific(after).is_some()
}
