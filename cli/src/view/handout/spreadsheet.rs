//! CSV as Excel opens it.

use canon_app::upkeep::{Entry, Handout};
use canon_app::{Failure, Result};
use canon_text::{Arg, Language, harmless, msg};
use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::fields::fields;

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// In UTF-16 units. Past 32,767, Excel spills a cell into the rows below.
const LONGEST_CELL: usize = 32_000;
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn spreadsheet(handout: &Handout, language: Language) -> Result<String> {
    let mut file = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let first = [msg!("handout-kind"), msg!("handout-status"), msg!("handout-date"), msg!("handout-topic")];
    let labels = first.into_iter().chain([msg!("handout-text")]).chain(fields().map(|(label, _)| label));
    let labels = labels.chain([msg!("handout-replaced-by"), msg!("handout-id")]);
    let rows = std::iter::once(labels.map(Arg::from).collect()).chain(handout.entries.iter().map(row));
    for row in rows {
        file.write_record(row.iter().map(|value| cell(&value.say(language)))).map_err(Failure::outside)?;
    }
    String::from_utf8(file.into_inner().map_err(Failure::outside)?).map_err(Failure::outside)
}

fn row(entry @ Entry { record, .. }: &Entry) -> Vec<Arg> {
    let topic = record.content.topic.clone().unwrap_or_default();
    let mut row: Vec<Arg> = vec![
        record.kind.into(),
        record.status.into(),
        record.date.into(),
        topic.into(),
        (&record.content.title).into(),
    ];
    row.extend(fields().map(|(_, read)| read(entry).join("\n").into()));
    row.extend([Arg::list(&record.superseded_by), (&record.id).into()]);
    row
}

fn cell(text: &str) -> String {
    let text = harmless(text);
    let mut cell = String::from(if text.trim_start().starts_with(FORMULA_SIGNS) { "'" } else { "" });
    let mut length = 0;
    for c in text.chars() {
        // Where Excel splits at semicolons it disregards these quotes, so a cell can also start in mid-text.
        if cell.ends_with([';', '\n']) && (c == '"' || FORMULA_SIGNS.contains(&c)) {
            cell.push(' ');
            length += 1;
        }
        length += c.len_utf16();
        if length > LONGEST_CELL {
            return cell + "…";
        }
        cell.push(c);
    }
    cell
}
