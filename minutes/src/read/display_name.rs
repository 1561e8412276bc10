//! The person in what a meeting tool shows: `Ruiz, Ana (Finance)` and `Ana Ruiz (she/her)` are both Ana Ruiz.

use std::collections::{BTreeMap, BTreeSet};

use canon_text::fold::{fold, one_line, squeeze};
use canon_text::script::{is_cjk, is_hangul};

use crate::model::Transcript;
use crate::model::prose::{Words, trailing_note};

const PRONOUNS: Words = Words("he|him|his|she|her|hers|they|them|their|theirs|ze|zir|xe|xem|any|all");
/// These tell nobody from a namesake, as a department does.
const STANDINGS: Words = Words(
    "guest|external|unverified|host|co-host|organizer|presenter|게스트|외부|호스트|확인되지 않음|ゲスト|外部|ホスト|未確認",
);
const SUFFIXES: Words = Words("jr|sr|ii|iii|iv|phd|md|mba|cpa|esq|rn|pmp|ceo|cto|cfo|coo|inc|ltd|llc");
const PARTICLES: Words = Words("van|von|de|del|der|di|da|dos|la|le|al|el|bin");

/// The name of whoever a meeting tool shows so.
pub fn own_name(shown: &str) -> String {
    person(shown, true)
}

/// A name without what was added to it. In a directory's order, whatever stands before a comma is the surname.
pub(crate) fn person(shown: &str, in_directory_order: bool) -> String {
    let (name, _) = split(shown);
    let mut parts = name.split([',', '，']).map(str::trim).filter(|part| !SUFFIXES.has(&squeeze(part)));
    match (parts.next(), parts.next().filter(|given| !given.is_empty())) {
        (Some(family), Some(given)) if family.contains(is_hangul) && family.chars().count() == 1 => {
            format!("{family}{given}")
        }
        (Some(family), Some(given)) if family.contains(is_cjk) => format!("{family} {given}"),
        (Some(family), Some(given)) if in_directory_order || is_surname(family) => format!("{given} {family}"),
        (first, _) => first.filter(|name| !name.is_empty()).unwrap_or(shown).to_owned(),
    }
}

/// Whether the name is plainly written surname first.
pub(crate) fn is_inverted(shown: &str) -> bool {
    let (name, _) = split(shown);
    name.split_once(", ").is_some_and(|(family, given)| is_surname(family) && !SUFFIXES.has(&squeeze(given)))
}

/// Gives each speaker their own name. Namesakes keep what tells them apart.
pub(crate) fn settle(talk: &mut Transcript) {
    let shown: BTreeSet<String> = talk.utterances.iter().filter_map(|said| said.speaker.clone()).collect();
    let in_directory_order = talk.format.starts_with("teams") || shown.iter().any(|name| is_inverted(name));
    let read = |shown| (shown, (person(shown, in_directory_order), split(shown).1));
    let people: BTreeMap<&str, (String, String)> = shown.iter().map(String::as_str).map(read).collect();
    let mut notes = BTreeMap::<&str, BTreeSet<&str>>::new();
    people.values().for_each(|(name, note)| _ = notes.entry(name).or_default().insert(note));
    for speaker in talk.utterances.iter_mut().filter_map(|said| said.speaker.as_mut()) {
        let Some((name, note)) = people.get(speaker.as_str()) else { continue };
        let has_namesake = !note.is_empty() && notes.get(name.as_str()).is_some_and(|all| all.len() > 1);
        *speaker = if has_namesake { format!("{name} ({note})") } else { name.clone() };
    }
}

/// The name, and those of its notes that could tell it from another.
fn split(shown: &str) -> (&str, String) {
    let (mut name, mut notes) = (shown.trim(), Vec::new());
    while let Some((rest, note)) = last_note(name).filter(|(rest, _)| rest.contains(char::is_alphabetic)) {
        name = rest.trim_end_matches([' ', ',', '-', '|']);
        notes.extend((!are_pronouns(note) && !STANDINGS.has(&fold(note))).then_some(note));
    }
    (name, one_line(&notes.join(" ").replace([',', '/'], " ")))
}

fn last_note(name: &str) -> Option<(&str, &str)> {
    let pronouns = || name.rsplit_once(' ').filter(|(_, last)| are_pronouns(last));
    let team = || name.rsplit_once('/').filter(|(name, team)| name.contains(is_hangul) && team.ends_with('팀'));
    trailing_note(name).or_else(pronouns).or_else(|| name.rsplit_once(" | ")).or_else(team)
}

fn are_pronouns(note: &str) -> bool {
    note.contains('/') && note.split('/').all(|word| PRONOUNS.has(&fold(word.trim())))
}

fn is_surname(words: &str) -> bool {
    words.split(' ').rev().skip(1).all(|word| PARTICLES.has(&fold(word)))
}
