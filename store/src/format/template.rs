//! A new log, in the store's language.

use canon_text::{Language, msg};

use crate::model::Log;

/// Prettier would rewrite sealed text, so each log is fenced off with a pair of its comments.
const OPENING: &str = "<!-- prettier-ignore-start -->";
pub(crate) const CLOSING: &str = "<!-- prettier-ignore-end -->";

/// The head of a log's table, which is also how the table is found again.
pub(crate) fn columns(log: Log, language: Language) -> Option<Vec<String>> {
    let head = match log {
        Log::Decisions => msg!("log-decisions-columns"),
        Log::Tasks => msg!("log-tasks-columns"),
        Log::Glossary => msg!("log-glossary-columns"),
        Log::People => msg!("log-people-columns"),
        Log::Verdicts => return None,
    };
    Some(head.say(language).split(" | ").map(String::from).collect())
}

pub(crate) fn table_head(columns: &[String], newline: &str) -> String {
    format!("| {} |{newline}|{}{newline}", columns.join(" | "), "---|".repeat(columns.len()))
}

pub(crate) fn empty_log(log: Log, language: Language) -> String {
    let title = match log {
        Log::Decisions => msg!("log-decisions"),
        Log::Tasks => msg!("log-tasks"),
        Log::Glossary => msg!("log-glossary"),
        Log::People => msg!("log-people"),
        Log::Verdicts => msg!("log-verdicts"),
    };
    let present = if log == Log::Tasks { msg!("log-open") } else { msg!("log-valid") };
    let [title, note, present, heading] =
        [title, msg!("log-note"), present, msg!("log-heading")].map(|it| it.say(language));
    let table = columns(log, language).map(|columns| format!("## {present}\n\n{}\n", table_head(&columns, "\n")));
    format!("# {title}\n\n{note}\n\n{OPENING}\n\n{}## {heading}\n\n{CLOSING}\n", table.unwrap_or_default())
}
