//! A CSV or TSV file.

use canon_log::Kind;
use canon_text::{Message, msg};

use super::item::Setting;
use super::table::{Columns, kind_of};
use crate::import::entry::Found;
use crate::import::label::Label;
use crate::import::page::Page;
use crate::import::report::Note;

/// How many rows of titles and notes may stand above the header.
const HEADER_WITHIN: usize = 20;

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    reader.into_records().flatten().filter_map(move |row| {
        // The reader places a row at the blank lines before it.
        let start = row.position()?;
        let blank =
            text.as_bytes().get(usize::try_from(start.byte()).ok()?..)?.iter().take_while(|&&byte| byte == b'\n');
        let line = usize::try_from(start.line()).ok()? + blank.count();
        Some((line, row.iter().map(|cell| cell.trim().to_string()).collect()))
    })
}

pub(super) fn read(page: &Page, kind: Option<Kind>) -> Found {
    let candidates = b"\t|;,".iter().flat_map(|&delimiter| {
        rows(page.text, delimiter).take(HEADER_WITHIN).filter_map(move |(line, header)| {
            let kind = kind.or_else(|| kind_of(&header))?;
            let named = header.iter().filter_map(|name| Label::of(name)).count();
            Some(((named, !line), delimiter, line, kind, Columns::read(&header, kind)?, header))
        })
    });
    let Some((_, delimiter, header_line, kind, columns, header)) = candidates.max_by_key(|candidate| candidate.0)
    else {
        return Found::nothing(page.path, msg!("import-no-header"));
    };
    let (setting, mut found) = (Setting { path: page.path, kind, date: None, status: None }, Found::default());
    let rows: Vec<_> = rows(page.text, delimiter).collect();
    let columns = columns.with_dates_of(&rows.iter().map(|(_, cells)| &cells[..]).collect::<Vec<_>>());
    for (line, cells) in rows {
        if line <= header_line || cells == header || cells.iter().all(String::is_empty) {
            continue;
        }
        let height = 1 + cells.iter().map(|cell| cell.matches('\n').count()).sum::<usize>();
        let lines = page.lines.get(line - 1..(line - 1 + height).min(page.lines.len())).unwrap_or_default();
        let mut skip = |why: Message| found.skipped.push(Note::of(page.path, Some(line), why));
        if cells.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            skip(msg!("import-too-many-cells"));
        } else if cells.len() == 1 && header.len() > 2 {
            skip(msg!("import-not-a-row"));
        } else if let Some(mut entry) = columns.entry(setting, lines, &cells) {
            if height > 1 && cells.len() < header.len() {
                entry.guess(line, msg!("import-open-quotes"));
            }
            // With its column's name, a cell keeps its meaning however the sheet is saved.
            let filled = header.iter().map(String::as_str).zip(&cells).filter(|(_, cell)| !cell.is_empty());
            entry.body = filled.map(|(name, cell)| format!("{name}: {cell}\n")).collect();
            found.entries.push(entry);
        } else {
            skip(msg!("import-row-untitled"));
        }
    }
    found
}
