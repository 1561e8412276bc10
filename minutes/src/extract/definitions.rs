//! Terms that a meeting defines in so many words.

use canon_text::script::is_hiragana;

use crate::model::prose::{capitalise, trim_stop, width};
use crate::model::{Item, ItemKind};
use crate::read::said::Said;

/// What stands between a term and its meaning, and what must follow the meaning.
const FORMS: [(&str, &str); 13] = [
    (" stands for ", ""),
    (" is short for ", ""),
    (" means ", ""),
    ("이란 ", "말"),
    ("란 ", "말"),
    ("은 ", "의 약자"),
    ("는 ", "의 약자"),
    ("은 ", "의 줄임말"),
    ("는 ", "의 줄임말"),
    ("とは", "のこと"),
    ("というのは", "のこと"),
    ("は", "の略"),
    ("って", "の略"),
];
const LONGEST_MEANING: usize = 200;

pub(crate) fn find(all: &[Said]) -> Vec<Item> {
    let mut seen = std::collections::HashSet::new();
    let define = |said: &Said| {
        let sentence = trim_stop(&said.quote.quote);
        let (term, meaning) =
            FORMS.iter().find_map(|form| read(sentence, *form)).filter(|_| !said.quote.quote.contains(['?', '？']))?;
        let mut item = Item::new(ItemKind::Term, term.into(), said.quote.clone());
        (item.definition, item.speaker, item.start) =
            (Some(capitalise(meaning)), said.speaker.clone(), said.start.clone());
        Some(item)
    };
    all.iter().filter_map(define).filter(|item| seen.insert(item.text.clone())).collect()
}

fn read<'a>(sentence: &'a str, (link, closing): (&str, &str)) -> Option<(&'a str, &'a str)> {
    let (lead, rest) = sentence.split_once(link)?;
    let meaning = if closing.is_empty() { rest } else { rest.rsplit_once(closing)?.0 };
    let meaning = meaning.trim_matches([' ', '、', ',', '"', '“', '”']).trim_end_matches(['을', '를']);
    let last = lead.rsplit(|c: char| c.is_whitespace() || is_hiragana(c) || "、,".contains(c)).next()?;
    let term = last.trim_matches(|c: char| !c.is_alphanumeric());
    // "That means we slip" and "그런 말" define nothing: such loose forms need a word that looks like a term.
    let is_acronym = term.chars().filter(char::is_ascii_uppercase).count() >= 2 && term != "OK";
    let is_loose = link == " means " || closing == "말";
    let is_marked = is_acronym || last.starts_with(['"', '“', '`', '*', '\'', '「']);
    let is_term = term.chars().count() >= 2 && !["it", "that", "this", "which"].contains(&&*term.to_lowercase());
    let is_clause = ["that ", "we ", "you ", "they ", "it "].iter().any(|opening| meaning.starts_with(opening));
    (is_term && (is_marked || !is_loose) && !is_clause && (4..=LONGEST_MEANING).contains(&width(meaning)))
        .then_some((term, meaning))
}
