//! `term`: a spelling that the glossary says to avoid.

use std::ops::Range;

use canon_log::Record;
use canon_text::fold::one_line;
use canon_text::msg;
use canon_text::particle::{are_particles, still_agrees};
use canon_text::script::{head, is_alphabet, is_hangul_syllable, is_kanji, leading, tail};
use unicode_normalization::UnicodeNormalization;

use crate::fault::{Fault, Faults, any_of};
use crate::page::Page;
use crate::phrases::{Hit, Phrases, outermost};
use crate::words::{is_english, listed};

pub(crate) const RULE: &str = "term";

struct Avoided {
    spelling: String,
    term: String,
}

pub(crate) struct Terms {
    avoided: Phrases<Avoided>,
    /// Names that are right although an avoided spelling is part of them, as `サーバ` is of `サーバー`.
    accepted: Phrases<String>,
}

impl Terms {
    pub fn new(terms: &[Record], people: &[Record]) -> Self {
        let avoided = Phrases::new(terms.iter().flat_map(|term| {
            let avoided = |spelling: &String| Avoided { spelling: spelling.clone(), term: term.content.title.clone() };
            term.content.avoid.iter().map(move |spelling| (spelling.as_str(), avoided(spelling)))
        }));
        let names = terms.iter().chain(people).flat_map(|Record { content, .. }| {
            std::iter::once(&content.title).chain(content.aliases.iter().filter(|name| !content.avoid.contains(name)))
        });
        let accepted = Phrases::new(names.filter(|name| avoided.occur_in(name)).map(|name| (&**name, name.clone())));
        Self { avoided, accepted }
    }

    pub fn check(&self, page: &Page, faults: &mut Faults) {
        let (hits, accepted) = (self.avoided.find(page), self.accepted.find(page));
        let accepted: Vec<_> = outermost(&accepted).collect();
        for place in outermost(&hits) {
            let range = place[0].range.clone();
            let written: String = page.text[range.clone()].nfc().collect();
            let around = accepted[..accepted.partition_point(|name| name[0].range.start <= range.start)].last();
            let around = around.filter(|name| name[0].range.end >= range.end);
            if around.is_some_and(|name| name[0].range != range || name.iter().any(|name| *name.meaning == written)) {
                continue;
            }
            // Where "Github" is avoided and "GitHub" wanted, only that very spelling is wrong.
            let applies = |hit: &&Hit<Avoided>| {
                hit.meaning.spelling == written || (around.is_none() && reads_as(&written, &hit.meaning.spelling))
            };
            let mut terms: Vec<&Avoided> = place.iter().filter(applies).map(|hit| hit.meaning).collect();
            terms.dedup_by_key(|avoided| &avoided.term);
            if !terms.is_empty() {
                faults.push(fault(page, range, &written, &terms));
            }
        }
    }
}

/// Avoiding `IT` or `Slack` says nothing about "it" and "slack".
fn reads_as(written: &str, spelling: &str) -> bool {
    let capitals = |text: &str| text.chars().filter(|c| c.is_uppercase()).count();
    let is_acronym = !spelling.contains(char::is_lowercase);
    capitals(written) >= capitals(spelling) || !(is_acronym || is_english(written))
}

fn fault(page: &Page, range: Range<usize>, written: &str, terms: &[&Avoided]) -> Fault<'static> {
    let wanted = any_of(terms.iter().map(|avoided| avoided.term.as_str()));
    let shown = one_line(written);
    let fix = match terms {
        [only] if is_certain(page, &range, written, &only.term) => Some(capitalised_as(written, only)),
        _ => None,
    };
    let fault = Fault::error(RULE, range, msg!("lint-term", wanted, written = shown));
    Fault { fix, ..fault.hint(msg!("lint-term-hint", wanted)) }
}

fn capitalised_as(written: &str, Avoided { spelling, term }: &Avoided) -> String {
    let opens_sentence = written.starts_with(char::is_uppercase) && !spelling.starts_with(char::is_uppercase);
    if !opens_sentence || term.contains(char::is_uppercase) {
        return term.clone();
    }
    let first = head(term, 1);
    first.to_uppercase() + &term[first.len()..]
}

/// Whether the term can take its place with no other word changing, and no markup.
fn is_certain(page: &Page, range: &Range<usize>, written: &str, term: &str) -> bool {
    let (before, after) = (&page.text[..range.start], &page.text[range.end..]);
    let word_before = tail(before, 5).trim_end_matches([' ', '*']).rsplit(|c| !is_alphabet(c)).next();
    let article_may_change =
        word_before.is_some_and(|word| listed("a an", word)) && !head(written, 1).eq_ignore_ascii_case(head(term, 1));
    let attached = head(after, 12).trim_start_matches(['*', '_', '"', '\'', ')', '”', '’']);
    let in_compound = before.ends_with(is_hangul_syllable)
        || before.strip_suffix('-').is_some_and(|rest| rest.ends_with(is_alphabet))
        || !are_particles(leading(attached, is_hangul_syllable))
        || (written.ends_with(is_kanji) && after.starts_with(is_kanji));
    let is_mentioned = before.ends_with(['"', '“', '「', '『']) && after.starts_with(['"', '”', '」', '』']);
    let is_link_label = before.ends_with('[') && after.starts_with(']') && !after.starts_with("](");
    let has_markup = |text: &str| text.contains(['\n', '\r', '*', '\\', '`', '<', '[', ']', '|']);
    !(article_may_change || in_compound || is_mentioned || is_link_label || has_markup(written) || has_markup(term))
        && still_agrees(written, term, attached)
}
