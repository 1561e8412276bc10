//! Checks the proper nouns of an item against people.md and glossary.md.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use canon_log::{Content, Kind, Language, People, Record};
use canon_text::fold::fold;
use canon_text::script::{is_hangul, is_hangul_syllable, is_hiragana, is_japanese_or_mark};
use canon_text::{msg, particle};

use super::near_miss::NearMisses;
use crate::model::prose::{Words, after, before, within};

const MOST_NAMESAKES: usize = 10;
/// Capitalised, and no one's name.
const COMMON: Words =
    Words("i|i'll|i'm|i've|i'd|ok|okay|english|korean|japanese|mr|mrs|ms|dr|speaker|christmas|internet");
/// Names that are ordinary words at the start of a sentence.
const ALSO_WORDS: Words =
    Words("will|may|mark|bill|pat|sue|rob|grant|chase|drew|hope|art|ray|max|chip|jack|page|rose|frank|dawn");
const KOREAN_TITLES: Words = Words("씨|님|팀장|과장|대리|부장|차장|실장|대표|매니저|선생");
const KOREAN_ROLES: Words =
    Words("팀장|과장|대리|부장|차장|실장|대표|사장|원장|선생|고객|회원|부모|매니저|담당|담당자|교수|이사|학부모|기사");
const KOREAN_PARTICLES: Words =
    Words("|은|는|이|가|을|를|와|과|의|도|만|에|로|으로|에서|에게|한테|께|께서|랑|이랑|부터|까지");
const JAPANESE_TITLES: Words = Words("さん|様|氏|くん|部長|課長|先生");
const JAPANESE_ROLES: Words = Words("皆|客|患者|業者|生徒|各|営業|人事");

pub(super) fn needs_check(language: Language) -> String {
    format!("[{}]", msg!("minutes-needs-check").say(language))
}

pub(super) enum Doubt {
    /// It is one letter away from this known name.
    Near(String),
    Unknown,
}

pub(super) struct Names<'a> {
    /// Each mishearing and spelling to avoid with its proper form, the longest first. An alias is no mistake.
    mistakes: Vec<(String, String, Kind)>,
    /// Every known name and part of one, folded, with its proper form.
    known: Vec<(String, String)>,
    familiar: HashSet<String>,
    near_misses: OnceCell<NearMisses>,
    people: People<'a>,
    /// The attendees by each of their names and its parts.
    attendees: HashMap<String, Vec<&'a str>>,
}

impl<'a> Names<'a> {
    pub fn new(listed: &'a [Record], attendees: &'a [String]) -> Self {
        let (mut mistakes, mut known) = (Vec::new(), Vec::new());
        for Record { kind, content, .. } in listed {
            let others = content.misheard.iter().chain(&content.avoid);
            mistakes.extend(others.map(|mistake| (mistake.clone(), content.title.clone(), *kind)));
            known.extend(content.names().flat_map(parts).map(|part| (part, content.title.clone())));
        }
        mistakes.sort_by_key(|(mistake, ..)| std::cmp::Reverse(mistake.len()));
        let mut by_part = HashMap::<_, Vec<_>>::new();
        for name in attendees {
            parts(name).into_iter().for_each(|part| by_part.entry(part).or_default().push(name.as_str()));
        }
        let familiar = known.iter().map(|(part, _)| part).chain(by_part.keys()).cloned().collect();
        let people = People::new(listed.iter().filter(|record| record.kind == Kind::Person));
        Self { mistakes, known, familiar, near_misses: OnceCell::new(), people, attendees: by_part }
    }

    /// The listed person whom a name, or a part of one, can only mean.
    pub fn person(&self, name: &str) -> Option<&str> {
        self.people.named(name).map(|person| person.content.title.as_str())
    }

    /// The attendees whom a name may mean.
    pub fn present(&self, name: &str) -> Vec<&str> {
        let meant = self.attendees.get(&fold(name)).into_iter().flatten().take(MOST_NAMESAKES).copied();
        let mut meant: Vec<&str> = meant.map(|attendee| self.person(attendee).unwrap_or(attendee)).collect();
        meant.dedup();
        meant
    }

    /// The whole name of whoever is meant. Someone who was there comes before a listed namesake.
    pub fn in_full<'s>(&'s self, name: &'s str) -> &'s str {
        match self.present(name)[..] {
            [] => self.person(name).unwrap_or(name),
            [only] => only,
            _ => name,
        }
    }

    /// The text with each listed mistake in its proper form.
    pub fn corrected(&self, text: &str) -> String {
        let (mut out, mut at) = (String::new(), 0);
        while let Some(next) = after(text, at).chars().next() {
            let stands_here = |(mistake, proper, kind): &&(String, String, Kind)| {
                let found = within(text, at..at + mistake.len());
                let is_it = found == mistake
                    || (*kind == Kind::Term || mistake.contains(' ')) && found.eq_ignore_ascii_case(mistake);
                is_it && is_a_name(text, at..at + mistake.len(), *kind) && !is_part_of(proper, mistake, text, at)
            };
            let Some((mistake, proper, _)) = self.mistakes.iter().find(stands_here) else {
                out.push(next);
                at += next.len_utf8();
                continue;
            };
            out.push_str(proper);
            at += mistake.len();
            if let Some((old, new)) = agreeing_particle(proper, after(text, at)) {
                out.push_str(&new);
                at += old.len_utf8();
            }
        }
        out
    }

    /// The proper nouns of the text that nobody has listed.
    pub fn doubts<'t>(&self, text: &'t str) -> Vec<(&'t str, Doubt)> {
        let mut nouns = proper_nouns(text);
        nouns.retain(|noun| {
            !self.familiar.contains(&fold(noun)) && !noun.split(' ').all(|word| self.familiar.contains(&fold(word)))
        });
        nouns.dedup();
        nouns
            .into_iter()
            .map(|noun| (noun, self.near(noun).map_or(Doubt::Unknown, |name| Doubt::Near(name.into()))))
            .collect()
    }

    /// The known name that is one letter, jamo or kanji away.
    pub fn near(&self, name: &str) -> Option<&str> {
        let index =
            self.near_misses.get_or_init(|| NearMisses::among(self.known.iter().map(|(part, _)| part.as_str())));
        Some(&self.known[index.of(name)?].1)
    }
}

/// A name, its words, and for Korean and Japanese the family name or the given name that people use alone.
fn parts(name: &str) -> Vec<String> {
    let mut person = Content::default();
    person.title = name.into();
    person.short_names().iter().map(String::as_str).chain([name]).map(fold).collect()
}

fn is_part_of(proper: &str, mistake: &str, text: &str, at: usize) -> bool {
    proper
        .match_indices(mistake)
        .any(|(offset, _)| at.checked_sub(offset).is_some_and(|start| after(text, start).starts_with(proper)))
}

/// Whether these letters are a whole name, and not a piece of a word or of someone else's name.
fn is_a_name(text: &str, span: Range<usize>, kind: Kind) -> bool {
    let (lead, name, rest) = (before(text, span.start), within(text, span.clone()), after(text, span.end));
    let attached = rest.split(|c: char| !is_hangul(c)).next().unwrap_or_default();
    if name.ends_with(is_hangul) {
        return !lead.ends_with(char::is_alphanumeric)
            && name.chars().count() > 1
            && (KOREAN_PARTICLES.has(attached) || KOREAN_TITLES.starts(attached));
    }
    if name.ends_with(is_japanese_or_mark) {
        let continues = |c: char| is_japanese_or_mark(c) && (!is_hiragana(c) || name.chars().all(is_hiragana));
        return !lead.ends_with(continues) && (!rest.starts_with(continues) || JAPANESE_TITLES.starts(rest));
    }
    let joins = |c: char| c.is_ascii_alphanumeric() || "-_@/".contains(c);
    let has_surname = rest.strip_prefix(' ').is_some_and(|next| {
        next.starts_with(char::is_uppercase)
            && !is_no_name(&fold(next.split([' ', ',', '.']).next().unwrap_or_default()))
    });
    let is_ordinary = is_no_name(&fold(name)) || opens_sentence(lead) && ALSO_WORDS.has(&fold(name));
    !lead.ends_with(joins) && !rest.starts_with(joins) && !(kind == Kind::Person && (has_surname || is_ordinary))
}

fn is_no_name(folded: &str) -> bool {
    COMMON.has(folded) || canon_text::dates::is_full_name(folded)
}

fn is_common(word: &str) -> bool {
    is_no_name(&fold(word)) || is_no_name(&fold(word.trim_end_matches('s')))
}

fn opens_sentence(lead: &str) -> bool {
    let lead = lead.trim_end_matches([' ', '"', '“', '(']);
    lead.is_empty() || lead.ends_with(['.', '!', '?', ':'])
}

/// A Korean particle changes with the last sound of the word before it.
fn agreeing_particle(word: &str, rest: &str) -> Option<(char, String)> {
    let mut following = rest.chars();
    let old =
        following.next().filter(|_| word.ends_with(is_hangul_syllable) && !following.next().is_some_and(is_hangul))?;
    let pair = ["은/는", "이/가", "을/를", "과/와"].into_iter().find(|pair| is_hangul(old) && pair.contains(old))?;
    Some((old, particle(word, pair)))
}

/// Capitalised words inside an English sentence, and Korean or Japanese names with a title.
fn proper_nouns(text: &str) -> Vec<&str> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    for word in text.split(|c: char| !c.is_ascii_alphanumeric() && !('À'..='ž').contains(&c)) {
        let (start, end) = (offset(word), offset(word) + word.len());
        let is_capitalised =
            word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase) && !is_common(word);
        match spans.last_mut() {
            Some(last) if is_capitalised && within(text, last.end..start) == " " => last.end = end,
            _ if is_capitalised && !opens_sentence(before(text, start)) => spans.push(start..end),
            _ => {}
        }
    }
    let mut nouns: Vec<&str> = spans.into_iter().map(|span| within(text, span)).collect();
    for (at, _) in
        KOREAN_TITLES.iter().flat_map(|title| text.match_indices(title)).filter(|(_, title)| title.chars().count() == 1)
    {
        let lead = before(text, at).trim_end();
        let name = lead.rsplit(|c: char| !is_hangul(c)).next().unwrap_or_default();
        nouns.extend(Some(name).filter(|name| {
            (2..=3).contains(&name.chars().count()) && !KOREAN_ROLES.iter().any(|role| name.ends_with(role))
        }));
    }
    for (at, _) in JAPANESE_TITLES.iter().take(1).flat_map(|title| text.match_indices(title)) {
        let name =
            before(text, at).rsplit(|c: char| !is_japanese_or_mark(c) || is_hiragana(c)).next().unwrap_or_default();
        nouns.extend(Some(name).filter(|name| (1..=6).contains(&name.chars().count()) && !JAPANESE_ROLES.ends(name)));
    }
    nouns
}
