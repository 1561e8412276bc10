//! `name`: a near miss of someone in people.md, or a known mishearing.

mod japanese;
mod korean;
mod latin;
mod near;

use canon_log::Record;
use canon_text::fold::one_line;
use canon_text::msg;
use canon_text::script::{is_hangul_syllable, is_japanese};
use unicode_normalization::UnicodeNormalization;

use self::near::Miss;
use crate::fault::{Fault, Faults, any_of};
use crate::page::Page;
use crate::phrases::{Phrases, outermost};
use crate::words::{is_english, is_korean};

pub(crate) const RULE: &str = "name";

pub(crate) struct People {
    latin: latin::Names,
    korean: korean::Names,
    japanese: japanese::Names,
    /// Each mishearing, and who was meant.
    misheard: Phrases<(String, String)>,
}

impl People {
    pub fn new(people: &[Record], terms: &[Record]) -> Self {
        let (mut latin, mut korean, mut japanese) =
            (latin::Names::default(), korean::Names::default(), japanese::Names::default());
        for Record { content, .. } in people {
            for name in std::iter::once(&content.title).chain(&content.aliases) {
                let name = if name.is_ascii() { name.clone() } else { name.nfc().collect() };
                match name.chars().next() {
                    Some(first) if is_hangul_syllable(first) => korean.add(&name),
                    Some(first) if is_japanese(first) => japanese.add(&name),
                    _ => latin.add(&name),
                }
            }
        }
        // A word of the glossary is no misspelled name, and one that it avoids is the `term` rule's to report.
        for Record { content, .. } in terms {
            for word in std::iter::once(&content.title).chain(&content.aliases).chain(&content.avoid) {
                match word.chars().next() {
                    Some(first) if is_hangul_syllable(first) => korean.near.accept(word),
                    Some(first) if is_japanese(first) => japanese.near.accept(word),
                    _ => latin.near.accept(word),
                }
            }
        }
        let is_someone = |name: &str| latin.near.knows(name) || korean.near.knows(name) || japanese.near.knows(name);
        let is_ordinary = |heard: &str| heard.split(' ').all(|word| is_english(word) || is_korean(word));
        let misheard = Phrases::new(people.iter().flat_map(|Record { content, .. }| {
            let telling = content.misheard.iter().filter(|heard| !is_someone(heard) && !is_ordinary(heard));
            telling.map(|heard| (heard.as_str(), (heard.clone(), content.title.clone())))
        }));
        Self { latin, korean, japanese, misheard }
    }

    pub fn near_misses(&self, prose: &str) -> Vec<Miss<'_>> {
        let (mut misses, mut others) = (Vec::new(), Vec::new());
        let in_other_scripts = || {
            self.korean.find(prose, &mut others);
            self.japanese.find(prose, &mut others);
        };
        rayon::join(|| self.latin.find(prose, &mut misses), in_other_scripts);
        misses.append(&mut others);
        misses
    }

    /// Reports the page's near misses, and its mishearings.
    pub fn check<'a>(&'a self, page: &Page, near_misses: Vec<Miss<'a>>, faults: &mut Faults) {
        let heard = self.misheard.find(page);
        let mut misses: Vec<Miss> = outermost(&heard)
            .filter(|place| place.iter().any(|hit| hit.meaning.0 == page.prose[hit.range.clone()]))
            .map(|place| (place[0].range.clone(), place.iter().map(|hit| hit.meaning.1.as_str()).collect()))
            .collect();
        misses.extend(near_misses);
        misses.retain(|(range, _)| !page.cuts_an_identifier(range));
        misses.sort_by_key(|(range, _)| range.start);
        misses.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        for (range, mut names) in misses {
            names.sort_unstable();
            let written = one_line(&page.text[range.clone()]);
            let meant = any_of(names.into_iter().take(3));
            faults.push(
                Fault::warning(RULE, range, msg!("lint-name", written, meant)).hint(msg!("lint-name-hint", meant)),
            );
        }
    }
}
