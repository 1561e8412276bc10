//! The past meetings of one series, as their minutes tell of them.

use canon_log::{Id, Store};
use chrono::NaiveDate;

use crate::failure::{Failure, Result};
use crate::ui::Ui;

const OPEN_QUESTIONS: [&str; 3] = ["## Open questions", "## 미결 사항", "## 未決事項"];
/// Words that change from one meeting of a series to the next, once its numbers are gone.
const OF_THE_DAY: &str = "january february march april may june july august september october november december jan feb \
    mar apr jun jul aug sep sept oct nov dec mon tue wed thu fri sat sun st nd rd th 년 월 일 화 수 목 금 토 年 月 日 火 水 木 金 土";
const MOST_NAMED: usize = 8;

pub struct Held {
    /// The minutes, relative to the store.
    pub(super) minutes: String,
    pub(super) title: String,
    pub(super) date: NaiveDate,
    /// What the records that came from it give as their source.
    pub(super) source: String,
    /// The records that its minutes name.
    pub(super) ids: Vec<Id>,
    pub(super) questions: Vec<String>,
}

/// The meetings up to `today` that have these words in their name, or else the latest one's series. Oldest first.
pub fn named(store: &Store, words: &str, today: NaiveDate, ui: &mut Ui) -> Result<Vec<Held>> {
    let mut all = Vec::new();
    for path in store.attachments("minutes")?.into_iter().filter(|path| path.ends_with(".md")) {
        match store.read_attachment(&path) {
            Ok(text) => all.extend(text.and_then(|text| Held::read(path, &text)).filter(|held| held.date <= today)),
            Err(error) => ui.warn(error.to_string()),
        }
    }
    all.sort_by(|a, b| (a.date, &a.minutes).cmp(&(b.date, &b.minutes)));
    let words = words.to_lowercase();
    let is_meant = |held: &&Held| {
        let name = format!("{} {}", held.title, held.stem()).to_lowercase();
        words.split_whitespace().all(|word| name.contains(word))
    };
    let exact = all.iter().rev().find(|held| !words.is_empty() && held.series() == without_the_day(&words));
    let Some(series) = exact.or_else(|| all.iter().rev().find(is_meant)).map(Held::series) else {
        return if words.is_empty() { Ok(all) } else { Err(unknown(&words, &all)) };
    };
    let mut others: Vec<String> =
        all.iter().filter(is_meant).map(Held::series).filter(|each| *each != series).collect();
    others.sort();
    others.dedup();
    if exact.is_none() && !others.is_empty() {
        others.truncate(MOST_NAMED);
        ui.remark(format!("Took \"{series}\", which met last. Name another to prepare that: {}.", others.join("; ")));
    }
    all.retain(|held| held.series() == series);
    Ok(all)
}

fn unknown(words: &str, all: &[Held]) -> Failure {
    let mut seen = std::collections::HashSet::new();
    let known: Vec<String> =
        all.iter().rev().map(Held::series).filter(|each| seen.insert(each.clone())).take(MOST_NAMED).collect();
    let hint = match known.is_empty() {
        true => "run `canon ingest` on its notes first, or leave the name out".into(),
        false => format!("name one of these: {}", known.join("; ")),
    };
    Failure::new(format!("no minutes have \"{words}\" in their title or file name"), hint)
}

impl Held {
    fn read(minutes: String, text: &str) -> Option<Self> {
        let lines = || text.trim_start_matches('\u{feff}').lines().map(str::trim_end);
        let date = lines().find_map(|line| line.strip_prefix("- ")?.split_once(": ")?.1.get(..10)?.parse().ok())?;
        let source = lines().rev().find_map(|line| line.strip_prefix("<!-- meeting ")?.split(' ').nth(1))?.into();
        let section = lines().skip_while(|line| !OPEN_QUESTIONS.contains(line)).skip(1);
        let items = section.take_while(|line| !line.starts_with("## ")).filter_map(|line| line.strip_prefix("- "));
        let quote = |item: &str| {
            unescape(item.strip_prefix('“').and_then(|rest| Some(rest.rsplit_once('”')?.0)).unwrap_or(item))
        };
        Some(Self {
            title: unescape(lines().next()?.split_once(": ")?.1),
            ids: text.split('`').filter_map(Id::parse).collect(),
            questions: items.map(quote).collect(),
            minutes,
            date,
            source,
        })
    }

    fn stem(&self) -> &str {
        self.minutes.trim_start_matches("minutes/").trim_end_matches(".md")
    }

    /// What all the meetings of its series are called. A recording has no title, but its file has a name.
    pub(super) fn series(&self) -> String {
        Some(without_the_day(&self.title))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| without_the_day(self.stem()))
    }
}

fn without_the_day(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.filter(|word| !OF_THE_DAY.split(' ').any(|each| each == *word)).collect::<Vec<_>>().join(" ")
}

/// Takes off the backslashes with which the minutes keep text from being markup.
fn unescape(text: &str) -> String {
    let (mut plain, mut chars) = (String::new(), text.chars().peekable());
    while let Some(c) = chars.next() {
        plain.push(chars.next_if(|next| c == '\\' && next.is_ascii_punctuation()).unwrap_or(c));
    }
    plain
}
