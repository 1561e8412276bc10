//! Tables with a column of tasks or decisions.

use super::columns::Columns;
use super::cues;
use super::draft::LISTED;
use super::finder::Finder;
use super::scope::Scope;
use crate::model::ItemKind;
use crate::read::outline::{Block, Kind};
use crate::read::roles::{Role, role_of};

impl Finder<'_> {
    /// Reads a table's header or one of its rows, and says whether the block was either.
    pub(super) fn read_row(&mut self, block: &Block, scope: Scope) -> bool {
        let Kind::Row(cells) = &block.kind else {
            self.columns = None;
            return false;
        };
        let is_new_header = cells.iter().filter(|cell| role_of(cell).is_some()).count() > 1.max(cells.len() / 2);
        let Some(columns) = self.columns.take().filter(|_| !is_new_header) else {
            self.columns = Columns::read(cells, scope.section).filter(|_| scope.section != Some(Role::Agenda));
            return self.columns.is_some() || cells.len() > 2;
        };
        let is_ditto = |cell: &String| matches!(cell.as_str(), "〃" | "\"" | "”" | "상동" | "同上" | "ditto");
        let undittoed = |(at, cell)| columns.above.get(at).filter(|_| is_ditto(cell)).unwrap_or(cell).clone();
        let cells: Vec<String> = cells.iter().enumerate().map(undittoed).collect();
        for (kind, text) in columns.items(&cells) {
            let draft = self.add(kind, text, LISTED, block, scope);
            draft.closed =
                kind == ItemKind::Task && cells.iter().any(|cell| matches!(cell.as_str(), "[x]" | "[X]" | "☑" | "✅"));
            for (role, value) in columns.details(&cells) {
                match role {
                    Role::Topic | Role::Agenda => draft.subject = Some(value.to_owned()),
                    Role::Notes if kind == ItemKind::Task && cues::is_finished(value) => draft.closed = true,
                    Role::Content | Role::Notes if !cues::is_placeholder(value) => draft.extend(value, &block.span),
                    _ => draft.add_details(role, value, &block.span),
                }
            }
        }
        self.columns = Some(Columns { above: cells, ..columns });
        true
    }
}
