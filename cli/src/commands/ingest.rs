use std::path::PathBuf;

use canon_app::ingest::{self, ReadBy, Reading, Taken};
use canon_app::propose::Queued;
use canon_app::{Failure, Workspace};
use canon_text::msg;

use super::flags::{ReadingFlags, announce, pair};
use crate::environment;
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "LABEL=NAME", value_parser = pair)]
    speaker: Vec<(String, String)>,
    #[arg(long, conflicts_with_all = ["reply", "extractor"])]
    prompt: bool,
    #[arg(long, value_name = "FILE", conflicts_with = "extractor")]
    reply: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct PromptOutput {
    /// To paste into a chat window.
    prompt: String,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (workspace, actor) = (session.workspace()?, session.actor(None));
    let reading = Reading { speakers: args.speaker, ..Reading::from(args.reading) };
    let mut queued = Queued { canon: workspace.load()?, proposals: Vec::new() };
    if args.prompt || args.reply.is_some() {
        let [file] = &args.files[..] else { return Err(Failure::bare(msg!("ingest-one-meeting"))) };
        let input = environment::input(file)?;
        let Some(reply) = &args.reply else {
            return print_prompt(session, ingest::prompt(&workspace, &input, &reading)?);
        };
        let reply = environment::input(reply)?.text(None)?.text;
        let taken = ingest::take_reply(&workspace, &actor, &input, &reading, &reply)?;
        tell(session, &workspace, taken, &mut queued);
        return announce(session, &actor, &queued);
    }
    super::model_setup::offer_once(session, &args.files, &reading)?;
    // Every file is read first, so that a bad one stops the command before anything is written.
    let read = |file: &PathBuf| ingest::read(&workspace.host, Some(&workspace), &environment::input(file)?, &reading);
    let meetings = args.files.iter().map(read).collect::<Result<Vec<_>>>()?;
    ingest::check_speakers(&meetings.iter().map(|(_, meeting)| meeting).collect::<Vec<_>>(), &reading)?;
    let (documents, meetings): (Vec<_>, Vec<_>) = meetings.into_iter().unzip();
    for taken in
        ingest::take_all(&workspace, &actor, documents.iter().zip(meetings).collect(), ReadBy::Canon(&reading))?
    {
        tell(session, &workspace, taken, &mut queued);
    }
    announce(session, &actor, &queued)
}

fn print_prompt(session: &mut Session, prompt: String) -> Result {
    let output = PromptOutput { prompt };
    session.ui.result(&output, |ui| ui.verbatim(&output.prompt))?;
    session.ui.remark(msg!("ingest-how-to-paste"));
    Ok(Outcome::Done)
}

fn tell(session: &mut Session, workspace: &Workspace, taken: Taken, queued: &mut Queued) {
    let minutes = session.shown_path(&workspace.path(&taken.minutes));
    taken.remarks(&minutes).into_iter().for_each(|remark| session.ui.remark(remark));
    queued.proposals.extend(taken.proposals);
}
