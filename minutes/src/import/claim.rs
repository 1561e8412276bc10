//! What a sentence says about which record replaces which, and whether it says so of its own record.

use std::sync::LazyLock;

use canon_text::fold::fold;
use regex::Regex;

use super::reference::{self, Reference, names_one};
use super::standing::{NOTHING, REPLACES, is_about_itself, is_partial, names_a_part};
use crate::model::prose::{Words, after, before, regex};

static VERB: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?xi-u)\b(?:
          (?<passive>(?:super[sc]eded|replaced|obsoleted|deprecated)[*_]*
            (?:\ \(?(?:in\ part|partly|partially|(?:on\ |in\ )?(?:[a-z]+\ )?[0-9][0-9a-z,./\ -]{0,18}?)\)?)?\ by|in\ favou?r\ of)
        | super[sc]edes|replaces|obsoletes)\b",
    )
});
const REPLACED: Words = Words("으로 대체|로 대체|에 의해 대체|に置き換え|により置き換え|によって置き換え|で置き換え");
const ENDS_OBJECT: Words = Words("; see|. see|(see|see also|amends|, which|, but|but not|, not|; |。");
const THIS_RECORD: Words = Words("this adr|this decision|this record|this one|this document");
const UNREAL: Words = Words("not|never|may|might|could|would|will|be|if|once|unless|until|when");

#[derive(Default)]
pub(super) struct Claims {
    pub supersedes: Vec<Reference>,
    pub superseded_by: Vec<Reference>,
    /// The records of which it replaces only a part.
    pub narrows: Vec<Reference>,
    /// The records that replace only a part of it.
    pub narrowed_by: Vec<Reference>,
    /// Whether a replacement is named, of something that may or may not be this record.
    pub is_unclear: bool,
}

impl Claims {
    /// Outside a status, a record must follow the verb at once. `number` is the one that the record gives itself.
    pub fn of(sentence: &str, in_status: bool, number: Option<u64>) -> Self {
        let mut claims = Self::default();
        let lower = sentence.to_ascii_lowercase();
        if !["upersed", "uperced", "eplace", "bsolete", "deprecated", "favo", "대체", "置"]
            .iter()
            .any(|cue| lower.contains(cue))
        {
            return claims;
        }
        let verbs: Vec<_> = VERB
            .captures_iter(sentence)
            .take(8)
            .filter_map(|verb| Some((verb.get(0)?, verb.name("passive").is_some())))
            .collect();
        let subject = before(sentence, verbs.first().map_or(0, |(verb, _)| verb.start()));
        let is_own = is_about_itself(subject, number);
        for (at, &(verb, is_passive)) in verbs.iter().enumerate() {
            let end = verbs.get(at + 1).map_or(sentence.len(), |(next, _)| next.start());
            let rest = after(before(sentence, end), verb.end());
            let object =
                before(rest, ENDS_OBJECT.find(&rest.to_ascii_lowercase()).map_or(rest.len(), |stop| stop.start));
            let bare = fold(object.trim_matches(|c: char| !c.is_alphanumeric()));
            let is_conditional = subject.contains(char::is_alphabetic) && Words("if|once|unless|when").occur_in(&bare);
            let is_unreal = is_conditional || (!is_own && UNREAL.occur_in(&fold(subject)));
            let is_partial = is_partial(before(sentence, end));
            if is_unreal || NOTHING.starts(&bare) || !(in_status || reference::opens_with_one(object)) {
                continue;
            } else if bare == "this" || (THIS_RECORD.starts(&bare) && !names_one(object)) {
                // "ADR-7 supersedes this one."
                let named = if names_one(subject) { reference::all_in(subject) } else { Vec::new() };
                claims.add(!is_passive, is_partial || names_a_part(subject), named);
            } else if is_own && !is_passive && !self::is_partial(before(sentence, verb.end())) {
                claims.add_older(object);
            } else if is_own {
                claims.add(is_passive, is_partial, reference::all_in(object));
            } else if in_status && is_passive && self::is_partial(sentence) && !names_one(subject) {
                claims.add(true, true, reference::all_in(object));
            } else {
                claims.is_unclear |= in_status && is_passive && names_one(object);
            }
        }
        if verbs.is_empty() {
            claims.add_verb_last(sentence, in_status, number);
        }
        claims
    }

    /// Korean and Japanese name the other record just before the verb.
    fn add_verb_last(&mut self, sentence: &str, in_status: bool, number: Option<u64>) {
        let before_verb = |verbs: Words| reference::last_in(before(sentence, verbs.find(sentence)?.start).trim_end());
        if let Some((_, named)) = before_verb(REPLACES) {
            self.add(false, is_partial(sentence), named);
        } else if let Some((subject, named)) = before_verb(REPLACED).filter(|_| in_status) {
            let is_unreal = Words("예정|않|수 있|予定|ない|ません|可能性").occur_in(sentence);
            if !is_unreal && (is_about_itself(subject, number) || is_partial(sentence)) {
                self.add(true, is_partial(sentence), named);
            } else {
                self.is_unclear = !is_unreal;
            }
        }
    }

    pub fn add(&mut self, are_newer: bool, is_partial: bool, named: Vec<Reference>) {
        match (are_newer, is_partial) {
            (true, true) => &mut self.narrowed_by,
            (true, false) => &mut self.superseded_by,
            (false, true) => &mut self.narrows,
            (false, false) => &mut self.supersedes,
        }
        .extend(named);
    }

    /// Takes a list such as `ADR-1, and section 3 of ADR-2`, in which each record is replaced whole or in part.
    pub fn add_older(&mut self, list: &str) {
        for (lead, named, trail) in reference::with_surroundings(list) {
            let lead = fold(lead);
            let is_a_piece =
                Words("of").ends(lead.trim_end()) && !Words("all|whole|entirety|decision|decisions").occur_in(&lead);
            self.add(false, is_a_piece || names_a_part(&lead) || names_a_part(trail), named);
        }
    }

    pub fn names_an_older(&self) -> bool {
        !self.supersedes.is_empty() || !self.narrows.is_empty()
    }

    pub fn append(&mut self, other: Self) {
        self.supersedes.extend(other.supersedes);
        self.superseded_by.extend(other.superseded_by);
        self.narrows.extend(other.narrows);
        self.narrowed_by.extend(other.narrowed_by);
    }
}
