use std::path::PathBuf;

use canon_minutes::{Transcript, Utterance, transcript};
use canon_text::{Arg, msg};
use console::Style;

use crate::environment;
use crate::terminal::{Outcome, Result, Session};
use crate::view::Table;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    encoding: Option<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let document = environment::input(&args.file)?.meeting(args.encoding.as_deref())?;
    let talk = transcript(&document).unwrap_or_else(|| Transcript::of_notes(&document));
    session.ui.result(&talk, |ui| {
        let date = talk.date.map_or(msg!("list-no-date").into(), Arg::from);
        ui.remark(msg!("list-read-as", format = talk.format.to_string(), count = talk.utterances.len(), date));
        let mut table =
            Table::new([msg!("column-line"), msg!("column-start"), msg!("column-speaker"), msg!("column-text")]);
        for Utterance { speaker, text, start, lines, .. } in &talk.utterances {
            let [start, speaker] = [start, speaker].map(|cell| cell.clone().unwrap_or_default());
            table.row([lines[0].to_string(), start, speaker, text.clone()], Style::new());
        }
        ui.table(&table)
    })?;
    Ok(Outcome::done_if(!talk.utterances.is_empty()))
}
