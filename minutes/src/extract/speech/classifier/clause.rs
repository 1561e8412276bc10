//! Cuts speech into clauses, and hides what they are about behind a closed vocabulary.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::model::Utterance;
use crate::model::prose::Words;

const FILLERS: Words = Words("uh|um|er|erm|eh|uhm");
const JOINTS: Words = Words("and|but|so|because");
const ASSENT: Words = Words("yes|yeah|yep|okay|ok|sure|right|agreed|mm-hmm");
const MAX_WORDS: usize = 40;

/// A word's place in the vocabulary, and the line that it shares with words that are used alike.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Word {
    pub id: u32,
    pub family: u32,
}

impl Word {
    /// Any word outside the vocabulary.
    pub const CONTENT: Self = Self { id: 0, family: 0 };
    pub const EDGE: Self = Self { id: 1, family: 1 };
}

pub(super) struct Clause<'a> {
    pub utterance: &'a Utterance,
    pub span: Range<usize>,
    pub words: Vec<Word>,
    /// The stems of its longer content words, each once. They are only ever counted.
    pub subjects: Vec<String>,
    pub asks: bool,
    pub assents: bool,
    /// Whether it holds part of the name of someone else who speaks.
    pub names_another: bool,
    /// How many of its words are in the vocabulary.
    known: usize,
}

impl<'a> Clause<'a> {
    fn new(utterance: &'a Utterance, at: usize) -> Self {
        Self {
            utterance,
            span: at..at,
            words: Vec::new(),
            subjects: Vec::new(),
            asks: false,
            assents: false,
            names_another: false,
            known: 0,
        }
    }

    pub fn speaker(&self) -> Option<&'a str> {
        self.utterance.speaker.as_deref()
    }

    pub fn says_something(&self) -> bool {
        self.words.len() >= 4 && !self.subjects.is_empty()
    }

    fn push(&mut self, raw: &str, word: &str, vocabulary: &HashMap<&str, Word>) {
        let known = vocabulary.get(word);
        let shaped = || vocabulary.get(shape(raw, word, self.words.is_empty())?);
        let seen = known.or_else(shaped).copied().unwrap_or(Word::CONTENT);
        self.known += usize::from(known.is_some());
        self.assents |= self.words.is_empty() && ASSENT.has(word);
        self.words.push(seen);
        if known.is_none() && word.chars().count() >= 4 {
            let stem = word.chars().take(6).collect();
            if !self.subjects.contains(&stem) {
                self.subjects.push(stem);
            }
        }
    }
}

/// Splits at full stops, at a comma before a conjunction, and where a clause runs too long.
pub(super) fn split(utterances: &[Utterance]) -> Vec<Clause<'_>> {
    let vocabulary = vocabulary();
    let speakers: HashSet<_> = utterances.iter().filter_map(|said| said.speaker.as_deref()).collect();
    let names: HashSet<_> = speakers.into_iter().flat_map(str::split_whitespace).map(bare).collect();
    let mut found = Vec::new();
    for utterance in utterances {
        let (mut clause, mut previous, mut end) = (Clause::new(utterance, 0), "", 0);
        for piece in utterance.text.split_inclusive(char::is_whitespace) {
            let (start, raw) = (end, piece.trim_end());
            end += piece.len();
            if raw.is_empty() {
                continue;
            }
            let word = bare(raw);
            let length = clause.words.len();
            let joined = previous.ends_with(',') && length >= 6 && JOINTS.has(&word);
            if length > 0 && (previous.ends_with(['.', '?', '!']) || joined || length >= MAX_WORDS) {
                found.push(std::mem::replace(&mut clause, Clause::new(utterance, start)));
            }
            previous = raw;
            if !word.is_empty() && !FILLERS.has(&word) {
                clause.push(raw, &word, &vocabulary);
                clause.names_another |= names.contains(&word)
                    && !vocabulary.contains_key(word.as_str())
                    && !clause.speaker().unwrap_or_default().split_whitespace().any(|own| bare(own) == word);
                clause.asks = raw.ends_with('?');
                clause.span.end = start + raw.len();
            }
        }
        found.extend(Some(clause).filter(|clause| !clause.words.is_empty()));
    }
    found
}

fn bare(raw: &str) -> String {
    raw.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase().replace('’', "'")
}

/// Most words of English talk are in the vocabulary, and few of any other language's.
pub(super) fn are_english(clauses: &[Clause]) -> bool {
    let known: usize = clauses.iter().map(|clause| clause.known).sum();
    known * 5 > clauses.iter().map(|clause| clause.words.len()).sum::<usize>() * 2
}

/// What can be told of a word outside the vocabulary without knowing it.
fn shape(raw: &str, word: &str, opens: bool) -> Option<&'static str> {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        Some("<number>")
    } else if raw.starts_with(char::is_uppercase) && !opens {
        Some("<name>")
    } else {
        ["<ing>", "<ed>", "<ly>", "<s>"].into_iter().find(|shape| word.ends_with(shape.trim_matches(['<', '>'])))
    }
}

fn vocabulary() -> HashMap<&'static str, Word> {
    let families = include_str!("vocabulary.txt").lines().zip(2..);
    let words = families.flat_map(|(line, family)| line.split_whitespace().map(move |word| (word, family)));
    words.zip(2..).map(|((word, family), id)| (word, Word { id, family })).collect()
}
