//! Makes the short name under which a decision is filed.

use canon_text::fold::fold;
use canon_text::script::{is_hangul, is_hiragana, is_japanese_or_mark, is_kanji};

use super::korean_noun;
use super::prose::{Words, after};

const MAX_WORDS: usize = 4;
const MAX_WORD_CHARS: usize = 24;
const STOP_WORDS: Words = Words(
    "a|an|the|of|to|for|in|on|at|by|with|from|and|or|but|as|is|are|was|were|be|been|it|its|this|that|these|we|our|i|you|they|\
     will|would|should|shall|must|may|can|do|does|not|no|all|any|if|when|until|how|what|which|into|about|re|vs|s|t|use|using|keep|\
     go|going|adopt|switch|now|only|has|have|instead|than|rather|decided|agreed|decision|topic|issue|item|discussion|discuss|\
     및|등|관련|논의|대한|대해|건|안건|결정|최종|최종적으로|것으로|위해|件|議題|議論|関|決定|今後",
);
/// In a sentence, these tell when or how, and not what.
const NO_SUBJECT: Words = Words(
    "ll|ve|let|just|till|having|goes|without|everything|today|tomorrow|\
     今日|明日|今週|来週|今月|来月|今年|来年|今回|次回|一応|一旦|全部|自分",
);
const PARTICLES: Words = Words("하기로|합니다|한다|하여|하고|으로|에서|에게|까지|부터|은|는|을|를|에|로");
/// What follows a Japanese noun. Other hiragana are the end of a verb or an adjective, whose stem is no word.
const AFTER_NOUN: Words =
    Words("は|が|を|に|の|で|と|も|へ|や|から|まで|より|だ|な|さん|する|しま|した|して|しな|され");

/// The slug of a heading or a label.
pub(crate) fn of_heading(heading: &str) -> Option<String> {
    let text = readable(heading);
    let words = words(&text).map(|(word, _)| without_particle(word));
    join(words.filter_map(telling).take(MAX_WORDS))
}

/// The slug of an item that stands under no telling heading.
pub fn of_text(text: &str) -> String {
    join(nouns(text).into_iter().take(MAX_WORDS - 1)).unwrap_or_else(|| "general".to_owned())
}

/// The words that say what a sentence is about. In Korean and Japanese these are its whole nouns.
pub(crate) fn nouns(sentence: &str) -> Vec<String> {
    let text = readable(sentence);
    let noun = |(word, rest): (&str, &str)| {
        let is_stem = word.ends_with(is_kanji) && rest.starts_with(is_hiragana) && !AFTER_NOUN.starts(rest);
        let is_day = word.contains('曜') || word.starts_with(char::is_numeric) && word.ends_with(is_japanese_or_mark);
        let word = if word.ends_with(is_hangul) { korean_noun::of(word, rest)? } else { word };
        telling(word).filter(|word| !is_stem && !is_day && !NO_SUBJECT.has(word))
    };
    words(&text).filter_map(noun).collect()
}

fn join(words: impl Iterator<Item = String>) -> Option<String> {
    Some(words.collect::<Vec<_>>().join("-")).filter(|slug| !slug.is_empty())
}

fn readable(text: &str) -> String {
    let text = fold(&canon_log::masked(text).chars().take(200).collect::<String>()).replace(",0", "0");
    // Neither a link nor what stands for a key says what it is about.
    text.split(' ').filter(|word| !word.contains("://") && !word.contains('⟨')).collect::<Vec<_>>().join(" ")
}

/// Each word, with all that follows it. Japanese has no spaces, but its grammar is in hiragana and its nouns mostly are not.
fn words(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = text.split(|c: char| !c.is_alphanumeric() || is_hiragana(c));
    words.map(move |word| (word, after(text, word.as_ptr().addr() - text.as_ptr().addr() + word.len())))
}

fn telling(word: &str) -> Option<String> {
    let is_count = word.starts_with(char::is_numeric) && word.chars().filter(|c| c.is_alphabetic()).count() <= 1;
    let tells = word.chars().count() > 1 && !is_count && !STOP_WORDS.has(word);
    tells.then(|| word.chars().take(MAX_WORD_CHARS).collect())
}

fn without_particle(word: &str) -> &str {
    let stem = PARTICLES.iter().find_map(|particle| word.strip_suffix(particle));
    let is_word = |stem: &&str| stem.chars().count() > 1 || !stem.ends_with(is_hangul);
    stem.filter(is_word).filter(|_| !korean_noun::only_looks_inflected(word)).unwrap_or(word)
}
