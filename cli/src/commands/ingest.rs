use std::path::PathBuf;

use canon_log::Via;

use super::extract::Reading;
use crate::failure::Result;
use crate::proposing::announce;
use crate::session::Session;
use crate::ui::count;

/// Turn meetings into minutes, and queue their decisions and tasks
#[derive(clap::Args)]
#[command(after_help = "Example: canon ingest weekly.md")]
pub struct Args {
    /// The notes, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let canon = session.load(&store)?;
    let mut proposer = session.proposer(&store, None)?;
    proposer.via = Via::Ingest;
    // Every file is read first, so that a bad one stops the command before anything is written.
    let meetings = args.files.iter().map(|file| args.reading.read(session, file)).collect::<Result<Vec<_>>>()?;
    let mut queued = Vec::new();
    for (document, meeting) in &meetings {
        let intake = canon_minutes::intake(&store, &canon, document, meeting, &proposer)?;
        let mut tally = vec![count(intake.proposals.len(), "proposal")];
        tally.extend((intake.known > 0).then(|| format!("{} proposed before", intake.known)));
        tally.extend((intake.possibly > 0).then(|| format!("{} under \"possibly\"", intake.possibly)));
        queued.extend(store.propose(intake.proposals, &intake.attachments)?);
        let minutes = session.shown_path(&store.root().join(&intake.minutes));
        session.ui.remark(format!("{}: {}. Minutes: {minutes}", document.name, tally.join(", ")));
    }
    announce(session, &store, &canon, &queued)
}
