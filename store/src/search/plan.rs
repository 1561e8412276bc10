//! Turns a question into the terms to look for. No character in it is query syntax.

use std::io;

use super::index::Index;
use super::stop_words::{NOUN_VERB_ENDINGS, PARTICLES, VERB_ENDINGS, is_asking, is_english_filler};
use super::words::{Cutter, Script, characters, normalise, pairs, runs, stem};

/// Past this many words, the rest of a question is not read.
const MOST_WORDS: usize = 64;
const MOST_SPELLINGS: usize = 12;

/// Terms that stand for one another, each with how fully it counts.
pub(super) type Spellings = Vec<(String, f32)>;

/// One word of the question.
pub(super) struct Word {
    pub text: String,
    pub script: Script,
    /// Less than 1 for a word that may be mere grammar.
    pub weight: f32,
    /// A word in a spaced script is one piece; a Korean or Japanese word is a piece for each pair of characters.
    pub pieces: Vec<Spellings>,
}

pub(super) fn words(question: &str) -> Vec<Word> {
    let question = normalise(question);
    let mut all: Vec<Word> = Vec::new();
    let mut end_of_last = 0;
    for (script, run) in runs(&question).take(MOST_WORDS * 4) {
        let start = run.as_ptr().addr() - question.as_ptr().addr();
        let is_attached = start == end_of_last && start > 0;
        end_of_last = start + run.len();
        let word = match script {
            Script::Spaced if is_english_filler(run) => None,
            Script::Spaced => Some(Word::new(run, script, 1.0, [&*stem(run)])),
            Script::Hangul => korean(run, is_attached),
            Script::Kanji => Some(kanji(run)),
            Script::Katakana => Some(Word::new(run, script, 1.0, pairs(run.trim_end_matches('ー')))),
            Script::Hiragana => Some(Word::new(run, script, 0.0, pairs(run))),
        };
        let is_new = |word: &Word| !word.pieces.is_empty() && all.iter().all(|known| known.pieces != word.pieces);
        all.extend(word.filter(is_new));
    }
    let tells = |word: &Word| word.weight > 0.0 && !is_asking(&word.text);
    if all.iter().any(tells) {
        all.retain(tells);
    } else {
        all.iter_mut().for_each(|word| word.weight = 1.0);
    }
    all.truncate(MOST_WORDS);
    all
}

impl Word {
    fn new<'a>(text: &str, script: Script, weight: f32, terms: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            text: text.into(),
            script,
            weight,
            pieces: terms.into_iter().map(|term| vec![(term.into(), 1.0)]).collect(),
        }
    }
}

fn without<'a>(word: &'a str, endings: &str, keeping: usize) -> Option<&'a str> {
    let mut stems = endings.split_ascii_whitespace().filter_map(|ending| word.strip_suffix(ending));
    stems.find(|stem| stem.chars().count() >= keeping)
}

fn korean(run: &str, follows_other_script: bool) -> Option<Word> {
    let is_only_grammar =
        [PARTICLES, NOUN_VERB_ENDINGS].iter().any(|list| list.split_ascii_whitespace().any(|g| g == run));
    if is_only_grammar && follows_other_script {
        return None;
    }
    let (noun, weight) = if is_asking(run) {
        (run, 1.0)
    } else if let Some(noun) = without(run, NOUN_VERB_ENDINGS, 2).or_else(|| without(run, PARTICLES, 2)) {
        (noun, 1.0)
    } else if without(run, VERB_ENDINGS, 1).is_some() {
        (run, 0.3)
    } else {
        (run, 1.0)
    };
    let mut word = Word::new(noun, Script::Hangul, weight, pairs(noun));
    match (without(noun, "은 는 이 가 을 를 에 로", 1), &mut word.pieces[..]) {
        (_, []) => word = Word::new(noun, Script::Hangul, 0.6, [noun]),
        // 돈을 is a noun with its particle, and 마을 is a noun.
        (Some(syllable), [only]) => only.push((syllable.into(), 0.6)),
        _ => {}
    }
    Some(word)
}

fn kanji(run: &str) -> Word {
    match characters(run).count() {
        1 => Word::new(run, Script::Kanji, 0.5, [run]),
        _ => Word::new(run, Script::Kanji, 1.0, pairs(run)),
    }
}

/// Lets the words that make up `name` also be found as `other`, another name for the same thing.
pub(super) fn add_alias(words: &mut [Word], other: &str) {
    let mut terms = Vec::new();
    Cutter::default().each_term(other, |term| terms.push(term.to_string()));
    let share = 0.9 / terms.len().max(1) as f32;
    for piece in words.iter_mut().flat_map(|word| &mut word.pieces) {
        let new: Vec<_> = terms.iter().filter(|term| piece.iter().all(|(known, _)| known != *term)).collect();
        piece.extend(new.into_iter().map(|term| (term.clone(), share)));
    }
}

/// Adds what each word may be the start of, a misspelling of, or a differently spaced form of.
pub(super) fn add_spellings(index: &Index, words: &mut [Word]) -> io::Result<()> {
    let is_plain = |word: &Word| word.script == Script::Spaced && word.text.chars().all(char::is_alphabetic);
    for word in words.iter_mut().filter(|word| is_plain(word) && word.text.chars().count() >= 3) {
        let others = spellings(index, &word.text)?;
        word.pieces[0].extend(others);
    }
    // "TypeScript7" for "TypeScript 7".
    for word in words.iter_mut().filter(|word| word.script == Script::Spaced) {
        let name = word.text.trim_end_matches(|c: char| c.is_ascii_digit());
        if name.len() >= 3 && name != word.text && !index.has(&word.text)? {
            word.pieces[0].push((stem(name).into(), 0.7));
        }
    }
    for at in 1..words.len() {
        if is_plain(&words[at - 1]) && is_plain(&words[at]) {
            let joined = stem(&format!("{}{}", words[at - 1].text, words[at].text)).into_owned();
            words[at - 1..=at].iter_mut().for_each(|word| word.pieces[0].push((joined.clone(), 0.9)));
        }
    }
    Ok(())
}

fn spellings(index: &Index, word: &str) -> io::Result<Spellings> {
    let own = stem(word);
    let with_share = |terms: Vec<String>, share| {
        terms.into_iter().filter(|term| *term != own).take(MOST_SPELLINGS).map(|term| (term, share)).collect()
    };
    if index.has(&own)? {
        let longer = if own.len() >= 4 { terms_starting(index, &own, |_| true)? } else { Vec::new() };
        return Ok(with_share(longer, 0.3));
    }
    // The start of a word can stem differently from the whole: "encry" gives "encri".
    for start in [word, &own] {
        let longer = terms_starting(index, start, |_| true)?;
        if !longer.is_empty() {
            return Ok(with_share(longer, 0.8));
        }
    }
    let length = word.chars().count();
    if length >= 5 {
        let allowed = if length >= 7 { 2 } else { 1 };
        let distance = |term: &str| strsim::osa_distance(term, &own).min(strsim::osa_distance(term, word));
        let is_near = |term: &str| term.len().abs_diff(own.len()) <= allowed && distance(term) <= allowed;
        // Two slips in a word that also starts wrongly make another word.
        let start: String = word.chars().take(1).collect();
        let mut near = terms_starting(index, &start, is_near)?;
        near.retain(|term| distance(term) == 1 || term.chars().take(3).eq(word.chars().take(3)));
        let least = near.iter().map(|term| distance(term)).min();
        near.retain(|term| Some(distance(term)) == least);
        if !near.is_empty() {
            return Ok(with_share(near, if least == Some(1) { 0.7 } else { 0.5 }));
        }
    }
    for (at, _) in word.char_indices().take(length.saturating_sub(3)).skip(4) {
        let halves = [&word[..at], &word[at..]].map(|half| stem(half).into_owned());
        if index.has(&halves[0])? && index.has(&halves[1])? {
            return Ok(with_share(halves.into(), 0.4));
        }
    }
    Ok(Vec::new())
}

/// The indexed terms that start with `prefix` and pass `wanted`, the shortest first.
fn terms_starting(index: &Index, prefix: &str, wanted: impl Fn(&str) -> bool) -> io::Result<Vec<String>> {
    let past = [prefix.as_bytes(), &[0xff]].concat();
    let mut terms = Vec::new();
    for (field, _) in index.parts.iter().flat_map(|part| &part.words) {
        let mut stream = field.terms().range().ge(prefix).lt(&past).into_stream()?;
        while stream.advance() {
            terms.extend(str::from_utf8(stream.key()).ok().filter(|term| wanted(term)).map(String::from));
        }
    }
    terms.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    terms.dedup();
    Ok(terms)
}
