//! Tells which speaker is meant by a given name, a nickname or a name with an honorific.

use std::collections::BTreeSet;

use canon_text::script::{is_hangul, is_japanese_or_mark};

use super::talk::{Sentence, Talk};
use crate::model::prose::{Words, after, before};

/// More labels than this are not a meeting's speakers, and would make the search slow.
const MAX_SPEAKERS: usize = 200;
const NOT_NAMES: Words = Words("mr|mrs|ms|dr|speaker|guest|unknown|the|참석자|화자|발화자|話者|参加者");
const HONORIFICS: Words =
    Words("님|씨|쌤|선생|팀장|과장|대리|부장|차장|실장|매니저|책임|선임|주임|さん|くん|君|ちゃん|先生|部長|課長|主任");
/// A name before these is spoken of, and not spoken to.
const THIRD_PERSON: Words = Words("님한테|님께 |님에게|씨한테|씨에게|さんに連絡|さんの|さんへ|'s");
const PREPOSITIONS: Words = Words("to|with|for|from|ask|tell|email|call|ping|send|give|let|cc");

pub(super) struct Roster<'a> {
    /// Each way to call someone, in lower case, with their label.
    calls: Vec<(String, &'a str)>,
}

impl<'a> Roster<'a> {
    pub fn new(talk: &Talk<'a>) -> Self {
        let labels: BTreeSet<&str> =
            talk.sentences.iter().filter_map(|said| said.utterance.speaker.as_deref()).collect();
        let calls = labels.into_iter().take(MAX_SPEAKERS).flat_map(|label| calls(label).map(move |call| (call, label)));
        Self { calls: calls.collect() }
    }

    /// The one speaker who goes by `name`, or whose name it shortens.
    pub fn exact(&self, name: &str) -> Option<&'a str> {
        let name = name.to_ascii_lowercase();
        let is_short = name.len() >= 3 && !Words("can|will|and|the|she|her|mar|all").has(&name);
        only(
            self.calls
                .iter()
                .filter(|(call, _)| *call == name || is_short && call.starts_with(&name))
                .map(|call| call.1),
        )
    }

    /// The one other speaker whom the sentence calls on.
    pub fn addressed(&self, sentence: &Sentence) -> Option<&'a str> {
        let key = sentence.key.as_str();
        let is_called = |call: &str| {
            key.match_indices(call).take(3).any(|(at, _)| {
                let (lead, trail) = (before(key, at), after(key, at + call.len()));
                let stands_alone = if call.is_ascii() {
                    let in_word = |c: char| c.is_ascii_alphanumeric();
                    !lead.ends_with(in_word)
                        && !trail.starts_with(in_word)
                        && !PREPOSITIONS.ends(lead.trim_end())
                        && !trail.starts_with(" you")
                } else {
                    HONORIFICS.starts(trail.trim_start())
                };
                stands_alone && !THIRD_PERSON.starts(trail.trim_start())
            })
        };
        let others = self.calls.iter().filter(|(_, label)| sentence.utterance.speaker.as_deref() != Some(label));
        let nickname = || {
            let first = sentence.gist().split([' ', ',']).next().filter(|word| word.starts_with(char::is_uppercase))?;
            self.exact(first).filter(|label| sentence.utterance.speaker.as_deref() != Some(label))
        };
        only(others.filter(|(call, _)| is_called(call)).map(|call| call.1)).or_else(nickname)
    }
}

fn only<'a>(mut labels: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let first = labels.next()?;
    labels.all(|label| label == first).then_some(first)
}

fn calls(label: &str) -> impl Iterator<Item = String> {
    let label = label.to_ascii_lowercase();
    let mut calls = vec![label.clone()];
    for part in label.split(|c: char| !c.is_alphabetic()).filter(|part| part.len() > 1 && !NOT_NAMES.has(part)) {
        let letters = part.chars().count();
        calls.push(part.to_owned());
        if part.starts_with(is_hangul) && letters == 3 {
            calls.extend([part.chars().skip(1).collect(), part.chars().take(1).collect()]);
        } else if part.starts_with(is_japanese_or_mark) && letters > 2 {
            calls.extend([2, 3].map(|surname| part.chars().take(surname).collect()));
        }
    }
    calls.into_iter()
}
