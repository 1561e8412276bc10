//! Whisper's `start end text` table, whose times are in milliseconds.

use super::line::Line;
use super::rejoin::{Piece, rejoin};
use crate::model::{Error, Export, Transcript, Utterance};

/// Where each column is.
struct Header {
    separator: char,
    width: usize,
    times: [usize; 2],
    text: usize,
    speaker: Option<usize>,
}

pub(super) fn read(lines: &[Line]) -> Option<Result<Transcript, Error>> {
    let (at, header) = lines.iter().take(5).enumerate().find_map(|(at, line)| Some((at, header(line.text)?)))?;
    let rows = lines.iter().skip(at + 1).filter(|row| row.text.contains(|c| c != header.separator));
    let broken = |line| Export::WhisperTable.broken_at(line);
    let pieces: Result<_, _> = rows.map(|row| piece(row, &header).ok_or_else(|| broken(row.number))).collect();
    let head = lines.get(..at)?;
    Some(pieces.map(|pieces| Transcript::new("whisper-tsv", rejoin(pieces)).under(head)))
}

fn header(line: &str) -> Option<Header> {
    let separator = line.chars().find(|c| "\t,;".contains(*c))?;
    let names = || line.trim_end_matches(separator).split(separator).map(|name| name.trim().trim_matches('"'));
    let column = |wanted| names().position(|name| name.eq_ignore_ascii_case(wanted));
    let times = [column("start")?, column("end")?];
    Some(Header { separator, width: names().count(), times, text: column("text")?, speaker: column("speaker") })
}

fn piece(row: &Line, header: &Header) -> Option<Piece<'static>> {
    let cells: Vec<&str> = row.text.splitn(header.width, header.separator).map(str::trim).collect();
    let [start, end] =
        header.times.map(|column| Some(cells.get(column)?.trim_matches('"').parse::<u32>().ok()? / 1000));
    let text = cells.get(header.text).copied().unwrap_or_default();
    // Whisper quotes nothing, but a spreadsheet that saved the file again does.
    let quoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    let text = quoted
        .filter(|text| !text.replace("\"\"", "").contains('"'))
        .map_or(text.into(), |text| text.replace("\"\"", "\""));
    let speaker = header.speaker.and_then(|column| cells.get(column).copied());
    Some(Piece { said: Utterance::new(speaker, &text, start, row.number), span: Some([start?, end?]), whole: None })
}
