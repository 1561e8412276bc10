//! Whisper's `start end text` table, whose times are in milliseconds.

use super::line::Line;
use super::rejoin::{Piece, rejoin};
use super::{Transcript, Utterance};
use crate::Error;

pub(super) fn read(lines: &[Line]) -> Option<Result<Transcript, Error>> {
    let is_header = |line: &Line| {
        let names = line
            .text
            .split(['\t', ',', ';', '|', ' '])
            .map(|name| name.trim_matches('"'))
            .filter(|name| !name.is_empty());
        line.text.len() < 60 && names.map(str::to_lowercase).eq(["start", "end", "text"])
    };
    let (head, rest) = lines.split_at_checked(lines.iter().take(5).position(is_header)?)?;
    let (header, rows) = rest.split_first()?;
    let separator = header.text.chars().find(|c| "\t,;|".contains(*c)).unwrap_or(' ');
    let rows = rows.iter().filter(|row| row.text.contains(|c| c != separator));
    let pieces = rows.map(|row| {
        let problem = || "expected a start and an end in whole milliseconds, then the text".into();
        piece(row, separator).ok_or_else(|| Error::Broken {
            line: row.number,
            format: "Whisper's table",
            problem: problem(),
        })
    });
    Some(pieces.collect::<Result<_, _>>().map(|pieces| Transcript::new("whisper-tsv", rejoin(pieces)).under(head)))
}

fn piece(row: &Line, separator: char) -> Option<Piece<'static>> {
    let mut cells = row.text.splitn(3, separator).map(str::trim);
    let mut seconds = || Some(cells.next()?.trim_matches('"').parse::<u32>().ok()? / 1000);
    let span = [seconds()?, seconds()?];
    let text = cells.next().unwrap_or_default();
    // Whisper quotes nothing, but a spreadsheet that saved the file again does.
    let quoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    let text = quoted
        .filter(|text| !text.replace("\"\"", "").contains('"'))
        .map_or(text.into(), |text| text.replace("\"\"", "\""));
    Some(Piece { said: Utterance::new(None, &text, Some(span[0]), row.number), span: Some(span), whole: None })
}
