//! The fields that task apps write into a task's line: Obsidian Tasks, Dataview and todo.txt.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::prose::{after, before, regex};

static DUE: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x)\s*(?:
          [📅📆🗓]\u{FE0F}?\s*(?:\[\[)?([0-9]{4}-[0-9]{1,2}-[0-9]{1,2})(?:\]\])?
        | [\[(](?i-u:due)::\s*(?:\[\[)?([^\[\]()]*)(?:\]\])?[\])]
        | (?:^|\s)(?i-u:due)(?:::\s*|:)([0-9]{4}-[0-9]{1,2}-[0-9]{1,2}))",
    )
});
static OWNER: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\s*[\[(](?i-u:owner|assignee)::\s*(?:\[\[)?([^\[\]()]*)(?:\]\])?[\])]"));
/// The mark for done and the day of that, or a priority. The day of creation is left, as it dates the task.
static TODO_TXT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(?:(x)\ (?:\([A-Z]\)\ )?(?:[0-9]{4}-[0-9]{2}-[0-9]{2}\ )?|\([A-Z]\)\ )"));

pub(crate) struct TaskFields {
    /// The line without them.
    pub text: String,
    pub due: Option<String>,
    pub owner: Option<String>,
}

impl TaskFields {
    pub fn read(line: &str) -> Self {
        let mut text = line.to_owned();
        let mut take = |field: &LazyLock<Regex>| {
            // Most lines have none, and need no pattern compiled.
            let may_have_one = text.contains(['📅', '📆', '🗓']) || text.contains("::") || text.contains("ue:2");
            let found = may_have_one.then(|| field.captures(&text))??;
            let (whole, value) =
                (found.get(0)?.range(), found.iter().skip(1).flatten().next()?.as_str().trim().to_owned());
            text = [before(&text, whole.start), after(&text, whole.end)].concat().trim().into();
            Some(value)
        };
        let (due, owner) = (take(&DUE), take(&OWNER));
        Self { text, due, owner }
    }
}

/// Whether a line of todo.txt is done, and what follows its marks.
pub(crate) fn todo_txt(line: &str) -> (bool, &str) {
    TODO_TXT.captures(line).map_or((false, line), |marks| (marks.get(1).is_some(), after(line, marks[0].len())))
}
