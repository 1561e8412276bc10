//! What a table's header says that its cells hold.

use canon_text::dates::DateColumn;

use crate::model::ItemKind;
use crate::read::roles::{Role, role_of};

/// The roles of a table's columns.
pub(super) struct Columns {
    pub roles: Vec<Option<Role>>,
    /// The columns that hold an item's text.
    pub items: Vec<(usize, ItemKind)>,
    /// The last row, for which a ditto mark stands.
    pub above: Vec<String>,
    /// How its due dates are to be read.
    pub dates: DateColumn,
}

impl Columns {
    /// Reads a header row. `section` tells the kind of item where the header does not.
    pub(super) fn read(header: &[String], section: Option<Role>) -> Option<Self> {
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
        is_header.then_some(Self { roles, items, above: Vec::new(), dates: DateColumn::default() })
    }

    pub(super) fn items<'a>(&'a self, row: &'a [String]) -> impl Iterator<Item = (ItemKind, &'a str)> {
        self.items.iter().filter_map(|&(at, kind)| Some((kind, row.get(at)?.as_str())))
    }

    /// The filled cells that do not hold an item's text.
    pub(super) fn details<'a>(&'a self, row: &'a [String]) -> impl Iterator<Item = (Role, &'a str)> {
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
