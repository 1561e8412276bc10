//! Tables with a column of tasks or decisions.

use super::Finder;
use super::draft::LISTED;
use super::scope::Scope;
use crate::extract::notes::cues;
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

/// The roles of a table's columns.
pub(super) struct Columns {
    roles: Vec<Option<Role>>,
    /// The columns that hold an item's text.
    items: Vec<(usize, ItemKind)>,
    /// The last row, for which a ditto mark stands.
    above: Vec<String>,
}

impl Columns {
    /// Reads a header row. `section` tells the kind of item where the header does not.
    fn read(header: &[String], section: Option<Role>) -> Option<Self> {
        let mut roles: Vec<_> = header.iter().map(|cell| role_of(cell)).collect();
        let has = |role| roles.contains(&Some(role));
        let named = roles.iter().enumerate().filter_map(|(at, role)| Some((at, role.and_then(Role::item_kind)?)));
        let mut items: Vec<_> = named.collect();
        items.dedup_by_key(|(_, kind)| *kind);
        if items.is_empty() {
            let kind =
                section.and_then(Role::item_kind).or((has(Role::Owner) && has(Role::Due)).then_some(ItemKind::Task))?;
            let is_unnamed = |(cell, role): (&String, &Option<Role>)| {
                role.is_none() && cell.chars().count() > 1 && !is_numbering(cell)
            };
            let content = roles.iter().rposition(|role| *role == Some(Role::Content));
            items.push((content.or_else(|| header.iter().zip(&roles).position(is_unnamed))?, kind));
        }
        // A row such as `| Decision | Use Postgres |` is a label and its value, not a header.
        let is_header = header.len() > 2
            || roles.iter().all(Option::is_some)
            || (header.iter().any(|cell| is_numbering(cell)) || roles.contains(&Some(Role::Owner)));
        if items.iter().all(|(_, kind)| *kind == ItemKind::Task) && !has(Role::Due) {
            roles.iter_mut().filter(|role| **role == Some(Role::Date)).for_each(|role| *role = Some(Role::Due));
        }
        is_header.then_some(Self { roles, items, above: Vec::new() })
    }

    fn items<'a>(&'a self, row: &'a [String]) -> impl Iterator<Item = (ItemKind, &'a str)> {
        self.items.iter().filter_map(|&(at, kind)| Some((kind, row.get(at)?.as_str())))
    }

    /// The filled cells that do not hold an item's text.
    fn details<'a>(&'a self, row: &'a [String]) -> impl Iterator<Item = (Role, &'a str)> {
        let cells = self
            .roles
            .iter()
            .zip(row)
            .enumerate()
            .filter(|(at, (_, cell))| !cell.is_empty() && self.items.iter().all(|(item, _)| item != at));
        cells.filter_map(|(_, (role, cell))| Some(((*role)?, cell.as_str())))
    }
}

fn is_numbering(cell: &str) -> bool {
    matches!(cell.to_lowercase().trim_end_matches('.'), "#" | "no" | "id" | "ref" | "번호" | "番号")
}
