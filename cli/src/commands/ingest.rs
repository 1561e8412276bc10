use std::path::PathBuf;

use canon_app::ingest::{self, ReadBy, Reading};
use canon_app::propose::Queued;

use super::flags::{ReadingFlags, announce, pair};
use crate::environment;
use crate::terminal::{Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "LABEL=NAME", value_parser = pair)]
    speaker: Vec<(String, String)>,
    #[command(flatten)]
    reading: ReadingFlags,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (workspace, actor, reading) = (session.workspace()?, session.actor(None), Reading::from(args.reading));
    let mut queued = Queued { canon: workspace.load()?, proposals: Vec::new() };
    // Every file is read first, so that a bad one stops the command before anything is written.
    let read = |file: &PathBuf| ingest::read(&workspace.host, Some(&workspace), &environment::input(file)?, &reading);
    let mut meetings = args.files.iter().map(read).collect::<Result<Vec<_>>>()?;
    ingest::name_speakers(&mut meetings, &args.speaker)?;
    for (document, meeting) in &meetings {
        let taken = ingest::take_in(&workspace, &actor, &queued.canon, document, meeting, ReadBy::Canon(&reading))?;
        taken
            .remarks(&session.shown_path(&workspace.path(&taken.minutes)))
            .into_iter()
            .for_each(|it| session.ui.remark(it));
        queued.proposals.extend(taken.proposals);
    }
    announce(session, &actor, &queued)
}
