//! KakaoTalk's export from the Mac: a table of `Date,User,Message`.

use super::kakao::{dated, time_of_day};
use super::line::clock;
use crate::model::prose::within;
use crate::model::{Error, Export, Transcript, Utterance};

struct Header {
    separator: u8,
    width: usize,
    /// Where the date, the user and the message are.
    columns: [usize; 3],
}

pub(super) fn read(text: &str) -> Option<Result<Transcript, Error>> {
    let (above, header) = text.split('\n').take(5).enumerate().find_map(|(at, line)| Some((at, header(line)?)))?;
    Some(rows(text.splitn(above + 2, '\n').nth(above + 1).unwrap_or_default(), &header, above + 2))
}

fn header(line: &str) -> Option<Header> {
    let separator = line.bytes().find(|byte| b",;\t".contains(byte))?;
    let names = || line.split(char::from(separator)).map(|name| name.trim().trim_matches('"'));
    let column = |wanted| names().position(|name| name.eq_ignore_ascii_case(wanted));
    Some(Header { separator, columns: [column("date")?, column("user")?, column("message")?], width: names().count() })
}

fn rows(text: &str, header: &Header, mut line: usize) -> Result<Transcript, Error> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(header.separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut utterances, mut days, mut row, mut seen) = (Vec::new(), Vec::new(), csv::StringRecord::new(), 0);
    let broken = |line| Export::KakaoCsv.broken_at(line);
    while reader.read_record(&mut row).map_err(|_| broken(line))? {
        let end = reader.position().byte() as usize;
        let raw = within(text, std::mem::replace(&mut seen, end)..end);
        let first = line + raw.len() - raw.trim_start_matches('\n').len();
        let lines = [first, first + raw.trim().matches('\n').count()];
        line += raw.matches('\n').count();
        let [date, name, words] = header.columns.map(|column| row.get(column).unwrap_or_default().trim());
        // Notices, such as of a deleted message, have no date and no name.
        if date.is_empty() && name.is_empty() {
            continue;
        }
        let fits = row.iter().skip(header.width).all(str::is_empty);
        let (day, time) = date.rsplit_once([' ', 'T']).filter(|_| fits).ok_or_else(|| broken(first))?;
        let seconds = if time.matches(':').count() == 2 { clock(time) } else { time_of_day(date).map(|(_, at, _)| at) };
        days.push(day.to_owned());
        utterances.push(Utterance { lines, ..Utterance::new(Some(name), words, seconds, 0) });
    }
    Ok(dated(utterances, &days))
}
