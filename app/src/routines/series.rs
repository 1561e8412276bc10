//! The past meetings of one series, as their minutes tell of them.

use canon_log::Id;
use canon_minutes::Minutes;
use canon_text::dates::{month_named, weekday_named};
use canon_text::msg;
use chrono::NaiveDate;

use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

/// What is left of a date's parts once their numbers are gone.
const AFTER_A_NUMBER: [&str; 10] = ["st", "nd", "rd", "th", "년", "월", "일", "年", "月", "日"];
const MOST_NAMED: usize = 8;

pub struct Held {
    /// The minutes, relative to the store.
    pub minutes: String,
    pub title: String,
    pub date: NaiveDate,
    /// What the records that came from it give as their source.
    pub source: String,
    /// The records that its minutes name.
    pub ids: Vec<Id>,
    pub questions: Vec<String>,
}

/// The meetings up to `today`, oldest first.
pub fn held(workspace: &Workspace, today: NaiveDate) -> Result<Vec<Held>> {
    let (store, mut all) = (&workspace.store, Vec::new());
    for path in store.attachments("minutes")?.into_iter().filter(|path| path.ends_with(".md")) {
        match store.read_attachment(&path) {
            Ok(text) => all.extend(text.and_then(|text| Held::read(&path, &text)).filter(|held| held.date <= today)),
            Err(error) => workspace.warn(error.problem()),
        }
    }
    all.sort_by(|a, b| (a.date, &a.minutes).cmp(&(b.date, &b.minutes)));
    Ok(all)
}

/// The meetings up to `today` that have these words in their name, or else the latest one's series. Oldest first.
pub fn named(workspace: &Workspace, words: &str, today: NaiveDate) -> Result<Vec<Held>> {
    let mut all = held(workspace, today)?;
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
        workspace.remark(msg!("routine-took-series", series, others = others.join("; ")));
    }
    all.retain(|held| held.series() == series);
    Ok(all)
}

fn unknown(words: &str, all: &[Held]) -> Failure {
    let mut seen = std::collections::HashSet::new();
    let known: Vec<String> =
        all.iter().rev().map(Held::series).filter(|each| seen.insert(each.clone())).take(MOST_NAMED).collect();
    let hint = match known.is_empty() {
        true => msg!("routine-no-series-ingest"),
        false => msg!("routine-no-series-choose", known = known.join("; ")),
    };
    Failure::new(msg!("routine-no-series", words), hint).of_kind(FailureKind::NotFound)
}

impl Held {
    /// Only the minutes that canon wrote tell of a meeting's records.
    fn read(path: &str, text: &str) -> Option<Self> {
        let Minutes { path, title, date, source, ids, questions, .. } = Minutes::read(path, text)?;
        Some(Self { minutes: path, title, date: date?, source: source?, ids, questions })
    }

    fn stem(&self) -> &str {
        self.minutes.trim_start_matches("minutes/").trim_end_matches(".md")
    }

    /// What all the meetings of its series are called. A recording has no title, but its file has a name.
    fn series(&self) -> String {
        Some(without_the_day(&self.title))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| without_the_day(self.stem()))
    }
}

fn without_the_day(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.filter(|word| !is_of_the_day(word)).collect::<Vec<_>>().join(" ")
}

/// A weekday in full names a series, as in "Monday standup". The short one stands beside a date.
fn is_of_the_day(word: &str) -> bool {
    let is_short = word.chars().count() <= if word.is_ascii() { 3 } else { 1 };
    month_named(word).is_some() || (is_short && weekday_named(word).is_some()) || AFTER_A_NUMBER.contains(&word)
}

#[cfg(test)]
mod tests {
    use super::without_the_day;

    #[test]
    fn a_series_loses_its_dates_and_keeps_its_weekday() {
        let titles = ["Monday standup, Mon Sept 7th", "월요일 회의 2026년 9월 7일 (월)", "金曜定例 2026年9月4日(金)"];
        assert_eq!(titles.map(without_the_day), ["monday standup", "월요일 회의", "金曜定例"]);
    }
}
