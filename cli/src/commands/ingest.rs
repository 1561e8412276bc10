use std::path::{Path, PathBuf};

use canon_log::{Canon, Proposal, Store, Via};
use canon_minutes::{Document, Meeting, is_speaker_label};

use super::extract::Reading;
use crate::failure::{Failure, Result};
use crate::fields::pair;
use crate::proposing::announce;
use crate::session::Session;
use crate::ui::count;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "LABEL=NAME", value_parser = pair)]
    speaker: Vec<(String, String)>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let canon = session.load(&store)?;
    // Every file is read first, so that a bad one stops the command before anything is written.
    let mut meetings = args.files.iter().map(|file| args.reading.read(session, file)).collect::<Result<Vec<_>>>()?;
    for (label, name) in &args.speaker {
        if !meetings.iter_mut().fold(false, |found, (_, meeting)| meeting.name_speaker(label, name) | found) {
            let speakers = meetings.iter().flat_map(|(_, meeting)| meeting.attendees.clone()).collect::<Vec<_>>();
            return Err(Failure::new(
                format!("nobody speaks as \"{label}\""),
                format!("the speakers are: {}", speakers.join(", ")),
            ));
        }
    }
    let mut queued = Vec::new();
    for (document, meeting) in &meetings {
        queued.extend(take_in(session, &store, &canon, document, meeting)?.0);
    }
    announce(session, &store, &canon, &queued)
}

/// Writes one meeting's minutes and queues its items. Returns them, and where its source is kept.
pub fn take_in(
    session: &mut Session,
    store: &Store,
    canon: &Canon,
    document: &Document,
    meeting: &Meeting,
) -> Result<(Vec<Proposal>, PathBuf)> {
    let mut proposer = session.proposer(store, None)?;
    proposer.via = Via::Ingest;
    let intake = canon_minutes::intake(store, canon, document, meeting, &proposer)?;
    let mut tally = vec![count(intake.proposals.len(), "proposal")];
    tally.extend((intake.known > 0).then(|| format!("{} known already", intake.known)));
    tally.extend((intake.possibly > 0).then(|| format!("{} under \"Possibly\"", intake.possibly)));
    let queued = store.propose(intake.proposals, &intake.attachments)?;

    let name = Path::new(&document.name).file_name().unwrap_or_default().display();
    let minutes = session.shown_path(&store.root().join(&intake.minutes));
    session.ui.remark(format!("{name}: {}. Minutes: {minutes}", tally.join(", ")));
    if let Some(label) = meeting.attendees.iter().find(|name| !queued.is_empty() && is_speaker_label(name)) {
        session.ui.remark(format!("`canon review` will ask who \"{label}\" was."));
    }
    Ok((queued, store.root().join(intake.source)))
}
