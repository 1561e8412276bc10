//! Korean names: a few syllables at the start of a word, with honorifics and particles attached.

use canon_text::particle::{are_particles, honorific};
use canon_text::script::{head, is_hangul_syllable, leading, runs, tail};

use super::near::{Miss, Near};
use crate::words::{is_korean, listed};

/// Syllables that end an ordinary word far more often than a name: particles, verb endings and suffixes.
const WORD_ENDINGS: &str =
    "은는이가을를의에와과도만로서게고다한할함해된될됨적인일임화별용들중시상성자및등값명식형률량기면며지요";
/// Syllables that stand before a noun without a space, as in 전직원 and 재검토.
const PREFIXES: &str = "전각신구고최재미비무총본타현";
/// Words for people, which take 님 and 씨 as a name does.
const ROLES: &str =
    "고객 회원 기사 강사 사모 부모 형수 손님 멘토 코치 감독 작가 주인 여러 담당자 관리자 사용자 개발자 작성자 신청자";

const LABELS: &str = "담당 담당자 작성자 참석 참석자 수신 참조";

#[derive(Default)]
pub(super) struct Names {
    pub near: Near,
    /// A bit for each length, in syllables, that a name has.
    lengths: u16,
}

impl Names {
    pub fn add(&mut self, name: &str) {
        let (first, rest) = name.split_once(' ').unwrap_or((name, ""));
        let name = if rest.is_empty() || honorific(rest).is_some() { first.into() } else { name.replace(' ', "") };
        let length = name.chars().count();
        // Colleagues call each other by the given name alone.
        let given = (length == 3).then(|| tail(&name, 2));
        for name in std::iter::once(name.as_str()).chain(given).filter(|name| (2..10).contains(&name.chars().count())) {
            self.near.add(name);
            self.lengths |= 1 << name.chars().count();
        }
    }

    pub fn find<'a>(&'a self, prose: &str, misses: &mut Vec<Miss<'a>>) {
        if self.near.is_empty() {
            return;
        }
        // Most words come again and again, and all but the next word's honorific depends on the word alone.
        let mut judged = foldhash::HashMap::default();
        for (at, word) in runs(prose, is_hangul_syllable) {
            let candidates: &Vec<_> = judged.entry(word).or_insert_with(|| self.candidates(word));
            let next =
                || prose[at + word.len()..].strip_prefix(' ').map(|rest| leading(head(rest, 12), is_hangul_syllable));
            let miss = candidates.iter().find(|(name, _)| {
                let rest = &word[name.len()..];
                let title = if rest.is_empty() { next().and_then(honorific) } else { honorific(rest) };
                is_a_name(name, rest, title.or_else(|| label_before(&prose[..at])))
            });
            misses.extend(miss.map(|(name, meant)| (at..at + name.len(), meant.clone())));
        }
    }

    /// The starts of a word that are near a name, the longest first. None, if it starts with a name.
    fn candidates<'a, 'b>(&'a self, word: &'b str) -> Vec<(&'b str, Vec<&'a str>)> {
        let syllables = word.len() / '가'.len_utf8();
        let starts = (2..10).rev().filter(|&length| length <= syllables && self.lengths & (1 << length) != 0);
        let starts = starts.map(|length| head(word, length));
        let mut found: Vec<_> = starts.clone().map(|start| (start, self.near.near(start))).collect();
        found.retain(|(_, names)| !names.is_empty());
        found.retain(|(near, _)| {
            let is_all = |start: &str| are_particles(&word[start.len()..]) || honorific(&word[start.len()..]).is_some();
            is_all(near) && !starts.clone().any(|start| self.near.knows(start) && is_all(start))
        });
        found
    }
}

/// The label of a field that holds a person, as in `담당: `.
fn label_before(before: &str) -> Option<&'static str> {
    let label = tail(before, 10).trim_end_matches([' ', '*']).strip_suffix(':')?.trim_end_matches([' ', '*']);
    LABELS.split(' ').find(|known| label.ends_with(known))
}

fn is_a_name(name: &str, rest: &str, title: Option<&str>) -> bool {
    if listed(ROLES, name) || honorific(name).is_some() || is_korean(&format!("{name}{}", head(rest, 1))) {
        return false;
    }
    let is_personal = matches!(title, Some("님" | "씨"));
    match name.chars().count() {
        2 => is_personal || (title.is_some() && !is_korean(name)),
        _ if is_personal => true,
        // A job title also follows ordinary words, as in 이미지 책임 and 유지한 팀장.
        _ if title.is_some() => {
            let is_modifier = rest.is_empty() && is_inflected(name) && name.ends_with(['한', '된', '는', '의']);
            !(is_korean(name) || is_modifier)
        }
        _ => !is_korean(name) && (!is_inflected(name) || rest.starts_with("에게") || rest.starts_with("한테")),
    }
}

/// An ordinary word with an ending or a prefix, or two of them in a row.
fn is_inflected(word: &str) -> bool {
    let (first, last) = (head(word, 1), tail(word, 1));
    let (stem, noun) = (&word[..word.len() - last.len()], &word[first.len()..]);
    (WORD_ENDINGS.contains(last) && is_korean(stem))
        || (PREFIXES.contains(first) && is_korean(noun))
        || (word.chars().count() == 4 && is_korean(head(word, 2)) && is_korean(tail(word, 2)))
}
