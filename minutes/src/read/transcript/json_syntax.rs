//! Tells JSON from notes, and says where it breaks off.

use serde_json::value::RawValue;

use crate::model::Error;

/// Notes may open with a bracket too, as in `[Weekly] 2 March` or `{{date}}`.
pub(super) fn opens(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    match (marks.next(), marks.next(), marks.next()) {
        (Some('{'), Some('"' | '}' | '\'') | None, _) | (Some('['), Some('{' | '"') | None, _) => true,
        (Some('['), ..) => serde_json::from_str::<&RawValue>(text).is_ok(),
        _ => false,
    }
}

pub(super) fn broken(cause: &serde_json::Error, first_line: usize) -> Error {
    let message = cause.to_string();
    let problem =
        message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem).chars().take(120).collect();
    Error::Broken { line: first_line + cause.line().saturating_sub(1), format: "JSON", problem }
}
