//! Makes the short name under which a decision is filed.

use canon_text::fold::fold;
use canon_text::script::{is_hangul, is_hiragana};

use super::prose::Words;

const MAX_WORDS: usize = 4;
const MAX_WORD_CHARS: usize = 24;
const STOP_WORDS: Words = Words(
    "a|an|the|of|to|for|in|on|at|by|with|from|and|or|but|as|is|are|was|were|be|been|it|its|this|that|these|we|our|i|you|they|\
     will|would|should|shall|must|may|can|do|does|not|no|all|any|if|when|until|how|what|which|into|about|re|vs|s|t|use|using|keep|\
     go|going|adopt|switch|now|only|has|have|instead|than|rather|decided|agreed|decision|topic|issue|item|discussion|discuss|\
     및|등|관련|논의|대한|대해|건|안건|결정|최종|최종적으로|것으로|위해|件|議題|議論|関|決定|今後",
);
const PARTICLES: Words = Words("하기로|합니다|한다|하여|하고|으로|에서|에게|까지|부터|은|는|을|를|에|로");

/// The slug of a heading or a label.
pub(crate) fn of_heading(heading: &str) -> Option<String> {
    join(key_words(heading).into_iter().take(MAX_WORDS))
}

/// The slug of an item that stands under no telling heading.
pub fn of_text(text: &str) -> String {
    join(key_words(text).into_iter().take(MAX_WORDS - 1)).unwrap_or_else(|| "general".to_owned())
}

fn join(words: impl Iterator<Item = String>) -> Option<String> {
    Some(words.collect::<Vec<_>>().join("-")).filter(|slug| !slug.is_empty())
}

fn key_words(text: &str) -> Vec<String> {
    let text = fold(&canon_log::masked(text).chars().take(200).collect::<String>()).replace(",0", "0");
    // Neither a link nor what stands for a key says what it is about.
    let unlinked = text.split(' ').filter(|word| !word.contains("://") && !word.contains('⟨'));
    // Japanese has no spaces, but its grammar is in hiragana and its nouns mostly are not.
    let words = unlinked.flat_map(|word| word.split(|c: char| !c.is_alphanumeric() || is_hiragana(c)));
    let is_count =
        |word: &str| word.starts_with(char::is_numeric) && word.chars().filter(|c| c.is_alphabetic()).count() <= 1;
    let telling =
        words.map(without_particle).filter(|word| word.chars().count() > 1 && !is_count(word) && !STOP_WORDS.has(word));
    telling.map(|word| word.chars().take(MAX_WORD_CHARS).collect()).collect()
}

fn without_particle(word: &str) -> &str {
    let stem = PARTICLES.iter().find_map(|particle| word.strip_suffix(particle));
    stem.filter(|stem| stem.chars().count() > 1 || !stem.ends_with(is_hangul)).unwrap_or(word)
}
