//! Tables with a column of tasks or decisions.

use canon_text::dates::DateColumn;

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

        let Some(columns) = self.columns.take().filter(|_| !is_header(cells)) else {
            let columns = Columns::read(cells, scope.section).filter(|_| scope.section != Some(Role::Agenda));
            self.columns = columns.map(|columns| Columns { dates: self.due_dates(block, &columns), ..columns });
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
                    Role::Due => draft.add_details(role, &columns.dates.spelled_out(value), &block.span),
                    _ => draft.add_details(role, value, &block.span),
                }
            }
        }
        self.columns = Some(Columns { above: cells, ..columns });
        true
    }

    /// What the rows under a header show about its column of due dates.
    fn due_dates(&self, header: &Block, columns: &Columns) -> DateColumn {
        let Some(due) = columns.roles.iter().position(|role| *role == Some(Role::Due)) else {
            return DateColumn::default();
        };
        let blocks = &self.outline.blocks;
        let below = &blocks[blocks.partition_point(|block| block.span.start <= header.span.start)..];
        let rows = below.iter().map_while(|block| match &block.kind {
            Kind::Row(cells) if !is_header(cells) => Some(cells),
            _ => None,
        });
        DateColumn::of(rows.filter_map(|cells| cells.get(due)).map(String::as_str), self.calendar.month_first)
    }
}

fn is_header(cells: &[String]) -> bool {
    cells.iter().filter(|cell| role_of(cell).is_some()).count() > 1.max(cells.len() / 2)
}
