use canon_log::{Canon, ErrorKind, Proposal, Record, Store};
use console::Style;

use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;
use crate::view::proposal::{self, ProposalOutput};
use crate::view::record;

#[derive(clap::Args)]
pub struct Args {
    id: String,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
#[serde(untagged)]
pub enum ShowOutput {
    Pending {
        proposal: Box<ProposalOutput>,
        /// What approving it would do to the logs, as a unified diff. Empty if it cannot be applied.
        diff: String,
    },
    Record {
        record: Box<Record>,
        history: Vec<Record>,
    },
    /// The records that a proposal became, or its rejection.
    Decided {
        records: Vec<Record>,
    },
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let canon = session.load(&store)?;
    let queue = store.queue(&canon)?;
    let missing = |error: &canon_log::Error| error.kind() == ErrorKind::NotFound;
    match (canon.find(&args.id), queue.find(&args.id)) {
        (Ok(record), Ok(pending)) => {
            let problem = format!("both {} and {} have \"{}\" in their id", record.id, pending.id, args.id);
            return Err(Failure::new(problem, "give more of the id"));
        }
        (_, Ok(pending)) => show_pending(session, &store, &canon, pending)?,
        (Ok(record), _) => {
            let history = canon.history(&record.id);
            let card = record::card(&record, &history);
            session.ui.result(&ShowOutput::Record { record: record.into(), history }, |ui| ui.card(&card))?;
        }
        (Err(error), _) | (_, Err(error)) if !missing(&error) => return Err(error.into()),
        (Err(error), _) => {
            let records = canon.verdict(&args.id);
            if records.is_empty() {
                session.ui.report(&error.into());
                return Ok(Outcome::Negative);
            }
            session.ui.result(&ShowOutput::Decided { records: records.clone() }, |ui| match &records[..] {
                [only] => ui.card(&record::card(only, &canon.history(&only.id))),
                many => ui.table(&record::table(many)),
            })?;
        }
    }
    Ok(Outcome::Done)
}

fn show_pending(session: &mut Session, store: &Store, canon: &Canon, pending: &Proposal) -> Result<()> {
    let mut card = proposal::card(pending, canon);
    card.field("Undoable", [pending.reversibility()]).blank();
    let diff = match store.preview(pending) {
        Ok(files) => proposal::unified_diff(&files),
        Err(error) => {
            let hint = error.hint().unwrap_or("reject it");
            card.heading(format!("It cannot be approved as it stands: {hint}."), Style::new().red());
            String::new()
        }
    };
    proposal::add_diff(&mut card, &diff);
    store.note_shown(pending);
    session.ui.result(&ShowOutput::Pending { proposal: ProposalOutput::of(pending).into(), diff }, |ui| ui.card(&card))
}
