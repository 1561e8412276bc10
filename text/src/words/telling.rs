//! The words that tell what a question is about.

use super::stop::{NOUN_VERB_ENDINGS, PARTICLES, VERB_ENDINGS, is_asking, is_english_filler};
use super::terms::{characters, normalise, pairs, runs, stem};
use crate::script::Script;

/// Past this many words, the rest of a question is not read.
const MOST_WORDS: usize = 64;

/// Terms that stand for one another, each with how fully it counts.
pub type Spellings = Vec<(String, f32)>;

/// One word of the question.
#[non_exhaustive]
pub struct Word {
    /// As it was written, normalised and without its particle.
    pub text: String,
    /// What it is written in.
    pub script: Script,
    /// Less than 1 for a word that may be mere grammar.
    pub weight: f32,
    /// A word in a spaced script is one piece; a Korean or Japanese word is a piece for each pair of characters.
    pub pieces: Vec<Spellings>,
}

/// The words of a question that say what it is about, each once.
pub fn telling_words(question: &str) -> Vec<Word> {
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
