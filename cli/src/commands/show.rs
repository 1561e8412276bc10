use canon_app::ask::{self, Found};
use canon_app::propose::ProposalOutput;
use canon_app::{FailureKind, Workspace, review};
use canon_log::{Canon, Proposal, Record, Status};
use canon_text::msg;
use console::Style;

use crate::terminal::{Outcome, Result, Session, Ui};
use crate::view::{proposal, record};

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
    let (workspace, ui) = (session.workspace()?, &mut session.ui);
    let canon = workspace.load()?;
    match ask::show(&workspace, &canon, &args.id) {
        Ok(Found::Pending(pending)) => show_pending(ui, &workspace, &canon, &pending)?,
        Ok(Found::Record(record)) => {
            let history = canon.history(&record.id);
            let mut card = record::card(&record, &history);
            let mut later = canon.records(|_, status| status == Status::Scheduled);
            later.retain(|next| next.supersedes.contains(&record.id));
            for Record { id, date, content, .. } in later {
                card.blank()
                    .text(msg!("answer-upcoming", day = date, id, title = content.title), Style::new().yellow());
            }
            ui.result(&ShowOutput::Record { record, history }, |ui| ui.card(&card))?;
        }
        Ok(Found::Decided(records)) => {
            ui.result(&ShowOutput::Decided { records: records.clone() }, |ui| match &records[..] {
                [only] => ui.card(&record::card(only, &canon.history(&only.id))),
                many => ui.table(&record::table(many)),
            })?
        }
        Err(failure) if failure.kind == FailureKind::NotFound => {
            ui.report(&failure);
            return Ok(Outcome::Negative);
        }
        Err(failure) => return Err(failure),
    }
    Ok(Outcome::Done)
}

fn show_pending(ui: &mut Ui, workspace: &Workspace, canon: &Canon, pending: &Proposal) -> Result<()> {
    let mut card = proposal::card(pending, canon);
    card.field(msg!("record-undoable"), [pending.undoing()]).blank();
    let diff = review::diff(workspace, pending).unwrap_or_else(|failure| {
        let advice = failure.advice.unwrap_or(msg!("proposal-reject-it"));
        card.heading(msg!("proposal-cannot-be-approved", advice), Style::new().red());
        String::new()
    });
    proposal::add_diff(&mut card, &diff);
    workspace.store.note_shown(pending);
    ui.result(&ShowOutput::Pending { proposal: ProposalOutput::of(pending).into(), diff }, |ui| ui.card(&card))
}
