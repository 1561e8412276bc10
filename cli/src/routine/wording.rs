//! Days, states and records in the store's language.

use canon_log::{Kind, Language, Record, Status};
use chrono::{Datelike, NaiveDate};

use super::sheet::Line;
use super::{Scope, Waiting};

/// `2026-07-17 (Fri)`.
pub(super) fn dated(language: Language, day: NaiveDate) -> String {
    let weekdays = language.pick([
        ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
        ["월", "화", "수", "목", "금", "토", "일"],
        ["月", "火", "水", "木", "金", "土", "日"],
    ]);
    format!("{day} ({})", weekdays[day.weekday().num_days_from_monday() as usize])
}

fn days(language: Language, number: i64) -> String {
    format!("{number}{}", language.pick([if number == 1 { " day" } else { " days" }, "일", "日"]))
}

pub(super) fn kind(language: Language, kind: Kind) -> &'static str {
    language.pick(match kind {
        Kind::Decision => ["decision", "결정", "決定"],
        Kind::Task => ["task", "할 일", "タスク"],
        Kind::Term => ["term", "용어", "用語"],
        Kind::Person => ["person", "사람", "メンバー"],
        Kind::Retraction => ["withdrawn", "철회", "撤回"],
        Kind::Correction => ["wording corrected", "문구 정정", "文言の訂正"],
        Kind::Topic => ["topic renamed", "주제 이름 변경", "トピック名の変更"],
        other => [other.word(); 3],
    })
}

/// Where a record stands, unless it simply holds.
pub(super) fn status(language: Language, status: Status) -> Option<String> {
    let words = match status {
        Status::Valid | Status::Recorded => return None,
        Status::Open => ["open", "진행 중", "未完了"],
        Status::Done => ["done", "완료", "完了"],
        Status::Cancelled => ["cancelled", "취소됨", "中止"],
        Status::Superseded => ["superseded, does not hold", "대체됨, 효력 없음", "置き換え済み、無効"],
        Status::Retracted => ["retracted, does not hold", "철회됨, 효력 없음", "撤回済み、無効"],
        Status::Contested => ["contested, does not hold", "충돌, 효력 없음", "競合、無効"],
        Status::Proposed => ["never accepted", "채택되지 않음", "未採択"],
        Status::Rejected => ["turned down", "반려됨", "却下"],
        other => [other.word(); 3],
    };
    Some(language.pick(words).into())
}

impl Scope {
    /// The page's name, then the day and the person.
    pub(super) fn title(&self, name: &str) -> String {
        let person = self.person.as_ref().map(|person| format!(" · {person}")).unwrap_or_default();
        format!("{name} · {}{person}", dated(self.language(), self.today))
    }

    /// `due 2026-07-24 (Fri), 3 days overdue`.
    pub(super) fn due(&self, due: NaiveDate) -> String {
        let language = self.language();
        let (day, late) = (dated(language, due), days(language, (self.today - due).num_days()));
        language.pick(match due.cmp(&self.today) {
            std::cmp::Ordering::Less => [
                format!("due {day}, {late} overdue"),
                format!("기한 {day}, {late} 지남"),
                format!("期限 {day}、{late}超過"),
            ],
            std::cmp::Ordering::Equal => ["due today", "오늘까지", "本日期限"].map(String::from),
            std::cmp::Ordering::Greater => [format!("due {day}"), format!("기한 {day}"), format!("期限 {day}")],
        })
    }

    pub(super) fn waiting_line(&self, waiting: &Waiting) -> Line {
        let (language, by) = (self.language(), &waiting.proposed.by);
        let time = days(language, waiting.days);
        let by = language.pick([format!("proposed by {by}"), format!("제안: {by}"), format!("提案: {by}")]);
        let waited = language.pick([format!("waiting {time}"), format!("{time} 대기"), format!("{time}待ち")]);
        let details = std::iter::once(by).chain((waiting.days > 0).then_some(waited)).collect();
        Line { text: waiting.title.clone(), details, id: Some(waiting.id.clone()) }
    }
}

pub(super) fn line(record: &Record, details: impl IntoIterator<Item = Option<String>>) -> Line {
    let text = record.content.outcome.as_ref().unwrap_or(&record.content.title).clone();
    Line { text, details: details.into_iter().flatten().collect(), id: Some(record.id.clone()) }
}

pub(super) fn replaces(language: Language, record: &Record) -> Option<String> {
    let ids = record.supersedes.iter().map(|id| id.as_str()).collect::<Vec<_>>().join(", ");
    let words = language.pick([format!("replaces {ids}"), format!("{ids} 대체"), format!("{ids} を置き換え")]);
    (record.kind == Kind::Decision && !ids.is_empty()).then_some(words)
}
