use std::path::PathBuf;

use canon_minutes::{Transcript, Utterance, transcript};
use console::Style;

use crate::failure::{Outcome, Result};
use crate::session::{Session, read_document};
use crate::ui::{Table, count};

/// Show who said what in a meeting tool's export, and write nothing
///
/// Reads Teams, Zoom, Google Meet, Otter, Whisper, Clova Note, Notta, tl;dv, Fireflies, Slack, KakaoTalk and lines of
/// `Name: text`. The format is recognised by the content. Written notes are shown as their paragraphs.
#[derive(clap::Args)]
#[command(after_help = "Example: canon transcript weekly.vtt")]
pub struct Args {
    /// The export, or - for standard input
    file: PathBuf,
    /// The file's encoding, such as cp949 or shift_jis [default: UTF-8, or UTF-16 with a BOM]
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
