//! Widens the words of a question to the terms to look for. No character in it is query syntax.

use std::io;

use canon_text::script::{Script, is_kanji};
use canon_text::words::{Cutter, Spellings, Word, stem, telling_words};

use super::build::Exact;
use super::index::Index;

const MOST_SPELLINGS: usize = 12;
/// Words with which a question asks for a fact, and which its answer has no need of.
const FRAMES: &str = "policy rule rules deadline long often much many time day date plan process way allowed need happen happens \
    정책 규정 기준 알려 주세요 가능 方針 規定 可能 利用";
/// How Korean verbs end in a question. Many nouns end so too, but those are in the records.
const VERB_ENDINGS: &str = "고죠지서면게어아려야나까래네";
const AS_GRAMMAR: f32 = 0.3;

/// The words of a question, with less weight on those that only frame it.
pub(super) fn weighed_words(index: &Index, question: &str) -> io::Result<Vec<Word>> {
    // 何時 and 何日前 ask for a figure, and would take the word before them along.
    let mut pieces = question.split('何');
    let first = pieces.next().unwrap_or_default().to_string();
    let rest = pieces.map(|piece| piece.trim_start_matches(is_kanji));
    let mut words = telling_words(&rest.fold(first, |all, piece| format!("{all} {piece}")));
    if words.is_empty() {
        words = telling_words(question);
    }
    for word in &mut words {
        let Word { text, pieces, .. } = &*word;
        let is_frame = FRAMES.split(' ').any(|frame| frame == text)
            || ["몇", "얼마", "며칠"].iter().any(|it| text.starts_with(it));
        let may_be_verb = text.ends_with(|c| VERB_ENDINGS.contains(c)) && (pieces.len() > 1 || text.ends_with('죠'));
        let mut terms = pieces.iter().flatten().filter(|_| may_be_verb);
        let is_known = terms.try_fold(false, |known, (term, _)| index.has(term).map(|has| known || has))?;
        if is_frame || may_be_verb && !is_known {
            word.weight = word.weight.min(AS_GRAMMAR);
        }
    }
    Ok(words)
}

/// Lets the words that make up `name` also be found as `other`, another name for the same thing.
pub(super) fn add_alias(words: &mut [Word], other: &str) {
    let mut terms = Vec::new();
    Cutter::default().each_term(other, |term| terms.push(term.to_string()));
    let share = 0.9 / terms.len().max(1) as f32;
    for piece in words.iter_mut().flat_map(|word| &mut word.pieces) {
        let new: Vec<_> = terms.iter().filter(|term| piece.iter().all(|(known, _)| known != *term)).collect();
        piece.extend(new.into_iter().map(|term| (term.clone(), share)));
    }
}

/// Adds what each word may be the start of, a misspelling of, or a differently spaced form of.
pub(super) fn add_spellings(index: &Index, words: &mut [Word]) -> io::Result<()> {
    let is_plain = |word: &Word| word.script == Script::Spaced && word.text.chars().all(char::is_alphabetic);
    for word in words.iter_mut().filter(|word| is_plain(word) && word.text.chars().count() >= 3) {
        let others = spellings(index, &word.text)?;
        word.pieces[0].extend(others);
    }
    for word in words.iter_mut().filter(|word| matches!(word.script, Script::Hangul | Script::Kanji)) {
        if let Some(topic) = leading_topic(index, &word.text)? {
            add_alias(std::slice::from_mut(word), &topic);
        }
    }
    // "TypeScript7" for "TypeScript 7".
    for word in words.iter_mut().filter(|word| word.script == Script::Spaced) {
        let name = word.text.trim_end_matches(|c: char| c.is_ascii_digit());
        if name.len() >= 3 && name != word.text && !index.has(&word.text)? {
            word.pieces[0].push((stem(name).into(), 0.7));
        }
    }
    for at in 1..words.len() {
        if is_plain(&words[at - 1]) && is_plain(&words[at]) {
            let joined = stem(&format!("{}{}", words[at - 1].text, words[at].text)).into_owned();
            words[at - 1..=at].iter_mut().for_each(|word| word.pieces[0].push((joined.clone(), 0.9)));
        }
    }
    Ok(())
}

/// The topic that an unknown compound starts with: 재택, of 재택근무.
fn leading_topic(index: &Index, word: &str) -> io::Result<Option<String>> {
    let letters: Vec<char> = word.chars().collect();
    for length in (2..letters.len().saturating_sub(1)).rev() {
        let (start, seam) = (String::from_iter(&letters[..length]), String::from_iter(&letters[length - 1..=length]));
        if !index.with_exact(&Exact::Topic.term(&start))?.is_empty() && !index.has(&seam)? {
            return Ok(Some(start));
        }
    }
    Ok(None)
}

fn spellings(index: &Index, word: &str) -> io::Result<Spellings> {
    let own = stem(word);
    let with_share = |terms: Vec<String>, share| {
        terms.into_iter().filter(|term| *term != own).take(MOST_SPELLINGS).map(|term| (term, share)).collect()
    };
    if index.has(&own)? {
        let longer = if own.len() >= 4 { terms_starting(index, &own, |_| true)? } else { Vec::new() };
        return Ok(with_share(longer, 0.3));
    }
    // The start of a word can stem differently from the whole: "encry" gives "encri".
    for start in [word, &own] {
        let longer = terms_starting(index, start, |_| true)?;
        if !longer.is_empty() {
            return Ok(with_share(longer, 0.8));
        }
    }
    let length = word.chars().count();
    if length >= 5 {
        let allowed = if length >= 7 { 2 } else { 1 };
        let distance = |term: &str| strsim::osa_distance(term, &own).min(strsim::osa_distance(term, word));
        let is_near = |term: &str| term.len().abs_diff(own.len()) <= allowed && distance(term) <= allowed;
        // Two slips in a word that also starts wrongly make another word.
        let start: String = word.chars().take(1).collect();
        let mut near = terms_starting(index, &start, is_near)?;
        near.retain(|term| distance(term) == 1 || term.chars().take(3).eq(word.chars().take(3)));
        let least = near.iter().map(|term| distance(term)).min();
        near.retain(|term| Some(distance(term)) == least);
        if !near.is_empty() {
            return Ok(with_share(near, if least == Some(1) { 0.7 } else { 0.5 }));
        }
    }
    for (at, _) in word.char_indices().take(length.saturating_sub(3)).skip(4) {
        let halves = [&word[..at], &word[at..]].map(|half| stem(half).into_owned());
        if index.has(&halves[0])? && index.has(&halves[1])? {
            return Ok(with_share(halves.into(), 0.4));
        }
    }
    Ok(Vec::new())
}

/// The indexed terms that start with `prefix` and pass `wanted`, the shortest first.
fn terms_starting(index: &Index, prefix: &str, wanted: impl Fn(&str) -> bool) -> io::Result<Vec<String>> {
    let past = [prefix.as_bytes(), &[0xff]].concat();
    let mut terms = Vec::new();
    for (field, _) in index.parts.iter().flat_map(|part| &part.words) {
        let mut stream = field.terms().range().ge(prefix).lt(&past).into_stream()?;
        while stream.advance() {
            terms.extend(str::from_utf8(stream.key()).ok().filter(|term| wanted(term)).map(String::from));
        }
    }
    terms.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    terms.dedup();
    Ok(terms)
}
