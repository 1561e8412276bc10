//! Which listed person a name means, as people really write it.

use canon_text::fold::fold_name;
use foldhash::HashMap;

use super::record::{Content, Record};

const HONORIFICS: [&str; 6] = ["님", "씨", "さん", "様", "氏", "くん"];
const TITLES: [&str; 24] = [
    "팀장",
    "과장",
    "대리",
    "부장",
    "차장",
    "실장",
    "사원",
    "주임",
    "책임",
    "선임",
    "이사",
    "대표",
    "사장",
    "매니저",
    "선생",
    "部長",
    "課長",
    "係長",
    "主任",
    "社長",
    "店長",
    "室長",
    "先生",
    "マネージャー",
];

/// The one of `people` who goes by `name`, with or without a title, or else the only one whose short name it is.
pub fn person_named<'a>(people: &'a [Record], name: &str) -> Option<&'a Record> {
    People::new(people).named(name)
}

/// People by their names, for looking up many.
#[doc(hidden)]
#[derive(Default)]
pub struct People<'a> {
    by_name: HashMap<String, &'a Record>,
    /// `None` where several share it.
    by_short_name: HashMap<String, Option<&'a Record>>,
}

impl<'a> People<'a> {
    pub fn new(people: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut all = Self::default();
        for person in people {
            person.content.names().for_each(|name| _ = all.by_name.entry(unspaced(name)).or_insert(person));
            for short in person.content.short_names() {
                let bearer = all.by_short_name.entry(short).or_insert(Some(person));
                *bearer = bearer.filter(|first| std::ptr::eq(*first, person));
            }
        }
        all
    }

    /// As [`person_named`].
    pub fn named(&self, name: &str) -> Option<&'a Record> {
        let typed = fold_name(name);
        let bare = without(without(&typed, &HONORIFICS), &TITLES);
        let whole = |name: &str| self.by_name.get(&unspaced(name)).copied();
        whole(&typed).or_else(|| whole(bare)).or_else(|| *self.by_short_name.get(bare)?)
    }
}

fn unspaced(name: &str) -> String {
    fold_name(name).replace(' ', "")
}

fn without<'a>(name: &'a str, endings: &[&str]) -> &'a str {
    let stem = endings.iter().find_map(|ending| name.strip_suffix(ending)).map(str::trim_end);
    stem.filter(|stem| !stem.is_empty()).unwrap_or(name)
}

impl Content {
    /// In lower case: each word of a person's name, and the Korean given name or Japanese surname that is used alone.
    pub fn short_names(&self) -> Vec<String> {
        let name = fold_name(&self.title);
        let short = match name.chars().collect::<Vec<_>>()[..] {
            ['가'..='힣', second, third] => Some(String::from_iter([second, third])),
            [first @ '一'..='鿿', second, _, ..] if !name.contains(' ') => Some(String::from_iter([first, second])),
            _ => None,
        };
        // An initial, or a Korean surname, is shared by too many.
        let is_telling = |word: &&str| word.chars().count() > 1 || word.starts_with(|c| matches!(c, '一'..='鿿'));
        name.split(' ').filter(is_telling).map(String::from).chain(short).collect()
    }
}
