//! The minutes, in their fixed form.

use std::fmt::Write;

use canon_log::{Kind, Language, Source, escape_markdown};
use chrono::NaiveDate;

use super::entry::{Entry, Fate};
use super::names::needs_check;
use super::place::Place;
use super::possibly;
use crate::model::Meeting;

struct Form {
    language: Language,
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
    entries: &[Entry],
) -> String {
    let mut form = Form { language, out: String::new() };
    let title = meeting.title.as_deref().map_or_else(|| date.to_string(), text);
    let note = language.pick([
        "Written by canon. Only what has been approved counts: `canon query` gives what holds now.",
        "canon이 작성했습니다. 승인된 것만 효력이 있으며, 지금 유효한 내용은 `canon query`로 확인하세요.",
        "canon が作成しました。効力があるのは承認されたものだけです。現在有効な内容は `canon query` で確認できます。",
    ]);
    let _ = write!(form.out, "# {}: {title}\n\n{note}\n\n", language.pick(["Minutes", "회의록", "議事録"]));
    let unknown = language.pick(["not stated", "기록 없음", "記載なし"]);
    let guessed = if meeting.date.is_none() || meeting.year_guessed {
        language.pick([" (guessed)", " (추정)", "（推定）"])
    } else {
        ""
    };
    let attendees = Some(text(&meeting.attendees.join(", "))).filter(|names| !names.is_empty());
    form.fact("", ["Date", "일시", "日時"], Some(format!("{date}{guessed}")));
    form.fact("", ["Attendees", "참석자", "出席者"], attendees.or(Some(unknown.into())));
    form.fact("", ["Purpose", "목적", "目的"], meeting.purpose.as_deref().map(text).or(Some(unknown.into())));
    form.fact("", ["Source", "원문", "原文"], Some(format!("[{}](../{})", text(&place.source), place.source)));

    let sure = |kinds: &'static [Kind]| {
        entries.iter().filter(|entry| entry.fate != Fate::Possibly && kinds.contains(&entry.proposal.changes[0].kind()))
    };
    form.section(["Decisions", "결정 사항", "決定事項"], sure(&[Kind::Decision]), Form::entry);
    form.section(["Tasks", "할 일", "タスク"], sure(&[Kind::Task]), Form::entry);
    form.section(["Open questions", "미결 사항", "未決事項"], &meeting.open_questions, |form, question| {
        let _ = writeln!(form.out, "- {}", quoted(&Source::new("", question.lines, &question.quote)));
    });
    let queued = entries.iter().filter(|entry| entry.fate == Fate::Queued).map(|entry| &entry.proposal);
    let mut seen = std::collections::HashSet::new();
    let doubts = queued.flat_map(|proposal| proposal.hesitations.iter().map(move |doubt| (&proposal.id, doubt)));
    form.section(
        ["Things to check", "확인할 사항", "確認事項"],
        doubts.filter(|(_, doubt)| seen.insert(*doubt)),
        |form, (id, doubt)| {
            let mark = needs_check(language);
            let _ = writeln!(form.out, "- `{id}`: {}", text(doubt).replace(&text(mark), mark));
        },
    );
    form.section(
        ["New terms and people", "새 용어와 사람", "新しい用語とメンバー"],
        sure(&[Kind::Term, Kind::Person]),
        Form::entry,
    );
    let mut doubtful = entries.iter().filter(|entry| entry.fate == Fate::Possibly).peekable();
    let how = doubtful.peek().map(|_| {
        language.pick([
            "`canon promote ID` proposes one of these.",
            "`canon promote ID`로 제안할 수 있습니다.",
            "`canon promote ID` で提案できます。",
        ])
    });
    form.section(["Possibly", "혹시 놓친 것", "該当するかもしれないもの"], doubtful, Form::entry);
    how.into_iter().chain([&*place.mark()]).for_each(|line| _ = writeln!(form.out, "\n{line}"));
    form.out
}

fn quoted(source: &Source) -> String {
    let said_by = source.said_by.as_deref().map(|who| text(who) + ", ").unwrap_or_default();
    format!("“{}” ({said_by}L{})", text(&source.quote), source.lines[0])
}

impl Form {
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

    fn entry(&mut self, Entry { proposal, fate, unknown }: &Entry) {
        let (language, change) = (self.language, &proposal.changes[0]);
        let content = change.content();
        let standing = match fate {
            Fate::Queued => proposal.pending_mark(language),
            Fate::Possibly => possibly::mark(proposal, language),
            Fate::ProposedBefore(id) => {
                format!("{}: `{id}`", language.pick(["proposed before", "이미 제안됨", "提案済み"]))
            }
            Fate::Repeats(id) => {
                format!("{}: `{id}`", language.pick(["repeats", "기존 기록과 같음", "既存の記録と同じ"]))
            }
        };
        let marked = |words: &str| {
            let mark = |words: String, name: &String| {
                words.replacen(&text(name), &format!("{} {}", text(name), needs_check(language)), 1)
            };
            unknown.iter().collect::<std::collections::BTreeSet<_>>().into_iter().fold(text(words), mark)
        };
        // Bold comes first, so that the item's own first character cannot start a heading or a list.
        let _ = writeln!(self.out, "- **{}** — {standing}", marked(&content.title));
        if change.kind() == Kind::Decision {
            let missing = language.pick(["*none was given*", "*언급되지 않음*", "*言及なし*"]);
            self.fact("  ", ["Topic", "주제", "トピック"], content.topic.as_deref().map(text));
            self.fact("  ", ["Why", "이유", "理由"], content.why.as_deref().map(marked).or(Some(missing.into())));
        }
        for alternative in &content.rejected {
            self.fact("  ", ["Rejected", "채택하지 않은 안", "見送った案"], Some(text(alternative)));
        }
        self.fact("  ", ["Definition", "정의", "定義"], content.definition.as_deref().map(text));
        self.fact("  ", ["Owner", "담당", "担当"], content.owner.as_deref().map(text));
        self.fact("  ", ["Due", "기한", "期限"], content.due.map(|due| due.to_string()));
        self.fact(
            "  ",
            ["Status", "상태", "状態"],
            change.status().map(|_| language.pick(["done", "완료", "完了"]).into()),
        );
        self.fact(
            "  ",
            ["Replaces", "대체 대상", "置き換え対象"],
            change.links().first().map(|(_, id)| format!("`{id}`")),
        );
        self.fact("  ", ["Quote", "인용", "引用"], content.source.as_ref().map(quoted));
    }
}
