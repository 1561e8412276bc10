//! The cue words of each language, read from `lexicon/`.

mod cue;
mod notes;
mod speech;

use std::sync::LazyLock;

use canon_text::script::{is_hangul, is_japanese_or_mark};
use serde::Deserialize;

pub(super) use self::cue::Cue;
use self::notes::Notes;
pub(super) use self::speech::Cues;

#[derive(rust_embed::Embed)]
#[folder = "lexicon"]
struct Files;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lexicon {
    pub speech: Cues,
    pub notes: Notes,
}

pub(super) static ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| read("en.toml"));
pub(super) static KOREAN: LazyLock<Lexicon> = LazyLock::new(|| read("ko.toml"));
pub(super) static JAPANESE: LazyLock<Lexicon> = LazyLock::new(|| read("ja.toml"));

#[expect(clippy::expect_used, reason = "the files are built in, and a test reads each one")]
fn read<T: serde::de::DeserializeOwned>(name: &str) -> T {
    toml::from_slice(&Files::get(name).expect("a built-in file").data).expect("a valid lexicon")
}

/// The lexicon of the language that a sentence is in.
pub(super) fn of(sentence: &str) -> &'static Lexicon {
    if sentence.contains(is_hangul) {
        &KOREAN
    } else if sentence.contains(is_japanese_or_mark) {
        &JAPANESE
    } else {
        &ENGLISH
    }
}

/// Whether folded notes have a cue in their own language or in English, which notes in any language mix in.
pub(super) fn notes_have(text: &str, cue: impl Fn(&Notes) -> &Cue) -> bool {
    cue(&of(text).notes).is_in(text) || !text.is_ascii() && cue(&ENGLISH.notes).is_in(text)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[derive(Deserialize)]
    struct Tried {
        yes: Vec<String>,
        no: Vec<String>,
        #[serde(flatten)]
        cue: Cue,
    }

    #[test]
    fn every_cue_matches_its_examples_and_no_counterexample() {
        for file in ["en.toml", "ko.toml", "ja.toml"] {
            let _: Lexicon = read(file);
            let parts: BTreeMap<String, BTreeMap<String, Tried>> = read(file);
            for (name, Tried { yes, no, cue }) in parts.values().flatten() {
                assert!(!yes.is_empty() && !no.is_empty(), "{file}: {name} lacks an example");
                yes.iter().for_each(|text| assert!(cue.is_in(text), "{file}: {name} misses {text}"));
                no.iter().for_each(|text| assert!(!cue.is_in(text), "{file}: {name} matches {text}"));
            }
        }
    }
}
