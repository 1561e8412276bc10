//! The minutes, in their fixed form.

use std::fmt::Write;

use canon_log::{Language, Proposal, escape_markdown};
use chrono::NaiveDate;

use super::Fate;
use super::place::Place;
use crate::{Item, ItemKind, Meeting, Quote};

struct Form<'a> {
    language: Language,
    proposals: &'a [Proposal],
    out: String,
}

fn text(words: &str) -> String {
    escape_markdown(&words.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub(super) fn write(
    language: Language,
    meeting: &Meeting,
    date: NaiveDate,
    place: &Place,
    fates: &[Fate],
    proposals: &[Proposal],
) -> String {
    let mut form = Form { language, proposals, out: String::new() };
    let title = meeting.title.as_deref().map_or_else(|| date.to_string(), text);
    let note = language.pick([
        "Written by canon. Only what has been approved counts: `canon query` gives what holds now.",
        "canon이 작성했습니다. 승인된 것만 효력이 있으며, 지금 유효한 내용은 `canon query`로 확인하세요.",
        "canon が作成しました。効力があるのは承認されたものだけです。現在有効な内容は `canon query` で確認できます。",
    ]);
    let _ = write!(form.out, "# {}: {title}\n\n{note}\n\n", language.pick(["Minutes", "회의록", "議事録"]));
    let unknown = language.pick(["not stated", "기록 없음", "記載なし"]);
    let guessed = if meeting.date.is_none() { language.pick([" (guessed)", " (추정)", "（推定）"]) } else { "" };
    let attendees = Some(text(&meeting.attendees.join(", "))).filter(|names| !names.is_empty());
    form.fact("", ["Date", "일시", "日時"], Some(format!("{date}{guessed}")));
    form.fact("", ["Attendees", "참석자", "出席者"], attendees.or(Some(unknown.into())));
    form.fact("", ["Purpose", "목적", "目的"], meeting.purpose.as_deref().map(text).or(Some(unknown.into())));
    form.fact("", ["Source", "원문", "原文"], Some(format!("[{}](../{})", text(&place.source), place.source)));

    let items = || meeting.items.iter().zip(fates);
    let sure = |kind| items().filter(move |(item, fate)| item.kind == kind && !matches!(fate, Fate::Possibly));
    form.section(["Decisions", "결정 사항", "決定事項"], sure(ItemKind::Decision), Form::item);
    form.section(["Tasks", "할 일", "タスク"], sure(ItemKind::Task), Form::item);
    form.section(["Open questions", "미결 사항", "未決事項"], &meeting.open_questions, |form, question| {
        let _ = writeln!(form.out, "- {}", quoted(question, None));
    });
    let doubts = items().flat_map(|(item, _)| item.hesitations.iter().map(move |doubt| (item, doubt)));
    form.section(["Things to check", "확인할 사항", "確認事項"], doubts, |form, (item, doubt)| {
        let _ = writeln!(form.out, "- L{}: {}", item.source.lines[0], text(doubt));
    });
    let doubtful = items().filter(|(_, fate)| matches!(fate, Fate::Possibly));
    form.section(["Possibly", "혹시 놓친 것", "該当するかもしれないもの"], doubtful, Form::item);
    let _ = writeln!(form.out, "\n{}", place.mark());
    form.out
}

fn quoted(quote: &Quote, item: Option<&Item>) -> String {
    let said = item.into_iter().flat_map(|item| item.speaker.iter().chain(&item.start));
    let place: Vec<String> = said.map(|part| text(part)).chain([format!("L{}", quote.lines[0])]).collect();
    format!("“{}” ({})", text(&quote.quote), place.join(", "))
}

impl Form<'_> {
    fn fact(&mut self, indent: &str, label: [&str; 3], value: Option<String>) {
        if let Some(value) = value {
            let _ = writeln!(self.out, "{indent}- {}: {value}", self.language.pick(label));
        }
    }

    fn section<T>(&mut self, title: [&str; 3], all: impl IntoIterator<Item = T>, each: impl Fn(&mut Self, T)) {
        let _ = write!(self.out, "\n## {}\n\n", self.language.pick(title));
        let before = self.out.len();
        all.into_iter().for_each(|one| each(self, one));
        if self.out.len() == before {
            let _ = writeln!(self.out, "{}", self.language.pick(["None.", "없음.", "なし。"]));
        }
    }

    fn item(&mut self, (item, fate): (&Item, &Fate)) {
        let language = self.language;
        let standing = match fate {
            Fate::Proposed(index) => self.proposals[*index].pending_mark(language),
            Fate::Known(id) => format!("{}: `{id}`", language.pick(["proposed before", "이미 제안됨", "提案済み"])),
            Fate::Possibly => language.pick(["not proposed", "제안하지 않음", "未提案"]).into(),
        };
        // Bold comes first, so that the item's own first character cannot start a heading or a list.
        let _ = writeln!(self.out, "- **{}** — {standing}", text(&item.text));
        if item.kind == ItemKind::Decision {
            let missing = language.pick(["*none was given*", "*언급되지 않음*", "*言及なし*"]);
            self.fact("  ", ["Topic", "주제", "トピック"], item.topic.as_deref().map(text));
            self.fact("  ", ["Why", "이유", "理由"], item.why.as_deref().map(text).or(Some(missing.into())));
        }
        for alternative in &item.rejected {
            self.fact("  ", ["Turned down", "채택하지 않은 안", "見送った案"], Some(text(alternative)));
        }
        self.fact("  ", ["Owner", "담당", "担当"], item.owner.as_deref().map(text));
        self.fact("  ", ["Due", "기한", "期限"], item.due.map(|due| due.to_string()));
        self.fact("  ", ["Quote", "인용", "引用"], Some(quoted(&item.source, Some(item))));
    }
}
