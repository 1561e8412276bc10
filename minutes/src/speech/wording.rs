//! Turns spoken words into a text that can be read without the transcript.

use super::talk::Talk;
use super::terms::{Terms, is_empty_word};
use super::{LIKELY, cues};
use crate::text::{after, capitalise, trim_separators};
use crate::{Item, ItemKind};

/// How many sentences back the thing that "it" stands for is looked for.
const CONTEXT_REACH: usize = 4;

/// The item that `words`, spoken in the sentence at `at`, make.
pub(super) fn item(talk: &Talk, kind: ItemKind, at: usize, words: &str, confidence: f64) -> Option<Item> {
    let sentence = talk.sentences.get(at)?;
    let mut item = Item::new(kind, plain(words), sentence.quote(talk.path));
    let terms = Terms::of(&item.text);
    if terms.len() < 2 || sentence.cues.pointer.is_in(&item.text.to_ascii_lowercase()) {
        let earlier = talk.preceding(at, CONTEXT_REACH).filter(|(_, said)| !said.is_beside_the_point());
        let context = earlier.map(|(at, said)| (said.terms(), at, said)).filter(|(terms, ..)| terms.len() >= 2);
        if let Some((.., said)) = context.max_by_key(|(its, at, _)| (its.shared(&terms), its.len() >= 3, *at)) {
            item.text = format!("{} (“{}”)", item.text, said.gist());
        }
        item.hesitations.push("its words lean on what was said before".to_owned());
    }
    item.confidence = confidence;
    item.queued = confidence >= LIKELY;
    item.speaker.clone_from(&sentence.utterance.speaker);
    item.start.clone_from(&sentence.utterance.start);
    Some(item)
}

/// The words without the fillers and the "I think we should" that they open with.
pub(super) fn plain(words: &str) -> String {
    let cues = cues::of(words);
    let mut rest = words;
    for opening in [&cues.filler, &cues.preamble] {
        let end = opening.find(&rest.to_ascii_lowercase()).map_or(0, |found| found.end);
        rest = Some(trim_separators(after(rest, end))).filter(|rest| !rest.is_empty()).unwrap_or(rest);
    }
    capitalise(rest.trim_end_matches('?'))
}

/// The words that a topic may be made of.
pub(super) fn subject(text: &str) -> String {
    let words = text.split([' ', '\'']);
    words.filter(|word| !is_empty_word(word)).collect::<Vec<_>>().join(" ")
}
