//! A file that lists many decisions, tasks, terms or people.

mod item;
mod outline;
mod spreadsheet;
mod table;

use canon_log::Kind;
use canon_text::fold::fold;
use canon_text::msg;

use super::entry::Found;
use super::page::{Page, folder_and_file};
use super::report::Note;
use crate::model::prose::Words;
use crate::read::outline::{cells, plain};

const KINDS: [(Kind, Words); 4] = [
    (Kind::Decision, Words("decisions|decision|decisionlog|결정|決定|判断")),
    (
        Kind::Task,
        Words("tasks|todo|done.txt|todos|to do|backlog|actions|action items|할 일|할일|작업|태스크|タスク|やること"),
    ),
    (Kind::Term, Words("glossary|terms|terminology|vocabulary|용어|用語")),
    (Kind::Person, Words("people|team|members|roster|staff|인물|구성원|팀원|멤버|メンバー|人物|名簿")),
];

fn kind_named(name: &str) -> Option<Kind> {
    let name = fold(name).replace(['-', '_'], " ");
    KINDS.iter().find(|(_, words)| words.occur_in(&name)).map(|(kind, _)| *kind)
}

pub(super) fn kind_by_name(page: &Page) -> Option<Kind> {
    kind_named(folder_and_file(page.path).1)
}

fn kind_by_content(page: &Page) -> Option<Kind> {
    let title = page.lines.iter().find(|line| line.level().is_some()).and_then(|line| kind_named(&plain(line.text)));
    let by_columns =
        || page.lines.iter().filter(|line| line.is_row()).find_map(|line| table::kind_of(&cells(line.text)));
    title.or_else(|| outline::has_checkboxes(&page.lines).then_some(Kind::Task)).or_else(by_columns)
}

pub(super) fn read(page: &Page, kind: Option<Kind>) -> Found {
    let kind = kind.or_else(|| kind_by_name(page));
    let mut found = if page.is_spreadsheet() {
        spreadsheet::read(page, kind)
    } else if let Some(kind) = kind.or_else(|| kind_by_content(page)) {
        outline::read(page, kind)
    } else {
        Found::nothing(page.path, msg!("import-kind-unknown"))
    };
    if found.entries.is_empty() && found.skipped.is_empty() {
        found.skipped.push(Note::of(page.path, None, msg!("import-no-records")));
    }
    found
}
