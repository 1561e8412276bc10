//! Ordinary words. The lists are read only when a rule has something to ask.

use std::sync::LazyLock;

use foldhash::HashSet;

type List = LazyLock<HashSet<&'static str>>;

static ENGLISH: List = LazyLock::new(|| include_str!("../words/english.txt").split_ascii_whitespace().collect());
static KOREAN: List = LazyLock::new(|| include_str!("../words/korean.txt").split_ascii_whitespace().collect());

/// The regular endings that the list leaves out, each with the end of its stem.
const ENDINGS: [(&str, &str); 6] = [("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"), ("ly", "")];

pub(crate) fn is_english(word: &str) -> bool {
    let word = word.to_lowercase();
    let inflects = |(ending, rest): &(&str, &str)| {
        let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 2 && !stem.ends_with('s'));
        stem.is_some_and(|stem| ENGLISH.contains(format!("{stem}{rest}").as_str()))
    };
    ENGLISH.contains(word.as_str()) || ENDINGS.iter().any(inflects)
}

/// Whether it is a well-known name of a person, a place or a product.
pub(crate) fn is_proper_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && ENGLISH.contains(word)
}

pub(crate) fn is_korean(word: &str) -> bool {
    KOREAN.contains(word)
}

/// Whether a list of words, set apart by spaces, has this one.
pub(crate) fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|each| each.eq_ignore_ascii_case(word))
}
