//! Turns spoken words into a text that can be read without the transcript.

use std::collections::HashSet;

use canon_text::msg;

use super::confidence::LIKELY;
use super::talk::Talk;
use super::terms::{Terms, is_empty_word};
use super::{cues, restate};
use crate::extract::reason;
use crate::model::prose::{Words, after, before, capitalise, trim_separators};
use crate::model::{Item, ItemKind};

/// How many sentences back the thing that "it" stands for is looked for.
const CONTEXT_REACH: usize = 4;
const NAMES_NO_SUBJECT: Words = Words(
    "ask|take|make|put|give|gets|goes|come|comes|moves|stays|uses|pull|cut|lose|skip|buying|doing|turning|choice|say|whole|same|nobody|\
     over|under|through|off|down|year|앞으로|다음|올해는|오늘부터|이제|아예|그만|굳이|차라리|제일|것으로",
);

/// The item that `words`, spoken in the sentence at `at`, make.
pub(super) fn item(talk: &Talk, kind: ItemKind, at: usize, words: &str, confidence: f64) -> Option<Item> {
    let sentence = talk.sentences.get(at)?;
    let mut item = Item::new(kind, plain(words), sentence.quote(talk.path));
    let terms = Terms::of(&item.text);
    let points_back = terms.len() <= 5 && sentence.cues.pointer.is_in(&item.text.to_ascii_lowercase());
    if kind == ItemKind::Decision {
        item.text = restate::as_decided(&item.text);
    }
    if terms.len() < 2 || points_back {
        if let Some(context) = context(talk, at) {
            item.text = format!("{} (“{context}”)", item.text);
        }
        item.hesitate(msg!("heard-leans-on-context"));
    }
    item.confidence = confidence;
    item.queued = confidence >= LIKELY;
    item.speaker.clone_from(&sentence.utterance.speaker);
    item.start.clone_from(&sentence.utterance.start);
    item.date = sentence.utterance.date;
    Some(item)
}

/// What the talk was about just before `at`: the last proposal or question, or else the last remark of substance.
fn context<'a>(talk: &'a Talk, at: usize) -> Option<&'a str> {
    let earlier = || {
        let on_this_matter = talk
            .preceding(at, CONTEXT_REACH)
            .map(|(_, said)| said)
            .take_while(|said| !said.has(|cues| &cues.commitment));
        on_this_matter
            .filter(|said| said.terms().len() >= 2 && !said.is_beside_the_point() && !said.has(|cues| &cues.poll))
    };
    let raised = earlier().find(|said| said.has(|cues| &cues.proposal) || said.is_question());
    raised.or_else(|| earlier().find(|said| said.tells_trouble())).or_else(|| earlier().next()).map(|said| said.gist())
}

/// The words without the fillers and the "I think we should" that they open with.
pub(super) fn plain(words: &str) -> String {
    let cues = cues::of(words);
    let mut rest = words;
    for opening in [&cues.filler, &cues.exclamation, &cues.filler, &cues.preamble] {
        let end = opening.find(&rest.to_ascii_lowercase()).map_or(0, |found| found.end);
        rest = Some(trim_separators(after(rest, end))).filter(|rest| !rest.is_empty()).unwrap_or(rest);
    }
    capitalise(rest.trim_end_matches(['?', ' ']))
}

/// What "X instead of Y" or "Yはやめて" turns down.
pub(super) fn dropped(words: &str) -> Option<&str> {
    let given_up = || {
        let lead = before(words, Words("はやめて|じゃなくて| 말고").find(words)?.start);
        let noun = lead.rsplit([' ', '、', 'は']).next()?.trim_start_matches("じゃあ");
        // "받지 말고" negates a verb, and names no alternative.
        (noun.chars().count() > 1 && !noun.ends_with('지')).then_some(noun)
    };
    reason::rejected(words).or_else(given_up)
}

/// The words that a topic may be made of.
pub(super) fn subject(text: &str) -> String {
    let is_korean_verb = |word: &str| Words("니다|시다|요|죠|말고|하고|해서|면|니까|는데|하자|않고|아니고").ends(word);
    let words = text.split([' ', '\'']);
    let mut seen = HashSet::new();
    words
        .filter(|word| {
            !is_empty_word(word)
                && !is_korean_verb(word)
                && !NAMES_NO_SUBJECT.has(&word.to_lowercase())
                && seen.insert(word.to_lowercase())
        })
        .collect::<Vec<_>>()
        .join(" ")
}
