use std::path::PathBuf;

use canon_minutes::{Transcript, Utterance, transcript};
use console::Style;

use crate::failure::{Outcome, Result};
use crate::session::{Session, read_document};
use crate::ui::{Table, count};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    encoding: Option<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let document = read_document(&args.file, args.encoding.as_deref())?;
    let talk = transcript(&document).unwrap_or_else(|| Transcript::of_notes(&document));
    session.ui.result(&talk, |ui| {
        let date = talk.date.map_or("no date".into(), |date| date.to_string());
        ui.remark(format!("Read as {}: {}, {date}.", talk.format, count(talk.utterances.len(), "passage")));
        let mut table = Table::new(&["line", "start", "speaker", "text"]);
        for Utterance { speaker, text, start, lines, .. } in &talk.utterances {
            let [start, speaker] = [start, speaker].map(|cell| cell.clone().unwrap_or_default());
            table.row([lines[0].to_string(), start, speaker, text.clone()], Style::new());
        }
        ui.table(&table)
    })?;
    Ok(Outcome::done_if(!talk.utterances.is_empty()))
}
