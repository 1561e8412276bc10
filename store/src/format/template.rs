//! A new log, in the store's language.

use canon_text::Language;

use crate::model::Log;

/// Prettier would rewrite sealed text, so each log is fenced off with a pair of its comments.
const OPENING: &str = "<!-- prettier-ignore-start -->";
pub(crate) const CLOSING: &str = "<!-- prettier-ignore-end -->";

/// The head of a log's table, which is also how the table is found again.
pub(crate) fn columns(log: Log, language: Language) -> Option<&'static [&'static str]> {
    let each: [&[&str]; 3] = match log {
        Log::Decisions => [&["topic", "latest", "summary"], &["주제", "최신", "요약"], &["トピック", "最新", "要約"]],
        Log::Tasks => [
            &["owner", "latest", "task", "due"],
            &["담당", "최신", "할 일", "기한"],
            &["担当", "最新", "タスク", "期限"],
        ],
        Log::Glossary => [&["term", "latest", "definition"], &["용어", "최신", "정의"], &["用語", "最新", "定義"]],
        Log::People => [&["name", "latest", "role"], &["이름", "최신", "역할"], &["名前", "最新", "役割"]],
        Log::Verdicts => return None,
    };
    Some(language.pick(each))
}

pub(crate) fn table_head(columns: &[&str], newline: &str) -> String {
    format!("| {} |{newline}|{}{newline}", columns.join(" | "), "---|".repeat(columns.len()))
}

pub(crate) fn empty_log(log: Log, language: Language) -> String {
    let title = language.pick(match log {
        Log::Decisions => ["Decisions", "결정", "決定"],
        Log::Tasks => ["Tasks", "할 일", "タスク"],
        Log::Glossary => ["Glossary", "용어집", "用語集"],
        Log::People => ["People", "사람", "メンバー"],
        Log::Verdicts => ["Verdicts", "판정", "判定"],
    });
    let note = language.pick([
        "Kept by canon. Records are added by approval and never erased: ✅ holds now, ⚠️ does not.",
        "canon이 관리합니다. 기록은 승인을 거쳐 추가되며 지워지지 않습니다. ✅는 지금 유효하고, ⚠️는 유효하지 않습니다.",
        "canon が管理します。記録は承認によって追加され、消されることはありません。✅ は現在有効、⚠️ は無効です。",
    ]);
    let present = language.pick(match log {
        Log::Tasks => ["Currently open", "진행 중", "未完了"],
        _ => ["Currently valid", "현재 유효", "現在有効"],
    });
    let table = columns(log, language).map(|columns| format!("## {present}\n\n{}\n", table_head(columns, "\n")));
    let heading = language.pick(["Log", "기록", "記録"]);
    format!("# {title}\n\n{note}\n\n{OPENING}\n\n{}## {heading}\n\n{CLOSING}\n", table.unwrap_or_default())
}
