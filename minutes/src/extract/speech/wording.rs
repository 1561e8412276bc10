//! Turns spoken words into a text that can be read without the transcript.

use canon_text::{Message, msg};

use super::confidence::{DECLARED, DOUBTED, LIKELY};
use super::talk::Talk;
use super::terms::{Terms, is_empty_word};
use crate::extract::{lexicon, reason};
use crate::model::prose::{Words, after, before, capitalise, trim_separators};
use crate::model::{Item, ItemKind, topic};

/// How many sentences back the thing that "it" stands for is looked for.
const CONTEXT_REACH: usize = 4;
const NAMES_NO_SUBJECT: Words = Words(
    "ask|take|make|put|give|gets|goes|come|comes|moves|stays|uses|pull|cut|lose|skip|doing|say|whole|same|nobody|\
     over|under|through|off|down|year",
);

/// The item that `words`, spoken in the sentence at `at`, make.
pub(super) fn item(talk: &Talk, kind: ItemKind, at: usize, words: &str, confidence: f64) -> Option<Item> {
    let sentence = talk.sentences.get(at)?;
    let is_only_asked = kind == ItemKind::Decision && confidence < DECLARED && sentence.is_question();
    // Without its "could we" and its question mark, a question would read as a ruling.
    let text = if is_only_asked { capitalise(sentence.gist()) } else { plain(words) };
    let mut item = Item::new(kind, text, sentence.quote(talk.path));
    (item.confidence, item.queued) = (confidence, confidence >= LIKELY);
    if kind == ItemKind::Decision {
        item.topic = Some(topic_of(&item.text));
    }
    let (terms, key) = (Terms::of(&item.text), item.text.to_ascii_lowercase());
    if sentence.cues.raw.is_in(&key) {
        item.hesitate(msg!("heard-raw-speech"));
    }
    hold_back(&mut item, is_only_asked.then(|| msg!("heard-a-question")));
    if terms.len() < 2 || terms.len() <= 5 && sentence.cues.pointer.is_in(&key) {
        if let Some(context) = context(talk, at) {
            item.text = format!("{} (“{context}”)", item.text);
        }
        hold_back(&mut item, Some(msg!("heard-leans-on-context")));
    }
    item.speaker.clone_from(&sentence.utterance.speaker);
    item.start.clone_from(&sentence.utterance.start);
    item.date = sentence.utterance.date;
    Some(item)
}

/// Keeps an item out of the queue if there is a doubt about it, and says which.
pub(super) fn hold_back(item: &mut Item, doubt: Option<Message>) {
    let Some(doubt) = doubt else { return };
    (item.queued, item.confidence) = (false, item.confidence.min(DOUBTED));
    if !item.doubts.contains(&doubt) {
        item.hesitate(doubt);
    }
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
    let cues = &lexicon::of(words).speech;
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

fn topic_of(text: &str) -> String {
    let is_filler = |word: &str| word.is_ascii() && (is_empty_word(word) || NAMES_NO_SUBJECT.has(&word.to_lowercase()));
    topic::of_text(&text.split([' ', '\'']).filter(|word| !is_filler(word)).collect::<Vec<_>>().join(" "))
}
